//! A student's Minesweeper, written without the engine. It is right except for one slip.

use rand::RngExt;
use rand::seq::SliceRandom;

/// What the student's program does wrong with a cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    // In `generarMapa`.
    NeverMined,
    AlwaysMined,
    Miscounted,
    /// Goes through the rows, and gives each cell a mine with a chance of one in ten.
    TossesCoins,
    // When the player chooses the cell.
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
pub(super) type Slip = (&'static str, Effect, fn(&Moment) -> bool);

pub(super) const REPEAT_IS_SILENT: u8 = 1;
pub(super) const GRID_AT_THE_START: u8 = 2;
pub(super) const MAP_BEFORE_LOST: u8 = 4;
pub(super) const MAP_BEFORE_WON: u8 = 8;
pub(super) const MAP_AS_THE_LAST_GRID: u8 = 16;

/// All that is known when the program looks at one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Moment {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) row: usize,
    pub(super) col: usize,
    pub(super) symbol: char,
    pub(super) is_open: bool,
    pub(super) moves_made: usize,
    pub(super) moves_left: usize,
    pub(super) repeats_last_move: bool,
    pub(super) floods_made: usize,
    /// How many cells this move has opened so far.
    pub(super) opened: usize,
}

/// The program. Its matrices are stored row after row.
pub(super) struct Student<R> {
    /// Each bit settles one open point.
    pub(super) reading: u8,
    pub(super) slip: Option<&'static Slip>,
    pub(super) generator: R,
}

impl<R: RngExt> Student<R> {
    /// Returns the program's output.
    pub(super) fn run(&mut self, input: &str) -> String {
        let lines: Vec<_> = input.lines().collect();
        let request = numbers(lines[0]);
        let size = Moment { rows: request[0], cols: request[1], ..Moment::default() };
        if let Some(&mines) = request.get(2) {
            return print(&self.generate(size, mines), size);
        }
        let map: Vec<_> = lines[1..=size.rows].concat().replace(' ', "").chars().collect();
        let moves = lines[size.rows + 1..].iter().map(|line| numbers(line));
        let moves: Vec<_> = moves.map(|at| (at[0] - 1) * size.cols + at[1] - 1).collect();
        self.play(&map, &moves, size)
    }

    fn does(&self, effect: Effect, moment: Moment, cell: usize, symbol: char) -> bool {
        let Some(&(_, slip, when)) = self.slip else { return false };
        let (row, col) = (cell / moment.cols, cell % moment.cols);
        slip == effect && when(&Moment { row, col, symbol, ..moment })
    }

    fn generate(&mut self, size: Moment, mines: usize) -> Vec<char> {
        let mut cells: Vec<_> = (0..size.rows * size.cols).collect();
        if self.does(Effect::TossesCoins, size, 0, 'O') {
            let mut pass = || (1..).find(|_| self.generator.random_bool(0.1));
            cells.sort_by_cached_key(|_| pass());
        } else {
            cells.shuffle(&mut self.generator);
            cells.sort_by_key(|&cell| self.does(Effect::NeverMined, size, cell, 'O'));
            cells.sort_by_key(|&cell| !self.does(Effect::AlwaysMined, size, cell, 'O'));
        }
        let mut map = vec!['O'; cells.len()];
        for &cell in &cells[..mines] {
            map[cell] = 'M';
        }
        for &cell in &cells[mines..] {
            let count = around(cell, size).into_iter().filter(|&near| map[near] == 'M').count();
            let symbol = char::from(b"O12345678"[count]);
            map[cell] =
                if self.does(Effect::Miscounted, size, cell, symbol) { 'O' } else { symbol };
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

            if (map[cell] == 'M' && !does(Effect::Ignored)) || does(Effect::Explodes) {
                output += &(print_if(MAP_BEFORE_LOST, map, now) + "@ lost\n");
                if does(Effect::PlaysOn) {
                    continue;
                }
                break;
            }
            if does(Effect::Hidden) {
                shown[cell] = 'X';
            } else if !does(Effect::Ignored) {
                self.open(map, &mut shown, cell, now);
                now.floods_made += usize::from(map[cell] == 'O' && !now.is_open);
            }

            let is_left = |cell: usize| {
                let is_hidden = shown[cell] == 'X' && map[cell] != 'M';
                is_hidden && !self.does(Effect::NotCounted, now, cell, map[cell])
            };
            let is_won = !(0..map.len()).any(is_left) && !does(Effect::MissesWin);
            let is_silent = now.is_open && self.reading & REPEAT_IS_SILENT != 0;
            if is_won && self.reading & MAP_AS_THE_LAST_GRID != 0 {
                output += &print(map, now);
            } else if is_silent == does(Effect::Silent) {
                output += &print(&shown, now);
            }
            if is_won {
                output += &(print_if(MAP_BEFORE_WON, map, now) + "@ won\n");
                if !does(Effect::PlaysOn) {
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
            if (map[cell] != 'O' || does(Effect::StopsFlood)) && !does(Effect::Floods) {
                continue;
            }
            for near in around(cell, now) {
                let is_missed = self.does(Effect::NotFlooded, now, near, map[near]);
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
