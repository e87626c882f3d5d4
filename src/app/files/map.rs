//! Reading and writing Minesweeper maps, and checking that their numbers agree with their mines.

use std::collections::VecDeque;

use super::grid::cells::{is_all_cells, position_header, width};
use super::grid::rows::{Origin, TextGrid, UNREAD};
use super::grid::{GridReader, Wanted};
use super::lines::{Line, Lines};
use super::notice::{Doubt, Remark};
use super::report::{Report, line_error};
use super::special::{refuse_special_map, write_special_map};
use super::{FileError, Loaded, Notice, Problem, Source};
use crate::engine::{Board, Matrix, Position};
use crate::mines::{MapError, MapPlan, MineBoard};

/// The usual symbols for a mine.
const MINE_SYMBOLS: &str = "Mm*";

/// Parses all the Minesweeper maps in a file. If there are several, a notice says how many.
///
/// Returns an error if the file has no map, or for the first map that is not valid.
pub fn read_maps(source: &Source) -> Result<Loaded<Vec<MineBoard>>, FileError> {
    let mut maps = Maps::new(source)?;
    let mut all = Loaded { value: Vec::new(), notices: Vec::new() };
    for map in &mut maps {
        let Loaded { value, notices } = map?;
        all.value.push(value);
        all.notices.extend(notices);
    }
    all.notices.extend(maps.finish());
    Ok(all)
}

/// Parses the one Minesweeper map in a file.
///
/// Returns an error if the map is not valid, or if the file does not have exactly one map.
pub fn read_map(source: &Source) -> Result<Loaded<MineBoard>, FileError> {
    let mut maps = Maps::new(source)?;
    let Some(first) = maps.next() else {
        return Err(FileError::new(source.name(), Problem::NoMap));
    };
    let mut map = first?;
    // Count the remaining maps, for the error message.
    while maps.next_draft().is_some() {}
    if maps.count > 1 {
        return Err(FileError::new(source.name(), Problem::SeveralMaps(maps.count)));
    }
    map.notices.extend(maps.finish());
    Ok(map)
}

/// Returns the text of a map file, with one line such as `M1O` for each row.
///
/// A map of one row also gets the header `1 cols`. Without it, several such maps in one file would
/// be read as a single, double-spaced map.
///
/// A map with custom cells or neighbours is written in Ludoteca's own format, which keeps the cells.
pub fn write_map(board: &MineBoard) -> String {
    if board.has_custom_parts() {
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

/// An iterator over the maps in a file, of which there is at least one.
///
/// An invalid map yields an error, and the maps after it are still read.
pub(crate) struct Maps {
    name: String,
    grids: GridReader,
    /// The maps that have been read ahead. This is empty only at the end of the file.
    ready: VecDeque<MapDraft>,
    count: usize,
}

impl Maps {
    pub(crate) fn new(source: &Source) -> Result<Self, FileError> {
        refuse_special_map(source)?;
        if let Some(header) = leading_position_header(source.text()) {
            return Err(line_error(source.name(), header, Problem::PositionHeader));
        }
        let (first, grids) = GridReader::start(source.name(), source.text(), Wanted::Maps)?;
        Ok(Self {
            name: source.name().to_owned(),
            grids,
            ready: split_maps(first).into(),
            count: 0,
        })
    }

    /// Returns the notices about the file as a whole. Call this after the last map.
    pub(crate) fn finish(mut self) -> Vec<Notice> {
        if self.count > 1 {
            self.grids.between.add_remark(Remark::SeveralMaps(self.count));
        }
        self.grids.between.into_notices(&self.name)
    }

    /// Returns `true` if there are no more maps.
    pub(crate) fn is_done(&self) -> bool {
        self.ready.is_empty()
    }

    fn next_draft(&mut self) -> Option<MapDraft> {
        let draft = self.ready.pop_front()?;
        if self.ready.is_empty()
            && let Some(grid) = self.grids.next()
        {
            self.ready.extend(split_maps(grid));
        }
        self.count += 1;
        Some(draft)
    }
}

impl Iterator for Maps {
    type Item = Result<Loaded<MineBoard>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_draft()?.into_board(&self.name))
    }
}

/// Reads all the rows of `grid` as one map.
pub(super) fn read_grid(file: &str, grid: TextGrid) -> Result<Loaded<MineBoard>, FileError> {
    MapDraft::new(grid).into_board(file)
}

/// Returns the header of a `.mine` position, if the text begins with one instead of with a map.
fn leading_position_header(text: &str) -> Option<Line<'_>> {
    let mut lines =
        Lines::new(text).filter(|line| is_all_cells(line.text) || line.text.contains('×'));
    let header = lines.next()?;
    let (size, _) = position_header(header.text)?;
    // `1X2X3` could also be a row of a map, so the next row must have the width that it states.
    lines.next().is_none_or(|row| width(row.text) == size.cols).then_some(header)
}

/// Reads `grid` as one map, or as several if its blank lines turn out to separate maps.
fn split_maps(grid: TextGrid) -> Vec<MapDraft> {
    let blocks = grid.blocks();
    if blocks.len() < 2 {
        return vec![MapDraft::new(grid)];
    }
    let mut earlier = grid.report.clone();
    // A map of one row is written with a header, so a row on its own is part of a taller map.
    let has_lone_row = blocks.iter().any(|block| block.height == 1);

    // Try both readings, and prefer the one with fewer problems.
    let mut whole = MapDraft::new(grid);
    let mut parts: Vec<_> = blocks.into_iter().map(MapDraft::new).collect();
    let problems_together = whole.report.problem_count();
    let problems_apart = earlier.problem_count()
        + parts.iter().map(|part| part.report.problem_count()).sum::<usize>();

    let are_alike =
        parts.iter().all(|part| part.plan().is_some() && part.plan() == parts[0].plan());
    let look_like_batch = !has_lone_row
        && parts.iter().all(|part| part.shows_every_number)
        && (are_alike || !whole.shows_every_number);
    if problems_together == 0 && problems_apart == 0 && !look_like_batch {
        whole.report.add_remark(Remark::JoinedBlocks(parts.len()));
        return vec![whole];
    }
    let is_better_apart = if has_lone_row {
        problems_apart < problems_together
    } else {
        problems_apart <= problems_together
    };
    if is_better_apart && !earlier.has_problems() {
        parts[0].report.take_remarks(&mut earlier);
        return parts;
    }
    vec![whole]
}

/// The result of reading a grid as a map.
struct MapDraft {
    /// The plan, and a matrix that is `true` at each mine. `None` if the report has a problem.
    mines: Option<(MapPlan, Matrix<bool>)>,
    /// Whether every cell beside a mine shows its number, as in a map that a program wrote.
    shows_every_number: bool,
    report: Report,
}

impl MapDraft {
    fn new(mut grid: TextGrid) -> Self {
        let symbols = mine_symbols(&grid);
        let cells = grid.read_cells(|at, c| match c {
            'O' | 'o' | '.' | '0'..='8' => None,
            _ if symbols.contains(c) => None,
            _ if "XFH?".contains(c.to_ascii_uppercase()) => Some(Problem::InProgress(at, c)),
            _ => Some(Problem::NotACell(at, c)),
        });
        let Some(cells) = cells else {
            return Self { mines: None, shows_every_number: false, report: grid.report };
        };
        let is_mine = Matrix::from_fn(cells.size(), |at| symbols.contains(cells[at]));
        let mines = is_mine.items().iter().filter(|&&is_mine| is_mine).count();
        let plan = MapPlan::new(cells.size(), mines);
        let (wrong_numbers, unnumbered) = check_numbers(&cells, &is_mine);
        let unusual_mine =
            cells.size().positions().find(|&at| symbols != MINE_SYMBOLS && is_mine[at]);

        let has_numbers = grid.has_any("12345678");
        let has_only_numbers =
            has_numbers && grid.rows.iter().flat_map(|row| &row.cells).all(char::is_ascii_digit);
        let line = |at: Position| grid.rows[at.row].line();
        let report = &mut grid.report;
        let is_inconsistent = plan.is_err() || !wrong_numbers.is_empty();
        match (unusual_mine, wrong_numbers.first()) {
            // The symbol was not a mine after all, but a hidden cell or a flag.
            (Some(at), _) if is_inconsistent && "XxF#".contains(cells[at]) => {
                if !report.has_problems() {
                    report.add_problem(line(at), Problem::InProgress(at, cells[at]));
                }
            }
            (_, Some(&(at, _))) if mines == 0 && !report.has_problems() => {
                report.add_problem(line(at), Problem::NoMines);
            }
            _ => {
                for &(at, actual) in &wrong_numbers {
                    report.add_problem(line(at), Problem::Map(MapError::WrongNumber(at, actual)));
                }
                if let Err(error) = plan {
                    report.add_problem(line(Position::new(0, 0)), Problem::Map(error));
                }
            }
        }
        if let Some((stated, row)) = &grid.mines
            && *stated != mines
            && !report.has_problems()
        {
            report.add_problem(row.line(), Problem::WrongMines { stated: *stated, found: mines });
        }
        if let Some(at) = unusual_mine {
            report.add_doubt(line(at), Doubt::Mine(cells[at]));
        }
        if let Some(at) = unnumbered
            && has_numbers
            && grid.origin != Origin::LostGame
        {
            report.add_doubt(line(at), Doubt::Unnumbered(at));
        }
        // Such a file is usually not a grid at all, but a list of the mines' coordinates.
        if has_only_numbers && report.has_problems() {
            *report = Report::with_problem(line(Position::new(0, 0)), Problem::NoMines);
        }
        let mines = match plan {
            Ok(plan) if !report.has_problems() => Some((plan, is_mine)),
            _ => None,
        };
        Self { mines, shows_every_number: unnumbered.is_none(), report: grid.report }
    }

    fn into_board(self, file: &str) -> Result<Loaded<MineBoard>, FileError> {
        let Some((_, is_mine)) = self.mines else { return Err(self.report.into_error(file)) };
        let board = MineBoard::from_mines(&is_mine).map_err(|error| FileError::new(file, error))?;
        self.report.into_result(file, board)
    }

    fn plan(&self) -> Option<MapPlan> {
        self.mines.as_ref().map(|&(plan, _)| plan)
    }
}

/// Returns the symbols that mean a mine in `grid`. Those of other programs count only if the grid
/// has none of the usual ones.
fn mine_symbols(grid: &TextGrid) -> &'static str {
    let candidates: &[&str] = match grid.origin {
        // At the end of a won game, every cell that is still hidden or flagged is a mine.
        Origin::Game => &[MINE_SYMBOLS, "XF"],
        _ => &[MINE_SYMBOLS, "Xx", "#", "Bb", "9"],
    };
    candidates.iter().copied().find(|symbols| grid.has_any(symbols)).unwrap_or(MINE_SYMBOLS)
}

/// Returns the cells whose number is wrong, each with the right number, and the first cell that
/// touches a mine but shows no number.
fn check_numbers(
    cells: &Matrix<char>,
    is_mine: &Matrix<bool>,
) -> (Vec<(Position, u8)>, Option<Position>) {
    let size = cells.size();
    let mut wrong = Vec::new();
    let mut unnumbered = None;
    for at in size.positions().filter(|&at| !is_mine[at] && cells[at] != UNREAD) {
        let actual = size.neighbours(at).filter(|&near| is_mine[near]).count() as u8;
        match cells[at].to_digit(10).unwrap_or(0) {
            shown if shown == u32::from(actual) => {}
            0 => unnumbered = unnumbered.or(Some(at)),
            // A number beside a cell that could not be read may still be right.
            _ if size.neighbours(at).any(|near| cells[near] == UNREAD) => {}
            _ => wrong.push((at, actual)),
        }
    }
    (wrong, unnumbered)
}
