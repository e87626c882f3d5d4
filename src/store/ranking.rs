//! Who has won most, and fastest.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::name::StoredName;
use super::{Store, StoreError, Stored};
use crate::engine::Name;

const PODIUM: usize = 3;

/// The wins and best times of every game, by the game's id.
#[doc(alias = "RankingDatos")]
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Ranking {
    games: BTreeMap<String, Scores>,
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
    /// Whether it was faster than every earlier win at its level.
    pub(crate) is_best_time: bool,
}

/// In both lists, whoever got to a result first stands first. So ties need no dates.
#[derive(Debug, Default, Serialize, Deserialize)]
// A misspelt key has to count as damage, or the next win would drop what it holds.
#[serde(deny_unknown_fields)]
struct Scores {
    players: Vec<Tally>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    best_times: BTreeMap<String, Vec<Timing>>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Tally {
    name: StoredName,
    wins: u64,
}

#[derive(Debug, Serialize, Deserialize)]
struct Timing {
    name: StoredName,
    milliseconds: u64,
}

impl Document for Ranking {
    const FILE: &str = "ranking.json";
    const VERSION: u64 = 1;
}

impl Store {
    /// The ranking. It is empty, with a warning, where its file cannot be used.
    pub(crate) fn ranking(&self) -> Stored<Ranking> {
        self.read()
    }

    /// Counts a win at `game`, and its time where `timed` gives one with the level's id.
    pub(crate) fn add_win(
        &self,
        game: &str,
        name: &Name,
        timed: Option<(&str, Duration)>,
    ) -> Result<Stored<Win>, StoreError> {
        self.change(|ranking: &mut Ranking| {
            let scores = ranking.games.entry(game.to_owned()).or_default();
            let name = scores.count_win(name).name;
            let is_best_time = timed.is_some_and(|(level, time)| scores.time(level, name, time));
            Win { is_best_time }
        })
    }
}

impl Ranking {
    /// The three players with most wins at `game`.
    #[doc(alias = "tresMejores")]
    pub(crate) fn top(&self, game: &str) -> Vec<Standing> {
        let tallies = self.games.get(game).into_iter().flat_map(|scores| &scores.players);
        let all = tallies.map(|tally| Standing { name: tally.name.0.clone(), wins: tally.wins });
        podium(all, |standing| Reverse(standing.wins))
    }

    /// The three fastest wins at one level of `game`.
    pub(crate) fn best_times(&self, game: &str, level: &str) -> Vec<BestTime> {
        let timings = self.games.get(game).and_then(|scores| scores.best_times.get(level));
        let all = timings.into_iter().flatten().map(|timing| BestTime {
            name: timing.name.0.clone(),
            time: Duration::from_millis(timing.milliseconds),
        });
        podium(all, |best| best.time)
    }
}

impl Scores {
    /// Gives back the name as it was first spelled.
    fn count_win(&mut self, name: &Name) -> Standing {
        let known = self.players.iter().position(|tally| tally.name.0 == *name);
        let (name, wins) = match known.map(|place| self.players.remove(place)) {
            Some(tally) => (tally.name.0, tally.wins.saturating_add(1)),
            None => (name.clone(), 1),
        };
        // Last in, and a stable sort: behind all who already have that many.
        self.players.push(Tally { name: StoredName(name.clone()), wins });
        self.players.sort_by_key(|tally| Reverse(tally.wins));
        Standing { name, wins }
    }

    /// Keeps `time` if it is among the best, and tells whether it beats them all.
    fn time(&mut self, level: &str, name: Name, time: Duration) -> bool {
        let milliseconds = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        let timings = self.best_times.entry(level.to_owned()).or_default();
        let is_best = timings.iter().all(|timing| milliseconds < timing.milliseconds);
        timings.push(Timing { name: StoredName(name), milliseconds });
        *timings = podium(timings.drain(..), |timing| timing.milliseconds);
        is_best
    }
}

/// The first three by `rank`, with ties in the order given.
fn podium<T, K: Ord>(all: impl Iterator<Item = T>, rank: impl FnMut(&T) -> K) -> Vec<T> {
    let mut all: Vec<T> = all.collect();
    all.sort_by_key(rank);
    all.truncate(PODIUM);
    all
}
