//! In Java: `Jugador`.

use crate::position::Position;

/// Whoever chooses the cells.
pub trait Player {
    fn name(&self) -> &str;

    /// Returns the cell to open, in a map of this size.
    fn choose(&self, rows: usize, cols: usize) -> Position;
}
