//! What the menu and the commands offer besides play.

mod charts;
mod create;
mod report;
mod words;

pub(super) use create::{ask_for_board, parse_turns};
pub(super) use report::Report;
