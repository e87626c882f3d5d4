//! In Java: `TableroSerpientes`.

use crate::board::{Board, Matrix};
use crate::cell::Cell;
use crate::jump::Jump;
use crate::ladder_start::LadderStart;
use crate::plain_square::PlainSquare;
use crate::position::{Position, SIDE};
use crate::snake_head::SnakeHead;

const SNAKES: [Jump; 4] = [
    Jump { from: 31, to: 3 },
    Jump { from: 41, to: 22 },
    Jump { from: 51, to: 5 },
    Jump { from: 60, to: 43 },
];
const LADDERS: [Jump; 4] = [
    Jump { from: 8, to: 39 },
    Jump { from: 12, to: 38 },
    Jump { from: 32, to: 47 },
    Jump { from: 44, to: 61 },
];

/// An 8×8 board. The constructor refuses one that is not valid.
pub struct SnakesBoard {
    cells: Matrix,
    start: usize,
    goal: usize,
    snakes: Vec<Jump>,
    ladders: Vec<Jump>,
}

impl SnakesBoard {
    pub fn new(
        start: usize,
        goal: usize,
        snakes: &[Jump],
        ladders: &[Jump],
    ) -> Result<Self, String> {
        if start >= goal {
            return Err("La salida debe estar antes que la meta.".to_string());
        }
        let cells = Self::empty_matrix();
        let mut board =
            Self { cells, start, goal, snakes: snakes.to_vec(), ladders: ladders.to_vec() };
        for jump in snakes {
            if jump.to >= jump.from {
                return Err(format!("La serpiente de la casilla {} no baja.", jump.from));
            }
            board.place(jump, Box::new(SnakeHead::new(jump.to)))?;
        }
        for jump in ladders {
            if jump.to <= jump.from {
                return Err(format!("La escalera de la casilla {} no sube.", jump.from));
            }
            board.place(jump, Box::new(LadderStart::new(jump.to)))?;
        }
        Ok(board)
    }

    /// Returns the board of the exercise's statement.
    pub fn exercise() -> Self {
        Self::new(1, 64, &SNAKES, &LADDERS).expect("el tablero del enunciado es válido")
    }

    fn empty_matrix() -> Matrix {
        let mut matrix = Matrix::new();
        for row in 0..SIDE {
            matrix.push(Vec::new());
            for _ in 0..SIDE {
                matrix[row].push(Box::new(PlainSquare));
            }
        }
        matrix
    }

    fn place(&mut self, jump: &Jump, cell: Box<dyn Cell>) -> Result<(), String> {
        let from = jump.from;
        if from <= self.start || from >= self.goal || jump.to < self.start || jump.to > self.goal {
            return Err(format!(
                "El salto de la casilla {from} no cabe entre la salida y la meta."
            ));
        }
        if self.destination(from) != from {
            return Err(format!("Hay dos saltos en la casilla {from}."));
        }
        if self.destination(jump.to) == from {
            return Err(format!("El salto de la casilla {from} cierra un círculo."));
        }
        let position = Position::of(from);
        self.cells[position.row][position.col] = cell;
        Ok(())
    }

    /// Returns where a token that lands on `square` ends up, after all the jumps.
    fn destination(&self, square: usize) -> usize {
        let next = self.cell(Position::of(square)).activate(square);
        if next == square { square } else { self.destination(next) }
    }

    pub fn start(&self) -> usize {
        self.start
    }

    pub fn goal(&self) -> usize {
        self.goal
    }

    pub fn snakes(&self) -> &[Jump] {
        &self.snakes
    }

    pub fn ladders(&self) -> &[Jump] {
        &self.ladders
    }
}

impl Board for SnakesBoard {
    fn cells(&self) -> &Matrix {
        &self.cells
    }

    fn label(&self, position: Position) -> String {
        let square = Position::square_at(position.row, position.col);
        format!("{square:3}{}", self.cell(position).symbol())
    }
}
