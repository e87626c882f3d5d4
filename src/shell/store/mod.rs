//! What outlives a run: the ranking, the settings and the history of games, in one data folder.
//!
//! Nothing here can stop a game. Reading gives a usable value whatever the folder holds, and a
//! change either happens whole or says why it did not.

mod document;
mod entry;
mod error;
mod history;
mod mistakes;
mod name;
mod ranking;
mod settings;
#[cfg(test)]
mod tests;
mod words;

use std::env;
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

pub(crate) use error::StoreError;
pub(crate) use history::{PastGame, join_columns, next_column};
pub(crate) use ranking::{PODIUM, Ranking, Win};
pub(crate) use settings::Settings;

/// The data folder. It is created by the first change, never by reading.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: Option<PathBuf>,
}

/// A value from the store, with whatever the people should be told about getting it.
#[derive(Debug)]
pub(crate) struct Stored<T> {
    pub(crate) value: T,
    pub(crate) warnings: Vec<StoreError>,
}

impl Store {
    /// The folder that `LUDOTECA_HOME` names, or else the platform's.
    pub(crate) fn from_env() -> Self {
        let chosen = env::var_os("LUDOTECA_HOME").filter(|folder| !folder.is_empty());
        let native = || Some(choose_native_strategy().ok()?.data_dir().join("ludoteca"));
        chosen.map(PathBuf::from).or_else(native).map_or(Self { folder: None }, Self::at)
    }

    /// A store in `folder`, which need not exist yet.
    pub(crate) fn at(folder: PathBuf) -> Self {
        Self { folder: Some(folder) }
    }

    /// Where the files are.
    pub(crate) fn folder(&self) -> Result<&Path, StoreError> {
        self.folder.as_deref().ok_or(StoreError::NoFolder)
    }
}
