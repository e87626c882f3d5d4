//! The exact odds of Snakes and Ladders, and the designer of boards.

#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod figures;
mod long_games;
mod played;
mod support;
