//! The random games of `whole-games`.
//!
//! A run of a program is slow and a move is not, so there are few games, and most of them open
//! every safe cell. A game has only one ending, so each kind of ending needs a game of its own.

use rand::RngExt;
use rand::seq::SliceRandom;

use self::Ending::{Flood, Loss, Unfinished, Win};
use super::scenario::{self, Scenario};
use crate::engine::{Board, Game, Matrix, Position, Seed, Size};
use crate::mines::{MineBoard, Minesweeper, Move, Reveal, scatter_mines};

/// A program prints the whole grid after each move. This limits how many cells that makes.
const MAX_PRINTED_CELLS: usize = 40_000;

/// A game that ends in [`Win`] begins with a flood from here, even if its map is crowded.
const FIRST_MOVE: Position = Position::new(2, 2);

/// The small maps come first, because a failure on one of them is easier to read.
///
/// One region fills the largest map that the handout allows, so a flood must fit in its stack.
pub(super) const RECIPES: [Recipe; 15] = [
    Recipe::new(3, 3, 0, Win(Position::new(1, 1))),
    Recipe::new(5, 7, 3, Win(Position::new(4, 6))),
    Recipe::new(7, 4, 2, Win(Position::new(0, 0))),
    Recipe::new(6, 6, 3, Flood),
    Recipe::new(1, 14, 2, Flood),
    Recipe::new(13, 1, 2, Flood),
    Recipe::new(4, 5, 3, Loss(Position::new(0, 0))),
    Recipe::new(8, 9, 8, Loss(Position::new(0, 8))),
    Recipe::new(11, 11, 90, Win(Position::new(5, 6))),
    Recipe::new(12, 15, 20, Unfinished),
    Recipe::new(13, 14, 65, Win(Position::new(12, 6))),
    Recipe::new(30, 30, 1, Flood),
    Recipe::new(30, 10, 30, Win(Position::new(29, 0))),
    Recipe::new(16, 16, 25, Win(Position::new(0, 15))),
    Recipe::new(22, 30, 130, Loss(Position::new(21, 29))),
];

/// How a game ends.
#[derive(Clone, Copy)]
enum Ending {
    /// This cell is the last safe one. Mines surround it, so that no flood opens it sooner.
    Win(Position),
    /// All the numbers are opened first, so the last move is a flood.
    Flood,
    /// This cell has a mine, which is opened instead of the last safe cell.
    Loss(Position),
    /// The moves run out just before the win.
    Unfinished,
}

/// What one game must have. The rest is random.
pub(super) struct Recipe {
    size: Size,
    /// The mines that are placed at random. The ending may add more.
    mines: usize,
    ending: Ending,
}

impl Recipe {
    const fn new(rows: usize, cols: usize, mines: usize, ending: Ending) -> Self {
        Self { size: Size::new(rows, cols), mines, ending }
    }

    pub(super) fn draw(&self, seed: Seed) -> Scenario {
        let mut generator = seed.generator();
        let board = scenario::board(&self.draw_mines(&mut generator));
        let mut moves = self.draw_winning_moves(&board, &mut generator);
        if let Loss(_) | Unfinished = self.ending {
            moves.pop();
            moves.truncate(MAX_PRINTED_CELLS / self.size.area());
        }
        if let Loss(mine) = self.ending {
            moves.push(mine);
        }
        // These moves come after the end, so they must not be made.
        if !matches!(self.ending, Unfinished) {
            moves.extend(self.size.positions().take(2));
        }
        Scenario::on(board, moves)
    }

    fn draw_mines(&self, generator: &mut impl RngExt) -> Matrix<bool> {
        let mut clearing = Vec::new();
        if let Win(_) = self.ending {
            clearing.push(FIRST_MOVE);
            clearing.extend(self.size.neighbours(FIRST_MOVE));
        }
        let mut is_mine = scatter_mines(self.size, self.mines, &clearing, generator);
        match self.ending {
            Win(last) => {
                is_mine[last] = false;
                for neighbour in self.size.neighbours(last) {
                    is_mine[neighbour] = true;
                }
            }
            Loss(mine) => is_mine[mine] = true,
            Flood | Unfinished => {}
        }
        is_mine
    }

    /// Opens the safe cells in a random order, and sometimes chooses an open cell again.
    fn draw_winning_moves(&self, board: &MineBoard, generator: &mut impl RngExt) -> Vec<Position> {
        let mut safe: Vec<_> = self.size.positions().filter(|&at| !board.explodes(at)).collect();
        safe.shuffle(generator);
        match self.ending {
            Win(last) => safe.sort_by_key(|&at| (at == last, at != FIRST_MOVE)),
            Flood => safe.sort_by_key(|&at| board.cells()[at].activate() == Reveal::Spread),
            Loss(_) | Unfinished => {}
        }

        let mut game = Minesweeper::on(board.clone());
        let mut moves = Vec::new();
        for (index, &at) in safe.iter().enumerate() {
            // The game refuses a cell that a flood has opened.
            if game.apply(&Move::Open(at)).is_err() {
                continue;
            }
            moves.push(at);
            if game.status().is_over() {
                break;
            }
            if generator.random_bool(0.1) {
                moves.push(at);
            }
            if generator.random_bool(0.25) {
                moves.push(safe[generator.random_range(0..=index)]);
            }
        }
        moves
    }
}
