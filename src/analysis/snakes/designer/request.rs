//! The board that is asked for, and why there may be none.

use crate::engine::Size;
use crate::snakes::{BoardPlan, Jump, Rules, SnakesBoard, Square};

pub(super) type Generator = rand::rngs::Xoshiro256PlusPlus;

/// How many random boards are tried before giving up on one with no trap.
pub(super) const TRIES: usize = 40;

/// The board that somebody would like.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardRequest {
    pub(crate) squares: u16,
    /// The grid, unless it is the usual square one.
    pub(crate) size: Option<Size>,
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
    /// The rectangle is too small for the squares, or too large for any board.
    WrongGrid,
    /// No board was found of the length `wanted`.
    OutOfReach {
        wanted: f64,
        nearest: f64,
    },
}

impl BoardRequest {
    /// As many jumps for its size as the exercise's board has. Without a number of `squares`, a
    /// rectangle is filled, and the usual grid has 64.
    pub(crate) fn new(
        squares: Option<u16>,
        size: Option<Size>,
        rules: Rules,
    ) -> Result<Self, DesignError> {
        let room = size.map_or(Square::MAX.0.into(), Size::area);
        let squares = squares.map(usize::from).or(size.map(Size::area)).unwrap_or(64);
        if !(2..=room).contains(&squares) || room > Square::MAX.0.into() {
            return Err(DesignError::WrongGrid);
        }
        let each = squares / 16;
        Ok(Self { squares: squares as u16, size, snakes: each, ladders: each, turns: None, rules })
    }

    /// The most jumps that fit: one from each square but the first and the last.
    pub(crate) fn room(&self) -> usize {
        usize::from(self.squares.saturating_sub(2))
    }

    pub(super) fn board(&self, jumps: &[Jump]) -> Option<SnakesBoard> {
        let plan =
            BoardPlan { start: Square(1), goal: Square(self.squares), jumps: jumps.to_vec() };
        self.size
            .map_or_else(|| SnakesBoard::new(&plan), |size| SnakesBoard::on_grid(&plan, size))
            .ok()
    }

    pub(super) fn playable(&self, jumps: &[Jump]) -> Option<SnakesBoard> {
        self.board(jumps).filter(|board| self.rules.check(board).is_ok())
    }
}
