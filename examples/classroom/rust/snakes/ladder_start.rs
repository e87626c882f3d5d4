//! In Java: `Escalera`.

use crate::cell::Cell;
use crate::console;

/// The start of a ladder.
pub struct LadderStart {
    top: usize,
}

impl LadderStart {
    pub fn new(top: usize) -> Self {
        Self { top }
    }
}

impl Cell for LadderStart {
    fn activate(&self, _square: usize) -> usize {
        self.top
    }

    fn symbol(&self) -> char {
        '#'
    }

    fn announce(&self) {
        console::write(&format!("¡Una escalera! Sube a la casilla {}.", self.top));
    }
}
