//! What the squares show, and which snakes and ladders are within a token's reach.

use std::collections::BTreeMap;

use crate::app::games::drawing::drawable;
use crate::engine::Board;
use crate::snakes::{Finish, Jump, SnakesBoard, Square};

/// The symbols and the jumps of a board. The picture reads them only from here.
pub(super) struct Marks {
    symbols: BTreeMap<Square, char>,
    /// The jumps, by the square on which each starts.
    jumps: BTreeMap<Square, Jump>,
}

impl Marks {
    /// Reads the board as it is now.
    pub(super) fn of(board: &SnakesBoard) -> Self {
        let mut marks = Self { symbols: BTreeMap::new(), jumps: BTreeMap::new() };
        for square in (1..=board.goal().0).map(Square) {
            let symbol = board.position(square).and_then(|at| board.symbol(at)).unwrap_or(' ');
            if symbol != ' ' {
                marks.symbols.insert(square, drawable(symbol));
            }
            if let Some(jump) = board.jump(square) {
                marks.jumps.insert(square, jump);
            }
        }
        marks
    }

    pub(super) fn symbol(&self, square: Square) -> Option<char> {
        self.symbols.get(&square).copied()
    }

    pub(super) fn jump(&self, square: Square) -> Option<Jump> {
        self.jumps.get(&square).copied()
    }

    pub(super) fn jumps(&self) -> impl Iterator<Item = Jump> {
        self.jumps.values().copied()
    }

    /// Returns the jumps that one roll from `from` can take, including those of a chain.
    pub(super) fn within_reach(&self, from: Square, goal: Square, finish: Finish) -> Vec<Jump> {
        let mut reached = Vec::new();
        for pips in 1..=6 {
            let mut square = Square(from.0 + pips);
            if square > goal && finish == Finish::Bounce {
                square = Square((2 * goal.0).saturating_sub(square.0));
            }
            while let Some(jump) = self.jump(square)
                && !reached.contains(&jump)
            {
                reached.push(jump);
                square = jump.to;
            }
        }
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roll_reaches_six_squares_ahead_along_a_chain_and_back_from_a_bounce() {
        let jumps =
            [Jump::ladder(7, 20), Jump::ladder(8, 15), Jump::snake(20, 12), Jump::snake(26, 2)];
        let by_square = jumps.iter().map(|&jump| (jump.from, jump)).collect();
        let marks = Marks { symbols: BTreeMap::new(), jumps: by_square };
        let reach = |from, finish| marks.within_reach(Square(from), Square(30), finish);
        assert_eq!(reach(1, Finish::Reach), [jumps[0], jumps[2]]);
        assert_eq!(reach(28, Finish::Reach), []);
        assert_eq!(reach(28, Finish::Bounce), [jumps[3]]);
    }
}
