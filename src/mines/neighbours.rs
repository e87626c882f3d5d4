//! Who neighbours whom.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::{Position, Size};

/// The cells whose neighbours are not the usual eight. On the exercise's map there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Neighbours(pub(crate) Arc<BTreeMap<Position, Vec<Position>>>);

impl Neighbours {
    pub(crate) fn of(&self, at: Position, size: Size) -> impl Iterator<Item = Position> {
        let unusual = self.0.get(&at);
        let usual = size.neighbours(at).filter(move |_| unusual.is_none());
        usual.chain(unusual.into_iter().flatten().copied())
    }
}
