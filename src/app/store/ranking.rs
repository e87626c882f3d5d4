//! Who has won most, and fastest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::document::{Document, Entry, PendingChange, Store, Stored, StoredName, UnknownKeys};
use super::error::{EntryProblem, StoreError};
use crate::engine::Name;

/// The number of places in the list of best players, and in each list of best times.
pub(crate) const PODIUM: usize = 3;

/// The wins and best times of every game, by the game's id.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Ranking {
    games: BTreeMap<String, Scores>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

/// A player, and the games they have won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) name: Name,
    pub(crate) wins: u64,
}

/// One of the fastest wins at a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BestTime {
    pub(crate) name: Name,
    pub(crate) time: Duration,
}

/// What a win did to the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    /// Its place among the best times of its level, from 1, if it has one.
    pub(crate) place: Option<usize>,
}

/// One game's scores. In both lists the earlier of two equal results comes first, so ties need no dates.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Scores {
    players: Vec<Entry<StoredWins>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    best_times: BTreeMap<String, Vec<Entry<StoredTime>>>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredWins {
    name: StoredName,
    wins: u64,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredTime {
    name: StoredName,
    milliseconds: u64,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl Document for Ranking {
    const FILE: &str = "ranking.json";
    const VERSION: u64 = 1;

    fn repair(&mut self, file: &Path) -> Vec<StoreError> {
        let mut warnings = Vec::new();
        for (game, scores) in &mut self.games {
            scores.merge_same_names();
            let list = format!("{game}.players");
            for entry in &scores.players {
                warnings.extend(entry.warning(file, &list, EntryProblem::Number("wins")));
            }
            for (level, timings) in &scores.best_times {
                let list = format!("{game}.best_times.{level}");
                for entry in timings {
                    warnings.extend(entry.warning(
                        file,
                        &list,
                        EntryProblem::Number("milliseconds"),
                    ));
                }
            }
        }
        warnings
    }
}

impl Store {
    /// Returns the ranking. If its file cannot be used, the ranking is empty and has a warning.
    pub(crate) fn ranking(&self) -> Stored<Ranking> {
        self.read()
    }

    /// Prepares to add a win at `game`. If the game was timed, `timed` has the level's id and the
    /// time.
    pub(crate) fn prepare_win(
        &self,
        game: &str,
        name: &Name,
        timed: Option<(&str, Duration)>,
    ) -> Result<PendingChange<Win>, StoreError> {
        self.prepare_change(|ranking: &mut Ranking| {
            let scores = ranking.games.entry(game.to_owned()).or_default();
            let name = scores.count_win(name);
            Win { place: timed.and_then(|(level, time)| scores.add_time(level, name, time)) }
        })
    }
}

impl Ranking {
    /// Returns the three players with most wins at `game`.
    pub(crate) fn top(&self, game: &str) -> Vec<Standing> {
        let tallies = self.games.get(game).into_iter().flat_map(|scores| &scores.players);
        let all = tallies
            .filter_map(Entry::valid)
            .map(|tally| Standing { name: tally.name.0.clone(), wins: tally.wins });
        podium(all, |standing| Reverse(standing.wins))
    }

    /// Returns the three fastest wins at one level of `game`.
    pub(crate) fn best_times(&self, game: &str, level: &str) -> Vec<BestTime> {
        let timings = self.games.get(game).and_then(|scores| scores.best_times.get(level));
        let all = timings.into_iter().flatten().filter_map(Entry::valid).map(|timing| BestTime {
            name: timing.name.0.clone(),
            time: Duration::from_millis(timing.milliseconds),
        });
        podium(all, |best| best.time)
    }
}

impl Scores {
    /// Merges the entries of players who have the same name, which can happen after a manual edit.
    fn merge_same_names(&mut self) {
        let mut index_by_name = HashMap::new();
        for entry in std::mem::take(&mut self.players) {
            let Entry::Valid(mut tally) = entry else {
                self.players.push(entry);
                continue;
            };
            let index = *index_by_name.entry(tally.name.0.folded()).or_insert(self.players.len());
            if let Some(Entry::Valid(first)) = self.players.get_mut(index) {
                first.wins = first.wins.saturating_add(tally.wins);
                // If both entries have an unknown key, the first entry's value is kept.
                tally.unknown.append(&mut first.unknown);
                first.unknown = tally.unknown;
            } else {
                self.players.push(Entry::Valid(tally));
            }
        }
    }

    /// Adds a win to the player called `name`, and returns that name as it was first spelled.
    fn count_win(&mut self, name: &Name) -> Name {
        let is_theirs =
            |entry: &Entry<StoredWins>| entry.valid().is_some_and(|tally| tally.name.0 == *name);
        let known = self.players.iter().position(is_theirs).map(|place| self.players.remove(place));
        let mut tally = match known {
            Some(Entry::Valid(tally)) => tally,
            _ => {
                StoredWins { name: StoredName(name.clone()), wins: 0, unknown: UnknownKeys::new() }
            }
        };
        tally.wins = tally.wins.saturating_add(1);
        let name = tally.name.0.clone();
        // The sort is stable, so the player stays behind those who already have as many wins.
        self.players.push(Entry::Valid(tally));
        self.players.sort_by_key(|entry| Reverse(entry.valid().map(|tally| tally.wins)));
        name
    }

    /// Stores `time` if it is among the best of its `level`, and returns its place.
    fn add_time(&mut self, level: &str, name: Name, time: Duration) -> Option<usize> {
        let milliseconds = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        let timings = self.best_times.entry(level.to_owned()).or_default();
        let time_of = |entry: &Entry<StoredTime>| entry.valid().map(|timing| timing.milliseconds);
        let ahead =
            timings.iter().filter_map(time_of).filter(|&other| other <= milliseconds).count();
        let timing =
            StoredTime { name: StoredName(name), milliseconds, unknown: UnknownKeys::new() };
        timings.push(Entry::Valid(timing));
        // Invalid entries have no time, so they sort first, and all of them are kept.
        timings.sort_by_key(time_of);
        let invalid = timings.iter().filter(|entry| entry.valid().is_none()).count();
        timings.truncate(invalid + PODIUM);
        if ahead < PODIUM { Some(ahead + 1) } else { None }
    }
}

/// Returns the first three by `rank`. Ties keep their order.
fn podium<T, K: Ord>(all: impl Iterator<Item = T>, rank: impl FnMut(&T) -> K) -> Vec<T> {
    let mut all: Vec<T> = all.collect();
    all.sort_by_key(rank);
    all.truncate(PODIUM);
    all
}
