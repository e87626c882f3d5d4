//! The exact odds of Snakes and Ladders, and the designer of boards.

mod commands;
mod figures;
mod long_games;
mod played;
mod support;
