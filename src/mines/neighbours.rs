//! Who neighbours whom.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::{Board, Position, Size};

/// The cells whose neighbours are not the usual eight. On the exercise's map there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Neighbours(Arc<BTreeMap<Position, Vec<Position>>>);

impl Neighbours {
    /// What `board` says. A cell neighbours no other twice, nor itself, nor one off the board.
    pub(super) fn on(board: &impl Board) -> Self {
        let size = board.size();
        let unusual = size.positions().filter_map(|at| {
            let mut around = board.neighbours(at);
            around.retain(|&near| near != at && size.contains(near));
            around.sort();
            around.dedup();
            size.neighbours(at).ne(around.clone()).then_some((at, around))
        });
        Self(Arc::new(unusual.collect()))
    }

    pub(crate) fn of(&self, at: Position, size: Size) -> impl Iterator<Item = Position> {
        let unusual = self.0.get(&at);
        let usual = size.neighbours(at).filter(move |_| unusual.is_none());
        usual.chain(unusual.into_iter().flatten().copied())
    }
}
