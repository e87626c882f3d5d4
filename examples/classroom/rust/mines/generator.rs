//! In Java: `Generador`.

use std::collections::HashSet;

use crate::board::Matrix;
use crate::mine_cell::MineCell;
use crate::number_cell::NumberCell;
use crate::position::Position;

/// The maximum number of rows and of columns, because their numbers are drawn with two digits.
pub const MAX_SIDE: usize = 99;

/// Creates maps with a given number of mines.
pub struct Generator {
    mines: usize,
}

impl Generator {
    pub fn new(mines: usize) -> Self {
        Self { mines }
    }

    /// Returns a matrix of this size, if it has room for the mines and for a safe cell.
    pub fn create_matrix(&self, rows: usize, cols: usize) -> Result<Matrix, String> {
        if rows > MAX_SIDE || cols > MAX_SIDE {
            return Err(format!("Un mapa tiene como mucho {MAX_SIDE} filas y columnas."));
        }
        if self.mines >= rows * cols {
            return Err("Un mapa necesita al menos una celda sin mina.".to_string());
        }
        // Rust has no `null`, so the new matrix is full of `O`.
        let mut matrix = Matrix::new();
        for row in 0..rows {
            matrix.push(Vec::new());
            for _ in 0..cols {
                matrix[row].push(Box::new(NumberCell::new(0)));
            }
        }
        Ok(matrix)
    }

    /// Fills the matrix that it is given with random mines and their numbers. It prints nothing.
    pub fn generate_map(&self, matrix: &mut Matrix) {
        let mut positions = HashSet::new();
        while positions.len() < self.mines {
            let row = rand::random_range(0..matrix.len());
            let col = rand::random_range(0..matrix[0].len());
            positions.insert(Position::new(row, col));
        }
        Self::fill(matrix, &positions);
    }

    /// Puts a mine at each of these positions, and a number at the others.
    pub fn fill(matrix: &mut Matrix, mines: &HashSet<Position>) {
        let rows = matrix.len();
        let cols = matrix[0].len();
        for (row, cells) in matrix.iter_mut().enumerate() {
            for (col, cell) in cells.iter_mut().enumerate() {
                let position = Position::new(row, col);
                let mut near = 0;
                for neighbour in position.neighbours(rows, cols) {
                    if mines.contains(&neighbour) {
                        near += 1;
                    }
                }
                if mines.contains(&position) {
                    *cell = Box::new(MineCell);
                } else {
                    *cell = Box::new(NumberCell::new(near));
                }
            }
        }
    }
}
