//! How much work a Minesweeper map is.

use crate::engine::{Board, Matrix, Position};
use crate::mines::{Field, MineBoard, Reveal, Tile};

/// How much work a Minesweeper map is, in the measures that competitive players use.
///
/// ```
/// use ludoteca::analysis::Difficulty;
/// use ludoteca::mines::MineBoard;
/// use ludoteca::{Matrix, Size};
///
/// // `1M1O`: the `O` also opens the number beside it, but not the one behind the mine.
/// let board = MineBoard::from_mines(&Matrix::from_fn(Size::new(1, 4), |at| at.col == 1))?;
/// assert_eq!(Difficulty::of(&board), Difficulty { bbbv: 2, openings: 1 });
/// # Ok::<(), ludoteca::mines::MapError>(())
/// ```
#[doc(alias = "3BV")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// The 3BV: the fewest moves that clear the map, without flags.
    pub bbbv: usize,
    /// The regions of `O`, each of which one move opens whole.
    pub openings: usize,
}

impl Difficulty {
    /// Measures `board`. It does not count what cells of your own may open.
    pub fn of(board: &MineBoard) -> Self {
        measure(board, |_| false).0
    }
}

/// The 3BV of `board` that `field` has opened, and all of it.
pub(crate) fn solved_and_total_bbbv(board: &MineBoard, field: &Field) -> (usize, usize) {
    let (whole, solved) = measure(board, |at| matches!(field.tiles()[at], Tile::Open(_)));
    (solved, whole.bbbv)
}

/// The difficulty of `board`, and how much of its 3BV the cells that are `done` have solved.
fn measure(board: &MineBoard, done: impl Fn(Position) -> bool) -> (Difficulty, usize) {
    let size = board.size();
    let spreads = |at| board.activate(at) == Some(Reveal::Spread);
    let mut open = Matrix::filled(size, false);
    let (mut openings, mut solved) = (0, 0);
    for first in size.positions() {
        if open[first] || !spreads(first) {
            continue;
        }
        openings += 1;
        open[first] = true;
        let mut spreading = vec![first];
        // A flag can stop a flood halfway, and that region is then not solved yet.
        let mut is_solved = true;
        while let Some(at) = spreading.pop() {
            is_solved &= done(at);
            for near in board.neighbours.of(at, size) {
                if !open[near] {
                    open[near] = true;
                    spreading.extend(spreads(near).then_some(near));
                }
            }
        }
        solved += usize::from(is_solved);
    }
    let mut bbbv = openings;
    for lone_number in size.positions().filter(|&at| !open[at] && !board.explodes(at)) {
        bbbv += 1;
        solved += usize::from(done(lone_number));
    }
    (Difficulty { bbbv, openings }, solved)
}
