//! A map on a board from another crate.

use std::sync::Arc;

use crate::engine::{Board, Cell};
use crate::mines::{MapError, MineBoard, Neighbours, NumberCell, Reveal};

impl MineBoard {
    /// A board of your own, with its cells and its [neighbours](Board::neighbours). Each
    /// [`NumberCell`] is counted afresh, so it may begin as any number.
    pub fn from_board(board: &impl Board<Effect = Reveal>) -> Result<Self, MapError> {
        let mut map = Self::unchecked(board.cells(), neighbours_on(board))?;
        for at in map.size().positions() {
            if map.number(at).is_some_and(|n| map.symbol(at) == Some(NumberCell(n).symbol())) {
                map.cells[at] = Box::new(NumberCell(map.mines_around(at)));
            }
        }
        map.checked()
    }
}

/// What `board` says. A cell neighbours no other twice, nor itself, nor one off the board.
fn neighbours_on(board: &impl Board) -> Neighbours {
    let size = board.size();
    let unusual = size.positions().filter_map(|at| {
        let mut around = board.neighbours(at);
        around.retain(|&near| near != at && size.contains(near));
        around.sort();
        around.dedup();
        size.neighbours(at).ne(around.clone()).then_some((at, around))
    });
    Neighbours(Arc::new(unusual.collect()))
}
