//! A whole new game, from outside the crate: `cargo run --example tic_tac_toe`.
//!
//! `Game` gives its rules, `ConsoleGame` its words and `Recordable` its moves as text. In return it
//! gets a place in the menu, undo, saving, resuming, replay and a ranking.

use std::ops::RangeInclusive;

use ludoteca::console::{App, ConsoleGame, Scene};
use ludoteca::record::{Recordable, Setup, SetupError};
use ludoteca::{Choice, Computer, Game, GameMenu, Lang, Localized, Name, Player, Seat, Status};

const MARKS: [char; 2] = ['X', 'O'];
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// One of the nine squares. It counts from 0, and people count from 1.
#[derive(Clone, Copy, Debug)]
pub struct Spot(usize);

impl Spot {
    fn parse(text: &str) -> Option<Self> {
        let number: usize = text.parse().ok()?;
        (1..=9).contains(&number).then(|| Self(number - 1))
    }
}

/// Who has marked each square, in reading order, and who moves next.
#[derive(Clone, Debug, Default)]
pub struct TicTacToe {
    squares: [Option<Seat>; 9],
    turn: Seat,
}

impl TicTacToe {
    fn has_line(&self, seat: Seat) -> bool {
        LINES.iter().any(|line| line.iter().all(|&square| self.squares[square] == Some(seat)))
    }

    fn would_win(&self, seat: Seat, square: usize) -> bool {
        let mut trial = self.clone();
        trial.squares[square] = Some(seat);
        trial.has_line(seat)
    }
}

/// The only way to break the rules. The session itself refuses a move after the end.
#[derive(Debug)]
pub struct Taken;

impl Game for TicTacToe {
    // Nothing is hidden and nothing is left to chance, so the view is the game itself, and an
    // action is already a move.
    type View = Self;
    type Action = Spot;
    type Move = Spot;
    type Event = (Seat, Spot);
    type Refusal = Taken;

    fn view(&self) -> &Self {
        self
    }

    fn status(&self) -> Status {
        match (0..2).find(|&seat| self.has_line(seat)) {
            Some(seat) => Status::Won(seat),
            None if self.squares.contains(&None) => Status::Turn(self.turn),
            None => Status::Drawn,
        }
    }

    fn fix_chance(&self, spot: Spot) -> Result<Spot, Taken> {
        Ok(spot)
    }

    fn apply(&mut self, spot: &Spot) -> Result<Vec<(Seat, Spot)>, Taken> {
        if self.squares[spot.0].is_some() {
            return Err(Taken);
        }
        let seat = self.turn;
        self.squares[spot.0] = Some(seat);
        self.turn = 1 - seat;
        Ok(vec![(seat, *spot)])
    }
}

/// Wins if it can, blocks if it must, and otherwise likes the middle. A fork beats it.
impl Player<TicTacToe> for Computer {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, game: &TicTacToe) -> Choice<Spot> {
        let free = [4, 0, 2, 6, 8, 1, 3, 5, 7].into_iter().filter(|&at| game.squares[at].is_none());
        let winning_for = |seat| free.clone().find(|&at| game.would_win(seat, at));
        let best = winning_for(game.turn).or(winning_for(1 - game.turn)).or(free.clone().next());
        best.map_or(Choice::Ask, |at| Choice::Act(Spot(at)))
    }
}

impl Localized for Taken {
    fn text(&self, lang: Lang) -> String {
        lang.pick("Esa casilla está ocupada.", "That square is taken.").into()
    }
}

impl ConsoleGame for TicTacToe {
    fn title(lang: Lang) -> String {
        lang.pick("Tres en raya", "Tic-tac-toe").into()
    }

    fn rules(lang: Lang) -> String {
        let spanish = "Escribe el número de una casilla libre. Gana quien ponga tres en línea.";
        lang.pick(spanish, "Type the number of a free square. Three in a line win.").into()
    }

    fn draw(&self, _scene: &Scene) -> String {
        let square = |at: usize| match self.squares[at] {
            Some(seat) => MARKS[seat].to_string(),
            None => (at + 1).to_string(),
        };
        let row = |at| format!(" {} | {} | {}\n", square(at), square(at + 1), square(at + 2));
        [0, 3, 6].map(row).join("---+---+---\n")
    }

    fn prompt(&self, lang: Lang) -> String {
        format!("{} {}:", lang.pick("Casilla para", "Square for"), MARKS[self.turn])
    }

    fn read(&self, line: &str, lang: Lang) -> Result<Spot, String> {
        let expected = lang.pick("Escribe un número del 1 al 9.", "Type a number from 1 to 9.");
        Spot::parse(line).ok_or(expected.into())
    }

    fn narrate(&(seat, spot): &(Seat, Spot), scene: &Scene) -> String {
        let marks = scene.lang.pick("marca la casilla", "marks square");
        format!("{} {marks} {}.", scene.name(seat), spot.0 + 1)
    }
}

impl Recordable for TicTacToe {
    const ID: &'static str = "tictactoe";
    const SEATS: RangeInclusive<usize> = 2..=2;

    fn set_up(_setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self::default())
    }

    fn write_move(spot: &Spot) -> String {
        format!("mark {}", spot.0 + 1)
    }

    fn read_move(text: &str) -> Option<Spot> {
        Spot::parse(text.strip_prefix("mark ")?)
    }

    fn computer(name: Name) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Computer(name)))
    }
}

fn main() {
    GameMenu::standard(App::from_env()).register::<TicTacToe>().run();
}
