//! Ludoteca's own format, for the boards and maps that the exercises' formats cannot store: those
//! with another shape, or with custom cells. You can skip this file unless you write a variant.
//!
//! ```text
//! ludoteca board 1                 ludoteca map 1
//! board 1-30                       *...
//! snakes 27-4 17-9                 ..*.
//! ladders 3-11                     cell 1:3 treasure
//! grid 5x6
//! cells 5=goose 6=bridge-to-12
//! ```
//!
//! If a board's squares do not zigzag, a line such as `path 5:1 5:2 4:2` gives the row and the
//! column of each one. A record has a board's lines in its header. A map leaves out its numbers,
//! because they depend on which cells the variant treats as neighbours.
//!
//! People edit these files by hand, so the ordinary readers parse the jumps and the rows.

use std::collections::BTreeSet;

use super::grid::{LineKind, TextGrid, classify};
use super::lines::{Line, Lines, Loaded, is_separator, without_case_or_accents};
use super::parsing::{layout_rows, parse_row_and_col, parse_size, write_position};
use crate::app::io::{FileError, Source};
use crate::app::text::{Lang, Localized, in_both_languages};
use crate::engine::{Board, Position, Size, Words};
use crate::mines::{CustomCell, MapPlan, MineBoard};
use crate::snakes::{
    BoardFaults, BoardPlan, BoxedCell, CustomSquare, Jump, JumpKind, Landing, SnakesBoard, Square,
    Turn,
};

// What boards and maps share

/// The version in the header, as in `ludoteca board 1`.
const VERSION: &str = "1";

/// Returns the first header of `source`, or `None` if the file is in another format.
///
/// Returns an error if the header is for another version, or not for this `kind` of file.
pub(super) fn find_header<'a>(
    source: &'a Source,
    kind: &str,
) -> Result<Option<Line<'a>>, FileError> {
    for line in Lines::head(source) {
        if is_header(line, kind)? {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// Returns `true` for a header such as `ludoteca board 1`. `kind` is `board` or `map`.
pub(super) fn is_header(line: Line, kind: &str) -> Result<bool, FileError> {
    match parse_header(line.text) {
        Some((found, VERSION)) if found.eq_ignore_ascii_case(kind) => Ok(true),
        Some(_) => Err(line.error(Lang::other_header)),
        None => Ok(false),
    }
}

/// Returns the kind and the version, if `line` is a header.
fn parse_header(line: &str) -> Option<(&str, &str)> {
    let (program, rest) = split_key(line);
    if !program.eq_ignore_ascii_case("ludoteca") {
        return None;
    }
    let (kind, rest) = split_key(rest);
    let version = without_comment(rest).trim_matches(is_separator);
    let is_kind = kind.eq_ignore_ascii_case("board") || kind.eq_ignore_ascii_case("map");
    let has_version = version.starts_with(|c: char| c.is_ascii_digit());
    if is_kind && has_version { Some((kind, version)) } else { None }
}

/// Splits a line such as `grid 5x6` or `Grid: 5x6` into its first word and the rest.
pub(super) fn split_key(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(is_separator);
    let key_length = line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len());
    let (key, rest) = line.split_at(key_length);
    (key, rest.trim_start_matches(|c| is_separator(c) || c == ':' || c == '='))
}

/// Returns `text` up to its first `//` or `#`.
fn without_comment(text: &str) -> &str {
    let text = text.split_once("//").map_or(text, |(before, _)| before);
    text.split_once('#').map_or(text, |(before, _)| before)
}

/// Returns a cell's saved name as one lowercase word: `ExtraLife` becomes `extra-life`, and
/// `Bridge { to: 12 }` becomes `bridge-to-12`.
pub(crate) fn cell_name(saved_name: &str) -> String {
    let mut spaced = String::new();
    for letter in saved_name.chars() {
        if letter.is_uppercase() {
            spaced.push(' ');
        }
        let is_punctuation = "(){}:,+=\"".contains(letter);
        spaced.push(if is_punctuation { ' ' } else { letter });
    }
    spaced.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-")
}

/// Returns a copy of the `known` cell that `text` names. Separators or a comment may follow the name.
pub(crate) fn find_cell<T: Clone>(
    known: &[T],
    saved_name: impl Fn(&T) -> String,
    text: &str,
) -> Result<T, Words> {
    let text = text.trim().to_lowercase();
    // The whole text comes first, because a name may contain `#` or `;`.
    for name in [&text, without_comment(&text).trim_matches(is_separator)] {
        if let Some(cell) = known.iter().find(|cell| cell_name(&saved_name(cell)) == name) {
            return Ok(cell.clone());
        }
    }
    let mut names: Vec<_> = known.iter().map(|cell| cell_name(&saved_name(cell))).collect();
    names.sort();
    names.dedup();
    if names.is_empty() {
        return Err(in_both_languages(Lang::cell_of_a_variant));
    }
    Err(in_both_languages(|lang| lang.unknown_cell(&lang.list(&names))))
}

// Boards

/// The first word of each line that a board may have.
pub(crate) const BOARD_KEYS: [&str; 6] = ["board", "snakes", "ladders", "grid", "path", "cells"];

/// The key of a line that is wrong, and its problem.
type KeyProblem = (&'static str, Words);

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
pub(super) fn write_special_board(board: &SnakesBoard) -> Option<String> {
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

/// Returns the key of a line that [`lay_out`] reads. Without a header, only `grid` is such a line.
pub(super) fn layout_key(line: &str, has_header: bool) -> Option<&'static str> {
    let (key, value) = split_key(line);
    match without_case_or_accents(key).as_str() {
        "grid" | "cuadricula" if has_header || parse_grid(value).is_some() => Some("grid"),
        "path" if has_header => Some("path"),
        "cells" if has_header => Some("cells"),
        _ => None,
    }
}

/// Parses the board in a record's header. The callback `value` returns the value of a key.
pub(crate) fn board_from<'a>(
    value: impl Fn(&str) -> Option<&'a str>,
    known: &[Box<dyn CustomSquare>],
) -> Result<SnakesBoard, KeyProblem> {
    let ends = value("board").and_then(parse_pair);
    let (start, goal) = ends.ok_or(("board", expected("board 1-30")))?;
    let mut plan = BoardPlan { start, goal, jumps: Vec::new() };
    // The plan is checked after each line, so that an error points to the right one.
    plan.check().map_err(|faults| ("board", first_fault(faults)))?;
    for (key, kind, example) in
        [("snakes", JumpKind::Snake, "snakes 27-4"), ("ladders", JumpKind::Ladder, "ladders 3-11")]
    {
        let not_jumps = || (key, expected(example));
        for pair in value(key).ok_or_else(not_jumps)?.split_whitespace() {
            let (from, to) = parse_pair(pair).ok_or_else(not_jumps)?;
            plan.jumps.push(Jump { kind, from, to });
        }
        plan.check().map_err(|faults| (key, first_fault(faults)))?;
    }
    lay_out(&plan, None, value, known)
}

/// Creates the board of a valid `plan`, with the grid, the path and the cells that `value` returns.
/// The grid is `size`, if that is given.
pub(super) fn lay_out<'a>(
    plan: &BoardPlan,
    size: Option<Size>,
    value: impl Fn(&str) -> Option<&'a str>,
    known: &[Box<dyn CustomSquare>],
) -> Result<SnakesBoard, KeyProblem> {
    let size = match value("grid") {
        Some(text) => parse_grid(text).ok_or(("grid", expected("grid 5x6")))?,
        None => size.unwrap_or(SnakesBoard::default_size(plan.goal)),
    };
    if size.area() < plan.goal.0.into() {
        return Err((
            "grid",
            in_both_languages(|lang| lang.grid_too_small(size.area(), plan.goal)),
        ));
    }
    let mut board =
        SnakesBoard::on_grid(plan, size).map_err(|faults| ("grid", first_fault(faults)))?;
    if let Some(text) = value("path") {
        let path = parse_path(text).ok_or(("path", expected("path 5:1 5:2")))?;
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
) -> Result<(), Words> {
    let not_cells = || expected("cells 5=goose");
    let mut taken = BTreeSet::new();
    for (square, name) in parse_cells(text).ok_or_else(not_cells)? {
        let jump = board.jump(square);
        let cell = find_cell(known, |cell| cell.saved_name(), name)?;
        board.add_custom_square(square, cell).map_err(|_| not_cells())?;
        // A cell may be a snake or a ladder that does something more, but it may not hide one.
        let hides_jump = jump.is_some() && jump != board.jump(square);
        let is_new = taken.insert(square);
        if hides_jump || !is_new {
            return Err(in_both_languages(Lang::already_given));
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

fn expected(example: &str) -> Words {
    in_both_languages(|lang| lang.line_expected(example))
}

fn first_fault(BoardFaults(faults): BoardFaults) -> Words {
    in_both_languages(|lang| faults[0].text(lang))
}

// Maps

type PlacedCells = Vec<(Position, Box<dyn CustomCell>)>;

/// The mines of a map, and the custom cells that go on it.
pub(crate) type CustomMap = (MineBoard, PlacedCells);

fn cell_expected(lang: Lang) -> String {
    lang.line_expected("cell 1:3 treasure")
}

/// Returns the position and the name of each custom cell.
pub(crate) fn custom_cell_names(board: &MineBoard) -> impl Iterator<Item = (Position, String)> {
    board.custom_cells.iter().map(|(&at, cell)| (at, cell_name(&cell.saved_name())))
}

/// Returns the text of a file for `board`.
pub(super) fn write_special_map(board: &MineBoard) -> String {
    let mut lines = vec![format!("ludoteca map {VERSION}")];
    lines.extend(layout_rows(board));
    for (at, name) in custom_cell_names(board) {
        lines.push(format!("cell {} {name}", write_position(at)));
    }
    lines.join("\n") + "\n"
}

/// Parses the cells of each map in `source`, or returns `Ok(None)` if the file is in another
/// format. The callback `known` returns the custom cells that a map may have.
pub(crate) fn read_special_maps(
    source: &Source,
    known: impl Fn(MapPlan) -> Vec<Box<dyn CustomCell>>,
) -> Result<Option<Loaded<Vec<CustomMap>>>, FileError> {
    let Some(first_header) = find_header(source, "map")? else { return Ok(None) };
    let mut maps = Loaded { value: Vec::new(), notices: Vec::new() };
    let mut lines = Lines::new(source);
    let mut header = Some(first_header);
    let mut cells_above = Vec::new();
    let (above, _) = read_section(&mut lines, &mut cells_above)?;
    if let Some(line) = above.rows.first().map(|row| row.line).or(cells_above.pop()) {
        return Err(line.error(Lang::data_above_header));
    }
    maps.notices = above.notices;
    while let Some(this_header) = header {
        let mut cell_lines = Vec::new();
        let (grid, next_header) = read_section(&mut lines, &mut cell_lines)?;
        if grid.rows.is_empty() {
            return Err(this_header.error(Lang::rows_missing));
        }
        let Loaded { value: board, notices } = grid.into_map()?.into_board(source.name())?;
        let cells = parse_cell_lines(&board, &cell_lines, &known(board.plan()))?;
        maps.value.push((board, cells));
        maps.notices.extend(notices);
        header = next_header;
    }
    Ok(Some(maps))
}

/// Reads up to the next header, and returns the rows and that header. `cell` lines are set aside.
fn read_section<'a>(
    lines: &mut Lines<'a>,
    cell_lines: &mut Vec<Line<'a>>,
) -> Result<(TextGrid<'a>, Option<Line<'a>>), FileError> {
    let mut grid = TextGrid::default();
    while let Some(line) = lines.next() {
        if is_header(line, "map")? {
            return Ok((grid, Some(line)));
        }
        if split_key(line.text).0.eq_ignore_ascii_case("cell") {
            cell_lines.push(line);
            continue;
        }
        let is_above_header =
            || lines.clone().next().is_some_and(|next| is_header(next, "map") == Ok(true));
        match classify(line, grid.width(), false, &mut grid.notices) {
            LineKind::Row(row) => grid.push(row)?,
            LineKind::Words if grid.rows.is_empty() || is_above_header() => {
                grid.skip_title(line)?
            }
            LineKind::Words => return Err(line.error(cell_expected)),
            LineKind::Comment | LineKind::Blank => {}
        }
    }
    Ok((grid, None))
}

/// Returns the custom cells that `lines` put on `board`.
fn parse_cell_lines(
    board: &MineBoard,
    lines: &[Line],
    known: &[Box<dyn CustomCell>],
) -> Result<PlacedCells, FileError> {
    let mut cells = Vec::new();
    let mut taken = BTreeSet::new();
    for &line in lines {
        let parsed = parse_cell_line(line.text).filter(|&(at, _)| board.size().contains(at));
        let (at, name) = parsed.ok_or_else(|| line.error(cell_expected))?;
        if !taken.insert(at) {
            return Err(line.error(Lang::already_given));
        }
        let cell = find_cell(known, |cell| cell.saved_name(), name);
        cells.push((at, cell.map_err(|cause| line.error(|lang| cause.text(lang)))?));
    }
    Ok(cells)
}

/// Parses a line such as `cell 1:3 treasure` or `cell [01:03], treasure` into a position and a name.
fn parse_cell_line(line: &str) -> Option<(Position, &str)> {
    let (_key, rest) = split_key(line);
    let (row, rest) = split_number(rest)?;
    let (col, rest) = split_number(rest)?;
    let name = rest.trim_start_matches([']', ')']).trim_start().trim_start_matches([':', '=']);
    Some((parse_row_and_col(row, col)?, name))
}

/// Splits `text` after its first number, which may follow separators or an opening bracket.
fn split_number(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|c| is_separator(c) || ":([".contains(c));
    let length = text.find(|c: char| !c.is_ascii_digit())?;
    Some(text.split_at(length))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::files::{read_board_with_cells, write_board};
    use crate::mines::Opening;
    use crate::snakes::Rules;

    /// Names with characters that separate values or begin a comment elsewhere in a file.
    const NAMES: [&str; 6] = ["tag-#1", "#first", "link-a//b", "card-'x'", "list-[1;2]|", "7"];

    #[derive(Clone, Debug)]
    struct Named(&'static str);

    impl CustomSquare for Named {
        fn symbol(&self) -> char {
            '?'
        }

        fn act(&self, _: &mut Turn) {}

        fn saved_name(&self) -> String {
            self.0.to_owned()
        }
    }

    impl CustomCell for Named {
        fn symbol(&self) -> char {
            '?'
        }

        fn act(&self, _: &mut Opening) {}

        fn saved_name(&self) -> String {
            self.0.to_owned()
        }
    }

    #[test]
    fn a_board_keeps_cells_of_any_name() {
        for name in NAMES {
            let known: Vec<Box<dyn CustomSquare>> = vec![Box::new(Named(name))];
            let text =
                format!("ludoteca board 1\nboard 1-9\nsnakes\nladders\ncells 2={name} 3={name}\n");
            let read =
                read_board_with_cells(&Source::from_text("f", &text), Rules::default(), &known);
            assert_eq!(write_board(&read.unwrap().value), text);
        }
    }

    #[test]
    fn a_map_keeps_cells_of_any_name() {
        for name in NAMES {
            let known = |_| -> Vec<Box<dyn CustomCell>> { vec![Box::new(Named(name))] };
            let source = Source::from_text("f", &format!("ludoteca map 1\n*.\ncell 1:1 {name}\n"));
            let maps = read_special_maps(&source, known).unwrap().unwrap();
            assert_eq!(cell_name(&maps.value[0].1[0].1.saved_name()), name);
            assert_eq!(maps.notices, []);
        }
    }
}
