//! The rules of both games and the engine under them, tried through the public API alone.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod board_faults;
mod chance;
mod layers;
mod maps;
mod menu;
mod minesweeper;
mod names;
mod play_loop;
mod snakes_and_ladders;
mod support;
mod undo;
