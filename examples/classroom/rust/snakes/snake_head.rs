//! In Java: `Serpiente`.

use crate::cell::Cell;
use crate::console;

/// The head of a snake.
pub struct SnakeHead {
    tail: usize,
}

impl SnakeHead {
    pub fn new(tail: usize) -> Self {
        Self { tail }
    }
}

impl Cell for SnakeHead {
    fn activate(&self, _square: usize) -> usize {
        self.tail
    }

    fn symbol(&self) -> char {
        '$'
    }

    fn announce(&self) {
        console::write(&format!("¡Una serpiente! Baja a la casilla {}.", self.tail));
    }
}
