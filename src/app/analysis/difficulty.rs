//! Measures how much work it takes to clear a Minesweeper map.

use crate::engine::{Board, Matrix, Position};
use crate::mines::{Field, MineBoard, Reveal, Tile};

/// The difficulty of a Minesweeper map, in the measures that competitive players use.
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
    /// The 3BV: the minimum number of moves that clear the map without flags.
    pub bbbv: usize,
    /// The number of connected regions of `O` cells. One move opens a whole region.
    pub openings: usize,
}

impl Difficulty {
    /// Returns the difficulty of `board`. Cells that a custom cell might open are not considered.
    pub fn of(board: &MineBoard) -> Self {
        measure(board, |_| false).0
    }
}

/// Returns how much of the 3BV of `board` is solved in `field`, and the total 3BV.
pub(crate) fn solved_and_total_bbbv(board: &MineBoard, field: &Field) -> (usize, usize) {
    let (whole, solved) = measure(board, |at| matches!(field.tiles()[at], Tile::Open(_)));
    (solved, whole.bbbv)
}

/// Returns the difficulty of `board`, and how much of its 3BV is solved by the opened cells.
fn measure(board: &MineBoard, is_opened: impl Fn(Position) -> bool) -> (Difficulty, usize) {
    let size = board.size();
    let spreads = |at| board.activate(at) == Some(Reveal::Spread);
    let mut visited = Matrix::filled(size, false);
    let mut openings = 0;
    let mut solved = 0;
    for first in size.positions() {
        if visited[first] || !spreads(first) {
            continue;
        }
        openings += 1;
        visited[first] = true;
        let mut spreading = vec![first];
        // A flag can stop a flood halfway, and that region is then not solved yet.
        let mut is_solved = true;
        while let Some(at) = spreading.pop() {
            is_solved &= is_opened(at);
            for near in board.neighbours(at) {
                if !visited[near] && spreads(near) {
                    spreading.push(near);
                }
                visited[near] = true;
            }
        }
        if is_solved {
            solved += 1;
        }
    }
    let mut bbbv = openings;
    for lone_number in size.positions().filter(|&at| !visited[at] && !board.explodes(at)) {
        bbbv += 1;
        if is_opened(lone_number) {
            solved += 1;
        }
    }
    (Difficulty { bbbv, openings }, solved)
}
