//! What is kept between runs: the ranking, the settings and the history of games, in one data folder.
//!
//! Nothing here can stop a game. Reading returns a usable value whatever the folder holds. A
//! change either succeeds completely or returns an error.

mod document;
mod error;
mod history;
mod mistakes;
mod ranking;
mod settings;
#[cfg(test)]
mod tests;

pub(crate) use document::{Document, PendingChange, Store, Stored};
pub(crate) use error::StoreError;
pub(crate) use history::{PastGame, PendingGames};
pub(crate) use ranking::{PODIUM, Ranking, Win};
pub(crate) use settings::Settings;
