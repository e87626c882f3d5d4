//! In Java: `TableroMinas`.

use std::collections::HashSet;

use crate::board::{Board, Matrix};
use crate::position::Position;
use crate::reveal::Reveal;

/// A map, and the cells that the player has opened.
pub struct MineBoard {
    cells: Matrix,
    opened: HashSet<Position>,
}

impl MineBoard {
    pub fn new(matrix: Matrix) -> Self {
        Self { cells: matrix, opened: HashSet::new() }
    }

    /// Opens a cell. An `O` opens its neighbours too.
    pub fn open(&mut self, first: Position) {
        // With recursion in place of this stack, a large map would overflow the call stack.
        let mut pending = vec![first];
        while let Some(position) = pending.pop() {
            let is_new = self.opened.insert(position);
            if is_new && self.cell(position).activate() == Reveal::Spread {
                pending.extend(position.neighbours(self.rows(), self.cols()));
            }
        }
    }

    /// Returns `true` if only mines are still hidden.
    pub fn is_cleared(&self) -> bool {
        for row in 0..self.rows() {
            for col in 0..self.cols() {
                let position = Position::new(row, col);
                let is_hidden = !self.opened.contains(&position);
                if is_hidden && self.cell(position).activate() != Reveal::Explode {
                    return false;
                }
            }
        }
        true
    }

    /// Returns what the player sees of a row.
    pub fn labels(&self, row: usize) -> Vec<String> {
        let mut labels = Vec::new();
        for col in 0..self.cols() {
            labels.push(self.label(Position::new(row, col)));
        }
        labels
    }
}

impl Board for MineBoard {
    fn cells(&self) -> &Matrix {
        &self.cells
    }

    fn label(&self, position: Position) -> String {
        if self.opened.contains(&position) {
            self.cell(position).symbol().to_string()
        } else {
            "X".to_string()
        }
    }
}
