//! Give every board, written or still to be written, the methods `find` and `how_many`.
//! Dales los métodos `find` y `how_many` a todos los tableros, presentes y futuros.
//!
//! `cargo test -p exercises --test e5_survey` (docs/en/exercises.md, docs/es/ejercicios.md)

use ludoteca::{Board, Position};

pub trait Survey: Board {
    fn find(&self, symbol: char) -> Vec<Position>;

    fn how_many(&self, symbol: char) -> usize;
}
