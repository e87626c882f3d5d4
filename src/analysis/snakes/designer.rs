//! Random boards.

use rand::seq::SliceRandom;

use crate::engine::Seed;
use crate::snakes::{BoardPlan, Jump, Rules, SnakesBoard, Square};

/// How many random boards are tried before giving up on one with no trap.
const TRIES: usize = 200;

/// The board that somebody would like.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardRequest {
    pub(crate) squares: u16,
    pub(crate) snakes: usize,
    pub(crate) ladders: usize,
    pub(crate) rules: Rules,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum DesignError {
    /// Only this many jumps fit.
    NoRoom(usize),
    AlwaysTrapped,
}

impl BoardRequest {
    /// As many jumps for its size as the exercise's board has.
    pub(crate) fn new(squares: u16, rules: Rules) -> Self {
        let each = usize::from(squares / 16);
        Self { squares, snakes: each, ladders: each, rules }
    }

    /// The most jumps that fit, with two squares each to themselves.
    pub(crate) fn room(&self) -> usize {
        usize::from(self.squares.saturating_sub(2) / 2)
    }

    pub(crate) fn design(&self, seed: Seed) -> Result<SnakesBoard, DesignError> {
        if self.snakes.saturating_add(self.ladders) > self.room() {
            return Err(DesignError::NoRoom(self.room()));
        }
        let mut generator = seed.generator();
        let mut ends: Vec<u16> = (2..self.squares).collect();
        let mut candidates = (0..TRIES).filter_map(|_| {
            ends.shuffle(&mut generator);
            let pairs =
                ends.chunks_exact(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1])));
            let jumps =
                pairs.take(self.snakes + self.ladders).enumerate().map(|(index, (low, high))| {
                    if index < self.snakes {
                        Jump::snake(high, low)
                    } else {
                        Jump::ladder(low, high)
                    }
                });
            SnakesBoard::new(&BoardPlan {
                start: Square(1),
                goal: Square(self.squares),
                jumps: jumps.collect(),
            })
            .ok()
        });
        candidates.find(|board| self.rules.check(board).is_ok()).ok_or(DesignError::AlwaysTrapped)
    }
}
