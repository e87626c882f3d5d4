//! Reading positions, which are Minesweeper games in progress, and writing their odds.
//!
//! A position comes in the `.mine` format of the public solvers (`stream`), or as a grid pasted
//! from the game (`grid`). Either way, `tiles` turns its characters into a [`Field`].

mod stream;
mod tiles;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use serde::Serialize;

use self::stream::{Header, LineStream};
use super::grid::cells::{Classified, LineKind, classify, is_all_cells, is_mostly_cells};
use super::grid::rows::TextGrid;
use super::grid::{GridReader, Wanted};
use super::lines::{Line, Lines};
use super::notice::{Doubt, Remark};
use super::report::Report;
use super::{FileError, Loaded, Notice, Problem};
use crate::app::analysis::Odds;
use crate::app::io::{ReadProblem, open_to_read};
use crate::mines::{Field, MapPlan};

/// An iterator over the Minesweeper positions in a file or a stream.
///
/// A position in the `.mine` format is returned as soon as its last row arrives. An invalid one
/// yields an error, and the positions after it are still read. Input without a `.mine` header is
/// first read to its end, and then parsed as grids pasted from the game.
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
    stream: LineStream<R>,
    progress: Progress,
    /// The remarks about the text between the positions.
    between: Report,
}

/// How far the input has been read.
enum Progress {
    /// Nothing has been read, so the input may be in either format.
    Start,
    /// A `.mine` position has been read, so only more `.mine` positions may follow.
    AfterPosition {
        cols: usize,
    },
    /// A header was invalid. The rows below it are skipped, without a message for each.
    AfterBadHeader,
    Pasted(Box<GridReader>),
    Ended,
}

type Item = Result<Loaded<Field>, FileError>;

impl Positions<BufReader<File>> {
    /// Opens the file at `path`, to read its positions. [`Positions::new`] explains `mines`.
    ///
    /// Returns an error if the file cannot be opened, or is larger than
    /// [`Source::MAX_BYTES`](super::Source::MAX_BYTES).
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
    /// Creates an iterator over the positions in `reader`. Messages call the input `name`.
    ///
    /// `mines` is the total number of mines. A pasted grid needs it. A `.mine` position does not,
    /// but if it is given, the header must agree with it.
    ///
    /// The input may have any length, with up to [`Source::MAX_BYTES`](super::Source::MAX_BYTES)
    /// for each position.
    pub fn new(name: &str, reader: R, mines: Option<usize>) -> Self {
        Self {
            name: name.to_owned(),
            mines,
            stream: LineStream::new(reader),
            progress: Progress::Start,
            between: Report::default(),
        }
    }

    /// Returns the notices about the input as a whole, such as how many grids were pasted or that
    /// text follows them. Call this after the last position.
    pub fn finish(mut self) -> Vec<Notice> {
        if let Progress::Pasted(grids) = &mut self.progress {
            self.between.take_remarks(&mut grids.between);
            if grids.count > 1 {
                self.between.add_remark(Remark::SeveralPositions(grids.count));
            }
        }
        self.between.into_notices(&self.name)
    }

    /// Reads the next position from the stream. The outer error means that the stream itself cannot
    /// be read any further.
    fn read_from_stream(&mut self) -> Result<Option<Item>, ReadProblem> {
        let is_first = matches!(self.progress, Progress::Start);
        let lines_before = self.stream.begin_position();
        let (above, header) = self.stream.read_to_header(is_first)?;
        let cols = match (std::mem::replace(&mut self.progress, Progress::Ended), &header) {
            (Progress::Start, None) => return Ok(Some(self.start_pasted(&above))),
            (Progress::Start, Some(header)) => Some(header.size.cols),
            (Progress::AfterPosition { cols }, _) => Some(cols),
            _ => None,
        };
        let mut grid = TextGrid::default();
        if let Some(cols) = cols {
            for line in Lines::new(&above) {
                let line = Line { number: line.number.saturating_add(lines_before), ..line };
                self.report_stray_line(line, cols, is_first, &mut grid.report);
            }
        }

        let Some(Header { size, mines, row }) = header else {
            return Ok(grid.report.has_problems().then(|| Err(grid.report.into_error(&self.name))));
        };
        if let Err(error) = MapPlan::new(size, mines) {
            self.progress = Progress::AfterBadHeader;
            grid.report.add_problem(row.line(), Problem::Map(error));
            return Ok(Some(Err(grid.report.into_error(&self.name))));
        }
        self.stream.read_rows(size, &mut grid)?;
        grid.size = Some((size, row.clone()));
        grid.mines = Some((mines, row));
        grid.report.take_remarks(&mut self.between);
        self.progress = Progress::AfterPosition { cols: size.cols };
        Ok(Some(tiles::read(grid, self.mines, &self.name)))
    }

    /// Reports a line outside any `.mine` position. A row is an error, and other text is skipped.
    fn report_stray_line(&mut self, line: Line, cols: usize, is_first: bool, report: &mut Report) {
        let Classified { line, kind, doubtful } = classify(line, |width| width == cols);
        let has_cells =
            is_all_cells(line.text) || (is_mostly_cells(line.text) && !line.text.contains(':'));
        match kind {
            LineKind::Row if has_cells => report.add_problem(line, Problem::OutsidePosition),
            LineKind::Empty => {
                if let Some(whole_line) = doubtful {
                    self.between.add_skipped_text(whole_line);
                }
            }
            _ if is_first => report.add_doubt(line, Doubt::Title),
            _ => self.between.add_skipped_text(line),
        }
    }

    fn start_pasted(&mut self, text: &str) -> Item {
        let (first, grids) = GridReader::start(&self.name, text, Wanted::Positions)?;
        self.progress = Progress::Pasted(Box::new(grids));
        self.read_pasted(first)
    }

    fn read_pasted(&self, mut grid: TextGrid) -> Item {
        // Without borders or headers, two positions look like one with a stray blank line.
        let blocks = grid.blocks().len();
        if blocks > 1 {
            grid.report.add_remark(Remark::JoinedPosition(blocks));
        }
        tiles::read(grid, self.mines, &self.name)
    }
}

impl<R: BufRead> Iterator for Positions<R> {
    type Item = Result<Loaded<Field>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.progress {
            Progress::Ended => None,
            Progress::Pasted(grids) => grids.next().map(|grid| self.read_pasted(grid)),
            _ => self.read_from_stream().unwrap_or_else(|problem| {
                self.progress = Progress::Ended;
                Some(Err(FileError::new(&self.name, problem)))
            }),
        }
    }
}

/// Appends `odds` to `line` as a JSON object, without a line ending.
///
/// Each probability is written with enough digits to be parsed back into exactly the same number.
///
/// ```
/// use ludoteca::analysis::Odds;
/// use ludoteca::files::{Positions, write_odds_json};
///
/// let field = Positions::new("-", "4x1x1\nH1HH".as_bytes(), None).next().unwrap()?.value;
/// let mut line = String::new();
/// write_odds_json(&Odds::of(&field)?, &mut line);
/// assert_eq!(line, r#"{"exact":true,"odds":[[0.5,null,0.5,0.0]]}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_odds_json(odds: &Odds, line: &mut String) {
    #[derive(Serialize)]
    struct OddsJson {
        exact: bool,
        /// Row by row, with `null` for an open cell.
        odds: Vec<Vec<Option<f64>>>,
    }
    let rows = odds.rows().map(Iterator::collect).collect();
    let json = OddsJson { exact: odds.is_exact(), odds: rows };
    // Serializing numbers cannot fail.
    line.push_str(&serde_json::to_string(&json).unwrap_or_default());
}
