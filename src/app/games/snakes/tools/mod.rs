//! What the menu and the commands offer besides playing: creating a board, and its odds.

mod charts;
mod create;
mod report;

pub(super) use create::{ask_for_board, parse_turns};
pub(super) use report::Report;
