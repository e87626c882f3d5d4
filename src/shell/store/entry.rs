//! An entry in one of the ranking's lists, which somebody may have spoilt in an editor.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::Wrong;
use crate::engine::Name;

/// One wrong entry must not cost the others, nor be lost before it is mended.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Entry<T> {
    Sound(T),
    Wrong(Value),
}

impl<T> Entry<T> {
    pub(super) fn sound(&self) -> Option<&T> {
        if let Self::Sound(entry) = self { Some(entry) } else { None }
    }

    /// The entry as it is written, and what is wrong with it. It should have a name and a `number`.
    pub(super) fn fault(&self, number: &'static str) -> Option<(String, Wrong)> {
        let Self::Wrong(value) = self else { return None };
        let wrong = match value["name"].as_str().map(str::parse::<Name>) {
            None => Wrong::NoName,
            Some(Err(error)) => Wrong::Name(error),
            Some(Ok(_)) => Wrong::Number(number),
        };
        Some((value.to_string(), wrong))
    }
}
