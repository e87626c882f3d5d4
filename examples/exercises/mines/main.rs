//! Minesweeper: it reads the input, and the rules are yours to write.
//! Buscaminas: ya lee la entrada, y las reglas las escribes tú.
//!
//! `rustc main.rs && ludoteca check mines -- ./main`

#![allow(dead_code, unused_variables)]

use std::hash::{BuildHasher, RandomState};
use std::io;

type Matrix = Vec<Vec<char>>;

/// `generarMapa`
fn generate_map(matrix: &mut Matrix, mines: usize) {
    // Lay the mines (M), and then count them around each cell.
    // Coloca las minas (M), y luego cuéntalas alrededor de cada celda.
}

/// `empezarJuego`. A move is a row and a column, from 1. / Cada jugada es fila y columna, desde 1.
fn start_game(matrix: &Matrix, moves: &[(usize, usize)]) {
    // Open each cell, and print the grid. / Abre cada celda, e imprime la cuadrícula.
}

fn print(matrix: &Matrix) {
    for row in matrix {
        println!("@ {}", row.iter().map(char::to_string).collect::<Vec<_>>().join(" "));
    }
}

/// From 0 to `limit - 1`, at random. / De 0 a `limit - 1`, al azar.
fn random_below(limit: usize) -> usize {
    RandomState::new().hash_one(()) as usize % limit
}

fn numbers(line: &str) -> Vec<usize> {
    line.split(|letter: char| !letter.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

pub fn main() {
    let lines: Vec<String> = io::stdin().lines().map_while(Result::ok).collect();
    let request = numbers(&lines[0]);
    let (rows, cols) = (request[0], request[1]);
    if lines[0].starts_with("generate") {
        // Begin here, with a matrix of the right size, full of O.
        // Empieza aquí, con una matriz del tamaño pedido, llena de O.
        let mut matrix = Matrix::new();
        generate_map(&mut matrix, request[2]);
        print(&matrix);
    } else {
        let matrix = lines[1..=rows].iter().map(|row| row.replace(' ', "").chars().collect());
        let moves = lines[rows + 1..].iter().map(|line| numbers(line)).map(|at| (at[0], at[1]));
        start_game(&matrix.collect(), &moves.collect::<Vec<_>>());
    }
}
