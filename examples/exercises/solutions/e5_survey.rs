//! Give every board, written or still to be written, the methods `find` and `count`.
//! Dales los métodos `find` y `count` a todos los tableros, presentes y futuros.

use ludoteca::{Board, Position};

pub trait Survey: Board {
    fn find(&self, symbol: char) -> Vec<Position> {
        self.size().positions().filter(|&at| self.symbol(at) == Some(symbol)).collect()
    }

    fn count(&self, symbol: char) -> usize {
        self.find(symbol).len()
    }
}

impl<B: Board> Survey for B {}
