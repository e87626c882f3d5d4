//! The Minesweeper odds, and the computer player.

#![allow(clippy::unwrap_used, reason = "a test that cannot run should fail")]

mod bot;
mod huge;
mod odds;
mod support;
