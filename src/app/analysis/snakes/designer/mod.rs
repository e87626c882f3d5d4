//! Generates a board that meets a request.
//!
//! `layout` places jumps as a person would, and `search` moves them until the mean length is the
//! requested one. [`crowded_board`] is the fallback when the jumps do not fit so neatly.

mod layout;
mod search;

use rand::seq::{IndexedRandom, SliceRandom};

use crate::engine::{Seed, Size};
use crate::snakes::{BoardPlan, Jump, Rules, SnakesBoard, Square};
use layout::Layout;

type Generator = rand::rngs::Xoshiro256PlusPlus;

/// How many random boards are tried before giving up on one with no trap.
const TRIES: usize = 40;

/// The description of a board to generate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardRequest {
    pub(crate) squares: u16,
    /// The size of the grid, or `None` for the default square grid.
    pub(crate) size: Option<Size>,
    pub(crate) snakes: usize,
    pub(crate) ladders: usize,
    /// The mean length of one token's game, or `None` for any length.
    pub(crate) turns: Option<f64>,
    pub(crate) rules: Rules,
}

/// The reason why no board was generated.
#[derive(Clone, Copy, Debug)]
pub(crate) enum DesignError {
    /// Only this many jumps fit.
    NoRoom(usize),
    /// The jumps would fit only on a crowded board, whose length is not tuned.
    TooCrowdedToTune,
    /// Every board that was tried has a square from which a token can never finish.
    AlwaysTrapped,
    /// The rectangle is too small for the squares, or too large for any board.
    WrongGrid,
    /// No board was found of the length `wanted`.
    OutOfReach { wanted: f64, nearest: f64 },
}

impl BoardRequest {
    /// Creates a request with as many jumps, for its size, as the exercise's board has.
    ///
    /// The default number of `squares` is the area of `size`, or 64 if there is no `size` either.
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

    /// Returns the maximum number of jumps: one from each square except the first and the last.
    pub(crate) fn room(&self) -> usize {
        usize::from(self.squares.saturating_sub(2))
    }

    fn board(&self, jumps: &[Jump]) -> Option<SnakesBoard> {
        let plan =
            BoardPlan { start: Square(1), goal: Square(self.squares), jumps: jumps.to_vec() };
        match self.size {
            Some(size) => SnakesBoard::on_grid(&plan, size).ok(),
            None => SnakesBoard::new(&plan).ok(),
        }
    }

    fn playable(&self, jumps: &[Jump]) -> Option<SnakesBoard> {
        self.board(jumps).filter(|board| self.rules.check(board).is_ok())
    }
}

/// A generated board.
#[derive(Debug)]
pub(crate) struct Design {
    pub(crate) board: SnakesBoard,
    /// Whether jumps had to share squares, or stay in their row, in order to fit.
    pub(crate) is_crowded: bool,
}

impl BoardRequest {
    /// Generates a board that meets this request. The same `seed` gives the same board.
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
            (None, None) => (crowded_board(self, &mut generator)?, true),
            (None, Some(_)) => return Err(DesignError::TooCrowdedToTune),
        };
        Ok(Design { board, is_crowded })
    }
}

/// Returns a valid board for a request with too many jumps for a [`Layout`]. Its jumps may share
/// their ends, and may stay within one row.
fn crowded_board(
    request: &BoardRequest,
    generator: &mut Generator,
) -> Result<SnakesBoard, DesignError> {
    let at_random =
        (0..TRIES / 4).find_map(|_| request.playable(&random_jumps(request, generator)?));
    at_random
        .or_else(|| request.playable(&all_or_nothing(request)))
        .ok_or(DesignError::AlwaysTrapped)
}

/// Returns the squares between the start and the final square, in two lists. The second has the
/// squares on which the highest possible rolls land, where a snake is most likely to trap a token.
fn inner_squares(request: &BoardRequest) -> (Vec<u16>, Vec<u16>) {
    let is_stepping_stone = |square: &u16| {
        if request.rules.sixes {
            // A third six would lock the token, so a turn is at best 6, 6, 5.
            matches!((square - 1) % 17, 0 | 6 | 12)
        } else {
            (square - 1).is_multiple_of(6)
        }
    };
    (2..request.squares).partition(|square| !is_stepping_stone(square))
}

/// Returns random short jumps, each starting on its own square.
fn random_jumps(request: &BoardRequest, generator: &mut Generator) -> Option<Vec<Jump>> {
    let (mut squares, stones) = inner_squares(request);
    squares.shuffle(generator);
    squares.extend(stones);
    let (heads, others) = squares.split_at_mut_checked(request.snakes)?;
    others.shuffle(generator);
    let (feet, plain) = others.split_at_checked(request.ladders)?;

    let mut ends = [plain, &[1, request.squares]].concat();
    ends.sort_unstable();
    let around = |square| ends.split_at(ends.partition_point(|&end| end < square));
    // Short jumps keep the game from being all falls to the start and leaps to the goal.
    const NEAR: usize = 8;
    let mut jumps = Vec::new();
    for &head in &*heads {
        let below = around(head).0.rchunks(NEAR).next()?;
        jumps.push(Jump::snake(head, *below.choose(generator)?));
    }
    for &foot in feet {
        let above = around(foot).1.chunks(NEAR).next()?;
        jumps.push(Jump::ladder(foot, *above.choose(generator)?));
    }
    Some(jumps)
}

/// Returns jumps that cannot trap a token: every snake leads to the start, and from there a 1
/// climbs to the goal.
fn all_or_nothing(request: &BoardRequest) -> Vec<Jump> {
    let ladders = (2..).take(request.ladders).map(|foot| Jump::ladder(foot, request.squares));
    let snakes = (2..request.squares).rev().take(request.snakes).map(|head| Jump::snake(head, 1));
    ladders.chain(snakes).collect()
}
