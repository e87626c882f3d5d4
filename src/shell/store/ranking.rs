//! Who has won most, and fastest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::entry::Entry;
use super::name::StoredName;
use super::{Store, StoreError, Stored};
use crate::engine::Name;

/// How many players, and how many times of a level, are the best.
pub(crate) const PODIUM: usize = 3;
const MOST_WARNINGS: usize = 10;

/// Keys that a person or a later release has added, which are saved again as they were.
type Unknown = serde_json::Map<String, serde_json::Value>;

/// The wins and best times of every game, by the game's id.
#[doc(alias = "RankingDatos")]
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Ranking {
    games: BTreeMap<String, Scores>,
    #[serde(flatten)]
    unknown: Unknown,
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

/// In both lists, whoever got to a result first stands first. So ties need no dates.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Scores {
    players: Vec<Entry<Tally>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    best_times: BTreeMap<String, Vec<Entry<Timing>>>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
struct Tally {
    name: StoredName,
    wins: u64,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
struct Timing {
    name: StoredName,
    milliseconds: u64,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Document for Ranking {
    const FILE: &str = "ranking.json";
    const VERSION: u64 = 1;

    fn mend(&mut self, file: &Path) -> Vec<StoreError> {
        let mut warnings = Vec::new();
        let mut warn = |list: String, (entry, wrong)| {
            warnings.push(StoreError::Entry { file: file.into(), list, entry, wrong });
        };
        for (game, scores) in &mut self.games {
            scores.merge_namesakes();
            for fault in scores.players.iter().filter_map(|entry| entry.fault("wins")) {
                warn(format!("{game}.players"), fault);
            }
            for (level, timings) in &scores.best_times {
                for fault in timings.iter().filter_map(|entry| entry.fault("milliseconds")) {
                    warn(format!("{game}.best_times.{level}"), fault);
                }
            }
        }
        warnings.truncate(MOST_WARNINGS);
        warnings
    }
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
            let name = scores.count_win(name);
            Win { place: timed.and_then(|(level, time)| scores.time(level, name, time)) }
        })
    }
}

impl Ranking {
    /// The three players with most wins at `game`.
    #[doc(alias = "tresMejores")]
    pub(crate) fn top(&self, game: &str) -> Vec<Standing> {
        let tallies = self.games.get(game).into_iter().flat_map(|scores| &scores.players);
        let all = tallies
            .filter_map(Entry::sound)
            .map(|tally| Standing { name: tally.name.0.clone(), wins: tally.wins });
        podium(all, |standing| Reverse(standing.wins))
    }

    /// The three fastest wins at one level of `game`.
    pub(crate) fn best_times(&self, game: &str, level: &str) -> Vec<BestTime> {
        let timings = self.games.get(game).and_then(|scores| scores.best_times.get(level));
        let all = timings.into_iter().flatten().filter_map(Entry::sound).map(|timing| BestTime {
            name: timing.name.0.clone(),
            time: Duration::from_millis(timing.milliseconds),
        });
        podium(all, |best| best.time)
    }
}

impl Scores {
    /// Makes one player of those whose names have been edited into the same.
    fn merge_namesakes(&mut self) {
        let mut places = HashMap::new();
        for entry in std::mem::take(&mut self.players) {
            let place = entry
                .sound()
                .map(|tally| *places.entry(tally.name.0.folded()).or_insert(self.players.len()));
            match (place.and_then(|place| self.players.get_mut(place)), entry) {
                (Some(Entry::Sound(first)), Entry::Sound(mut again)) => {
                    first.wins = first.wins.saturating_add(again.wins);
                    again.unknown.append(&mut first.unknown);
                    first.unknown = again.unknown;
                }
                (_, entry) => self.players.push(entry),
            }
        }
    }

    /// Gives back the name as it was first spelled.
    fn count_win(&mut self, name: &Name) -> Name {
        let is_theirs =
            |entry: &Entry<Tally>| entry.sound().is_some_and(|tally| tally.name.0 == *name);
        let known = self.players.iter().position(is_theirs).map(|place| self.players.remove(place));
        let mut tally = match known {
            Some(Entry::Sound(tally)) => tally,
            _ => Tally { name: StoredName(name.clone()), wins: 0, unknown: Unknown::new() },
        };
        tally.wins = tally.wins.saturating_add(1);
        let name = tally.name.0.clone();
        // Last in, and a stable sort: behind all who already have that many.
        self.players.push(Entry::Sound(tally));
        self.players.sort_by_key(|entry| Reverse(entry.sound().map(|tally| tally.wins)));
        name
    }

    /// Keeps `time` if it is among the best, and tells its place there.
    fn time(&mut self, level: &str, name: Name, time: Duration) -> Option<usize> {
        let milliseconds = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        let timings = self.best_times.entry(level.to_owned()).or_default();
        let time_of = |entry: &Entry<Timing>| entry.sound().map(|timing| timing.milliseconds);
        let ahead =
            timings.iter().filter_map(time_of).filter(|&other| other <= milliseconds).count();
        let timing = Timing { name: StoredName(name), milliseconds, unknown: Unknown::new() };
        timings.push(Entry::Sound(timing));
        // The wrong entries have no time, so they come first, and all stay.
        timings.sort_by_key(time_of);
        timings.truncate(timings.partition_point(|entry| entry.sound().is_none()) + PODIUM);
        (ahead < PODIUM).then_some(ahead + 1)
    }
}

/// The first three by `rank`, with ties in the order given.
fn podium<T, K: Ord>(all: impl Iterator<Item = T>, rank: impl FnMut(&T) -> K) -> Vec<T> {
    let mut all: Vec<T> = all.collect();
    all.sort_by_key(rank);
    all.truncate(PODIUM);
    all
}
