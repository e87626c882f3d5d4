//! Why the layouts of a field could not be counted.

use crate::engine::Position;

/// Why no layout of the mines fits a [`Field`](crate::mines::Field).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Impossible {
    /// The number here cannot be met, alone or together with the numbers around it.
    Clue(Position),
    /// The numbers cannot be met with the field's total of mines.
    MineCount,
    /// The field is not [standard](crate::mines::Field::is_standard), so nothing can be said of it.
    NotStandard,
}

/// Why a count stopped short.
#[derive(Debug)]
pub(super) enum Halt {
    Impossible(Impossible),
    TooTangled,
}

impl From<Impossible> for Halt {
    fn from(why: Impossible) -> Self {
        Self::Impossible(why)
    }
}
