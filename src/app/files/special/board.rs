//! A board with another shape, or with custom cells. A record has the same lines in its header.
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
//! If the squares do not zigzag, a line such as `path 5:1 5:2 4:2` gives the row and the column of
//! each one.

use std::collections::{BTreeMap, BTreeSet};

use super::SpecialProblem::{Expected, Repeated};
use super::{Section, VERSION, cell_name, find_cell, sections, split_key, without_comment};
use crate::app::files::board::read_plan;
use crate::app::files::lines::{Line, is_separator, without_case_or_accents};
use crate::app::files::parsing::{parse_row_and_col, parse_size, write_position};
use crate::app::files::report::{Report, line_error};
use crate::app::files::{FileError, Loaded, Problem, Source};
use crate::engine::{Board, Position, Size};
use crate::snakes::{BoardFaults, BoardPlan, Jump, JumpKind, Landing, Rules, SnakesBoard, Square};
use crate::snakes::{BoxedCell, CustomSquare, Turn};

/// The first word of each line that a board may have.
pub(crate) const BOARD_KEYS: [&str; 6] = ["board", "snakes", "ladders", "grid", "path", "cells"];

/// The key of a line that is wrong, and its problem.
type KeyProblem = (&'static str, Problem);

/// Returns `true` if the rows of `board` run in alternate directions, as in the exercise.
pub(crate) fn is_zigzag(board: &SnakesBoard) -> bool {
    board.size().zigzag().zip(board.path()).all(|(usual, actual)| usual == actual)
}

/// Returns the size of the board's grid, or `None` if the board has the default size and path.
pub(crate) fn unusual_grid(board: &SnakesBoard) -> Option<Size> {
    let is_usual = board.size() == SnakesBoard::default_size(board.goal()) && is_zigzag(board);
    if is_usual { None } else { Some(board.size()) }
}

/// Returns the key and the value of each line that describes `board`.
pub(crate) fn board_lines(board: &SnakesBoard) -> Vec<(&'static str, String)> {
    let plan = board.plan();
    let jumps = |kind| {
        let of_kind = plan.jumps.iter().filter(|jump| jump.kind == kind);
        with_spaces(of_kind.map(|jump| format!("{}-{}", jump.from, jump.to)))
    };
    let mut lines = vec![
        ("board", format!("{}-{}", plan.start, plan.goal)),
        ("snakes", jumps(JumpKind::Snake)),
        ("ladders", jumps(JumpKind::Ladder)),
    ];
    if let Some(Size { rows, cols }) = unusual_grid(board) {
        lines.push(("grid", format!("{rows}x{cols}")));
    }
    if !is_zigzag(board) {
        lines.push(("path", with_spaces(board.path().into_iter().map(write_position))));
    }
    let cells = named_squares(board).into_iter();
    let cells = cells.map(|(square, cell)| format!("{square}={}", cell_name(&cell.saved_name())));
    let cells = with_spaces(cells);
    if !cells.is_empty() {
        lines.push(("cells", cells));
    }
    lines
}

fn with_spaces(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}

/// Returns the text of a file for `board`, or `None` if the exercise's format can store the board.
pub(in crate::app::files) fn write_special_board(board: &SnakesBoard) -> Option<String> {
    if unusual_grid(board).is_none() && named_squares(board).is_empty() {
        return None;
    }
    let mut text = format!("ludoteca board {VERSION}\n");
    for (key, value) in board_lines(board) {
        text += format!("{key} {value}").trim_end();
        text.push('\n');
    }
    Some(text)
}

/// Parses the board in `source`, or returns `Ok(None)` if the file is in another format.
pub(in crate::app::files) fn read_special_board(
    source: &Source,
    rules: Rules,
    known: &[Box<dyn CustomSquare>],
) -> Result<Option<Loaded<SnakesBoard>>, FileError> {
    let file = source.name();
    let mut report = Report::default();
    let sections = sections(source, "board", &mut report)?;
    let Section { header, lines } = match &sections[..] {
        [] => return Ok(None),
        [only] => only,
        [_, second, ..] => return Err(line_error(file, second.header, Problem::SeveralBoards)),
    };

    // The lines that only this format has are set aside. The others keep their line numbers.
    let mut own_lines: BTreeMap<&str, Line> = BTreeMap::new();
    let mut ordinary_text = String::new();
    let mut line_number = 1;
    for &line in lines {
        if let Some(key) = own_key(line.text) {
            if own_lines.insert(key, line).is_some() {
                return Err(line_error(file, line, Repeated.into()));
            }
        } else {
            ordinary_text += &"\n".repeat((line.number - line_number) as usize);
            ordinary_text += line.text;
            line_number = line.number;
        }
    }

    let plan = read_plan(file, &ordinary_text, *header)?;
    let value = |key: &str| own_lines.get(key).map(|line| split_key(line.text).1);
    let board = lay_out(&plan.value, value, known).map_err(|(key, problem)| {
        line_error(file, *own_lines.get(key).unwrap_or(header), problem)
    })?;
    rules.check(&board).map_err(|trap| line_error(file, *header, Problem::Board(trap)))?;
    let mut notices = report.into_notices(file);
    notices.extend(plan.notices);
    Ok(Some(Loaded { value: board, notices }))
}

/// Returns the key of `line`, if it is one that the ordinary reader does not know.
fn own_key(line: &str) -> Option<&'static str> {
    match without_case_or_accents(split_key(line).0).as_str() {
        "grid" | "cuadricula" => Some("grid"),
        "path" => Some("path"),
        "cells" => Some("cells"),
        _ => None,
    }
}

/// Parses the board in a record's header. The callback `value` returns the value of a key.
pub(crate) fn board_from<'a>(
    value: impl Fn(&str) -> Option<&'a str>,
    known: &[Box<dyn CustomSquare>],
) -> Result<SnakesBoard, KeyProblem> {
    let ends = value("board").and_then(parse_pair);
    let (start, goal) = ends.ok_or(("board", Expected("board 1-30").into()))?;
    let mut plan = BoardPlan { start, goal, jumps: Vec::new() };
    // The plan is checked after each line, so that an error points to the right one.
    plan.check().map_err(|faults| ("board", first_fault(faults)))?;
    for (key, kind, example) in
        [("snakes", JumpKind::Snake, "snakes 27-4"), ("ladders", JumpKind::Ladder, "ladders 3-11")]
    {
        let expected = || (key, Expected(example).into());
        for pair in value(key).ok_or_else(expected)?.split_whitespace() {
            let (from, to) = parse_pair(pair).ok_or_else(expected)?;
            plan.jumps.push(Jump { kind, from, to });
        }
        plan.check().map_err(|faults| (key, first_fault(faults)))?;
    }
    lay_out(&plan, value, known)
}

/// Creates the board of a valid `plan`, with the grid, the path and the cells that `value` returns.
fn lay_out<'a>(
    plan: &BoardPlan,
    value: impl Fn(&str) -> Option<&'a str>,
    known: &[Box<dyn CustomSquare>],
) -> Result<SnakesBoard, KeyProblem> {
    let size = match value("grid") {
        Some(text) => parse_grid(text).ok_or(("grid", Expected("grid 5x6").into()))?,
        None => SnakesBoard::default_size(plan.goal),
    };
    let mut board = SnakesBoard::on_grid(plan, size)
        .map_err(|_| ("grid", Problem::WrongGrid(size, plan.goal)))?;
    if let Some(text) = value("path") {
        let path = parse_path(text).ok_or(("path", Expected("path 5:1 5:2").into()))?;
        board = SnakesBoard::on_path(plan, size, path)
            .map_err(|faults| ("path", first_fault(faults)))?;
    }
    if let Some(text) = value("cells") {
        put_cells(&mut board, text, known).map_err(|problem| ("cells", problem))?;
    }
    Ok(board)
}

/// Puts on `board` the cells that `text` lists, as in `5=goose 6=bridge-to-12`.
fn put_cells(
    board: &mut SnakesBoard,
    text: &str,
    known: &[Box<dyn CustomSquare>],
) -> Result<(), Problem> {
    let expected = Expected("cells 5=goose");
    let mut taken = BTreeSet::new();
    for (square, name) in parse_cells(text).ok_or(expected.clone())? {
        let jump = board.jump(square);
        let cell = find_cell(known, |cell| cell.saved_name(), name)?;
        board.add_custom_square(square, cell).map_err(|_| expected.clone())?;
        // A cell may be a snake or a ladder that does something more, but it may not hide one.
        let hides_jump = jump.is_some() && jump != board.jump(square);
        let is_new = taken.insert(square);
        if hides_jump || !is_new {
            return Err(Repeated.into());
        }
    }
    board.plan().check().map_err(first_fault)
}

/// Returns the squares that a file must name, because its list of jumps would not restore them.
pub(crate) fn named_squares(board: &SnakesBoard) -> Vec<(Square, Box<dyn CustomSquare>)> {
    let mut named: Vec<(Square, Box<dyn CustomSquare>)> = Vec::new();
    if board.custom.given.is_empty() {
        return named;
    }
    let restored = SnakesBoard::new(&board.plan()).ok();
    let behaviour = |cell: &BoxedCell| (cell.activate(), cell.symbol());
    for &square in &board.custom.given {
        let restored_cell = restored.as_ref().and_then(|restored| restored.cell(square));
        if let Some(custom) = board.custom_square(square) {
            named.push((square, dyn_clone::clone_box(custom)));
        } else if let Some(cell) = board.cell(square)
            && restored_cell.map(behaviour) != Some(behaviour(cell))
        {
            named.push((square, Box::new(NamedCell(cell.clone()))));
        }
    }
    named
}

/// An adapter that gives an ordinary cell a name, so that a file can store it.
#[derive(Clone, Debug)]
struct NamedCell(BoxedCell);

impl CustomSquare for NamedCell {
    fn symbol(&self) -> char {
        self.0.symbol()
    }

    fn act(&self, turn: &mut Turn) {
        turn.apply(self.0.activate());
    }

    fn shown_effect(&self) -> Landing {
        self.0.activate()
    }

    fn saved_name(&self) -> String {
        format!("{:?}", self.0)
    }
}

/// Parses `5=goose 6=bridge-to-12` into squares and names.
fn parse_cells(text: &str) -> Option<Vec<(Square, &str)>> {
    // A name may contain `#` or `//`, so here a comment must come after a space.
    let comment_starts = [" #", " //", "\t#", "\t//"].map(|start| text.find(start));
    let mut rest = &text[..comment_starts.into_iter().flatten().min().unwrap_or(text.len())];
    if without_comment(rest).trim().is_empty() {
        return Some(Vec::new());
    }
    // A name may contain almost anything but `=`, so the list is read backwards from each `=`.
    let mut cells = Vec::new();
    while let Some((before, name)) = rest.rsplit_once('=') {
        let before = before.trim_end();
        rest = before.trim_end_matches(|c: char| c.is_ascii_digit());
        cells.push((Square(before[rest.len()..].parse().ok()?), name));
    }
    cells.reverse();
    if rest.is_empty() { Some(cells) } else { None }
}

fn parse_grid(text: &str) -> Option<Size> {
    parse_size(without_comment(text).trim_end_matches(|c| is_separator(c) || c == '.'))
}

/// Parses rows and columns two at a time, as in `5:1 5:2` or `(5,1), (5,2)`.
fn parse_path(text: &str) -> Option<Vec<Position>> {
    let pieces = without_comment(text).split(|c| is_separator(c) || ":()[]".contains(c));
    let numbers: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
    let (pairs, []) = numbers.as_chunks() else { return None };
    pairs.iter().map(|[row, col]| parse_row_and_col(row, col)).collect()
}

fn parse_pair(text: &str) -> Option<(Square, Square)> {
    let (from, to) = text.split_once('-')?;
    Some((Square(from.parse().ok()?), Square(to.parse().ok()?)))
}

fn first_fault(BoardFaults(mut faults): BoardFaults) -> Problem {
    Problem::Board(faults.remove(0))
}
