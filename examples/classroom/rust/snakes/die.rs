//! In Java: `Dado`.

use crate::face::Face;

/// Anything that can be rolled to get a face.
pub trait Die {
    fn roll(&mut self) -> Face;
}
