//! The Minesweeper odds, the difficulty of a map, and the computer player.

#![allow(clippy::unwrap_used, reason = "a test that cannot run should fail")]

mod bot;
mod cases;
mod difficulty;
mod huge;
mod odds;
mod support;
