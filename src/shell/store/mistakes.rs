//! The positions of each player's latest mistakes, which are kept for practice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{Document, StoredName};
use super::{Store, StoreError, Stored};
use crate::engine::Name;

/// How many positions are kept for each player of a game.
const KEPT: usize = 50;

/// The mistakes of every game, by game id, newest first.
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
    /// Returns the positions in which `name` made a mistake at `game`, newest first.
    pub(crate) fn mistakes(&self, game: &str, name: &Name) -> Stored<Vec<String>> {
        let Stored { value: Mistakes { mut games }, warnings } = self.read();
        let own =
            games.remove(game).into_iter().flatten().filter(|mistake| mistake.name.0 == *name);
        Stored { value: own.map(|mistake| mistake.position).collect(), warnings }
    }

    /// Returns the player who made the latest mistake at `game`.
    pub(crate) fn last_mistaken(&self, game: &str) -> Stored<Option<Name>> {
        let Stored { value: Mistakes { mut games }, warnings } = self.read();
        let latest = games.remove(game).into_iter().flatten().next();
        Stored { value: latest.map(|mistake| mistake.name.0), warnings }
    }

    /// Stores the `positions` that are new. Past the limit, the player's oldest ones are removed.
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
                if !all
                    .iter()
                    .any(|mistake| mistake.position == position && mistake.name.0 == *name)
                {
                    all.insert(0, Mistake { name: StoredName(name.clone()), position });
                }
            }
            let mut own = 0;
            all.retain(|mistake| {
                if mistake.name.0 != *name {
                    return true;
                }
                own += 1;
                own <= KEPT
            });
        })
    }
}
