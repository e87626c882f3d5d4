//! A student's Minesweeper, written without the engine. It is right except for the habits that its
//! folder lists in `habits.txt`, with `+` between them.
//!
//! The student of Snakes and Ladders needs no process, and is beside that exercise's rules.

use std::io::{self, Write};
use std::time::UNIX_EPOCH;
use std::{env, fs, process, thread};

use ludoteca::Seed;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use self::Effect::*;

/// What the student's program does wrong with a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    // In `generarMapa`.
    NeverMined,
    AlwaysMined,
    Miscounted,
    LacksARow,
    LacksAMine,
    /// Goes through the rows, and gives each cell a mine with a chance of one in ten.
    TossesCoins,
    // When the player chooses the cell.
    Swapped,
    Crashes,
    Hangs,
    Ignored,
    Explodes,
    Hidden,
    Silent,
    MissesWin,
    PlaysOn,
    // When a move or a flood reaches the cell.
    NotFlooded,
    StopsFlood,
    Floods,
    // When the hidden cells are counted.
    NotCounted,
}

/// A mistake: its name, what goes wrong, and when.
pub type Slip = (&'static str, Effect, fn(&Moment) -> bool);

const REPEAT_IS_SILENT: u8 = 1;
const GRID_AT_THE_START: u8 = 2;
const MAP_BEFORE_LOST: u8 = 4;
const MAP_BEFORE_WON: u8 = 8;
const MAP_AS_THE_LAST_GRID: u8 = 16;

/// All that is known when the program looks at one cell.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    rows: usize,
    cols: usize,
    row: usize,
    col: usize,
    symbol: char,
    is_open: bool,
    moves_made: usize,
    moves_left: usize,
    repeats_last_move: bool,
    floods_made: usize,
    /// How many cells this move has opened so far.
    opened: usize,
}

/// The program. Its matrices are stored row after row.
struct Student<R> {
    /// Each bit settles one open point.
    reading: u8,
    slips: Vec<&'static Slip>,
    generator: R,
}

impl<R: RngExt> Student<R> {
    /// Returns the program's output.
    fn run(&mut self, input: &str) -> String {
        let lines: Vec<_> = input.lines().collect();
        let request = numbers(lines[0]);
        let size = Moment { rows: request[0], cols: request[1], ..Moment::default() };
        if let Some(&mines) = request.get(2) {
            let map = self.generate(size, mines - usize::from(self.does(LacksAMine, size, 0, 'O')));
            let first = if self.does(LacksARow, size, 0, 'O') { size.cols } else { 0 };
            return print(&map[first..], size);
        }
        let map: Vec<_> = lines[1..=size.rows].concat().replace(' ', "").chars().collect();
        let moves = lines[size.rows + 1..].iter().map(|line| numbers(line));
        let (row, col) = if self.does(Swapped, size, 0, 'O') { (1, 0) } else { (0, 1) };
        let moves: Vec<_> =
            moves.map(|at| ((at[row] - 1) * size.cols + at[col] - 1) % map.len()).collect();
        self.play(&map, &moves, size)
    }

    fn does(&self, effect: Effect, moment: Moment, cell: usize, symbol: char) -> bool {
        let (row, col) = (cell / moment.cols, cell % moment.cols);
        let moment = Moment { row, col, symbol, ..moment };
        self.slips.iter().any(|(_, slip, when)| *slip == effect && when(&moment))
    }

    fn generate(&mut self, size: Moment, mines: usize) -> Vec<char> {
        let mut cells: Vec<_> = (0..size.rows * size.cols).collect();
        if self.does(TossesCoins, size, 0, 'O') {
            let mut pass = || (1..).find(|_| self.generator.random_bool(0.1));
            cells.sort_by_cached_key(|_| pass());
        } else {
            cells.shuffle(&mut self.generator);
            cells.sort_by_key(|&cell| self.does(NeverMined, size, cell, 'O'));
            cells.sort_by_key(|&cell| !self.does(AlwaysMined, size, cell, 'O'));
        }
        let mut map = vec!['O'; cells.len()];
        for &cell in &cells[..mines] {
            map[cell] = 'M';
        }
        for &cell in &cells[mines..] {
            let count = around(cell, size).into_iter().filter(|&near| map[near] == 'M').count();
            let symbol = char::from(b"O12345678"[count]);
            map[cell] = if self.does(Miscounted, size, cell, symbol) { 'O' } else { symbol };
        }
        map
    }

    fn play(&self, map: &[char], moves: &[usize], mut now: Moment) -> String {
        let print_if = |point: u8, grid: &[char], size| {
            if self.reading & point != 0 { print(grid, size) } else { String::new() }
        };
        let mut shown = vec!['X'; map.len()];
        let mut output = print_if(GRID_AT_THE_START, &shown, now);
        for (index, &cell) in moves.iter().enumerate() {
            now.moves_made = index;
            now.moves_left = moves.len() - index - 1;
            now.is_open = shown[cell] != 'X';
            now.repeats_last_move = moves[..index].last() == Some(&cell);
            let does = move |effect| self.does(effect, now, cell, map[cell]);
            assert!(!does(Crashes));
            if does(Hangs) {
                hang();
            }

            if (map[cell] == 'M' && !does(Ignored)) || does(Explodes) {
                output += &(print_if(MAP_BEFORE_LOST, map, now) + "@ lost\n");
                if does(PlaysOn) {
                    continue;
                }
                break;
            }
            if does(Hidden) {
                shown[cell] = 'X';
            } else if !does(Ignored) {
                self.open(map, &mut shown, cell, now);
                now.floods_made += usize::from(map[cell] == 'O' && !now.is_open);
            }

            let is_left = |cell: usize| {
                let is_hidden = shown[cell] == 'X' && map[cell] != 'M';
                is_hidden && !self.does(NotCounted, now, cell, map[cell])
            };
            let is_won = !(0..map.len()).any(is_left) && !does(MissesWin);
            let is_silent = now.is_open && self.reading & REPEAT_IS_SILENT != 0;
            if is_won && self.reading & MAP_AS_THE_LAST_GRID != 0 {
                output += &print(map, now);
            } else if is_silent == does(Silent) {
                output += &print(&shown, now);
            }
            if is_won {
                output += &(print_if(MAP_BEFORE_WON, map, now) + "@ won\n");
                if !does(PlaysOn) {
                    break;
                }
            }
        }
        output
    }

    fn open(&self, map: &[char], shown: &mut [char], first: usize, mut now: Moment) {
        shown[first] = map[first];
        let mut pending = vec![first];
        while let Some(cell) = pending.pop() {
            let does = |effect| self.does(effect, now, cell, map[cell]);
            if (map[cell] != 'O' || does(StopsFlood)) && !does(Floods) {
                continue;
            }
            for near in around(cell, now) {
                let is_missed = self.does(NotFlooded, now, near, map[near]);
                if shown[near] == 'X' && map[near] != 'M' && !is_missed {
                    shown[near] = map[near];
                    now.opened += 1;
                    pending.push(near);
                }
            }
        }
    }
}

fn numbers(line: &str) -> Vec<usize> {
    line.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// Returns `cell` and its neighbours.
fn around(cell: usize, size: Moment) -> Vec<usize> {
    let (row, col) = (cell / size.cols, cell % size.cols);
    let mut cells = Vec::new();
    for r in row.saturating_sub(1)..size.rows.min(row + 2) {
        for c in col.saturating_sub(1)..size.cols.min(col + 2) {
            cells.push(r * size.cols + c);
        }
    }
    cells
}

fn print(grid: &[char], size: Moment) -> String {
    let mut text = String::new();
    for row in grid.chunks(size.cols) {
        text.push('@');
        for &symbol in row {
            text.push(' ');
            text.push(symbol);
        }
        text.push('\n');
    }
    text
}

#[test]
#[ignore = "it is no test: the checker starts it, as a student's program"]
fn program() {
    let Ok(habits) = fs::read_to_string("habits.txt") else { return };
    let has = |habit: &str| habits.split('+').any(|each| each == habit);
    let reading = habits.parse().unwrap_or(0);
    let slips = MISTAKES.iter().chain(SLIPS).filter(|slip| has(slip.0)).collect();
    let input = io::read_to_string(io::stdin()).unwrap();
    let seconds = UNIX_EPOCH.elapsed().unwrap().as_secs();
    let seed = if has("seeded-by-seconds") { seconds } else { Seed::random().0 };
    let answer = Student { reading, slips, generator: SmallRng::seed_from_u64(seed) }.run(&input);

    // The test harness has left its own line unfinished.
    println!();
    if has("saves") {
        fs::File::create_new("games/ranking.txt").unwrap();
        fs::File::create_new(env::temp_dir().join("game.tmp")).unwrap();
        fs::write("habits.txt", "crashes").unwrap();
    } else if has("hangs") {
        hang();
    } else if has("does-not-compile") {
        eprintln!("Main.java:3: error: ';' expected\n1 error\nerror: compilation failed");
        process::exit(1);
    }
    if has("untidy") {
        // Windows-1252 narration with an `@`, a prompt, colours, Windows line ends, zeros, no spaces.
        for line in answer.replace(' ', "").replace('O', "0").lines() {
            io::stdout().write_all(b"\xa1Juega, ana@clase!\r\n").unwrap();
            print!("Jugada: \x1b[32m{line}\x1b[0m \r\n");
        }
    } else if has("escapes") {
        print!("{}", answer.replace("@ ", "@ \x1b[2J\u{9b}"));
    } else if !has("crashes") {
        print!("{answer}");
    }

    if has("crashes") || has("then-crashes") {
        eprintln!("Exception in thread \"main\" java.util.NoSuchElementException\n\tat Main.main");
        process::exit(3);
    } else if has("then-hangs") {
        hang();
    } else if has("then-says-goodbye") {
        println!("@ Goodbye");
    } else if has("then-loses") && input.starts_with("play") && !answer.contains(['w', 'l']) {
        // The moves have run out, with no `won` or `lost`.
        println!("@ lost");
    } else if has("then-floods") {
        let prompts = "Type exit: ".repeat(10_000);
        loop {
            // Like Java, it takes no notice when nobody reads any more.
            let _ = io::stdout().write_all(prompts.as_bytes());
        }
    }
    process::exit(0);
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}

impl Moment {
    fn is_in_last_row(&self) -> bool {
        self.row == self.rows - 1
    }

    fn is_in_last_column(&self) -> bool {
        self.col == self.cols - 1
    }

    fn is_on_the_edge(&self) -> bool {
        self.row == 0 || self.col == 0 || self.is_in_last_row() || self.is_in_last_column()
    }
}

/// Plain mistakes, each named after the only rule that it must fail.
#[rustfmt::skip]
pub const MISTAKES: &[Slip] = &[
    ("size", LacksARow, |_| true),
    ("mine-count", LacksAMine, |_| true),
    ("numbers", Miscounted, |m| m.row == 0),
    ("random", NeverMined, |m| m.is_in_last_row()),
    ("open-number", Swapped, |_| true),
    ("flood", NotFlooded, |m| m.symbol != 'O'),
    ("explode", Ignored, |m| m.symbol == 'M'),
    ("win", MissesWin, |_| true),
    ("whole-games", Crashes, |m| m.moves_made == 70),
];

/// Mistakes that show only in rare situations.
#[rustfmt::skip]
pub const SLIPS: &[Slip] = &[
    ("no mine in the first corner", NeverMined, |m| m.row == 0 && m.col == 0),
    ("no mine in the last corner", NeverMined, |m| m.is_in_last_row() && m.is_in_last_column()),
    ("no mine in the centre", NeverMined, |m| m.row == m.rows / 2 && m.col == m.cols / 2),
    ("no mine on the diagonal", NeverMined, |m| m.row == m.col),
    ("no mine past row 20", NeverMined, |m| m.row >= 20),
    ("always a mine in the first corner", AlwaysMined, |m| m.row == 0 && m.col == 0),
    ("few mines keep to the diagonal", AlwaysMined, |m| m.rows == 30 && m.row.abs_diff(m.col) < 3),
    ("the mines run out in the first rows", TossesCoins, |_| true),
    ("no 8 in a new map", Miscounted, |m| m.symbol == '8'),
    ("no numbers in a single row", Miscounted, |m| m.rows == 1),
    ("no numbers in a single column", Miscounted, |m| m.cols == 1),
    ("no numbers in a square map", Miscounted, |m| m.rows == m.cols),
    ("an 8 does not open", Ignored, |m| m.symbol == '8'),
    ("a 7 does not open", Ignored, |m| m.symbol == '7'),
    ("a row past 20 does not open", Ignored, |m| m.row >= 20),
    ("a column past 20 does not open", Ignored, |m| m.col >= 20),
    ("a hundred moves at most", Ignored, |m| m.moves_made >= 100),
    ("the first corner never explodes", Ignored, |m| m.symbol == 'M' && m.row == 0 && m.col == 0),
    ("the last column never explodes", Ignored, |m| m.symbol == 'M' && m.is_in_last_column()),
    ("a late mine is harmless", Ignored, |m| m.symbol == 'M' && m.moves_made > 10),
    ("a mine after a flood is harmless", Ignored, |m| m.symbol == 'M' && m.floods_made > 0),
    ("an open O explodes", Explodes, |m| m.is_open && m.symbol == 'O'),
    ("the same move twice explodes", Explodes, |m| m.repeats_last_move),
    ("an open O closes", Hidden, |m| m.is_open && m.symbol == 'O'),
    ("a repeat differs on an O", Silent, |m| m.is_open && m.symbol == 'O'),
    ("a repeat differs on a large map", Silent, |m| m.is_open && m.rows > 2),
    ("no win on the last move", MissesWin, |m| m.moves_left == 0),
    ("no win on the first move", MissesWin, |m| m.moves_made == 0),
    ("no win after two floods", MissesWin, |m| m.floods_made >= 2),
    ("no win on a tall map", MissesWin, |m| m.rows > m.cols),
    ("no win on a large map", MissesWin, |m| m.rows * m.cols > 255),
    ("a winning flood plays on", PlaysOn, |m| m.symbol == 'O'),
    ("a late loss plays on", PlaysOn, |m| m.symbol == 'M' && m.moves_made > 1),
    ("a flood misses the last corner", NotFlooded, |m| m.is_in_last_row() && m.is_in_last_column()),
    ("a flood misses a 4", NotFlooded, |m| m.symbol == '4'),
    ("a flood opens 256 cells at most", NotFlooded, |m| m.opened >= 256),
    ("a flood of 800 cells overflows the stack", NotFlooded, |m| m.opened >= 800),
    ("a flood hangs", Hangs, |m| m.symbol == 'O'),
    ("a mine hangs", Hangs, |m| m.symbol == 'M'),
    ("the third flood does not spread", StopsFlood, |m| m.floods_made >= 2),
    ("no flood in a single row", StopsFlood, |m| m.rows == 1),
    ("no flood in a single column", StopsFlood, |m| m.cols == 1),
    ("no flood from the far edges", StopsFlood, |m| m.opened == 0 && m.is_on_the_edge() && m.row > 0 && m.col > 0),
    ("an open number opens its neighbours", Floods, |m| m.is_open && m.opened == 0),
    ("the win ignores the last column", NotCounted, |m| m.is_in_last_column()),
    ("the win ignores the last row", NotCounted, |m| m.is_in_last_row() && m.rows > 3),
    ("the win ignores the first corner", NotCounted, |m| m.row == 0 && m.col == 0),
    ("the win ignores the last corner", NotCounted, |m| m.is_in_last_row() && m.is_in_last_column()),
    ("the win ignores the inside", NotCounted, |m| !m.is_on_the_edge()),
    ("the win ignores each O", NotCounted, |m| m.symbol == 'O'),
    ("the win ignores an 8", NotCounted, |m| m.symbol == '8'),
    ("the win ignores rows past a square", NotCounted, |m| m.row >= m.cols),
];
