//! A variant's map: its mines, and then its custom cells. The numbers are left out, because they
//! depend on which cells the variant treats as neighbours.
//!
//! ```text
//! ludoteca map 1
//! *...
//! ..*.
//! cell 1:3 treasure
//! ```

use std::collections::BTreeSet;

use super::SpecialProblem::{Expected, MapOfAVariant, Repeated};
use super::{Section, VERSION, cell_name, find_cell, sections, split_key};
use crate::app::files::grid::cells::{Classified, LineKind, classify};
use crate::app::files::grid::rows::TextGrid;
use crate::app::files::lines::{Line, is_separator};
use crate::app::files::map::read_grid;
use crate::app::files::notice::Doubt;
use crate::app::files::parsing::{layout_rows, parse_row_and_col, write_position};
use crate::app::files::report::{Report, line_error};
use crate::app::files::{FileError, Loaded, Problem, Source};
use crate::engine::{Board, Position};
use crate::mines::{CustomCell, MapPlan, MineBoard};

type PlacedCells = Vec<(Position, Box<dyn CustomCell>)>;

/// The mines of a map, and the custom cells that go on it.
pub(crate) type CustomMap = (MineBoard, PlacedCells);

const EXAMPLE_ROW: &str = "*..*";
const EXAMPLE_CELL: &str = "cell 1:3 treasure";

/// Returns the position and the name of each custom cell.
pub(crate) fn custom_cell_names(board: &MineBoard) -> impl Iterator<Item = (Position, String)> {
    board.custom_cells.iter().map(|(&at, cell)| (at, cell_name(&cell.saved_name())))
}

/// Returns the text of a file for `board`.
pub(in crate::app::files) fn write_special_map(board: &MineBoard) -> String {
    let mut lines = vec![format!("ludoteca map {VERSION}")];
    lines.extend(layout_rows(board));
    for (at, name) in custom_cell_names(board) {
        lines.push(format!("cell {} {name}", write_position(at)));
    }
    lines.join("\n") + "\n"
}

/// Returns an error if `source` is in this format. The standard game would play such a map without
/// its cells, or with other neighbours.
pub(in crate::app::files) fn refuse_special_map(source: &Source) -> Result<(), FileError> {
    if sections(source, "map", &mut Report::default())?.is_empty() {
        return Ok(());
    }
    Err(FileError::new(source.name(), MapOfAVariant))
}

/// Parses the cells of each map in `source`, or returns `Ok(None)` if the file is in another
/// format. The callback `known` returns the custom cells that a map may have.
pub(crate) fn read_special_maps(
    source: &Source,
    known: impl Fn(MapPlan) -> Vec<Box<dyn CustomCell>>,
) -> Result<Option<Loaded<Vec<CustomMap>>>, FileError> {
    let file = source.name();
    let mut report = Report::default();
    let sections = sections(source, "map", &mut report)?;
    let Some(last) = sections.last() else { return Ok(None) };
    let mut maps = Loaded { value: Vec::new(), notices: report.into_notices(file) };
    for section in &sections {
        let is_last = section.header.number == last.header.number;
        let (grid, cell_lines) = split_section(section, is_last);
        let Loaded { value: board, notices } = read_grid(file, grid)?;
        let cells = parse_cells(file, &board, &cell_lines, &known(board.plan()))?;
        maps.value.push((board, cells));
        maps.notices.extend(notices);
    }
    Ok(Some(maps))
}

/// Returns the rows of a section, and its `cell` lines.
fn split_section<'a>(section: &Section<'a>, is_last: bool) -> (TextGrid, Vec<Line<'a>>) {
    let mut grid = TextGrid::default();
    let mut cell_lines = Vec::new();
    for (index, &whole_line) in section.lines.iter().enumerate() {
        if split_key(whole_line.text).0.eq_ignore_ascii_case("cell") {
            cell_lines.push(whole_line);
            continue;
        }
        let fits = |width| grid.rows.first().is_none_or(|first| first.cells.len() == width);
        let Classified { line, kind, doubtful } = classify(whole_line, fits);
        if doubtful.is_some() {
            grid.report.add_doubt(whole_line, Doubt::Comment);
        }
        let is_above_next_header = !is_last && index + 1 == section.lines.len();
        match kind {
            LineKind::Row => grid.push(line),
            LineKind::Words if !grid.has_begun() || is_above_next_header => {
                grid.report.add_doubt(line, Doubt::Title);
            }
            LineKind::Words => grid.report.add_problem(line, Expected(EXAMPLE_CELL).into()),
            LineKind::Empty => {}
        }
    }
    if !grid.has_begun() {
        grid.report.add_problem(section.header, Expected(EXAMPLE_ROW).into());
    }
    (grid, cell_lines)
}

/// Returns the custom cells that `lines` put on `board`.
fn parse_cells(
    file: &str,
    board: &MineBoard,
    lines: &[Line],
    known: &[Box<dyn CustomCell>],
) -> Result<PlacedCells, FileError> {
    let mut cells = Vec::new();
    let mut taken = BTreeSet::new();
    for &line in lines {
        let error = |problem| line_error(file, line, Problem::Special(problem));
        let parsed = parse_cell_line(line.text).filter(|&(at, _)| board.size().contains(at));
        let (at, name) = parsed.ok_or_else(|| error(Expected(EXAMPLE_CELL)))?;
        if !taken.insert(at) {
            return Err(error(Repeated));
        }
        cells.push((at, find_cell(known, |cell| cell.saved_name(), name).map_err(error)?));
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
