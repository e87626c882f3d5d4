//! The board that is asked for, and why there may be none.

use crate::snakes::{BoardPlan, Jump, Rules, SnakesBoard, Square};

pub(super) type Generator = rand::rngs::Xoshiro256PlusPlus;

/// How many random boards are tried before giving up on one with no trap.
pub(super) const TRIES: usize = 40;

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

    pub(super) fn board(&self, jumps: &[Jump]) -> Option<SnakesBoard> {
        let plan =
            BoardPlan { start: Square(1), goal: Square(self.squares), jumps: jumps.to_vec() };
        SnakesBoard::new(&plan).ok()
    }

    pub(super) fn playable(&self, jumps: &[Jump]) -> Option<SnakesBoard> {
        self.board(jumps).filter(|board| self.rules.check(board).is_ok())
    }
}
