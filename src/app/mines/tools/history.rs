//! The history of finished games: the Minesweeper columns, and the totals of each player.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use crate::engine::{Name, Size};
use crate::mines::{Level, MapPlan};
use crate::shell::store::{PastGame, next_column};

/// What the history knows of a game, besides its player, date, result and time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Columns {
    pub(crate) plan: MapPlan,
    pub(crate) no_guess: bool,
    pub(crate) bbbv: usize,
    pub(crate) solved_bbbv: usize,
    pub(crate) clicks: usize,
    /// `None` on a map too large to be judged as its game ends.
    pub(crate) needless: Option<usize>,
}

impl Columns {
    pub(crate) fn write(&self) -> Vec<String> {
        let Self { plan, no_guess, bbbv, solved_bbbv, clicks, needless } = *self;
        let Size { rows, cols } = plan.size();
        let numbers = [rows, cols, plan.mines(), no_guess.into(), bbbv, solved_bbbv, clicks];
        let needless = needless.map(|needless| needless.to_string()).unwrap_or_default();
        numbers.iter().map(usize::to_string).chain([needless]).collect()
    }

    pub(super) fn read(mut text: &str) -> Option<Self> {
        let mut number = || next_column(&mut text).parse::<u32>().ok().map(|n| n as usize);
        Some(Self {
            plan: MapPlan::new(Size::new(number()?, number()?), number()?).ok()?,
            no_guess: number()? != 0,
            bbbv: number()?,
            solved_bbbv: number()?,
            clicks: number()?,
            needless: number(),
        })
    }
}

const BEST_TIMES: usize = 3;

/// Tells which player a name in the history stands for. Each spelling is checked only once.
#[derive(Default)]
pub(super) struct Players<'a> {
    by_spelling: BTreeMap<&'a str, usize>,
    by_folded: BTreeMap<String, usize>,
    /// As each was first spelled.
    pub(super) names: Vec<Name>,
}

impl<'a> Players<'a> {
    /// The index in `names` of whoever is spelled so, if that is a name.
    pub(super) fn index(&mut self, spelling: &'a str) -> Option<usize> {
        if let Some(&index) = self.by_spelling.get(spelling) {
            return Some(index);
        }
        let name: Name = spelling.parse().ok()?;
        let index = *self.by_folded.entry(name.folded()).or_insert(self.names.len());
        self.names.extend((index == self.names.len()).then_some(name));
        self.by_spelling.insert(spelling, index);
        Some(index)
    }
}

/// The games of one player at one level, on one kind of map.
pub(super) struct Series {
    /// `None` for every size that is no level.
    pub(super) level: Option<Level>,
    pub(super) no_guess: bool,
    /// From the oldest.
    pub(super) games: Vec<Played>,
    pub(super) helped: usize,
    /// The wins in a row up to now, and the most ever.
    pub(super) streak: usize,
    pub(super) best_streak: usize,
    /// From the fastest, each with its date.
    pub(super) best_times: Vec<(Duration, SystemTime)>,
}

/// As much of a game as its trends need.
pub(super) struct Played {
    pub(super) is_won: bool,
    /// The 3BV/s of a win without help.
    speed: Option<f64>,
    needless: Option<usize>,
}

impl Series {
    /// An empty one for each level and kind of map, in the order in which they are shown.
    pub(super) fn all() -> Vec<Self> {
        let levels = Level::ALL.map(Some).into_iter().chain([None]);
        let new = |level, no_guess| {
            let (games, helped, streak, best_streak, best_times) = Default::default();
            Self { level, no_guess, games, helped, streak, best_streak, best_times }
        };
        levels.flat_map(|level| [new(level, false), new(level, true)]).collect()
    }

    /// Where among [`all`](Self::all) a game belongs.
    pub(super) fn index(columns: &Columns) -> usize {
        let level = columns.plan.level().map_or(Level::ALL.len(), |level| level as usize);
        2 * level + usize::from(columns.no_guess)
    }

    pub(super) fn add(&mut self, game: &PastGame, columns: &Columns) {
        self.helped += usize::from(game.was_helped);
        self.streak = if game.is_won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        let third = self.best_times.get(BEST_TIMES - 1);
        if game.is_won && game.is_timed && third.is_none_or(|&(time, _)| game.time < time) {
            self.best_times.push((game.time, game.ended));
            self.best_times.sort_by_key(|&(time, _)| time);
            self.best_times.truncate(BEST_TIMES);
        }
        let has_speed = game.is_won && !game.was_helped && !game.time.is_zero();
        let speed = has_speed.then(|| columns.bbbv as f64 / game.time.as_secs_f64());
        self.games.push(Played { is_won: game.is_won, speed, needless: columns.needless });
    }

    pub(super) fn won(&self) -> usize {
        self.games.iter().filter(|game| game.is_won).count()
    }
}

/// What is followed over time.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    WinRate,
    Speed,
    Needless,
}

impl Measure {
    /// Its mean over those of `games` that have it.
    pub(super) fn mean(self, games: &[Played]) -> Option<f64> {
        let (mut sum, mut count) = (0.0, 0.0);
        for game in games {
            let value = match self {
                Self::WinRate => Some(if game.is_won { 1.0 } else { 0.0 }),
                Self::Speed => game.speed,
                Self::Needless => game.needless.map(|needless| needless as f64),
            };
            if let Some(value) = value {
                (sum, count) = (sum + value, count + 1.0);
            }
        }
        (count > 0.0).then(|| sum / count)
    }
}
