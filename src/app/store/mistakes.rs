//! The positions of each player's latest mistakes, which are kept for practice.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::document::{Document, Entry, Store, Stored, StoredName, UnknownKeys};
use super::error::{EntryProblem, StoreError};
use crate::engine::Name;

/// How many positions are kept for each player of a game.
const KEPT: usize = 50;

/// The mistakes of every game, by game id, newest first.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Mistakes {
    games: BTreeMap<String, Vec<Entry<Mistake>>>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

#[derive(Debug, Serialize, Deserialize)]
struct Mistake {
    name: StoredName,
    /// In the game's own notation.
    position: String,
    /// Whether the player's last answer to its drill was right.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    solved: bool,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl Document for Mistakes {
    const FILE: &str = "mistakes.json";
    const VERSION: u64 = 1;

    fn repair(&mut self, file: &Path) -> Vec<StoreError> {
        let mut warnings = Vec::new();
        for (game, entries) in &self.games {
            for entry in entries {
                warnings.extend(entry.warning(file, game, EntryProblem::Position));
            }
        }
        warnings
    }
}

impl Mistakes {
    /// Returns the valid entries of `game`, newest first.
    fn of(&self, game: &str) -> impl Iterator<Item = &Mistake> {
        self.games.get(game).into_iter().flatten().filter_map(Entry::valid)
    }
}

impl Store {
    /// Returns the positions in which `name` made a mistake at `game`, newest first. `parse` also
    /// receives whether the position is solved. One that it cannot read becomes a warning.
    pub(crate) fn mistakes<T>(
        &self,
        game: &str,
        name: &Name,
        parse: impl Fn(&str, bool) -> Option<T>,
    ) -> Stored<Vec<T>> {
        let Stored { value: mistakes, mut warnings } = self.read::<Mistakes>();
        let mut positions = Vec::new();
        for mistake in mistakes.of(game).filter(|mistake| mistake.name.0 == *name) {
            match parse(&mistake.position, mistake.solved) {
                Some(position) => positions.push(position),
                None => warnings.push(StoreError::InvalidEntry {
                    file: self.folder.clone().unwrap_or_default().join(Mistakes::FILE),
                    list: game.to_owned(),
                    entry: json!(mistake).to_string(),
                    problem: EntryProblem::Position,
                }),
            }
        }
        Stored { value: positions, warnings }
    }

    /// Returns the player who made the latest mistake at `game`.
    pub(crate) fn last_mistaken(&self, game: &str) -> Stored<Option<Name>> {
        let Stored { value: mistakes, mut warnings } = self.read::<Mistakes>();
        let name = mistakes.of(game).next().map(|mistake| mistake.name.0.clone());
        if name.is_some() {
            // Reading that player's mistakes gives the same warnings.
            warnings.clear();
        }
        Stored { value: name, warnings }
    }

    /// Stores whether `name` has just solved the drill on `position`.
    pub(crate) fn set_solved(
        &self,
        game: &str,
        name: &Name,
        position: &str,
        solved: bool,
    ) -> Result<Stored<()>, StoreError> {
        self.change(|mistakes: &mut Mistakes| {
            for entry in mistakes.games.get_mut(game).into_iter().flatten() {
                if let Entry::Valid(mistake) = entry
                    && mistake.name.0 == *name
                    && mistake.position == position
                {
                    mistake.solved = solved;
                }
            }
        })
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
                let mut known = all.iter().filter_map(Entry::valid);
                if !known.any(|mistake| mistake.position == position && mistake.name.0 == *name) {
                    let name = StoredName(name.clone());
                    all.insert(
                        0,
                        Entry::Valid(Mistake {
                            name,
                            position,
                            solved: false,
                            unknown: UnknownKeys::new(),
                        }),
                    );
                }
            }
            let mut own = 0;
            all.retain(|entry| {
                if entry.valid().is_none_or(|mistake| mistake.name.0 != *name) {
                    return true;
                }
                own += 1;
                own <= KEPT
            });
        })
    }
}
