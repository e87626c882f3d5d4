//! In Java: `Casilla`.

use crate::reveal::Reveal;

/// Whatever is in a cell of the map.
pub trait Cell {
    /// Returns what happens when the cell is opened.
    fn activate(&self) -> Reveal;

    fn symbol(&self) -> char;
}
