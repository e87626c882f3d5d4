//! In Java: `Buscaminas`.

use crate::board::{Board, Matrix};
use crate::console;
use crate::game::Game;
use crate::mine_board::MineBoard;
use crate::player::Player;
use crate::position::Position;
use crate::reveal::Reveal;

/// One game.
pub struct Minesweeper {
    board: MineBoard,
    player: Box<dyn Player>,
    lost: bool,
}

impl Minesweeper {
    pub fn new(matrix: Matrix, player: Box<dyn Player>) -> Self {
        Self { board: MineBoard::new(matrix), player, lost: false }
    }

    pub fn board(&self) -> &MineBoard {
        &self.board
    }

    pub fn player(&self) -> &dyn Player {
        self.player.as_ref()
    }

    pub fn is_lost(&self) -> bool {
        self.lost
    }

    pub fn open(&mut self, position: Position) {
        self.board.open(position);
        if self.board.cell(position).activate() == Reveal::Explode {
            self.lost = true;
        }
    }
}

impl Game for Minesweeper {
    fn draw(&self) {
        let mut header = " -".to_string();
        for col in 0..self.board.cols() {
            header += &format!(" {:02}", col + 1);
        }
        console::write(&header);
        for row in 0..self.board.rows() {
            console::write(&format!("{:02}  {}", row + 1, self.board.labels(row).join("  ")));
        }
    }

    fn make_move(&mut self) {
        self.open(self.player.choose(self.board.rows(), self.board.cols()));
    }

    fn is_over(&self) -> bool {
        self.lost || self.board.is_cleared()
    }

    fn announce_end(&self) {
        if self.lost {
            console::write("¡Has explotado una mina! ¡Perdiste!");
        } else {
            console::write("Descubriste todas las celdas sin explotar una mina. ¡Felicitaciones!");
        }
    }
}
