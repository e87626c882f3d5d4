//! In Java: `SerpientesYEscaleras`.

use crate::board::Board;
use crate::console;
use crate::die::Die;
use crate::face::Face;
use crate::game::Game;
use crate::player::Player;
use crate::position::Position;
use crate::snakes_board::SnakesBoard;
use crate::token::Token;

/// The letter with which each token is drawn.
pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// One game, with its rules. It borrows the board and the die, which the menu keeps.
pub struct Snakes<'a> {
    board: &'a SnakesBoard,
    die: &'a mut dyn Die,
    exact_finish: bool,
    players: Vec<Box<dyn Player>>,
    /// The token of each player, in the same order.
    tokens: Vec<Token>,
    turn: usize,
    /// The sixes that have been rolled in this turn.
    sixes: usize,
}

impl<'a> Snakes<'a> {
    pub fn new(
        board: &'a SnakesBoard,
        die: &'a mut dyn Die,
        exact_finish: bool,
        players: Vec<Box<dyn Player>>,
    ) -> Self {
        let mut tokens = Vec::new();
        for _ in 0..players.len() {
            tokens.push(Token::new(board.start()));
        }
        Self { board, die, exact_finish, players, tokens, turn: 0, sixes: 0 }
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn name_of(&self, seat: usize) -> &str {
        self.players[seat].name()
    }

    pub fn square_of(&self, seat: usize) -> usize {
        self.tokens[seat].square()
    }

    /// Applies the rules to one roll. Returns `true` if the player keeps the turn.
    fn apply_rules(&mut self, face: Face) -> bool {
        let token = &mut self.tokens[self.turn];
        if face.is_six() {
            self.sixes += 1;
        }
        if self.sixes == 3 {
            console::write("¡Tres seises! Vuelve a la salida, y no se mueve hasta sacar otro 6.");
            token.lock();
            return false;
        }
        if token.is_locked() && !face.is_six() {
            console::write("Su ficha está bloqueada: necesita un 6.");
            return false;
        }
        token.unlock();

        let square = token.square() + face.pips();
        if self.exact_finish && square > self.board.goal() {
            let here = token.square();
            console::write(&format!("Se pasa de la meta, y se queda en la casilla {here}."));
            return false;
        }
        self.advance(square.min(self.board.goal()));
        face.is_six() || self.is_over()
    }

    fn advance(&mut self, square: usize) {
        console::write(&format!("Avanza a la casilla {square}."));
        // `follow_jumps` reads all of `self`, so it must end before the token is borrowed.
        let destination = self.follow_jumps(square);
        self.tokens[self.turn].move_to(destination);
    }

    /// Activates a cell, and any cell that it leads to. Returns the number of the last one.
    fn follow_jumps(&self, square: usize) -> usize {
        let cell = self.board.cell(Position::of(square));
        cell.announce();
        let destination = cell.activate(square);
        if destination == square { square } else { self.follow_jumps(destination) }
    }

    /// Returns the letters of the tokens that are on a square.
    fn letters_on(&self, square: usize) -> String {
        let mut letters = String::new();
        for seat in 0..self.tokens.len() {
            if self.square_of(seat) == square {
                letters += &LETTERS[seat..=seat];
            }
        }
        letters
    }
}

impl Game for Snakes<'_> {
    fn draw(&self) {
        for row in 0..self.board.rows() {
            let mut line = String::new();
            for col in 0..self.board.cols() {
                let letters = self.letters_on(Position::square_at(row, col));
                line += &self.board.label(Position::new(row, col));
                line += &format!("{letters:width$}", width = self.tokens.len());
            }
            console::write(line.trim_end());
        }
        let mut legend = "$ serpiente, # escalera".to_string();
        for seat in 0..self.tokens.len() {
            legend += &format!(", {} {}", &LETTERS[seat..=seat], self.name_of(seat));
        }
        console::write(&legend);
    }

    fn make_move(&mut self) {
        console::write(&format!("Turno de {}.", self.name_of(self.turn)));
        self.players[self.turn].wait();
        let face = self.die.roll();
        console::write(&format!("Saca un {}.", face.pips()));
        if !self.apply_rules(face) {
            self.turn = (self.turn + 1) % self.players.len();
            self.sixes = 0;
        }
    }

    /// The winner keeps the turn, so it is enough to look at that player's token.
    fn is_over(&self) -> bool {
        self.square_of(self.turn) == self.board.goal()
    }

    fn announce_end(&self) {
        console::write(&format!("¡{} gana la partida!", self.name_of(self.turn)));
    }
}
