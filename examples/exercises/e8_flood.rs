//! Find every cell that one Minesweeper move opens.
//! Encuentra todas las celdas que abre una jugada de Buscaminas.
//!
//! `cargo test -p exercises --test e8_flood` (docs/en/exercises.md, docs/es/ejercicios.md)

use std::collections::BTreeSet;

use ludoteca::mines::Reveal;
use ludoteca::{Board, Position};

pub fn opened_by(board: &impl Board<Effect = Reveal>, first: Position) -> BTreeSet<Position> {
    todo!("opened_by")
}
