//! Boards made to order.
//!
//! `layout` scatters jumps as a person would, `search` moves them until games last as long as was
//! asked, and `crowded` is the last resort where they do not fit so neatly.

mod crowded;
mod forecast;
mod layout;
mod search;

use rand::rngs::Xoshiro256PlusPlus as Generator;

use crate::engine::Seed;
use crate::snakes::{BoardPlan, Jump, Rules, SnakesBoard, Square};
use layout::Layout;

/// How many random boards are tried before giving up on one with no trap.
const TRIES: usize = 40;

/// The board that somebody would like.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardRequest {
    pub(crate) squares: u16,
    pub(crate) snakes: usize,
    pub(crate) ladders: usize,
    /// The mean length of one token's game, if it matters.
    pub(crate) turns: Option<f64>,
    pub(crate) rules: Rules,
}

#[derive(Debug)]
pub(crate) struct Design {
    pub(crate) board: SnakesBoard,
    /// Whether jumps had to share squares, or stay in their row, in order to fit.
    pub(crate) is_crowded: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum DesignError {
    /// Only this many jumps fit.
    NoRoom(usize),
    /// The jumps would fit only on a crowded board, whose length is not tuned.
    TooCrowdedToTune,
    AlwaysTrapped,
    /// No board was found of the length `wanted`.
    OutOfReach {
        wanted: f64,
        nearest: f64,
    },
}

impl BoardRequest {
    /// As many jumps for its size as the exercise's board has.
    pub(crate) fn new(squares: u16, rules: Rules) -> Self {
        let each = usize::from(squares / 16);
        Self { squares, snakes: each, ladders: each, turns: None, rules }
    }

    /// The most jumps that fit: one from each square but the first and the last.
    pub(crate) fn room(&self) -> usize {
        usize::from(self.squares.saturating_sub(2))
    }

    pub(crate) fn design(&self, seed: Seed) -> Result<Design, DesignError> {
        if self.snakes.saturating_add(self.ladders) > self.room() {
            return Err(DesignError::NoRoom(self.room()));
        }
        let mut generator = seed.generator();
        let neat = (0..TRIES).find_map(|_| {
            let layout = Layout::scatter(self, &mut generator)?;
            Some((self.playable(layout.jumps())?, layout))
        });
        let (board, is_crowded) = match (neat, self.turns) {
            (Some((board, _)), None) => (board, false),
            (Some((_, layout)), Some(turns)) => {
                (search::tune(self, turns, layout, generator)?, false)
            }
            (None, None) => (crowded::board(self, &mut generator)?, true),
            (None, Some(_)) => return Err(DesignError::TooCrowdedToTune),
        };
        Ok(Design { board, is_crowded })
    }

    fn board(&self, jumps: &[Jump]) -> Option<SnakesBoard> {
        let plan =
            BoardPlan { start: Square(1), goal: Square(self.squares), jumps: jumps.to_vec() };
        SnakesBoard::new(&plan).ok()
    }

    fn playable(&self, jumps: &[Jump]) -> Option<SnakesBoard> {
        self.board(jumps).filter(|board| self.rules.check(board).is_ok())
    }
}
