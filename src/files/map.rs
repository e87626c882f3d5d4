//! Map files: what the cells of a grid mean, and whether its numbers agree with its mines.

use std::collections::VecDeque;

use super::grid::cells::{is_all_cells, position_header, width};
use super::grid::rows::{Grid, Shown, UNREAD};
use super::grid::{Grids, Wanted};
use super::lines::Line;
use super::report::{Doubt, Report};
use super::special::{is_ordinary_map, refuse_special_map, write_special_map};
use super::{FileError, Loaded, Notice, Problem, Remark, Source};
use crate::engine::{Board, Matrix, Position};
use crate::mines::{MapError, MapPlan, MineBoard};

/// Reads one map or more, or fails at the first bad one. With several, a notice says how many.
pub fn read_maps(source: &Source) -> Result<Loaded<Vec<MineBoard>>, FileError> {
    let (mut maps, mut all) = (Maps::new(source)?, Loaded { value: vec![], notices: vec![] });
    for map in &mut maps {
        let Loaded { value, notices } = map?;
        all.value.push(value);
        all.notices.extend(notices);
    }
    all.notices.extend(maps.finish());
    Ok(all)
}

/// Reads a file that must hold exactly one map.
pub fn read_map(source: &Source) -> Result<Loaded<MineBoard>, FileError> {
    let mut maps = Maps::new(source)?;
    let mut only = maps.next().ok_or_else(|| FileError::new(source.name(), Problem::NoMap))??;
    while maps.next_draft().is_some() {}
    if maps.count > 1 {
        return Err(FileError::new(source.name(), Problem::SeveralMaps(maps.count)));
    }
    only.notices.extend(maps.finish());
    Ok(only)
}

/// The map as a file: rows such as `M1O`.
///
/// A map of one row gets the header `1 cols`, or several in a file would read as one map,
/// double-spaced.
///
/// A map with cells or neighbours of your own is written in a format that keeps its cells.
pub fn write_map(board: &MineBoard) -> String {
    if !is_ordinary_map(board) {
        return write_special_map(board);
    }
    let size = board.size();
    let mut text = if size.rows == 1 { format!("1 {}\n", size.cols) } else { String::new() };
    for row in board.cells().rows() {
        text.extend(row.iter().map(|cell| cell.symbol()));
        text.push('\n');
    }
    text
}

/// The maps in a file, one at a time and at least one. A bad one does not stop those after it.
pub(crate) struct Maps {
    name: String,
    grids: Grids,
    ready: VecDeque<Draft>,
    count: usize,
}

impl Maps {
    pub(crate) fn new(source: &Source) -> Result<Self, FileError> {
        refuse_special_map(source)?;
        let (name, text) = (source.name().to_owned(), source.text());
        let mut top =
            Line::all(text).filter(|line| is_all_cells(line.text) || line.text.contains('×'));
        if let Some(header) = top.next().filter(|line| position_header(line.text).is_some())
            && top.next().is_none_or(|row| {
                position_header(header.text).is_some_and(|(size, _)| size.cols == width(row.text))
            })
        {
            return Err(Report::of(header, Problem::PositionHeader).into_error(&name));
        }
        let mut grids =
            Grids::new(text, Wanted::Maps).map_err(|report| report.into_error(&name))?;
        let first = grids.next().ok_or_else(|| grids.lack(Problem::NoMap).into_error(&name))?;
        Ok(Self { name, grids, ready: one_or_several(first), count: 0 })
    }

    /// What is left to tell after the last map.
    pub(crate) fn finish(mut self) -> Vec<Notice> {
        if self.count > 1 {
            self.grids.around.remark(Remark::SeveralMaps(self.count));
        }
        self.grids.around.into_notices(&self.name)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.ready.is_empty()
    }

    /// Always leaves another one ready, if the file has one.
    fn next_draft(&mut self) -> Option<Draft> {
        let draft = self.ready.pop_front()?;
        if self.ready.is_empty() {
            self.ready.extend(self.grids.next().into_iter().flat_map(one_or_several));
        }
        self.count += 1;
        Some(draft)
    }
}

impl Iterator for Maps {
    type Item = Result<Loaded<MineBoard>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let Draft { is_mine, report, .. } = self.next_draft()?;
        Some(match is_mine.as_ref().map(MineBoard::from_mines) {
            Some(Ok(board)) => report.conclude(&self.name, board),
            Some(Err(error)) => Err(FileError::new(&self.name, Problem::Map(error))),
            None => Err(report.into_error(&self.name)),
        })
    }
}

/// Blank lines may part several maps, or be strewn through one. The numbers and the shapes tell.
fn one_or_several(grid: Grid) -> VecDeque<Draft> {
    let blocks = grid.blocks();
    if blocks.len() < 2 {
        return [Draft::of(grid)].into();
    }
    let mut above = grid.report.clone();
    // A map of one row is written with a header, so a row on its own is part of a taller map.
    let has_lone_row = blocks.iter().any(|block| block.height == 1);
    let (mut whole, mut parts) =
        (Draft::of(grid), Vec::from_iter(blocks.into_iter().map(Draft::of)));
    let faults_apart =
        above.faults() + parts.iter().map(|part| part.report.faults()).sum::<usize>();
    let are_alike = parts.iter().all(|part| part.plan.is_some() && part.plan == parts[0].plan);
    let are_a_batch = !has_lone_row
        && parts.iter().all(|part| part.shows_every_number)
        && (are_alike || !whole.shows_every_number);
    match (whole.report.faults(), faults_apart) {
        (0, 0) if !are_a_batch => whole.report.remark(Remark::JoinedBlocks(parts.len())),
        (0, 1..) => {}
        (together, apart)
            if above.faults() == 0 && apart + usize::from(has_lone_row) <= together =>
        {
            parts[0].report.take_remarks(&mut above);
            return parts.into();
        }
        _ => {}
    }
    [whole].into()
}

/// A grid read as a map.
struct Draft {
    /// Both are `None` where the report has a fault.
    is_mine: Option<Matrix<bool>>,
    plan: Option<MapPlan>,
    /// As in a map that a program wrote.
    shows_every_number: bool,
    report: Report,
}

impl Draft {
    fn of(mut grid: Grid) -> Self {
        // Other programs have other signs for a mine. One counts where neither of ours is used.
        let others =
            if grid.shown == Shown::Board { ["XF"].as_slice() } else { &["Xx", "#", "Bb", "9"] };
        let has_ours = grid.has("Mm*");
        let signs = others.iter().find(|signs| !has_ours && grid.has(signs)).unwrap_or(&"Mm*");
        let cells = grid.cells(|at, c| match c {
            'O' | 'o' | '.' | '0'..='8' => None,
            _ if signs.contains(c) => None,
            _ if "XFH?".contains(c.to_ascii_uppercase()) => Some(Problem::InProgress(at, c)),
            _ => Some(Problem::NotACell(at, c)),
        });
        let Some(cells) = cells else {
            return Self {
                is_mine: None,
                plan: None,
                shows_every_number: false,
                report: grid.report,
            };
        };
        let is_mine = Matrix::from_fn(cells.size(), |at| signs.contains(cells[at]));
        let mines = is_mine.items().iter().filter(|&&is_mine| is_mine).count();
        let plan = MapPlan::new(cells.size(), mines);
        let (wrong, unnumbered) = compare_numbers(&cells, &is_mine);

        let (has_numbers, report) = (grid.has("12345678"), &mut grid.report);
        let line = |at: Position| grid.rows[at.row].line();
        let stand_in = cells.size().positions().find(|&at| !has_ours && is_mine[at]);
        match (stand_in, wrong.first()) {
            (Some(at), _) if "XxF#".contains(cells[at]) && (plan.is_err() || !wrong.is_empty()) => {
                if report.faults() == 0 {
                    report.blame(line(at), Problem::InProgress(at, cells[at]));
                }
            }
            (_, Some(&(at, _))) if mines == 0 && report.faults() == 0 => {
                report.blame(line(at), Problem::NoMines)
            }
            _ => {
                let errors =
                    wrong.iter().map(|&(at, mines)| (at, MapError::WrongNumber(at, mines)));
                for (at, error) in
                    errors.chain(plan.err().map(|error| (Position::new(0, 0), error)))
                {
                    report.blame(line(at), Problem::Map(error));
                }
            }
        }
        if let Some((stated, row)) = grid.mines.as_ref().filter(|(stated, _)| *stated != mines)
            && report.faults() == 0
        {
            report.blame(row.line(), Problem::WrongMines { stated: *stated, found: mines });
        }
        if let Some(at) = stand_in {
            report.doubt(line(at), Doubt::Mine(cells[at]));
        }
        if let Some(at) = unnumbered.filter(|_| has_numbers && grid.shown != Shown::Loss) {
            report.doubt(line(at), Doubt::Unnumbered(at));
        }
        let plan = plan.ok().filter(|_| report.faults() == 0);
        let is_mine = plan.and(Some(is_mine));
        Self { is_mine, plan, shows_every_number: unnumbered.is_none(), report: grid.report }
    }
}

/// The numbers that are wrong, each with the right one; and the first cell that lacks its number.
fn compare_numbers(
    cells: &Matrix<char>,
    is_mine: &Matrix<bool>,
) -> (Vec<(Position, u8)>, Option<Position>) {
    let (size, mut wrong, mut unnumbered) = (cells.size(), Vec::new(), None);
    for at in size.positions().filter(|&at| !is_mine[at] && cells[at] != UNREAD) {
        let actual: u8 = size.neighbours(at).map(|near| u8::from(is_mine[near])).sum();
        match cells[at].to_digit(10).unwrap_or(0) {
            shown if shown == u32::from(actual) => {}
            0 => unnumbered = unnumbered.or(Some(at)),
            // A number beside a cell that could not be read has the benefit of the doubt.
            _ if size.neighbours(at).any(|near| cells[near] == UNREAD) => {}
            _ => wrong.push((at, actual)),
        }
    }
    (wrong, unnumbered)
}
