//! Minesweeper without the engine, right but for the student's habits.

use std::time::{SystemTime, UNIX_EPOCH};

use ludoteca::Seed;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::{Habits, hang};

type Grid = Vec<Vec<char>>;

pub fn obey(input: &[&str], habits: &Habits) -> Vec<String> {
    match numbers(input[0])[..] {
        [rows, cols, mines] => lines(&generate(rows, cols, mines, habits), habits),
        [rows, _] => play(&input[1..=rows], &input[rows + 1..], habits),
        _ => panic!("{input:?}"),
    }
}

fn numbers(line: &str) -> Vec<usize> {
    line.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

fn lines(grid: &Grid, habits: &Habits) -> Vec<String> {
    let gap = if habits.has("no-spaces") { "" } else { " " };
    let none = if habits.has("zeros") { "0" } else { "O" };
    let line = |row: &Vec<char>| Vec::from_iter(row.iter().map(char::to_string)).join(gap);
    grid.iter().map(|row| line(row).replace('O', none)).collect()
}

/// The neighbours, as a student sees them whose habits for this `job` begin with its name.
fn around(
    grid: &Grid,
    (row, col): (usize, usize),
    job: &str,
    habits: &Habits,
) -> Vec<(usize, usize)> {
    let has = |habit: &str| habits.has(&format!("{job}-{habit}"));
    let (rows, cols) = (grid.len() as isize, grid[0].len() as isize);
    let first = isize::from(has("misses-first-row"));
    let mut near = Vec::new();
    for (down, right) in (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right))) {
        let (mut r, mut c) = (row as isize + down, col as isize + right);
        if has("wraps") {
            (r, c) = (r.rem_euclid(rows), c.rem_euclid(cols));
        } else if has("wraps-sideways") {
            (r, c) = (r + c.div_euclid(cols), c.rem_euclid(cols));
        }
        let is_missed = has("no-diagonals") && down * right != 0
            || has("misses-one-way") && (down, right) == (1, -1);
        let width = if has("assumes-square") { rows.min(cols) } else { cols };
        if (down, right) != (0, 0)
            && !is_missed
            && (first..rows).contains(&r)
            && (0..width).contains(&c)
        {
            near.push((r as usize, c as usize));
        }
    }
    near
}

fn generate(rows: usize, cols: usize, mines: usize, habits: &Habits) -> Grid {
    let has = |habit| habits.has(habit);
    let (rows, cols) = if has("size-swapped") { (cols, rows) } else { (rows, cols) };
    let (rows, cols) = if has("always-10x10") { (10, 10) } else { (rows, cols) };
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
    let seed = if has("same-map") {
        7
    } else if has("seeded-by-seconds") {
        seconds
    } else {
        Seed::random().0
    };
    let mut random = SmallRng::seed_from_u64(seed);

    let mut grid = vec![vec!['O'; cols]; rows];
    let mut left =
        if has("always-10-mines") { 10 } else { mines + usize::from(has("one-mine-more")) };
    while left > 0 && !has("no-mines") {
        let row = random.random_range(0..rows - usize::from(has("never-last-row")));
        let col = random.random_range(usize::from(has("never-first-column"))..cols);
        left -= usize::from(grid[row][col] != 'M' || has("mines-twice"));
        grid[row][col] = 'M';
    }
    for (row, col) in (0..rows * cols).map(|n| (n / cols, n % cols)) {
        let near = around(&grid, (row, col), "count", habits).into_iter();
        let count = near.filter(|&(r, c)| grid[r][c] == 'M').count();
        if grid[row][col] != 'M' && !has("no-numbers") {
            grid[row][col] = b"O12345678"[count].into();
        }
    }
    grid
}

fn play(map: &[&str], moves: &[&str], habits: &Habits) -> Vec<String> {
    let has = |habit| habits.has(habit);
    let map: Grid = map.iter().map(|row| row.replace(' ', "").chars().collect()).collect();
    let hidden = vec![vec!['X'; map[0].len()]; map.len()];
    let count = |grid: &Grid, symbol| grid.iter().flatten().filter(|&&it| it == symbol).count();
    let safe = count(&hidden, 'X') - count(&map, 'M');
    let (mut shown, mut out, mut opened) = (hidden.clone(), Vec::new(), 0);

    for (turn, at) in moves.iter().map(|line| numbers(line)).enumerate() {
        let (row, col) = if has("move-swapped") { (at[1], at[0]) } else { (at[0], at[1]) };
        let (row, col) = if has("counts-from-0") { (row, col) } else { (row - 1, col - 1) };
        let (row, col) = if has("one-digit") { (row % 9, col % 9) } else { (row, col) };
        let is_mine = map[row][col] == 'M';
        if is_mine && has("hangs-on-mine") {
            hang();
        } else if is_mine && !has("mines-are-harmless") && !(turn == 0 && has("first-move-is-safe"))
        {
            if has("shows-mines-on-loss") {
                out.extend(lines(&map, habits));
            }
            let is_last = has("last-cell-wins") && opened + 1 == safe;
            out.push(if is_last || has("mine-wins") { "won" } else { "lost" }.to_owned());
            if has("plays-after-loss") {
                continue;
            }
            return out;
        } else if shown[row][col] != 'X' && has("repeat-prints-nothing") {
            continue;
        } else if has("forgets-grid") {
            shown = hidden.clone();
        }

        let before = count(&shown, 'X');
        open(&map, &mut shown, (row, col), habits);
        let gained = before - count(&shown, 'X');
        opened += if has("counts-moves") {
            gained.min(1)
        } else {
            gained.max(has("counts-repeats").into())
        };
        out.extend(lines(&shown, habits));
        let is_won = opened + usize::from(has("wins-one-early")) >= safe || has("wins-at-once");
        if is_won && !has("never-won") {
            out.push("won".to_owned());
            if !has("plays-after-win") {
                return out;
            }
        }
    }
    out.extend(
        ["won", "lost"]
            .into_iter()
            .filter(|end| habits.has(&format!("{end}-when-moves-end")))
            .map(String::from),
    );
    out
}

fn open(map: &Grid, shown: &mut Grid, at: (usize, usize), habits: &Habits) {
    let has = |habit| habits.has(habit);
    let spreads = map[at.0][at.1] == 'O' && !has("no-flood") || has("number-spreads");
    shown[at.0][at.1] = map[at.0][at.1];
    let mut pending = Vec::from_iter(spreads.then_some(at));
    if spreads && has("hangs-in-flood") {
        hang();
    } else if spreads && has("floods-every-region") {
        let all = (0..map.len()).flat_map(|r| (0..map[0].len()).map(move |c| (r, c)));
        pending.extend(all.filter(|&(r, c)| map[r][c] == 'O'));
    }
    while let Some(from) = pending.pop() {
        for (r, c) in around(map, from, "flood", habits) {
            let is_diagonal = r != from.0 && c != from.1;
            let stops = has("one-ring") || has("spreads-straight") && is_diagonal;
            if map[r][c] == 'O' && shown[r][c] == 'X' && !stops {
                pending.push((r, c));
            }
            if map[r][c] == 'O' && !(has("spreads-straight") && is_diagonal)
                || map[r][c].is_numeric() && !has("no-border")
            {
                shown[r][c] = map[r][c];
            }
        }
    }
}
