//! Make `Portal` a cell, drawn `@`, that takes a token up or down to its exit.
//! Haz de `Portal` una casilla, dibujada `@`, que suba o baje la ficha hasta su salida.
//!
//! `cargo test -p exercises --test e2_cell` (docs/en/exercises.md, docs/es/ejercicios.md)

use ludoteca::Cell;
use ludoteca::snakes::{Landing, Square};

#[derive(Clone, Debug)]
pub struct Portal {
    pub entrance: Square,
    pub exit: Square,
}

// Your `impl` goes here. / Tu `impl` va aquí.
