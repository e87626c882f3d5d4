//! In Java: `DadoNormal`.

use crate::die::Die;
use crate::face::Face;

/// A die that shows random faces.
pub struct FairDie;

impl Die for FairDie {
    fn roll(&mut self) -> Face {
        Face::new(rand::random_range(1..=6)).expect("del 1 al 6, todo número es una cara")
    }
}
