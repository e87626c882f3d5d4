//! Position files: games in progress, as solvers exchange them or as this game prints them.

mod above;
mod headed;
mod pasted;
mod stream;
mod tiles;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::vec;

use self::above::Above;
use self::headed::Header;
use self::stream::Stream;
use super::report::Report;
use super::{FileError, Loaded, Problem, source};
use crate::mines::{Field, MapPlan};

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
}

enum State {
    /// Either form may come.
    Start,
    /// A `.mine` position has been read, so only more of them may follow.
    Between,
    /// A header has been refused, and the rows below it are not worth a message each.
    Refused,
    /// Nothing is left to read, only to yield.
    Ended(vec::IntoIter<Loaded<Field>>),
}

type Item = Result<Loaded<Field>, FileError>;

impl Positions<BufReader<File>> {
    /// Reads the file at `path`, which may be up to [`Source::MAX_BYTES`](super::Source::MAX_BYTES) long.
    pub fn from_path(path: &Path, mines: Option<usize>) -> Result<Self, FileError> {
        Ok(Self::new(&path.to_string_lossy(), BufReader::new(source::open(path)?), mines))
    }
}

impl<R: BufRead> Positions<R> {
    /// Reads from `reader`, which messages call `name`. It may be of any length, with up to
    /// [`Source::MAX_BYTES`](super::Source::MAX_BYTES) for each position.
    ///
    /// A pasted grid needs `mines`, the number of them in all. A header must agree with it.
    pub fn new(name: &str, reader: R, mines: Option<usize>) -> Self {
        Self { name: name.to_owned(), mines, stream: Stream::new(reader), state: State::Start }
    }

    /// Fails only where the input cannot be read any further.
    fn read(&mut self) -> Result<Option<Item>, Problem> {
        self.stream.renew_limit();
        let mut above = Above::default();
        let header = self.find_header(&mut above)?;
        let mut report = Report::default();
        match (&self.state, &header) {
            (State::Start, None) => return Ok(self.read_pasted(&above.text)),
            (State::Refused, _) => {}
            _ => above.check(header.as_ref(), &mut report),
        }
        let field = match header {
            Some(header) => self.read_headed(&header, &mut report)?,
            None => {
                self.end(Vec::new());
                None
            }
        };
        Ok(match report.conclude(&self.name, field) {
            Ok(Loaded { value, notices }) => value.map(|value| Ok(Loaded { value, notices })),
            Err(error) => Some(Err(error)),
        })
    }

    /// Reads up to the next header, and leaves in `above` whatever comes before it.
    fn find_header(&mut self, above: &mut Above) -> Result<Option<Header>, Problem> {
        let may_be_pasted = matches!(self.state, State::Start);
        while let Some(line) = self.stream.next_line()? {
            let Some(header) = Header::of(line) else {
                above.push(line);
                continue;
            };
            if !may_be_pasted || !self.is_pasted_row(&header, above)? {
                return Ok(Some(header));
            }
        }
        Ok(None)
    }

    /// Whether `header` only looks like one, to judge by the line above it or below it.
    fn is_pasted_row(&mut self, header: &Header, above: &mut Above) -> Result<bool, Problem> {
        let mut is_row =
            above.has_corner || above.last().is_some_and(|line| header.is_row_like(line));
        let mut blank_lines = 0;
        while !is_row && let Some(line) = self.stream.next_line()? {
            if !line.text.is_empty() {
                is_row = line.without_comment().is_some_and(|below| header.is_row_like(below));
                self.stream.put_back();
                break;
            }
            blank_lines += 1;
        }
        if is_row {
            above.push(header.line());
            above.text += &"\n".repeat(blank_lines);
        }
        Ok(is_row)
    }

    fn read_headed(
        &mut self,
        header: &Header,
        report: &mut Report,
    ) -> Result<Option<Field>, Problem> {
        if let Some(given) = self.mines.filter(|&given| given != header.mines) {
            report.blame(header.line(), Problem::MinesDiffer { stated: header.mines, given });
        }
        match MapPlan::new(header.size, header.mines) {
            Ok(plan) => {
                self.state = State::Between;
                header.read_rows(plan, &mut self.stream, report)
            }
            Err(error) => {
                self.state = State::Refused;
                report.blame(header.line(), Problem::Map(error));
                Ok(None)
            }
        }
    }

    fn read_pasted(&mut self, text: &str) -> Option<Item> {
        let (positions, error) = match pasted::read(&self.name, text, self.mines) {
            Ok(positions) => (positions, None),
            Err(error) => (Vec::new(), Some(Err(error))),
        };
        self.end(positions);
        error.or_else(|| self.next())
    }

    fn end(&mut self, last: Vec<Loaded<Field>>) {
        self.state = State::Ended(last.into_iter());
    }
}

impl<R: BufRead> Iterator for Positions<R> {
    type Item = Result<Loaded<Field>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let State::Ended(last) = &mut self.state {
            return last.next().map(Ok);
        }
        self.read().unwrap_or_else(|problem| {
            self.end(Vec::new());
            Some(Err(FileError::new(&self.name, problem)))
        })
    }
}
