//! In Java: `Mina`.

use crate::cell::Cell;
use crate::reveal::Reveal;

/// A mine.
pub struct MineCell;

impl Cell for MineCell {
    fn activate(&self) -> Reveal {
        Reveal::Explode
    }

    fn symbol(&self) -> char {
        'M'
    }
}
