//! A map of a variant: where its mines are, and then its own cells. Its numbers are left out,
//! because they depend on the variant's neighbours.
//!
//! ```text
//! ludoteca map 1
//! *...
//! ..*.
//! cell 1:3 treasure
//! ```

use super::cells::{Cells, cell_name, find_cell};
use super::problem::SpecialProblem;
use super::sections::{Line, parse_place, refusal, sections};
use crate::engine::{Board, Matrix, Position, Size};
use crate::files::{FileError, Problem, Source};
use crate::mines::{MapPlan, MineBoard, MineMatrix, Reveal};

const HEADER: &str = "ludoteca map 1";

/// Returns the position and the name of each custom cell.
pub(crate) fn custom_cell_names(board: &MineBoard) -> impl Iterator<Item = (Position, String)> {
    board.custom_cells().map(|at| (at, cell_name(board.cells()[at].as_ref())))
}

pub(in crate::files) fn write_special_map(board: &MineBoard) -> String {
    let mut text = format!("{HEADER}\n");
    for row in board.cells().rows() {
        text.extend(
            row.iter().map(|cell| if cell.activate() == Reveal::Explode { '*' } else { '.' }),
        );
        text.push('\n');
    }
    text.extend(
        custom_cell_names(board)
            .map(|(at, name)| format!("cell {}:{} {name}\n", at.row + 1, at.col + 1)),
    );
    text
}

/// The exercise's own game would play such a map without its cells, or with other neighbours.
pub(in crate::files) fn refuse_special_map(source: &Source) -> Result<(), FileError> {
    match sections(source, HEADER).transpose()? {
        Some(_) => {
            Err(FileError::new(source.name(), Problem::Special(SpecialProblem::MapOfAVariant)))
        }
        None => Ok(()),
    }
}

/// The cells of each map in `source`, or `None` if the file is in some other format.
pub(crate) fn read_special_maps(
    source: &Source,
    known: impl Fn(MapPlan) -> Cells<Reveal>,
) -> Option<Result<Vec<MineMatrix>, FileError>> {
    let read_all =
        |maps: Vec<Vec<Line>>| maps.iter().map(|lines| read_one(source, lines, &known)).collect();
    Some(sections(source, HEADER)?.and_then(read_all))
}

fn read_one(
    source: &Source,
    lines: &[Line],
    known: impl Fn(MapPlan) -> Cells<Reveal>,
) -> Result<MineMatrix, FileError> {
    let blame = |line: &Line, problem| refusal(source, *line, Problem::Special(problem));
    let (cells, rows): (Vec<Line>, Vec<Line>) =
        lines[1..].iter().partition(|(_, text)| text.starts_with("cell"));
    let size = Size::new(rows.len(), rows.first().map_or(0, |(_, text)| text.len()));
    let is_row =
        |text: &str| text.len() == size.cols && text.chars().all(|cell| "*.".contains(cell));
    if let Some(line) = rows.iter().find(|(_, text)| !is_row(text)) {
        return Err(blame(line, SpecialProblem::Expected("*..*")));
    }
    let is_mine = Matrix::from_fn(size, |at| rows[at.row].1.as_bytes()[at.col] == b'*');
    let board = MineBoard::from_mines(&is_mine)
        .map_err(|error| refusal(source, lines[0], Problem::Map(error)))?;

    let (mut matrix, mut is_taken) = (board.cells().clone(), Matrix::filled(size, false));
    let known = known(board.plan());
    for line in &cells {
        let placed = place_and_name(line.1).filter(|&(at, _)| size.contains(at));
        let (at, name) =
            placed.ok_or_else(|| blame(line, SpecialProblem::Expected("cell 1:3 treasure")))?;
        if std::mem::replace(&mut is_taken[at], true) {
            return Err(blame(line, SpecialProblem::Repeated));
        }
        matrix[at] = find_cell(&known, name).map_err(|problem| blame(line, problem))?;
    }
    Ok(matrix)
}

fn place_and_name(line: &str) -> Option<(Position, &str)> {
    let ["cell", place, name] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    Some((parse_place(place)?, name))
}
