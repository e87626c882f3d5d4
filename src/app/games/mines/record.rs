//! How a record stores the setup and the moves of Minesweeper.

use std::ops::RangeInclusive;

use super::lines::parse_position;
use super::variant::Variant;
use crate::app::analysis::mines::{Logic, no_guess_map};
use crate::app::files::special::{custom_cell_names, find_cell};
use crate::app::files::{layout_rows, parse_layout, parse_row_and_col, parse_size, write_position};
use crate::app::record::{Playback, Recordable, Setup, SetupError, TIMED_LEVEL};
use crate::app::text::from_word;
use crate::engine::{Board, Computer, Name, Player, Position, Seed, Step};
use crate::mines::{Designer, Level, MapPlan, MineBoard, Minesweeper, Move, Start};

/// The value of a record's `start` option for a no-guess map.
const NO_GUESS: &str = "no-guess";

/// Where a game's map comes from.
#[derive(Clone, Debug)]
pub(crate) enum MapSource {
    /// The first opening lays the mines at random.
    Random(MapPlan, Start),
    /// The first opening lays a map that needs no guess, optionally of a chosen difficulty.
    NoGuess(MapPlan, Option<Logic>),
    /// The map exists before the first move.
    Given(MineBoard),
}

impl MapSource {
    /// Returns the map, if it exists before the first move.
    pub(super) fn ready_made(&self, variant: Variant, seed: Seed) -> Option<MineBoard> {
        match *self {
            Self::Random(plan, Start::Any) => {
                variant.random_map(plan, Start::Any, plan.size().centre(), seed).ok()
            }
            Self::Random(..) | Self::NoGuess(..) => None,
            Self::Given(ref board) => Some(board.clone()),
        }
    }

    /// Returns the key of the best times for this kind of map, or `None` if it has none.
    pub(super) fn timed_level(&self) -> Option<&'static str> {
        match *self {
            Self::Random(plan, _) => Some(level_word(plan.level()?)),
            Self::NoGuess(plan, logic) => Some(no_guess_level_word(plan.level()?, logic)),
            Self::Given(_) => None,
        }
    }

    /// Adds the options that describe the map to `setup`. A random map that already exists is
    /// written in full, so that the record does not depend on the generator. Its size is written
    /// too, which distinguishes it from a given map.
    pub(super) fn write_into(&self, variant: Variant, setup: Setup) -> Setup {
        let with_plan = |setup: Setup, plan: &MapPlan, start: &str| {
            let size = format!("{}x{}", plan.size().rows, plan.size().cols);
            setup.with("size", size).with("mines", plan.mines()).with("start", start)
        };
        let setup = match self {
            Self::Random(plan, start) => with_plan(setup, plan, start_word(*start)),
            Self::NoGuess(plan, None) => with_plan(setup, plan, NO_GUESS),
            Self::NoGuess(plan, Some(logic)) => {
                with_plan(setup, plan, NO_GUESS).with("difficulty", logic_word(*logic))
            }
            Self::Given(_) => setup,
        };
        match self.ready_made(variant, setup.seed()) {
            Some(board) => setup.with("map", write_layout(&board)),
            None => setup,
        }
    }

    /// Returns `setup` with a new map generated from its seed. A given map is kept.
    pub(super) fn redraw(variant: Variant, setup: Setup) -> Setup {
        let mut unmapped = setup.clone().without("map");
        // A given map has no size or mine count to draw another one from.
        let Ok(source) = Self::read(variant, &unmapped) else { return setup };
        // A record of version 1 may name a level without its difficulty.
        if let (Some(old), Some(level)) = (setup.get(TIMED_LEVEL), source.timed_level())
            && old != level
        {
            unmapped = unmapped.without(TIMED_LEVEL).timed_at(level);
        }
        match source.ready_made(variant, setup.seed()) {
            Some(board) => unmapped.with("map", write_layout(&board)),
            None => unmapped,
        }
    }

    fn read(variant: Variant, setup: &Setup) -> Result<Self, SetupError> {
        if setup.get("map").is_some() {
            return setup.parse("map", |text| read_layout(variant, text)).map(Self::Given);
        }
        // A record has only the spelling `5x6`, while a player may also type `5 × 6`.
        let is_plain = |text: &str| text.contains('x') && !text.contains(char::is_whitespace);
        let size = setup.parse("size", |text| parse_size(text).filter(|_| is_plain(text)))?;
        // Check the size alone first, so that the error names the right option.
        MapPlan::new(size, 0).map_err(|error| SetupError::about("size", &error))?;
        let mines = setup.parse("mines", |text| text.parse().ok())?;
        let plan = MapPlan::new(size, mines).map_err(|error| SetupError::about("mines", &error))?;
        if is_no_guess(setup) && variant.has_solver() {
            if setup.get("difficulty").is_none() {
                return Ok(Self::NoGuess(plan, None));
            }
            let logic =
                setup.parse("difficulty", |text| from_word(&Logic::ALL, logic_word, text))?;
            return Ok(Self::NoGuess(plan, Some(logic)));
        }
        let start = setup.parse("start", |text| from_word(&Start::ALL, start_word, text))?;
        Ok(Self::Random(plan, start))
    }
}

pub(crate) fn start_word(start: Start) -> &'static str {
    match start {
        Start::Opening => "opening",
        Start::Safe => "safe",
        Start::Any => "any",
    }
}

pub(crate) fn logic_word(logic: Logic) -> &'static str {
    match logic {
        Logic::Easy => "easy",
        Logic::Medium => "medium",
        Logic::Hard => "hard",
    }
}

/// Returns the function that generates no-guess maps of the difficulty `logic`, or of any.
pub(crate) fn designer(logic: Option<Logic>) -> Designer {
    logic.map_or(no_guess_map, Logic::designer)
}

pub(crate) fn level_word(level: Level) -> &'static str {
    match level {
        Level::Beginner => "beginner",
        Level::Intermediate => "intermediate",
        Level::Expert => "expert",
    }
}

/// Returns the key of the best times of `level` on no-guess maps of the difficulty `logic`, or of
/// no chosen difficulty. The best times on ordinary maps have the key [`level_word`].
pub(crate) fn no_guess_level_word(level: Level, logic: Option<Logic>) -> &'static str {
    match (level, logic) {
        (Level::Beginner, None) => "beginner-no-guess",
        (Level::Beginner, Some(Logic::Easy)) => "beginner-no-guess-easy",
        (Level::Beginner, Some(Logic::Medium)) => "beginner-no-guess-medium",
        (Level::Beginner, Some(Logic::Hard)) => "beginner-no-guess-hard",
        (Level::Intermediate, None) => "intermediate-no-guess",
        (Level::Intermediate, Some(Logic::Easy)) => "intermediate-no-guess-easy",
        (Level::Intermediate, Some(Logic::Medium)) => "intermediate-no-guess-medium",
        (Level::Intermediate, Some(Logic::Hard)) => "intermediate-no-guess-hard",
        (Level::Expert, None) => "expert-no-guess",
        (Level::Expert, Some(Logic::Easy)) => "expert-no-guess-easy",
        (Level::Expert, Some(Logic::Medium)) => "expert-no-guess-medium",
        (Level::Expert, Some(Logic::Hard)) => "expert-no-guess-hard",
    }
}

/// Returns the difficulty that was chosen for the no-guess map of `setup`, if any.
pub(crate) fn chosen_difficulty(setup: &Setup) -> Option<Logic> {
    let word = setup.get("difficulty").filter(|_| is_no_guess(setup))?;
    from_word(&Logic::ALL, logic_word, word)
}

pub(crate) fn is_no_guess(setup: &Setup) -> bool {
    setup.get("start") == Some(NO_GUESS)
}

/// Returns `setup` with `board` as its map. The other options are kept for the next game.
pub(crate) fn on_this_map(setup: &Setup, board: &MineBoard) -> Setup {
    setup.clone().without("map").with("map", write_layout(board))
}

/// Returns the map of a recorded game, even if it was given up and so was never revealed. Returns
/// `None` if no mines were laid.
pub(crate) fn recorded_map(game: &Playback<Minesweeper>) -> Option<MineBoard> {
    for (step, _) in game.steps() {
        if let Step::Move(Move::Lay { board, .. }) = step {
            return Some(board.clone());
        }
    }
    read_layout(Variant::EXERCISE, game.setup().get("map")?)
}

/// Formats a map on one line. `*../...` has two rows of three cells, and a mine in a corner. A
/// variant's custom cells follow, as in `*../...+2:3=treasure`.
fn write_layout(board: &MineBoard) -> String {
    let mut text = layout_rows(board).join("/");
    text.extend(
        custom_cell_names(board).map(|(at, name)| format!("+{}={name}", write_position(at))),
    );
    text
}

fn read_layout(variant: Variant, text: &str) -> Option<MineBoard> {
    let mut parts = text.split('+');
    let rows: Vec<&str> = parts.next()?.split('/').collect();
    let board = MineBoard::from_mines(&parse_layout(&rows).ok()?).ok()?;
    let Some(rules) = variant.0 else {
        return if parts.next().is_none() { Some(board) } else { None };
    };
    let mut custom = Vec::new();
    let known = (rules.cells)(board.plan());
    for (place, name) in parts.map(|part| part.split_once('=').unwrap_or_default()) {
        let at = parse_position(place).filter(|&at| board.size().contains(at))?;
        custom.push((at, find_cell(&known, |cell| cell.saved_name(), name).ok()?));
    }
    rules.map_of(board.cells().clone(), custom).ok()
}

pub(super) fn set_up(variant: Variant, setup: &Setup) -> Result<Minesweeper, SetupError> {
    setup.allow_only(&["timed", "size", "mines", "start", "difficulty", "map"])?;
    let mut game = match MapSource::read(variant, setup)? {
        MapSource::Random(plan, start) => Minesweeper::new(plan, start, setup.seed()),
        MapSource::NoGuess(plan, logic) => {
            Minesweeper::designed_by(designer(logic), plan, setup.seed())
        }
        MapSource::Given(board) => Minesweeper::on(board),
    };
    game.variant = variant.0;
    Ok(game)
}

fn read_move(variant: Variant, text: &str) -> Option<Move> {
    let words: Vec<_> = text.split_whitespace().take(6).collect();
    let [verb, row, col, rest @ ..] = words.as_slice() else { return None };
    let at = parse_row_and_col(row, col)?;
    match (*verb, rest) {
        ("open", []) => Some(Move::Open(at)),
        ("flag", []) => Some(Move::Flag(at)),
        ("open", &[kind @ ("map" | "no-guess-map"), layout]) => {
            Some(Move::Lay { at, board: read_layout(variant, layout)?, designed: kind != "map" })
        }
        _ => None,
    }
}

impl Recordable for Minesweeper {
    const ID: &'static str = "mines";
    const SEATS: RangeInclusive<usize> = 1..=1;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        set_up(Variant::EXERCISE, setup)
    }

    fn write_move(mv: &Move) -> String {
        let line = |verb, at: &Position| format!("{verb} {} {}", at.row + 1, at.col + 1);
        match mv {
            Move::Open(at) => line("open", at),
            Move::Flag(at) => line("flag", at),
            Move::Lay { at, board, designed } => {
                let kind = if *designed { "no-guess-map" } else { "map" };
                format!("{} {kind} {}", line("open", at), write_layout(board))
            }
        }
    }

    fn read_move(text: &str) -> Option<Move> {
        read_move(Variant::EXERCISE, text)
    }

    fn read_next_move(&self, text: &str) -> Option<Move> {
        read_move(Variant(self.variant), text)
    }

    fn computer(name: Name) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Computer(name)))
    }

    fn rematch(setup: &Setup, seed: Seed) -> Setup {
        MapSource::redraw(Variant::EXERCISE, setup.reseeded(seed))
    }
}
