//! Position files: games in progress, as solvers exchange them or as this game prints them.

mod headed;
mod stream;
mod tiles;
mod words;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use self::stream::Stream;
use super::grid::cells::{Content, Role, is_all_cells, is_mostly_cells};
use super::grid::rows::Grid;
use super::grid::{Grids, Wanted};
use super::lines::Line;
use super::report::{Doubt, Report};
use super::{FileError, Loaded, Notice, Problem, Remark};
use crate::mines::{Field, MapPlan};
use crate::shell::io::{ReadProblem, open_to_read};

/// The positions in a file or a stream, one at a time.
///
/// A `.mine` position is yielded as soon as its last row arrives, and one that is refused does not
/// stop those after it. Input with no `.mine` header is read to its end, as pasted grids.
///
/// ```
/// use ludoteca::files::Positions;
///
/// let mut positions = Positions::new("game.mine", "3x2x1\nH10\nF10\n".as_bytes(), None);
/// let field = positions.next().unwrap()?.value;
/// assert_eq!((field.opened(), field.flags(), field.plan().mines()), (4, 1, 1));
/// assert!(positions.next().is_none());
/// # Ok::<(), ludoteca::files::FileError>(())
/// ```
pub struct Positions<R> {
    name: String,
    mines: Option<usize>,
    stream: Stream<R>,
    state: State,
    /// What is told of the text between the positions.
    around: Report,
}

enum State {
    /// Either form may come.
    Start,
    /// A `.mine` position this wide has been read, so only more of them may follow.
    Between(usize),
    /// A header has been refused, and the rows below it are not worth a message each.
    Refused,
    Pasted(Box<Grids>),
    Ended,
}

type Item = Result<Loaded<Field>, FileError>;

impl Positions<BufReader<File>> {
    /// Reads the file at `path`, which may be up to [`Source::MAX_BYTES`](super::Source::MAX_BYTES) long.
    pub fn from_path(path: &Path, mines: Option<usize>) -> Result<Self, FileError> {
        Ok(Self::new(&path.to_string_lossy(), BufReader::new(open_to_read(path)?), mines))
    }

    /// Returns `true` if the first position in the file does not say how many mines there are,
    /// as in a grid copied from the game.
    pub(crate) fn needs_mine_count(path: &Path) -> bool {
        let Ok(mut positions) = Self::from_path(path, None) else { return false };
        let count_needed = FileError::new(&positions.name, Problem::MinesNeeded);
        matches!(positions.next(), Some(Err(error)) if error == count_needed)
    }
}

impl<R: BufRead> Positions<R> {
    /// Reads from `reader`, which messages call `name`. It may be of any length, with up to
    /// [`Source::MAX_BYTES`](super::Source::MAX_BYTES) for each position.
    ///
    /// A pasted grid needs `mines`, the number of them in all. A header must agree with it.
    pub fn new(name: &str, reader: R, mines: Option<usize>) -> Self {
        let (stream, around) = (Stream::new(reader), Report::default());
        Self { name: name.to_owned(), mines, stream, state: State::Start, around }
    }

    /// What is left to tell after the last position: how many were pasted, or what followed them.
    pub fn finish(mut self) -> Vec<Notice> {
        if let State::Pasted(grids) = &mut self.state {
            self.around.take_remarks(&mut grids.around);
            if grids.count > 1 {
                self.around.remark(Remark::SeveralPositions(grids.count));
            }
        }
        self.around.into_notices(&self.name)
    }

    /// Reads on from the stream. It fails only where that cannot be read any further.
    fn read(&mut self) -> Result<Option<Item>, ReadProblem> {
        let (skipped, mut above) = (self.stream.renew_limit(), String::new());
        let is_first = matches!(self.state, State::Start);
        let header = headed::find_header(&mut self.stream, &mut above, is_first)?;
        let widths = match (std::mem::replace(&mut self.state, State::Ended), &header) {
            (State::Start, None) => return Ok(Some(self.begin_pasted(&above))),
            (State::Between(cols), _) => Some(cols),
            (State::Start, Some((size, ..))) => Some(size.cols),
            _ => None,
        };
        let mut grid = Grid::default();
        for line in Line::all(&above).filter(|_| widths.is_some()) {
            let line = Line { number: line.number.saturating_add(skipped), ..line };
            let Content { line, role, doubtful } = Content::of(line, |cols| Some(cols) == widths);
            match role {
                Role::Row
                    if is_all_cells(line.text)
                        || is_mostly_cells(line.text) && !line.text.contains(':') =>
                {
                    grid.report.blame(line, Problem::OutsidePosition);
                }
                Role::Nothing => doubtful.into_iter().for_each(|line| self.around.skip_text(line)),
                _ if is_first => grid.report.doubt(line, Doubt::Title),
                _ => self.around.skip_text(line),
            }
        }
        let Some((size, mines, header)) = header else {
            return Ok((grid.report.faults() > 0).then(|| Err(grid.report.into_error(&self.name))));
        };
        if let Err(error) = MapPlan::new(size, mines) {
            self.state = State::Refused;
            grid.report.blame(header.line(), Problem::Map(error));
            return Ok(Some(Err(grid.report.into_error(&self.name))));
        }
        headed::read_rows(&mut self.stream, size, &mut grid)?;
        (grid.size, grid.mines) = (Some((size, header.clone())), Some((mines, header)));
        grid.report.take_remarks(&mut self.around);
        self.state = State::Between(size.cols);
        Ok(Some(tiles::read(grid, self.mines, &self.name)))
    }

    fn begin_pasted(&mut self, text: &str) -> Item {
        let refusal = |report: Report| report.into_error(&self.name);
        let mut grids = Grids::new(text, Wanted::Positions).map_err(refusal)?;
        let first = grids.next().ok_or_else(|| refusal(grids.lack(Problem::NoPosition)))?;
        self.state = State::Pasted(Box::new(grids));
        self.read_pasted(first)
    }

    fn read_pasted(&self, mut grid: Grid) -> Item {
        // Without borders or headers, nothing tells two positions from one with a stray blank line.
        if let blocks @ 2.. = grid.blocks().len() {
            grid.report.remark(Remark::JoinedPosition(blocks));
        }
        tiles::read(grid, self.mines, &self.name)
    }
}

impl<R: BufRead> Iterator for Positions<R> {
    type Item = Result<Loaded<Field>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.state {
            State::Ended => None,
            State::Pasted(grids) => grids.next().map(|grid| self.read_pasted(grid)),
            _ => self.read().unwrap_or_else(|problem| {
                self.state = State::Ended;
                Some(Err(FileError::new(&self.name, problem)))
            }),
        }
    }
}
