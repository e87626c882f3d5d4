//! Short ways to set a game up, and to look at it.

use std::collections::VecDeque;

use ludoteca::mines::{Field, MineBoard, MineMatrix, Tile};
use ludoteca::snakes::{BoardPlan, Jump, Rules, Snakes, SnakesBoard, Square};
use ludoteca::{
    Face, Game, Leave, Matrix, Outcome, Person, Player, Position, Rejection, Request, ScriptedDie,
    Session, Size, Step, Table,
};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded() -> Config {
    let rng_seed = RngSeed::Fixed(1);
    Config { cases: 128, rng_seed, failure_persistence: None, ..Config::default() }
}

pub fn person<G: Game>(name: &str) -> Box<dyn Player<G>> {
    Box::new(Person(name.parse().unwrap()))
}

pub fn face(pips: u8) -> Face {
    Face::new(pips).unwrap()
}

pub fn die(pips: &[u8]) -> ScriptedDie {
    ScriptedDie::new(pips.iter().copied().map(face))
}

pub fn plan(start: u16, goal: u16, jumps: &[Jump]) -> BoardPlan {
    BoardPlan { start: Square(start), goal: Square(goal), jumps: jumps.to_vec() }
}

/// A board from square 1 to `goal`.
pub fn track(goal: u16, jumps: &[Jump]) -> SnakesBoard {
    SnakesBoard::new(&plan(1, goal, jumps)).unwrap()
}

/// Two players about to roll `pips`, on a bare board from 1 to `goal`.
pub fn race(goal: u16, pips: &[u8]) -> Snakes {
    Snakes::new(track(goal, &[]), Rules::default(), 2, Box::new(die(pips))).unwrap()
}

pub fn squares(game: &Snakes) -> Vec<u16> {
    game.view().tokens().iter().map(|token| token.square.0).collect()
}

/// Plays one action, as the loop would.
pub fn act<G: Game>(game: &mut G, action: G::Action) -> Result<Vec<G::Event>, G::Refusal> {
    game.apply(&game.fix_chance(action)?)
}

/// A position as players type it, counted from 1.
pub fn at(row: usize, col: usize) -> Position {
    Position::new(row - 1, col - 1)
}

/// The map with a mine at each `M` or `*`.
pub fn map(rows: &[&str]) -> MineBoard {
    let size = Size::new(rows.len(), rows[0].len());
    let is_mine = Matrix::from_fn(size, |at| b"M*".contains(&rows[at.row].as_bytes()[at.col]));
    MineBoard::from_mines(&is_mine).unwrap()
}

pub fn symbols(matrix: &MineMatrix) -> Vec<String> {
    matrix.rows().map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
}

pub fn seen(field: &Field) -> Vec<String> {
    let symbol = |tile: &Tile| match *tile {
        Tile::Hidden => 'X',
        Tile::Flagged => 'F',
        Tile::Open(0) => 'O',
        Tile::Open(mines) => char::from(b'0' + mines),
    };
    field.tiles().rows().map(|row| row.iter().map(symbol).collect()).collect()
}

/// People who ask for these things in order, and then leave.
pub struct Script<G: Game> {
    pub requests: VecDeque<Request<G::Action>>,
    /// A word for each call that the loop made.
    pub log: Vec<&'static str>,
}

impl<G: Game> Script<G> {
    pub fn new(requests: impl IntoIterator<Item = Request<G::Action>>) -> Self {
        Self { requests: requests.into_iter().collect(), log: vec![] }
    }
}

impl<G: Game> Table<G> for Script<G> {
    fn begin(&mut self, _: &Session<G>) -> Result<(), Leave> {
        self.log.push("begin");
        Ok(())
    }

    fn ask(&mut self, _: &Session<G>) -> Result<Request<G::Action>, Leave> {
        self.log.push("ask");
        self.requests.pop_front().ok_or(Leave)
    }

    fn tell(
        &mut self,
        _: &Session<G>,
        _: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        self.log.push(match outcome {
            Outcome::Moved(_) => "moved",
            Outcome::Undone(_) => "undone",
            Outcome::Advised(_) => "advised",
        });
        Ok(())
    }

    fn refuse(&mut self, _: &Session<G>, _: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.log.push("refused");
        Ok(())
    }
}
