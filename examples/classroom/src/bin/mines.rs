//! Buscaminas as a student would write it, in one file and without the engine.
//!
//! Play it with `cargo run -p classroom --bin mines`. With the argument `--check`, it answers
//! `ludoteca check mines` instead. The comments give the Java names.

use std::{env, io, process};

/// The maximum number of rows, and of columns. Their numbers are drawn with two digits.
const MAX_SIDE: usize = 99;

/// What opening a cell does.
#[derive(PartialEq)]
enum Reveal {
    Explode,
    Show,
    Spread,
}

trait Cell {
    fn symbol(&self) -> String;

    fn open(&self) -> Reveal;
}

/// `"M"`
struct MineCell;

impl Cell for MineCell {
    fn symbol(&self) -> String {
        "M".to_string()
    }

    fn open(&self) -> Reveal {
        Reveal::Explode
    }
}

/// `"1"` to `"8"`, and `"O"`
struct NumberCell {
    mines: usize,
}

impl Cell for NumberCell {
    fn symbol(&self) -> String {
        if self.mines == 0 { "O".to_string() } else { self.mines.to_string() }
    }

    fn open(&self) -> Reveal {
        if self.mines == 0 { Reveal::Spread } else { Reveal::Show }
    }
}

/// `Tablero`
trait Board {
    fn rows(&self) -> usize;

    fn cols(&self) -> usize;

    /// Returns the row and the column of each cell around this one, including diagonals.
    fn neighbours(&self, row: usize, col: usize) -> Vec<(usize, usize)> {
        // A `usize` cannot be negative, so `saturating_sub` stops at 0.
        let top = row.saturating_sub(1);
        let left = col.saturating_sub(1);
        let mut neighbours = Vec::new();
        for r in top..=row + 1 {
            for c in left..=col + 1 {
                let is_inside = r < self.rows() && c < self.cols();
                let is_same_cell = r == row && c == col;
                if is_inside && !is_same_cell {
                    neighbours.push((r, c));
                }
            }
        }
        neighbours
    }
}

struct Matrix {
    /// Java's `String[][]`. A `Box<dyn Cell>` holds a cell of any type.
    cells: Vec<Vec<Box<dyn Cell>>>,
}

impl Matrix {
    /// Creates a matrix that is full of `O`.
    fn new(rows: usize, cols: usize) -> Self {
        let mut cells = Vec::new();
        for _ in 0..rows {
            let mut row: Vec<Box<dyn Cell>> = Vec::new();
            for _ in 0..cols {
                row.push(Box::new(NumberCell { mines: 0 }));
            }
            cells.push(row);
        }
        Matrix { cells }
    }

    fn is_mine(&self, row: usize, col: usize) -> bool {
        self.cells[row][col].open() == Reveal::Explode
    }

    /// Gives every safe cell the number of mines around it.
    fn write_numbers(&mut self) {
        for row in 0..self.rows() {
            for col in 0..self.cols() {
                if self.is_mine(row, col) {
                    continue;
                }
                let mut mines = 0;
                for (r, c) in self.neighbours(row, col) {
                    if self.is_mine(r, c) {
                        mines += 1;
                    }
                }
                self.cells[row][col] = Box::new(NumberCell { mines });
            }
        }
    }
}

impl Board for Matrix {
    fn rows(&self) -> usize {
        self.cells.len()
    }

    fn cols(&self) -> usize {
        self.cells[0].len()
    }
}

/// Returns `true` if a map can have this size and this number of mines.
fn is_valid_map(rows: usize, cols: usize, mines: usize) -> bool {
    rows <= MAX_SIDE && cols <= MAX_SIDE && mines < rows * cols
}

/// `generarMapa`: fills the matrix that it is given, and prints nothing.
fn generate_map(matrix: &mut Matrix, mines: usize) {
    let mut placed = 0;
    while placed < mines {
        let row = rand::random_range(0..matrix.rows());
        let col = rand::random_range(0..matrix.cols());
        if !matrix.is_mine(row, col) {
            matrix.cells[row][col] = Box::new(MineCell);
            placed += 1;
        }
    }
    matrix.write_numbers();
}

/// `empezarJuego`: plays on a finished map.
fn start_game(matrix: Matrix) {
    let shown = vec![vec!["X".to_string(); matrix.cols()]; matrix.rows()];
    let mut game = Minesweeper { matrix, shown, player: Box::new(Person) };
    game.play();
}

/// `Jugador`
trait Player {
    /// Returns the row and the column to open, counted from 0.
    fn choose(&self, rows: usize, cols: usize) -> (usize, usize);
}

struct Person;

impl Player for Person {
    fn choose(&self, rows: usize, cols: usize) -> (usize, usize) {
        loop {
            let numbers = parse_numbers(&ask("Row and column, such as [03:09]:"));
            if numbers.len() == 2 {
                let row = numbers[0];
                let col = numbers[1];
                if row >= 1 && row <= rows && col >= 1 && col <= cols {
                    return (row - 1, col - 1);
                }
            }
            println!("Type a row from 1 to {rows}, and a column from 1 to {cols}.");
        }
    }
}

trait Game {
    /// `jugar`
    fn play(&mut self);
}

struct Minesweeper {
    matrix: Matrix,
    /// What the player sees: `X`, or the symbol of an open cell.
    shown: Vec<Vec<String>>,
    player: Box<dyn Player>,
}

impl Minesweeper {
    /// Opens a safe cell. An `O` opens its neighbours too.
    fn open(&mut self, row: usize, col: usize) {
        // A list of cells to open, because recursion would overflow the stack on a large map.
        let mut pending = vec![(row, col)];
        while let Some((r, c)) = pending.pop() {
            if self.shown[r][c] != "X" {
                continue;
            }
            let cell = &self.matrix.cells[r][c];
            self.shown[r][c] = cell.symbol();
            if cell.open() == Reveal::Spread {
                pending.extend(self.matrix.neighbours(r, c));
            }
        }
    }

    /// Returns `true` if only mines are still hidden.
    fn is_won(&self) -> bool {
        for row in 0..self.matrix.rows() {
            for col in 0..self.matrix.cols() {
                if self.shown[row][col] == "X" && !self.matrix.is_mine(row, col) {
                    return false;
                }
            }
        }
        true
    }

    /// `TableroConsola`
    fn draw(&self) {
        print!(" -");
        for col in 0..self.matrix.cols() {
            print!(" {:02}", col + 1);
        }
        println!();
        for row in 0..self.matrix.rows() {
            println!("{:02}  {}", row + 1, self.shown[row].join("  "));
        }
    }
}

impl Game for Minesweeper {
    fn play(&mut self) {
        self.draw();
        loop {
            let (row, col) = self.player.choose(self.matrix.rows(), self.matrix.cols());
            if self.matrix.is_mine(row, col) {
                println!("¡Has explotado una mina! ¡Perdiste!");
                tell_checker("lost");
                return;
            }
            self.open(row, col);
            self.draw();
            for symbols in &self.shown {
                tell_checker(&symbols.join(" "));
            }
            if self.is_won() {
                println!("Descubriste todas las celdas sin explotar una mina. ¡Felicitaciones!");
                tell_checker("won");
                return;
            }
        }
    }
}

/// `App` and `Consola`, with the settings for the next map.
struct GameMenu {
    rows: usize,
    cols: usize,
    mines: usize,
}

impl GameMenu {
    fn run(&mut self) {
        loop {
            println!("1. Start");
            println!("2. Map: {} x {}, {} mines", self.rows, self.cols, self.mines);
            let option = ask("0. Leave");
            match option.as_str() {
                "1" => {
                    let mut matrix = Matrix::new(self.rows, self.cols);
                    generate_map(&mut matrix, self.mines);
                    start_game(matrix);
                }
                "2" => self.change_map(),
                "0" => return,
                _ => println!("Type 1, 2 or 0."),
            }
        }
    }

    fn change_map(&mut self) {
        let numbers = parse_numbers(&ask("Rows, columns and mines, such as 9 9 10:"));
        if numbers.len() == 3 && is_valid_map(numbers[0], numbers[1], numbers[2]) {
            self.rows = numbers[0];
            self.cols = numbers[1];
            self.mines = numbers[2];
        } else {
            println!("Sides go from 1 to {MAX_SIDE}, and one cell must be free of mines.");
        }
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
    for piece in text.split(['[', ']', ':', ',', ' ']) {
        if let Ok(number) = piece.parse() {
            numbers.push(number);
        }
    }
    numbers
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

/// Answers the checker's `generate ROWS COLS MINES`.
fn print_random_map(rows: usize, cols: usize, mines: usize) {
    let mut matrix = Matrix::new(rows, cols);
    generate_map(&mut matrix, mines);
    for row in &matrix.cells {
        let mut symbols = Vec::new();
        for cell in row {
            symbols.push(cell.symbol());
        }
        tell_checker(&symbols.join(" "));
    }
}

/// Answers the checker's `play ROWS COLS`, which is followed by the map and then the moves.
fn play_given_map(rows: usize, cols: usize) {
    let mut matrix = Matrix::new(rows, cols);
    for row in 0..rows {
        let line = ask("Row?");
        let symbols: Vec<&str> = line.split(' ').collect();
        if symbols.len() != cols {
            fail("A row of the map has the wrong length.");
        }
        for (col, symbol) in symbols.iter().enumerate() {
            if *symbol == "M" {
                matrix.cells[row][col] = Box::new(MineCell);
            }
        }
    }
    matrix.write_numbers();
    start_game(matrix);
}

fn answer_checker() {
    let numbers = parse_numbers(&ask("Generate or play?"));
    if numbers.len() == 3 && is_valid_map(numbers[0], numbers[1], numbers[2]) {
        print_random_map(numbers[0], numbers[1], numbers[2]);
    } else if numbers.len() == 2 && is_valid_map(numbers[0], numbers[1], 0) {
        play_given_map(numbers[0], numbers[1]);
    } else {
        fail("Expected 'generate ROWS COLS MINES' or 'play ROWS COLS', for a valid map.");
    }
}

fn main() {
    if is_being_checked() {
        answer_checker();
    } else {
        let mut menu = GameMenu { rows: 9, cols: 9, mines: 10 };
        menu.run();
    }
}
