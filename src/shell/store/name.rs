//! How a [`Name`] is kept in a file.

use serde::{Deserialize, Serialize};

use crate::engine::{Name, NameError};

/// A [`Name`] that is checked again when it is read, because anybody can edit a file.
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
