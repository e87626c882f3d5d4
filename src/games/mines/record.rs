//! Minesweeper as text.

use std::ops::RangeInclusive;

use crate::analysis::mines::no_guess_map;
use crate::engine::{Board, Computer, Matrix, Name, Player, Position, Seed, Size};
use crate::mines::{Level, MapPlan, MineBoard, Minesweeper, Move, Start};
use crate::record::{Recordable, Setup, SetupError};
use crate::text::from_word;

/// Stands in a record for the rule of the first opening.
const NO_GUESS: &str = "no-guess";

/// Where a game's map comes from.
#[derive(Clone, Debug)]
pub(crate) enum MapSource {
    /// The first opening lays it at random.
    Random(MapPlan, Start),
    /// The first opening lays one that logic alone clears.
    NoGuess(MapPlan),
    /// It is there before the first move.
    Given(MineBoard),
}

impl MapSource {
    /// The map, if it comes ahead of the first move.
    pub(crate) fn ready_made(&self, seed: Seed) -> Option<MineBoard> {
        match *self {
            Self::Random(plan, Start::Any) => {
                Some(MineBoard::random(plan, Start::Any, plan.size().centre(), seed))
            }
            Self::Random(..) | Self::NoGuess(_) => None,
            Self::Given(ref board) => Some(board.clone()),
        }
    }

    /// A random map that is ready made is written out too, so that its record never depends on the
    /// generator. Its size stays, to tell it from one that was given.
    pub(crate) fn write_into(&self, setup: Setup) -> Setup {
        let with_plan = |setup: Setup, plan: &MapPlan, start: &str| {
            let size = format!("{}x{}", plan.size().rows, plan.size().cols);
            setup.with("size", size).with("mines", plan.mines()).with("start", start)
        };
        let setup = match self {
            Self::Random(plan, start) => with_plan(setup, plan, start_word(*start)),
            Self::NoGuess(plan) => with_plan(setup, plan, NO_GUESS),
            Self::Given(_) => setup,
        };
        match self.ready_made(setup.seed()) {
            Some(board) => setup.with("map", write_layout(&board)),
            None => setup,
        }
    }

    /// `setup`, with a fresh map from its seed if the one it has was drawn at random.
    fn redraw(setup: Setup) -> Setup {
        let unmapped = setup.clone().without("map");
        match Self::read(&unmapped).ok().and_then(|source| source.ready_made(setup.seed())) {
            Some(board) => unmapped.with("map", write_layout(&board)),
            None => setup,
        }
    }

    fn read(setup: &Setup) -> Result<Self, SetupError> {
        if setup.get("map").is_some() {
            return setup.parse("map", read_layout).map(Self::Given);
        }
        let size = setup.parse("size", |text| {
            let (rows, cols) = text.split_once('x')?;
            Some(Size::new(rows.parse().ok()?, cols.parse().ok()?))
        })?;
        MapPlan::new(size, 0).map_err(|error| SetupError::about("size", &error))?;
        let mines = setup.parse("mines", |text| text.parse().ok())?;
        let plan = MapPlan::new(size, mines).map_err(|error| SetupError::about("mines", &error))?;
        if setup.get("start") == Some(NO_GUESS) {
            return Ok(Self::NoGuess(plan));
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

pub(crate) fn level_word(level: Level) -> &'static str {
    match level {
        Level::Beginner => "beginner",
        Level::Intermediate => "intermediate",
        Level::Expert => "expert",
    }
}

/// A map on one line: `*../...` has a mine in the corner of two rows of three.
fn write_layout(board: &MineBoard) -> String {
    let mut text = String::new();
    for at in board.size().positions() {
        if at.col == 0 && at.row > 0 {
            text.push('/');
        }
        text.push(if board.explodes(at) { '*' } else { '.' });
    }
    text
}

fn read_layout(text: &str) -> Option<MineBoard> {
    let rows: Vec<&[u8]> = text.split('/').map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows.first()?.len());
    let is_row =
        |row: &&[u8]| row.len() == size.cols && row.iter().all(|cell| b"*.".contains(cell));
    if !rows.iter().all(is_row) {
        return None;
    }
    MineBoard::from_mines(&Matrix::from_fn(size, |at| rows[at.row][at.col] == b'*')).ok()
}

impl Recordable for Minesweeper {
    const ID: &'static str = "mines";
    const SEATS: RangeInclusive<usize> = 1..=1;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        setup.allow_only(&["timed", "size", "mines", "start", "map"])?;
        Ok(match MapSource::read(setup)? {
            MapSource::Random(plan, start) => Self::new(plan, start, setup.seed()),
            MapSource::NoGuess(plan) => Self::designed_by(no_guess_map, plan, setup.seed()),
            MapSource::Given(board) => Self::on(board),
        })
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
        let words: Vec<_> = text.split_whitespace().take(6).collect();
        let [verb, row, col, rest @ ..] = words.as_slice() else { return None };
        let index = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
        let at = Position::new(index(row)?, index(col)?);
        match (*verb, rest) {
            ("open", []) => Some(Move::Open(at)),
            ("flag", []) => Some(Move::Flag(at)),
            ("open", &[kind @ ("map" | "no-guess-map"), layout]) => {
                Some(Move::Lay { at, board: read_layout(layout)?, designed: kind != "map" })
            }
            _ => None,
        }
    }

    fn computer(name: Name) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Computer(name)))
    }

    fn rematch(setup: &Setup, seed: Seed) -> Setup {
        MapSource::redraw(setup.reseeded(seed))
    }
}
