//! In Java: `Numero`.

use crate::cell::Cell;
use crate::reveal::Reveal;

/// The symbol of each number of mines. The first is the letter O.
const SYMBOLS: [char; 9] = ['O', '1', '2', '3', '4', '5', '6', '7', '8'];

/// A safe cell, which knows how many mines are around it.
pub struct NumberCell {
    mines: usize,
}

impl NumberCell {
    pub fn new(mines: usize) -> Self {
        Self { mines }
    }
}

impl Cell for NumberCell {
    fn activate(&self) -> Reveal {
        if self.mines == 0 { Reveal::Spread } else { Reveal::Show }
    }

    fn symbol(&self) -> char {
        SYMBOLS[self.mines]
    }
}
