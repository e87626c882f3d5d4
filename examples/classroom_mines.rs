//! Buscaminas as a student would write it, in one file and without the engine.
//! Play it with `cargo run --example classroom_mines`. `--check` is for `ludoteca check mines`.

use std::hash::{BuildHasher, RandomState};
use std::{env, io};

use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// What opening a cell does.
#[derive(PartialEq)]
enum Reveal {
    Explode,
    Show,
    Spread,
}

trait Cell {
    fn symbol(&self) -> char;
    fn open(&self) -> Reveal;
}

struct MineCell; // "M"
struct NumberCell(u8); // "1" to "8", and "O"

impl Cell for MineCell {
    fn symbol(&self) -> char {
        'M'
    }
    fn open(&self) -> Reveal {
        Reveal::Explode
    }
}

impl Cell for NumberCell {
    fn symbol(&self) -> char {
        if self.0 == 0 { 'O' } else { char::from(b'0' + self.0) }
    }
    fn open(&self) -> Reveal {
        if self.0 == 0 { Reveal::Spread } else { Reveal::Show }
    }
}

/// Java's `String[][]`.
type Matrix = Vec<Vec<Box<dyn Cell>>>;

/// `Tablero`
trait Board {
    fn size(&self) -> (usize, usize);

    /// The positions around this one, diagonals included, that are on the board.
    fn neighbours(&self, row: usize, col: usize) -> Vec<(usize, usize)> {
        let (rows, cols) = self.size();
        let mut around = Vec::new();
        for r in row.saturating_sub(1)..rows.min(row + 2) {
            around.extend((col.saturating_sub(1)..cols.min(col + 2)).map(|c| (r, c)));
        }
        around.retain(|&at| at != (row, col));
        around
    }
}

impl Board for Matrix {
    fn size(&self) -> (usize, usize) {
        (self.len(), self.first().map_or(0, Vec::len))
    }
}

/// `generarMapa`: fills the matrix that it is given, and prints nothing.
fn generate_map(matrix: &mut Matrix, mines: usize) {
    let mut random = SmallRng::seed_from_u64(RandomState::new().hash_one(()));
    let (rows, cols) = matrix.size();
    let mut free: Vec<_> = (0..rows * cols).map(|n| (n / cols, n % cols)).collect();
    for _ in 0..mines.min(free.len()) {
        // A cell that has been drawn leaves the list, so it cannot get a second mine.
        let (row, col) = free.swap_remove(random.random_range(0..free.len()));
        matrix[row][col] = Box::new(MineCell);
    }
    for (row, col) in free {
        let around = matrix.neighbours(row, col).into_iter();
        let count = around.filter(|&(r, c)| matrix[r][c].open() == Reveal::Explode).count();
        matrix[row][col] = Box::new(NumberCell(count as u8));
    }
}

/// `empezarJuego`: plays on a finished map.
fn start_game(matrix: Matrix, player: &mut dyn Player) -> Option<()> {
    let (rows, cols) = matrix.size();
    Minesweeper { matrix, shown: vec![vec!['X'; cols]; rows] }.play(player)
}

/// `Jugador`
trait Player {
    /// The cell to open, counted from 0, or `None` to leave.
    fn choose(&mut self, shown: &[Vec<char>]) -> Option<(usize, usize)>;
}

struct Person;

impl Player for Person {
    fn choose(&mut self, shown: &[Vec<char>]) -> Option<(usize, usize)> {
        loop {
            if let [row, col] = numbers(&ask("Row and column, such as [03:09]:")?)[..]
                && (1..=shown.len()).contains(&row)
                && (1..=shown[0].len()).contains(&col)
            {
                return Some((row - 1, col - 1));
            }
        }
    }
}

/// `jugar`. It gives `None` if the game stops before its end.
trait Game {
    fn play(&mut self, player: &mut dyn Player) -> Option<()>;
}

struct Minesweeper {
    matrix: Matrix,
    shown: Vec<Vec<char>>,
}

impl Minesweeper {
    fn open(&mut self, row: usize, col: usize) {
        // A list of cells to open, because recursion would overflow the stack on a large map.
        let mut pending = vec![(row, col)];
        while let Some((row, col)) = pending.pop() {
            let cell = &self.matrix[row][col];
            if self.shown[row][col] == 'X' && cell.open() == Reveal::Spread {
                pending.extend(self.matrix.neighbours(row, col));
            }
            self.shown[row][col] = cell.symbol();
        }
    }

    /// `TableroConsola`
    fn draw(&self) {
        let header: String = (1..=self.matrix.size().1).map(|col| format!(" {col:02}")).collect();
        println!(" -{header}");
        for (row, symbols) in (1..).zip(&self.shown) {
            println!("{row:02}{}", symbols.iter().map(|it| format!("  {it}")).collect::<String>());
        }
    }
}

impl Game for Minesweeper {
    fn play(&mut self, player: &mut dyn Player) -> Option<()> {
        self.draw();
        loop {
            let (row, col) = player.choose(&self.shown)?;
            if self.matrix[row][col].open() == Reveal::Explode {
                println!("¡Has explotado una mina! ¡Perdiste!");
                tell_checker("lost".into());
                return Some(());
            }
            self.open(row, col);
            self.draw();
            for row in &self.shown {
                tell_checker(spaced(row.iter().copied()));
            }
            let mut cells = self.matrix.iter().flatten().zip(self.shown.iter().flatten());
            if cells.all(|(cell, &shown)| shown != 'X' || cell.open() == Reveal::Explode) {
                println!("Descubriste todas las celdas sin explotar una mina. ¡Felicitaciones!");
                tell_checker("won".into());
                return Some(());
            }
        }
    }
}

/// `App` and `Consola`, with the rows, columns and mines of the next map.
struct GameMenu(usize, usize, usize);

impl GameMenu {
    fn run(&mut self) -> Option<()> {
        loop {
            let Self(rows, cols, mines) = *self;
            let menu = format!("1. Start\n2. Map: {rows} x {cols}, {mines} mines\n0. Leave");
            match ask(&menu)?.as_str() {
                "1" => start_game(random_map(rows, cols, mines), &mut Person)?,
                "2" => match numbers(&ask("Rows, columns and mines, such as 9 9 10:")?)[..] {
                    [r @ 1..100, c @ 1..100, m] if m < r * c => *self = Self(r, c, m),
                    _ => println!("Sides go from 1 to 99, and one cell must be free of mines."),
                },
                "0" => return Some(()),
                _ => println!("Type 1, 2 or 0."),
            }
        }
    }
}

fn random_map(rows: usize, cols: usize, mines: usize) -> Matrix {
    let mut matrix = (0..rows).map(|_| (0..cols).map(|_| cell("O")).collect()).collect();
    generate_map(&mut matrix, mines);
    matrix
}

fn cell(symbol: &str) -> Box<dyn Cell> {
    if symbol == "M" {
        return Box::new(MineCell);
    }
    Box::new(NumberCell(symbol.parse().unwrap_or(0)))
}

/// `InterfazConsola`. It gives `None` at the end of the input.
fn ask(question: &str) -> Option<String> {
    println!("{question}");
    Some(io::stdin().lines().next()?.ok()?.trim().to_owned())
}

fn numbers(line: &str) -> Vec<usize> {
    line.split(|letter: char| !letter.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

fn spaced(symbols: impl Iterator<Item = char>) -> String {
    symbols.map(String::from).collect::<Vec<_>>().join(" ")
}

fn is_checked() -> bool {
    env::args().any(|arg| arg == "--check")
}

fn tell_checker(line: String) {
    if is_checked() {
        println!("@ {line}");
    }
}

/// Obeys the checker's `generate ROWS COLS MINES`, or its `play ROWS COLS`.
fn check() -> Option<()> {
    let request = numbers(&ask("Generate or play?")?);
    if let [rows, cols, mines] = request[..] {
        for row in random_map(rows, cols, mines) {
            tell_checker(spaced(row.iter().map(|cell| cell.symbol())));
        }
        return Some(());
    }
    let mut matrix = Matrix::new();
    for _ in 0..*request.first()? {
        matrix.push(ask("Row?")?.split_whitespace().map(cell).collect());
    }
    start_game(matrix, &mut Person)
}

/// Starts the menu, or the checker's request.
pub fn main() {
    let _ended = if is_checked() { check() } else { GameMenu(9, 9, 10).run() };
}
