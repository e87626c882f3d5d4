//! The history of finished games: the Minesweeper columns, and the totals of each player.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use crate::app::analysis::mines::Logic;
use crate::app::store::PastGame;
use crate::engine::{Name, Size};
use crate::mines::{Level, MapPlan};

/// No chosen difficulty, and then each of the three.
pub(super) const DIFFICULTIES: [Option<Logic>; 4] =
    [None, Some(Logic::Easy), Some(Logic::Medium), Some(Logic::Hard)];

/// The columns that Minesweeper adds to the history, after the player, date, result and time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Columns {
    pub(crate) plan: MapPlan,
    pub(crate) no_guess: bool,
    /// The difficulty of a no-guess map, if one was chosen.
    pub(crate) difficulty: Option<Logic>,
    pub(crate) bbbv: usize,
    pub(crate) solved_bbbv: usize,
    pub(crate) clicks: usize,
    /// The number of needless guesses, or `None` if judging the game would have taken too long.
    pub(crate) needless: Option<usize>,
}

impl Columns {
    pub(crate) fn write(&self) -> Vec<String> {
        let Self { plan, no_guess, difficulty, bbbv, solved_bbbv, clicks, needless } = *self;
        let Size { rows, cols } = plan.size();
        // One column has the kind of map: 0 if it is ordinary, and from 1 the `DIFFICULTIES`.
        let kind = if no_guess { 1 + difficulty_index(difficulty) } else { 0 };
        let numbers = [rows, cols, plan.mines(), kind, bbbv, solved_bbbv, clicks];
        let needless = needless.map(|needless| needless.to_string()).unwrap_or_default();
        let mut columns: Vec<String> = numbers.iter().map(usize::to_string).collect();
        columns.push(needless);
        columns
    }

    /// Returns `None` if a column is wrong, missing or extra, as when two lines have been joined.
    pub(super) fn read(columns: &[&str]) -> Option<Self> {
        let [rows, cols, mines, kind, bbbv, solved_bbbv, clicks, needless] = *columns else {
            return None;
        };
        let number = |column: &str| column.parse::<u32>().ok().map(|number| number as usize);
        let kind = number(kind)?;
        Some(Self {
            plan: MapPlan::new(Size::new(number(rows)?, number(cols)?), number(mines)?).ok()?,
            no_guess: kind != 0,
            difficulty: DIFFICULTIES.get(kind.saturating_sub(1)).copied().flatten(),
            bbbv: number(bbbv)?,
            solved_bbbv: number(solved_bbbv)?,
            clicks: number(clicks)?,
            needless: if needless.is_empty() { None } else { Some(number(needless)?) },
        })
    }
}

fn difficulty_index(difficulty: Option<Logic>) -> usize {
    DIFFICULTIES.iter().position(|&each| each == difficulty).unwrap_or(0)
}

const BEST_TIMES: usize = 3;

/// One line of the history of Minesweeper.
pub(super) type PastMinesGame = PastGame<Columns>;

/// Gives every game of a player the name as it was first spelled, since `Ana` and `ANA` are one.
/// Returns those names, each under its [folded](Name::folded) form.
pub(super) fn unify_spellings(games: &mut [PastMinesGame]) -> BTreeMap<String, Rc<Name>> {
    // Comparing names is slow, so it is done once for each spelling.
    let mut by_spelling = BTreeMap::<String, Rc<Name>>::new();
    let mut by_folded = BTreeMap::new();
    for game in games {
        if let Some(first) = by_spelling.get(game.player.as_str()) {
            game.player = first.clone();
        } else {
            let first = by_folded.entry(game.player.folded()).or_insert(game.player.clone());
            by_spelling.insert(game.player.to_string(), first.clone());
            game.player = first.clone();
        }
    }
    by_folded
}

/// The games of one player at one level, on one kind of map.
#[derive(Default)]
pub(super) struct Series {
    /// `None` for a custom size.
    pub(super) level: Option<Level>,
    pub(super) no_guess: bool,
    /// Oldest first.
    pub(super) games: Vec<GameResult>,
    pub(super) helped: usize,
    /// The current number of wins in a row without help.
    pub(super) streak: usize,
    pub(super) best_streak: usize,
    /// One list for each of the `DIFFICULTIES`.
    best_times: [Vec<(Duration, SystemTime)>; DIFFICULTIES.len()],
}

/// The part of a game that the charts need.
pub(super) struct GameResult {
    pub(super) is_won: bool,
    /// The 3BV/s of a win without help.
    speed: Option<f64>,
    needless: Option<usize>,
}

impl Series {
    /// Returns an empty series for each level and kind of map, in display order.
    pub(super) fn all() -> Vec<Self> {
        let levels = Level::ALL.map(Some).into_iter().chain([None]);
        let new = |level, no_guess| Self { level, no_guess, ..Self::default() };
        levels.flat_map(|level| [new(level, false), new(level, true)]).collect()
    }

    /// Returns the index in [`all`](Self::all) of the series that a game belongs to.
    pub(super) fn index(columns: &Columns) -> usize {
        let level = columns.plan.level().map_or(Level::ALL.len(), |level| level as usize);
        2 * level + usize::from(columns.no_guess)
    }

    pub(super) fn add(&mut self, game: &PastMinesGame) {
        let columns = &game.figures;
        if game.was_helped {
            self.helped += 1;
        }
        self.streak = if game.is_won && !game.was_helped { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if game.is_won && game.is_timed {
            let best_times = &mut self.best_times[difficulty_index(columns.difficulty)];
            best_times.push((game.time, game.ended));
            best_times.sort_by_key(|&(time, _)| time);
            best_times.truncate(BEST_TIMES);
        }
        let has_speed = game.is_won && !game.was_helped && !game.time.is_zero();
        let speed = has_speed.then(|| columns.bbbv as f64 / game.time.as_secs_f64());
        self.games.push(GameResult { is_won: game.is_won, speed, needless: columns.needless });
    }

    /// Returns the best times at `difficulty`, fastest first, each with its date.
    pub(super) fn best_times(&self, difficulty: Option<Logic>) -> &[(Duration, SystemTime)] {
        &self.best_times[difficulty_index(difficulty)]
    }

    pub(super) fn won(&self) -> usize {
        self.games.iter().filter(|game| game.is_won).count()
    }
}

/// A figure that has a chart.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    WinRate,
    Speed,
    Needless,
}

impl Measure {
    /// Returns the mean over the games that have this figure, or `None` if no game has it.
    pub(super) fn mean(self, games: &[GameResult]) -> Option<f64> {
        let mut sum = 0.0;
        let mut count = 0.0;
        for game in games {
            let value = match self {
                Self::WinRate => Some(if game.is_won { 1.0 } else { 0.0 }),
                Self::Speed => game.speed,
                Self::Needless => game.needless.map(|needless| needless as f64),
            };
            if let Some(value) = value {
                sum += value;
                count += 1.0;
            }
        }
        (count > 0.0).then(|| sum / count)
    }
}
