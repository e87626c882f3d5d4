//! What is kept between runs: the ranking, the settings and the history of games, in one data folder.
//!
//! Nothing here can stop a game. Reading returns a usable value whatever the folder holds. A
//! change either succeeds completely or returns an error.

mod document;
mod entry;
mod error;
mod history;
mod mistakes;
mod ranking;
mod resumed;
mod settings;
#[cfg(test)]
mod tests;

use std::env;
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

pub(crate) use error::StoreError;
pub(crate) use history::{HistoryWriter, PastGame, join_columns};
pub(crate) use ranking::{PODIUM, Ranking, Win};
pub(crate) use settings::Settings;

/// The data folder. It is created by the first change, never by reading.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: Option<PathBuf>,
}

/// A value from the store, with the warnings that came up while it was read.
#[derive(Debug)]
pub(crate) struct Stored<T> {
    pub(crate) value: T,
    pub(crate) warnings: Vec<StoreError>,
}

impl Store {
    /// Returns the store in the folder that `LUDOTECA_HOME` names, or else in the platform's.
    pub(crate) fn from_env() -> Self {
        let folder = match env::var_os("LUDOTECA_HOME") {
            Some(folder) if !folder.is_empty() => Some(PathBuf::from(folder)),
            _ => choose_native_strategy().ok().map(|native| native.data_dir().join("ludoteca")),
        };
        Self { folder }
    }

    /// Returns the store in `folder`, which need not exist yet.
    pub(crate) fn at(folder: PathBuf) -> Self {
        Self { folder: Some(folder) }
    }

    /// Returns the path of the data folder.
    pub(crate) fn folder(&self) -> Result<&Path, StoreError> {
        self.folder.as_deref().ok_or(StoreError::NoFolder)
    }
}
