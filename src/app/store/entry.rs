//! The parts of a JSON file that somebody may have edited by hand. A wrong one spoils no other.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::StoreError;
use super::error::EntryProblem;
use crate::engine::{Name, NameError};

/// Keys that a person or a later release has added, which are saved again as they were.
pub(super) type UnknownKeys = serde_json::Map<String, Value>;

/// A [`Name`] that is checked again when it is read.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct StoredName(pub(super) Name);

impl TryFrom<String> for StoredName {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Name::from_saved(&text).map(Self)
    }
}

impl From<StoredName> for String {
    fn from(name: StoredName) -> Self {
        name.0.to_string()
    }
}

/// An entry about one player. An invalid entry is kept as raw JSON, and is saved again.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Entry<T> {
    Valid(T),
    Invalid(Value),
}

impl<T> Entry<T> {
    pub(super) fn valid(&self) -> Option<&T> {
        if let Self::Valid(entry) = self { Some(entry) } else { None }
    }

    /// Returns a warning if this entry of `list` is invalid. If its name is valid, the warning
    /// blames its `other_problem`.
    pub(super) fn warning(
        &self,
        file: &Path,
        list: &str,
        other_problem: EntryProblem,
    ) -> Option<StoreError> {
        let Self::Invalid(value) = self else { return None };
        let problem = match value["name"].as_str().map(Name::from_saved) {
            None => EntryProblem::NoName,
            Some(Err(error)) => EntryProblem::Name(error),
            Some(Ok(_)) => other_problem,
        };
        let entry = value.to_string();
        Some(StoreError::InvalidEntry { file: file.into(), list: list.into(), entry, problem })
    }
}
