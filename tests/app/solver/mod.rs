//! The Minesweeper odds, the difficulty of a map, and the computer player.

mod bot;
mod cases;
mod difficulty;
mod huge;
mod odds;
mod support;
