//! Give every board, written or still to be written, the methods `find` and `how_many`.
//! Dales los métodos `find` y `how_many` a todos los tableros, presentes y futuros.

use ludoteca::{Board, Position};

pub trait Survey: Board {
    fn find(&self, symbol: char) -> Vec<Position> {
        self.size().positions().filter(|&at| self.symbol(at) == Some(symbol)).collect()
    }

    fn how_many(&self, symbol: char) -> usize {
        self.find(symbol).len()
    }
}

impl<B: Board> Survey for B {}
