//! Boards for Snakes and Ladders.

mod designer;

pub(crate) use designer::{BoardRequest, DesignError};
