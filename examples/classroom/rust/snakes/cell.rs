//! In Java: `Casilla`.

/// Whatever is on a square of the board.
pub trait Cell {
    /// Returns where a token goes when it lands on this cell, whose number is `square`.
    fn activate(&self, square: usize) -> usize;

    fn symbol(&self) -> char;

    /// Tells the player what happens to the token.
    fn announce(&self);
}
