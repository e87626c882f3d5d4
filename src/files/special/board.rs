//! A board of another shape, or with a variant's cells. A record has the same lines in its head.
//!
//! ```text
//! ludoteca board 1
//! board 1-30
//! snakes 27-4 17-9
//! ladders 3-11
//! grid 5x6
//! cells 5=goose 6=bridge-to-12
//! ```
//!
//! Where the squares do not zigzag, a line such as `path 5:1 5:2 4:2` gives the row and the column
//! of each.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::{Cells, cell_name, find_cell};
use super::problem::SpecialProblem;
use super::sections::{Line, parse_place, refusal, sections};
use crate::engine::{Board, Size};
use crate::files::{FileError, Problem, Source};
use crate::snakes::{BoardFaults, BoardPlan, Jump, JumpKind, Landing, Rules, SnakesBoard, Square};

const HEADER: &str = "ludoteca board 1";

/// The first word of each line that a board may have.
pub(crate) const BOARD_KEYS: [&str; 6] = ["board", "snakes", "ladders", "grid", "path", "cells"];

/// Whether the squares run as on the exercise's board, on whatever rectangle.
pub(crate) fn is_zigzag(board: &SnakesBoard) -> bool {
    board.size().zigzag().zip(board.path()).all(|(usual, at)| usual == at)
}

/// The board's grid, unless it lies as the exercise's format would lay it.
pub(crate) fn unusual_grid(board: &SnakesBoard) -> Option<Size> {
    let is_usual = board.size() == SnakesBoard::default_size(board.goal()) && is_zigzag(board);
    (!is_usual).then(|| board.size())
}

/// The key and the value of each line that it takes to describe `board`.
pub(crate) fn board_lines(board: &SnakesBoard) -> Vec<(&'static str, String)> {
    fn spaced(words: impl Iterator<Item = String>) -> String {
        words.collect::<Vec<_>>().join(" ")
    }
    let plan = board.plan();
    let jumps = |kind| {
        let of_kind = plan.jumps.iter().filter(|jump| jump.kind == kind);
        spaced(of_kind.map(|jump| format!("{}-{}", jump.from, jump.to)))
    };
    let path = || spaced(board.path().iter().map(|at| format!("{}:{}", at.row + 1, at.col + 1)));
    let cells =
        spaced(board.custom_cells().map(|(square, cell)| format!("{square}={}", cell_name(cell))));
    let values = [
        Some(format!("{}-{}", plan.start, plan.goal)),
        Some(jumps(JumpKind::Snake)),
        Some(jumps(JumpKind::Ladder)),
        unusual_grid(board).map(|size| format!("{}x{}", size.rows, size.cols)),
        (!is_zigzag(board)).then(path),
        (!cells.is_empty()).then_some(cells),
    ];
    BOARD_KEYS.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?))).collect()
}

/// The file for a board that the exercise's format cannot hold, or `None` for one that it can.
pub(in crate::files) fn write_special_board(board: &SnakesBoard) -> Option<String> {
    let lines = board_lines(board);
    let line =
        |(key, value): &(&str, String)| format!("{key} {value}").trim_end().to_owned() + "\n";
    (lines.len() > 3).then(|| format!("{HEADER}\n") + &lines.iter().map(line).collect::<String>())
}

/// The board in `source`, or `None` if the file is in some other format.
pub(crate) fn read_special_board(
    source: &Source,
    rules: Rules,
    known: &Cells<Landing>,
) -> Option<Result<SnakesBoard, FileError>> {
    Some(sections(source, HEADER)?.and_then(|boards| match &boards[..] {
        [lines] => read_lines(source, lines, rules, known),
        _ => Err(FileError::new(source.name(), Problem::SeveralBoards)),
    }))
}

fn read_lines(
    source: &Source,
    lines: &[Line],
    rules: Rules,
    known: &Cells<Landing>,
) -> Result<SnakesBoard, FileError> {
    let mut given = BTreeMap::new();
    for &line in &lines[1..] {
        let (key, value) = line.1.split_once(char::is_whitespace).unwrap_or((line.1, ""));
        if !BOARD_KEYS.contains(&key) {
            return Err(refusal(source, line, expected("grid 5x6")));
        } else if given.insert(key, (line, value.trim())).is_some() {
            return Err(refusal(source, line, Problem::Special(SpecialProblem::Repeated)));
        }
    }
    let blame =
        |(key, problem)| refusal(source, given.get(key).map_or(lines[0], |it| it.0), problem);
    let board = board_from(|key| given.get(key).map(|it| it.1), known).map_err(blame)?;
    rules.check(&board).map_err(|fault| blame(("board", Problem::Board(fault))))?;
    Ok(board)
}

/// The key of the line that is at fault, and what is wrong with it.
type Blame = (&'static str, Problem);

/// The board whose lines `value` gives by their keys.
pub(crate) fn board_from<'a>(
    value: impl Fn(&str) -> Option<&'a str>,
    known: &Cells<Landing>,
) -> Result<SnakesBoard, Blame> {
    let words = |key| value(key).map(str::split_whitespace);
    let first_fault =
        |key| move |BoardFaults(mut faults)| (key, Problem::Board(faults.swap_remove(0)));

    let (start, goal) =
        value("board").and_then(parse_pair).ok_or(("board", expected("board 1-30")))?;
    let mut plan = BoardPlan { start, goal, jumps: Vec::new() };
    // Checked after each line, so that a fault is blamed on the one that brought it.
    plan.check().map_err(first_fault("board"))?;
    for (key, kind, example) in
        [("snakes", JumpKind::Snake, "snakes 27-4"), ("ladders", JumpKind::Ladder, "ladders 3-11")]
    {
        let pairs: Option<Vec<_>> = words(key).and_then(|words| words.map(parse_pair).collect());
        let pairs = pairs.ok_or((key, expected(example)))?;
        plan.jumps.extend(pairs.into_iter().map(|(from, to)| Jump { kind, from, to }));
        plan.check().map_err(first_fault(key))?;
    }

    let size = value("grid").map_or(Some(SnakesBoard::default_size(goal)), parse_size);
    let size = size.ok_or(("grid", expected("grid 5x6")))?;
    let mut board = SnakesBoard::on_grid(&plan, size).map_err(first_fault("grid"))?;
    if let Some(places) = words("path") {
        let path = places
            .map(parse_place)
            .collect::<Option<_>>()
            .ok_or(("path", expected("path 5:1 5:2")))?;
        board = SnakesBoard::on_path(&plan, size, path).map_err(first_fault("path"))?;
    }

    let mut taken = BTreeSet::new();
    for (square, name) in
        words("cells").into_iter().flatten().map(|word| word.split_once('=').unwrap_or_default())
    {
        let square =
            square.parse().ok().map(Square).filter(|&square| start < square && square < goal);
        let (square, before) =
            square.map(|it| (it, board.jump(it))).ok_or(("cells", expected("cells 5=goose")))?;
        board.put(
            square,
            find_cell(known, name).map_err(|problem| ("cells", Problem::Special(problem)))?,
        );
        // A cell may be a snake or a ladder that does something more, but may not hide one.
        if !taken.insert(square) || before.is_some() && before != board.jump(square) {
            return Err(("cells", Problem::Special(SpecialProblem::Repeated)));
        }
    }
    Ok(board)
}

fn expected(example: &'static str) -> Problem {
    Problem::Special(SpecialProblem::Expected(example))
}

fn parse_pair(text: &str) -> Option<(Square, Square)> {
    let (from, to) = text.split_once('-')?;
    Some((Square(from.parse().ok()?), Square(to.parse().ok()?)))
}

/// Rows by columns, as in `5x6`.
pub(crate) fn parse_size(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once(['x', 'X', '×', '*'])?;
    Some(Size::new(rows.trim().parse().ok()?, cols.trim().parse().ok()?))
}
