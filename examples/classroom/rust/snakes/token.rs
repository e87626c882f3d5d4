//! In Java: `Ficha`.

/// A player's piece.
pub struct Token {
    start: usize,
    square: usize,
    locked: bool,
}

impl Token {
    pub fn new(start: usize) -> Self {
        Self { start, square: start, locked: false }
    }

    pub fn square(&self) -> usize {
        self.square
    }

    pub fn is_locked(&self) -> bool {
        self.locked
    }

    pub fn move_to(&mut self, square: usize) {
        self.square = square;
    }

    /// Sends the token back to the start, and locks it.
    pub fn lock(&mut self) {
        self.square = self.start;
        self.locked = true;
    }

    pub fn unlock(&mut self) {
        self.locked = false;
    }
}
