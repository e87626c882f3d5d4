//! The positions in which each player last went wrong, kept to be practised.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::name::StoredName;
use super::{Store, StoreError, Stored};
use crate::engine::Name;

/// How many positions are kept for each player of a game.
const KEPT: usize = 50;

/// The mistakes of every game, by the game's id, from the latest.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Mistakes {
    games: BTreeMap<String, Vec<Mistake>>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Mistake {
    name: StoredName,
    /// In the game's own notation.
    position: String,
}

impl Document for Mistakes {
    const FILE: &str = "mistakes.json";
    const VERSION: u64 = 1;
}

impl Store {
    /// The positions in which `name` went wrong at `game`, from the latest.
    pub(crate) fn mistakes(&self, game: &str, name: &Name) -> Stored<Vec<String>> {
        let Stored { value: Mistakes { mut games }, warnings } = self.read();
        let own = games.remove(game).into_iter().flatten().filter(|each| each.name.0 == *name);
        Stored { value: own.map(|each| each.position).collect(), warnings }
    }

    /// Whoever made the latest mistake at `game`.
    pub(crate) fn last_mistaken(&self, game: &str) -> Stored<Option<Name>> {
        let Stored { value: Mistakes { mut games }, warnings } = self.read();
        let latest = games.remove(game).into_iter().flatten().next();
        Stored { value: latest.map(|each| each.name.0), warnings }
    }

    /// Keeps those of `positions` that are new, in place of the oldest of `name`.
    pub(crate) fn add_mistakes(
        &self,
        game: &str,
        name: &Name,
        positions: Vec<String>,
    ) -> Result<Stored<()>, StoreError> {
        if positions.is_empty() {
            return Ok(Stored { value: (), warnings: Vec::new() });
        }
        self.change(|mistakes: &mut Mistakes| {
            let all = mistakes.games.entry(game.to_owned()).or_default();
            for position in positions {
                if !all.iter().any(|each| each.position == position && each.name.0 == *name) {
                    all.insert(0, Mistake { name: StoredName(name.clone()), position });
                }
            }
            let mut own = 0;
            all.retain(|each| {
                let is_own = each.name.0 == *name;
                own += usize::from(is_own);
                !is_own || own <= KEPT
            });
        })
    }
}
