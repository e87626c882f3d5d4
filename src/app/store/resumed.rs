//! The games that were played out of their order, because they were resumed or left open.
//!
//! Automatic records are ordered by their numbers, because the date of a file changes when it is
//! copied. When an older game is played again, it takes the next free number as its *place*.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{Store, StoreError, Stored};

/// The place of each record that does not go by its number. The key is the record's file name.
pub(crate) type Places = BTreeMap<String, u32>;

#[derive(Default, Serialize, Deserialize)]
struct Resumed {
    places: Places,
}

impl Document for Resumed {
    const FILE: &str = "resumed.json";
    const VERSION: u64 = 1;
}

impl Store {
    /// Returns the places. If their file cannot be used, every record goes by its number.
    pub(crate) fn places(&self) -> Places {
        self.read::<Resumed>().value.places
    }

    /// Applies `edit` to the places that are in the file now, and saves them.
    pub(crate) fn change_places(
        &self,
        edit: impl FnOnce(&mut Places),
    ) -> Result<Stored<()>, StoreError> {
        self.change(|resumed: &mut Resumed| edit(&mut resumed.places))
    }
}
