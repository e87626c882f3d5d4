//! Serpientes y Escaleras as a student would write it, in one file and without the engine.
//!
//! Play it with `cargo run -p classroom --bin snakes`. With the argument `--check`, it answers
//! `ludoteca check snakes` instead. The comments name the classes of a Java solution.

use std::{env, io, process};

/// The number of rows, and of columns.
const SIDE: usize = 8;

// The three lines of the exercise's board file.
const ENDS: &str = "<7,0>,<0,0>";
const SNAKES: &str = "<4,1>,<7,2>|<2,7>,<5,5>|<1,2>,<7,4>|<0,4>,<2,5>";
const LADDERS: &str = "<7,7>,<3,6>|<6,4>,<3,5>|<4,0>,<2,1>|<2,4>,<0,3>";

/// `Fichas`: whatever sits on a square.
trait Cell {
    fn symbol(&self) -> char;

    /// Returns the square where a token ends up after it lands on `square`.
    fn land(&self, square: usize) -> usize;
}

/// `Vacia`
struct PlainSquare;

impl Cell for PlainSquare {
    fn symbol(&self) -> char {
        ' '
    }

    fn land(&self, square: usize) -> usize {
        square
    }
}

/// `Serpiente`
struct SnakeHead {
    tail: usize,
}

impl Cell for SnakeHead {
    fn symbol(&self) -> char {
        '$'
    }

    fn land(&self, square: usize) -> usize {
        println!("A snake on {square}! Down to {}.", self.tail);
        self.tail
    }
}

/// `Escalera`
struct LadderStart {
    top: usize,
}

impl Cell for LadderStart {
    fn symbol(&self) -> char {
        '#'
    }

    fn land(&self, square: usize) -> usize {
        println!("A ladder on {square}! Up to {}.", self.top);
        self.top
    }
}

/// `Tablero`
trait Board {
    fn cell(&self, square: usize) -> &dyn Cell;
}

struct SnakesBoard {
    start: usize,
    goal: usize,
    /// The cell of square 1 has index 0. A `Box<dyn Cell>` holds a cell of any type.
    cells: Vec<Box<dyn Cell>>,
}

impl Board for SnakesBoard {
    fn cell(&self, square: usize) -> &dyn Cell {
        self.cells[square - 1].as_ref()
    }
}

/// `LeerDatos`: creates a board from the three lines of a board file.
fn read_board(ends: &str, snakes: &str, ladders: &str) -> SnakesBoard {
    let mut cells: Vec<Box<dyn Cell>> = Vec::new();
    for _ in 0..SIDE * SIDE {
        cells.push(Box::new(PlainSquare));
    }
    for (head, tail) in parse_pairs(snakes) {
        cells[head - 1] = Box::new(SnakeHead { tail });
    }
    for (bottom, top) in parse_pairs(ladders) {
        cells[bottom - 1] = Box::new(LadderStart { top });
    }

    let pairs = parse_pairs(ends);
    if pairs.len() != 1 {
        fail("The first line must have the start square and the final square.");
    }
    let (start, goal) = pairs[0];
    SnakesBoard { start, goal, cells }
}

/// Parses a line such as `<4,1>,<7,2>|<2,7>,<5,5>` into pairs of squares.
fn parse_pairs(line: &str) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    if line.is_empty() {
        return pairs;
    }
    for text in line.split('|') {
        let numbers = parse_numbers(text);
        if numbers.len() != 4 {
            fail("Each pair must have two positions, such as <4,1>,<7,2>.");
        }
        let from = square_at(numbers[0], numbers[1]);
        let to = square_at(numbers[2], numbers[3]);
        pairs.push((from, to));
    }
    pairs
}

/// Returns the number of a square. Square 1 is at the bottom left, and the rows alternate direction.
fn square_at(row: usize, col: usize) -> usize {
    if row >= SIDE || col >= SIDE {
        fail("Rows and columns go from 0 to 7.");
    }
    let squares_below = (SIDE - 1 - row) * SIDE;
    let goes_right = row % 2 == 1;
    if goes_right { squares_below + col + 1 } else { squares_below + SIDE - col }
}

/// `Dado`
trait Die {
    /// Returns a number from 1 to 6, or `None` if there are no more rolls.
    fn roll(&mut self) -> Option<usize>;
}

struct FairDie;

impl Die for FairDie {
    fn roll(&mut self) -> Option<usize> {
        Some(rand::random_range(1..=6))
    }
}

/// A die that shows a given list of rolls.
struct ScriptedDie {
    rolls: Vec<usize>,
}

impl Die for ScriptedDie {
    fn roll(&mut self) -> Option<usize> {
        if self.rolls.is_empty() { None } else { Some(self.rolls.remove(0)) }
    }
}

/// `Jugador` is two things here: the `Player`, and the `Token` that the player moves.
trait Player {
    fn name(&self) -> &str;

    /// Returns when the player is ready to roll.
    fn wait(&self);
}

struct Person {
    name: String,
}

impl Player for Person {
    fn name(&self) -> &str {
        &self.name
    }

    fn wait(&self) {
        ask("Press Enter to roll.");
    }
}

struct Computer {
    name: String,
}

impl Player for Computer {
    fn name(&self) -> &str {
        &self.name
    }

    fn wait(&self) {}
}

struct Token {
    square: usize,
    locked: bool,
}

trait Game {
    /// `jugar`
    fn play(&mut self);
}

struct Snakes {
    board: SnakesBoard,
    die: Box<dyn Die>,
    players: Vec<Box<dyn Player>>,
    /// The token of each player, in the same order.
    tokens: Vec<Token>,
    /// Whether a token needs an exact roll to finish.
    exact: bool,
}

impl Snakes {
    fn new(board: SnakesBoard, die: Box<dyn Die>, exact: bool) -> Self {
        Snakes { board, die, players: Vec::new(), tokens: Vec::new(), exact }
    }

    fn add_player(&mut self, player: Box<dyn Player>) {
        self.players.push(player);
        self.tokens.push(Token { square: self.board.start, locked: false });
    }

    /// Applies the rules to one roll. Returns `true` if the player rolls again.
    fn move_token(&mut self, turn: usize, roll: usize, sixes: usize) -> bool {
        let token = &mut self.tokens[turn];
        if sixes == 3 {
            println!("Three sixes! Back to the start, until the next six.");
            token.square = self.board.start;
            token.locked = true;
            return false;
        }
        if token.locked && roll != 6 {
            println!("The token is locked, and needs a six.");
            return false;
        }
        token.locked = false;

        let mut square = token.square + roll;
        if square > self.board.goal {
            if self.exact {
                println!("That goes past the final square.");
                return false;
            }
            square = self.board.goal;
        }
        token.square = self.board.cell(square).land(square);
        roll == 6
    }

    /// `TableroConsola`. A token is drawn as its player's initial.
    fn draw(&self) {
        for row in 0..SIDE {
            for col in 0..SIDE {
                let square = square_at(row, col);
                let symbol = self.board.cell(square).symbol();
                let mut initials = String::new();
                for i in 0..self.players.len() {
                    if self.tokens[i].square == square {
                        initials.push(initial(self.players[i].name()));
                    }
                }
                print!("{square:3}{symbol}{initials:4}");
            }
            println!();
        }
    }
}

impl Game for Snakes {
    fn play(&mut self) {
        let mut turn = 0;
        let mut sixes = 0;
        loop {
            self.draw();
            let name = self.players[turn].name().to_string();
            println!("It is {name}'s turn.");
            self.players[turn].wait();

            let roll = match self.die.roll() {
                Some(roll) => roll,
                None => return,
            };
            println!("{name} rolls a {roll}.");
            if roll == 6 {
                sixes += 1;
            }
            let rolls_again = self.move_token(turn, roll, sixes);

            let square = self.tokens[turn].square;
            println!("{name} is on square {square}.");
            tell_checker(&format!("{name} {square}"));
            if square == self.board.goal {
                println!("{name} wins!");
                tell_checker(&format!("winner {name}"));
                return;
            }
            if !rolls_again {
                turn = (turn + 1) % self.players.len();
                sixes = 0;
            }
        }
    }
}

/// `App` and `Consola`
struct GameMenu;

impl GameMenu {
    fn run(&self) {
        loop {
            let option = ask("1. Play\n2. Play to an exact finish\n0. Leave");
            match option.as_str() {
                "1" => self.start_game(false),
                "2" => self.start_game(true),
                "0" => return,
                _ => println!("Type 1, 2 or 0."),
            }
        }
    }

    fn start_game(&self, exact: bool) {
        let mut names = ask("Two names or more, with commas [Ana,Luis]:");
        while !names.is_empty() && !names.contains(',') {
            names = ask("That is one name. Type two or more, with commas [Ana,Luis]:");
        }
        if names.is_empty() {
            names = "Ana,Luis".to_string();
        }
        let board = read_board(ENDS, SNAKES, LADDERS);
        let mut game = Snakes::new(board, Box::new(FairDie), exact);
        for name in names.split(',') {
            game.add_player(Box::new(Person { name: name.trim().to_string() }));
        }
        game.play();
    }
}

/// `InterfazConsola`: prints a question, and returns the answer. At the end of the input, it exits.
fn ask(question: &str) -> String {
    println!("{question}");
    let mut line = String::new();
    match io::stdin().read_line(&mut line) {
        Ok(0) => process::exit(0),
        Ok(_) => line.trim().to_string(),
        Err(error) => fail(&error.to_string()),
    }
}

/// Prints an error, and exits. The type `!` says that the function never returns.
fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1);
}

/// Returns the numbers in `text`, and ignores what is between them.
fn parse_numbers(text: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    for piece in text.split(['<', '>', ',']) {
        if let Ok(number) = piece.trim().parse() {
            numbers.push(number);
        }
    }
    numbers
}

/// Returns the first letter of `name`, or `?` if the name is empty.
fn initial(name: &str) -> char {
    name.chars().next().unwrap_or('?')
}

fn is_being_checked() -> bool {
    let args: Vec<String> = env::args().collect();
    args.len() > 1 && args[1] == "--check"
}

/// Prints a line for the checker, which reads only the lines that begin with `@`.
fn tell_checker(line: &str) {
    if is_being_checked() {
        println!("@ {line}");
    }
}

/// Reads the checker's six lines, and plays the game that they describe.
fn answer_checker() {
    let ends = ask("Start and final square?");
    let snakes = ask("Snakes?");
    let ladders = ask("Ladders?");
    let finish = ask("Finish?");
    let names = ask("Names?");
    let rolls = parse_numbers(&ask("Dice?"));
    for roll in &rolls {
        if *roll < 1 || *roll > 6 {
            fail("A roll goes from 1 to 6.");
        }
    }

    let board = read_board(&ends, &snakes, &ladders);
    let mut game = Snakes::new(board, Box::new(ScriptedDie { rolls }), finish == "exact");
    for name in names.split(',') {
        game.add_player(Box::new(Computer { name: name.to_string() }));
    }
    game.play();
}

fn main() {
    if is_being_checked() {
        answer_checker();
    } else {
        GameMenu.run();
    }
}
