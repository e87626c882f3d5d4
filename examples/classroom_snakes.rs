//! Serpientes y Escaleras as a student would write it, in one file and without the engine.
//! Play it with `cargo run --example classroom_snakes`. `--check` is for `ludoteca check snakes`.

use std::hash::{BuildHasher, RandomState};
use std::{array, env, io, vec};

use rand::{RngExt, SeedableRng, rngs::SmallRng};

const ENDS: &str = "<7,0>,<0,0>";
const SNAKES: &str = "<4,1>,<7,2>|<2,7>,<5,5>|<1,2>,<7,4>|<0,4>,<2,5>";
const LADDERS: &str = "<7,7>,<3,6>|<6,4>,<3,5>|<4,0>,<2,1>|<2,4>,<0,3>";

/// `Fichas`: whatever sits on a square.
trait Cell {
    fn symbol(&self) -> char {
        ' '
    }
    /// Where a token that lands on `square` comes to rest.
    fn land(&self, square: usize) -> usize {
        square
    }
}

struct PlainSquare; // Vacia
struct SnakeHead(usize); // Serpiente, with its tail
struct LadderStart(usize); // Escalera, with its top

impl Cell for PlainSquare {}

impl Cell for SnakeHead {
    fn symbol(&self) -> char {
        '$'
    }
    fn land(&self, square: usize) -> usize {
        println!("A snake on {square}! Down to {}.", self.0);
        self.0
    }
}

impl Cell for LadderStart {
    fn symbol(&self) -> char {
        '#'
    }
    fn land(&self, square: usize) -> usize {
        println!("A ladder on {square}! Up to {}.", self.0);
        self.0
    }
}

/// `Tablero`
trait Board {
    fn cell(&self, square: usize) -> &dyn Cell;
}

struct SnakesBoard {
    start: usize,
    goal: usize,
    cells: [Box<dyn Cell>; 64],
}

impl Board for SnakesBoard {
    fn cell(&self, square: usize) -> &dyn Cell {
        self.cells[square - 1].as_ref()
    }
}

/// `LeerDatos`: the three lines of a board file.
fn read_board(ends: &str, snakes: &str, ladders: &str) -> Option<SnakesBoard> {
    let mut cells = array::from_fn(|_| Box::new(PlainSquare) as Box<dyn Cell>);
    for pair in squares(snakes).chunks_exact(2) {
        cells[pair[0] - 1] = Box::new(SnakeHead(pair[1]));
    }
    for pair in squares(ladders).chunks_exact(2) {
        cells[pair[0] - 1] = Box::new(LadderStart(pair[1]));
    }
    let [start, goal] = squares(ends)[..] else { return None };
    Some(SnakesBoard { start, goal, cells })
}

/// The squares at the `<row,column>` positions in `line`.
fn squares(line: &str) -> Vec<usize> {
    let digits: Vec<_> = line.chars().filter_map(|letter| letter.to_digit(8)).collect();
    digits.chunks_exact(2).map(|at| square_at(at[0] as usize, at[1] as usize)).collect()
}

/// Square 1 is bottom left, and the rows run in alternate directions.
fn square_at(row: usize, col: usize) -> usize {
    (7 - row) * 8 + if row % 2 == 1 { col + 1 } else { 8 - col }
}

/// `Dado`. It gives `None` when there are no more rolls.
trait Die {
    fn roll(&mut self) -> Option<usize>;
}

struct FairDie(SmallRng);
struct ScriptedDie(vec::IntoIter<usize>);

impl Die for FairDie {
    fn roll(&mut self) -> Option<usize> {
        ask("Press Enter to roll.").map(|_| self.0.random_range(1..=6))
    }
}

impl Die for ScriptedDie {
    fn roll(&mut self) -> Option<usize> {
        self.0.next()
    }
}

/// `Jugador` is two things here: who plays, and the token that they move.
trait Player {
    fn name(&self) -> &str;
}

struct Person(String);

impl Player for Person {
    fn name(&self) -> &str {
        &self.0
    }
}

struct Token {
    owner: Box<dyn Player>,
    square: usize,
    locked: bool,
}

/// `jugar`. It gives `None` if the game stops before its end.
trait Game {
    fn play(&mut self) -> Option<()>;
}

struct Snakes {
    board: SnakesBoard,
    die: Box<dyn Die>,
    tokens: Vec<Token>,
    exact: bool,
}

impl Snakes {
    fn new(board: SnakesBoard, finish: &str, names: &str, die: Box<dyn Die>) -> Self {
        let owners = names.split(',').map(|name| Box::new(Person(name.trim().to_owned())));
        let tokens = owners.map(|owner| Token { owner, square: board.start, locked: false });
        Self { tokens: tokens.collect(), board, die, exact: finish == "exact" }
    }

    /// `TableroConsola`
    fn draw(&self) {
        for row in 0..8 {
            for square in (0..8).map(|col| square_at(row, col)) {
                let here = self.tokens.iter().filter(|token| token.square == square);
                let initials: String = here.flat_map(|it| it.owner.name().chars().next()).collect();
                print!("{square:3}{}{initials:4}", self.board.cell(square).symbol());
            }
            println!();
        }
    }
}

impl Game for Snakes {
    fn play(&mut self) -> Option<()> {
        let (mut turn, mut sixes) = (0, 0);
        loop {
            self.draw();
            let token = &mut self.tokens[turn];
            let name = token.owner.name();
            println!("It is {name}'s turn.");
            let roll = self.die.roll()?;
            println!("{name} rolls a {roll}.");
            sixes = if roll == 6 { sixes + 1 } else { 0 };

            let mut rolls_again = false;
            if sixes == 3 {
                println!("Three sixes! Back to the start, until the next six.");
                (token.square, token.locked) = (self.board.start, true);
            } else if token.locked && roll != 6 {
                println!("{name} needs a six.");
            } else if self.exact && token.square + roll > self.board.goal {
                println!("That goes past the final square.");
            } else {
                let square = (token.square + roll).min(self.board.goal);
                (token.square, token.locked) = (self.board.cell(square).land(square), false);
                rolls_again = roll == 6;
            }

            println!("{name} is on square {}.", token.square);
            tell_checker(format!("{name} {}", token.square));
            if token.square == self.board.goal {
                println!("{name} wins!");
                tell_checker(format!("winner {name}"));
                return Some(());
            }
            if !rolls_again {
                (turn, sixes) = ((turn + 1) % self.tokens.len(), 0);
            }
        }
    }
}

/// `App` and `Consola`
struct GameMenu;

impl GameMenu {
    fn run(&self) -> Option<()> {
        loop {
            let finish = match ask("1. Play\n2. Play to an exact finish\n0. Leave")?.as_str() {
                "1" => "reach",
                "2" => "exact",
                "0" => return Some(()),
                _ => continue,
            };
            let names = ask("Two names or more, with commas [Ana,Luis]:")?;
            let names = if names.contains(',') { &names } else { "Ana,Luis" };
            let die = FairDie(SmallRng::seed_from_u64(RandomState::new().hash_one(())));
            Snakes::new(read_board(ENDS, SNAKES, LADDERS)?, finish, names, Box::new(die)).play()?;
        }
    }
}

/// `InterfazConsola`. It gives `None` at the end of the input.
fn ask(question: &str) -> Option<String> {
    println!("{question}");
    Some(io::stdin().lines().next()?.ok()?.trim().to_owned())
}

fn is_checked() -> bool {
    env::args().any(|arg| arg == "--check")
}

fn tell_checker(line: String) {
    if is_checked() {
        println!("@ {line}");
    }
}

/// Plays the game that the checker writes, with its board and its dice.
fn check() -> Option<()> {
    let board = read_board(&ask("Ends?")?, &ask("Snakes?")?, &ask("Ladders?")?)?;
    let (finish, names, dice) = (ask("Finish?")?, ask("Names?")?, ask("Dice?")?);
    let rolls: Vec<_> = dice.split(',').filter_map(|roll| roll.parse().ok()).collect();
    Snakes::new(board, &finish, &names, Box::new(ScriptedDie(rolls.into_iter()))).play()
}

/// Starts the menu, or the checker's game.
pub fn main() {
    let _ended = if is_checked() { check() } else { GameMenu.run() };
}
