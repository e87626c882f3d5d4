//! Reading positions, which are Minesweeper games in progress, and writing their odds.
//!
//! The `.mine` format of the public solvers is a header `COLSxROWSxMINES`, and then the rows. It is
//! read one line at a time, because another program may wait for the answer to one position before
//! it sends the next. Any other form is left to the `grid` reader.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;

use super::grid::{
    EMPTY, GridReader, LineKind, Row, TextGrid, Wanted, classify, is_top_border, position_header,
};
use super::lines::{HEAD_BYTES, Line, Loaded, Notice, file_error, is_blank};
use crate::app::analysis::Odds;
use crate::app::io::{FileError, ReadProblem, Source, open_to_read};
use crate::app::text::{Lang, Localized};
use crate::engine::{Matrix, Size};
use crate::mines::{Field, MapPlan, Tile};

/// The most lines that are skipped between two `.mine` positions.
const MAX_LINES_OUTSIDE: usize = 2000;

type Next = Result<Option<Loaded<Field>>, FileError>;

/// An iterator over the Minesweeper positions in a file or a stream.
///
/// A position in the `.mine` format is returned as soon as its last row arrives. Input without a
/// `.mine` header is first read to its end, and then parsed as grids pasted from the game. An
/// invalid position yields an error, which is the last item.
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
    mines: Option<usize>,
    stream: LineStream<R>,
    progress: Progress,
    /// The notices about the text between the positions.
    notices: Vec<Notice>,
}

/// How far the input has been read.
enum Progress {
    /// Nothing has been read, so the input may be in any form.
    Start,
    /// The input is in the `.mine` format, and its latest header states `cols` columns.
    Streaming {
        cols: usize,
        is_first: bool,
    },
    Pasted(Source, GridReader),
    Ended,
}

impl Positions<BufReader<File>> {
    /// Opens the file at `path`, to read its positions. [`Positions::new`] explains `mines`.
    ///
    /// Returns an error if the file cannot be opened, or is larger than [`Source::MAX_BYTES`].
    pub fn from_path(path: &Path, mines: Option<usize>) -> Result<Self, FileError> {
        Ok(Self::new(&path.to_string_lossy(), BufReader::new(open_to_read(path)?), mines))
    }

    /// Returns `true` if the first position in the file does not say how many mines there are,
    /// as in a grid copied from the game.
    pub(crate) fn needs_mine_count(path: &Path) -> bool {
        let Ok(mut positions) = Self::from_path(path, None) else { return false };
        let count_needed = file_error(&positions.stream.name, Lang::mine_count_needed);
        matches!(positions.next(), Some(Err(error)) if error == count_needed)
    }
}

impl<R: BufRead> Positions<R> {
    /// Creates an iterator over the positions in `reader`. Messages call the input `name`.
    ///
    /// `mines` is the total number of mines. A pasted grid needs it. A `.mine` position does not,
    /// but if it is given, the header must agree with it.
    ///
    /// The input may have any length, with up to [`Source::MAX_BYTES`] for each position.
    pub fn new(name: &str, reader: R, mines: Option<usize>) -> Self {
        let stream = LineStream::new(name, reader);
        Self { mines, stream, progress: Progress::Start, notices: Vec::new() }
    }

    /// Returns the notices about the input as a whole, such as how many grids were pasted or that
    /// text follows them. Call this after the last position.
    pub fn finish(mut self) -> Vec<Notice> {
        if let Progress::Pasted(_, grids) = self.progress {
            if grids.count > 1 {
                self.notices.push(Notice::new(&self.stream.name, |lang| {
                    lang.file_holds_positions(grids.count)
                }));
            }
            self.notices.extend(grids.notices);
        }
        self.notices
    }

    fn read_next(&mut self) -> Next {
        match &mut self.progress {
            Progress::Start => {
                self.progress = self.recognise()?;
                self.read_next()
            }
            &mut Progress::Streaming { cols, is_first } => self.read_streamed(cols, is_first),
            Progress::Pasted(source, grids) => {
                grids.next(source)?.map(|grid| read_pasted(grid, self.mines)).transpose()
            }
            Progress::Ended => Ok(None),
        }
    }

    /// Reads just enough lines to know whether the input is in the `.mine` format.
    fn recognise(&mut self) -> Result<Progress, FileError> {
        let mut seen = Vec::new();
        // The columns that a header states, and its width if it were a row.
        let mut header = None;
        while seen.len() < HEAD_BYTES && self.stream.advance()? {
            seen.extend_from_slice(&self.stream.line);
            // UTF-16 cannot be split into lines before it is decoded.
            if matches!(seen[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
                let source = self.stream.read_all(&std::mem::take(&mut seen))?;
                self.stream.rewind(source.text().into());
                continue;
            }
            let text = self.stream.text()?;
            let row = Row::new(self.stream.quote(&text));
            if let Some((cols, width)) = header {
                // `1X2X3` is a pasted row if the line below has the same width.
                if width != cols && width == row.width() && !row.cells.contains('H') {
                    header = None;
                }
                if !row.is_empty() {
                    break;
                }
            } else if let Some((size, _)) = position_header(&text) {
                header = Some((size.cols, row.width()));
            } else if row.is_clear() || is_top_border(row.line) {
                break;
            }
        }
        if let Some((cols, _)) = header {
            self.stream.rewind(seen);
            return Ok(Progress::Streaming { cols, is_first: true });
        }
        let source = self.stream.read_all(&seen)?;
        let grids = GridReader::new(&source, Wanted::Positions)?;
        Ok(Progress::Pasted(source, grids))
    }

    /// Reads the next `.mine` position. The one before it had `cols` columns.
    fn read_streamed(&mut self, cols: usize, is_first: bool) -> Next {
        self.stream.allowed = Source::MAX_BYTES;
        for outside in 1.. {
            if !self.stream.advance()? {
                break;
            }
            let text = self.stream.text()?;
            let line = self.stream.quote(&text);
            if let Some((size, mines)) = position_header(&text) {
                self.progress = Progress::Streaming { cols: size.cols, is_first: false };
                return self.read_rows(&text, size, mines).map(Some);
            }
            // A row too many is an error, and any other text is skipped.
            match classify(line, Some(cols), false, &mut self.notices) {
                LineKind::Row(row) if row.is_like_cells() && !row.cells.contains(':') => {
                    return Err(line.error(Lang::outside_position));
                }
                _ if outside > MAX_LINES_OUTSIDE => {
                    return Err(line.error(Lang::outside_position));
                }
                LineKind::Blank | LineKind::Comment => {}
                _ if is_first => line.note(&mut self.notices, Lang::title_skipped),
                _ if self.notices.is_empty() => {
                    line.note(&mut self.notices, Lang::text_around_skipped)
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// Reads the rows below `header`, which is the current line, and not one line more.
    fn read_rows(
        &mut self,
        header: &str,
        size: Size,
        mines: usize,
    ) -> Result<Loaded<Field>, FileError> {
        let name = self.stream.name.clone();
        let header = Line::new(&name, self.stream.number, header);
        MapPlan::new(size, mines).map_err(|error| header.error(|lang| error.text(lang)))?;
        let mut notices = std::mem::take(&mut self.notices);
        let mut cells = Vec::with_capacity(size.area());
        while cells.len() < size.area() && self.stream.advance()? {
            // Nearly every row is exactly as a solver writes it, and needs no decoding.
            let bytes = self.stream.line.trim_ascii_end();
            let is_usual = |byte: &&u8| matches!(byte, b'0'..=b'8' | b'H' | b'F');
            if bytes.len() == size.cols && bytes.iter().filter(is_usual).count() == size.cols {
                cells.extend_from_slice(bytes);
                continue;
            }
            let text = self.stream.text()?;
            let line = self.stream.quote(&text);
            let mut row = match classify(line, Some(size.cols), false, &mut notices) {
                LineKind::Row(row) => row,
                LineKind::Words => return Err(line.error(Lang::not_a_row)),
                LineKind::Blank | LineKind::Comment => continue,
            };
            let may_be_row = row.width() == size.cols && text.contains('X');
            if position_header(&text).is_some() && !may_be_row {
                break;
            }
            // The solvers write `M` for a flag, and `m` for a hidden cell that they know is a mine.
            row.cells = row.cells.replace('M', "F").replace('m', "H").replace(EMPTY, "");
            row.check(cells.len() / size.cols, size.cols, is_tile, Lang::not_a_tile)?;
            cells.extend(row.cells.bytes());
        }
        if cells.len() < size.area() {
            let found = Size::new(cells.len() / size.cols, size.cols);
            return Err(header.error(|lang| lang.header_size_differs(size, found)));
        }
        let mines = total_mines(Some((mines, header)), self.mines, header.file)?;
        into_field(&cells, size, mines, header, notices)
    }
}

impl<R: BufRead> Iterator for Positions<R> {
    type Item = Result<Loaded<Field>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.read_next();
        if next.is_err() {
            self.progress = Progress::Ended;
        }
        next.transpose()
    }
}

/// Returns the position in a grid that was pasted. `given` is the user's number of mines, if any.
fn read_pasted(mut grid: TextGrid, given: Option<usize>) -> Result<Loaded<Field>, FileError> {
    let top = grid.top();
    // Without borders or headers, two positions look like one with a stray blank line.
    let blocks = grid.blocks().len();
    if blocks > 1 {
        grid.notices.push(Notice::new(top.file, |lang| lang.joined_position(blocks)));
    }
    let size = grid.check(is_tile, Lang::not_a_tile)?;
    let mines = total_mines(grid.mines, given, top.file)?;
    let cells: String = grid.rows.iter().map(|row| row.cells.as_str()).collect();
    into_field(cells.as_bytes(), size, mines, top, grid.notices)
}

/// Returns the number of mines that the file states or the user gave. If both did, they must agree.
fn total_mines(
    stated: Option<(usize, Line)>,
    given: Option<usize>,
    file: &str,
) -> Result<usize, FileError> {
    match (stated, given) {
        (Some((stated, line)), Some(given)) if stated != given => {
            Err(line.error(|lang| lang.given_mines_differ(stated, given)))
        }
        (Some((mines, _)), _) | (None, Some(mines)) => Ok(mines),
        (None, None) => Err(file_error(file, Lang::mine_count_needed)),
    }
}

/// Returns the position that has these valid `cells`, row by row. An error quotes the line `top`.
fn into_field(
    cells: &[u8],
    size: Size,
    mines: usize,
    top: Line,
    mut notices: Vec<Notice>,
) -> Result<Loaded<Field>, FileError> {
    // A stray `#` or `x` is more likely to be a comment or a broken header than a hidden cell.
    let has_any = |signs: &&[u8]| signs.iter().any(|sign| cells.contains(sign));
    if [b"Hh?".as_slice(), b"Xx", b"#"].into_iter().filter(has_any).count() > 1 {
        notices.push(Notice::new(top.file, Lang::mixed_hidden_signs));
    }
    let tiles = Matrix::from_fn(size, |at| match cells[at.row * size.cols + at.col] {
        digit @ b'0'..=b'8' => Tile::Open(digit - b'0'),
        b'O' | b'o' => Tile::Open(0),
        b'F' | b'f' => Tile::Flagged,
        _ => Tile::Hidden,
    });
    let value = Field::new(tiles, mines).map_err(|error| top.error(|lang| error.text(lang)))?;
    Ok(Loaded { value, notices })
}

fn is_tile(cell: char) -> bool {
    matches!(cell.to_ascii_uppercase(), '0'..='8' | 'O' | 'F' | 'H' | 'X' | '?' | '#')
}

/// The lines of an input that may still be arriving.
struct LineStream<R> {
    name: String,
    reader: R,
    /// The end is remembered, because reading a terminal again would wait for more input.
    has_ended: bool,
    /// The bytes to read again, before any more of `reader`.
    rewound: Cursor<Vec<u8>>,
    /// The current line, with its line ending.
    line: Vec<u8>,
    number: u32,
    /// How many more bytes the current position may have.
    allowed: usize,
}

impl<R: BufRead> LineStream<R> {
    fn new(name: &str, reader: R) -> Self {
        Self {
            name: name.to_owned(),
            reader,
            has_ended: false,
            rewound: Cursor::default(),
            line: Vec::new(),
            number: 0,
            allowed: Source::MAX_BYTES,
        }
    }

    /// Moves to the next line, or returns `false` at the end of the input.
    fn advance(&mut self) -> Result<bool, FileError> {
        // After a CR, waiting to see whether an LF follows would delay the answer. It is skipped now.
        let after_cr = self.line.ends_with(b"\r");
        let mut outcome = self.read_line();
        if after_cr && matches!(self.line[..], [b'\n'] | [0, b'\n']) {
            outcome = self.read_line();
        }
        outcome.map_err(|problem| FileError::new(&self.name, problem))?;
        self.number = self.number.saturating_add(1);
        Ok(!self.line.is_empty())
    }

    /// Reads up to an LF or a CR. The standard library's `read_line` knows only LF.
    fn read_line(&mut self) -> Result<(), ReadProblem> {
        self.line.clear();
        loop {
            let reader: &mut dyn BufRead = match self.rewound.fill_buf()? {
                [] if self.has_ended => return Ok(()),
                [] => &mut self.reader,
                _ => &mut self.rewound,
            };
            let arrived = reader.fill_buf()?;
            let end = arrived.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.map_or(arrived.len(), |end| end + 1);
            self.allowed = self.allowed.checked_sub(length).ok_or(ReadProblem::TooLarge)?;
            self.line.extend_from_slice(&arrived[..length]);
            reader.consume(length);
            self.has_ended |= length == 0;
            if end.is_some() {
                return Ok(());
            }
        }
    }

    /// Returns the text of the current line, or an error if it is not text.
    fn text(&self) -> Result<String, FileError> {
        let source = Source::from_bytes(&self.name, &self.line)?;
        let text = source.text().trim();
        Ok(if is_blank(text) { String::new() } else { text.to_owned() })
    }

    /// Returns the current line, given its `text`.
    fn quote<'a>(&'a self, text: &'a str) -> Line<'a> {
        Line::new(&self.name, self.number, text)
    }

    /// Goes back to the first line. `seen` is all that has been read.
    fn rewind(&mut self, mut seen: Vec<u8>) {
        seen.extend_from_slice(self.rewound.fill_buf().unwrap_or_default());
        self.rewound = Cursor::new(seen);
        self.line.clear();
        self.number = 0;
        self.allowed = Source::MAX_BYTES;
    }

    /// Reads the input to its end, and returns it whole. `seen` is all that has been read.
    fn read_all(&mut self, seen: &[u8]) -> Result<Source, FileError> {
        let rest = self.reader.by_ref().take(if self.has_ended { 0 } else { u64::MAX });
        self.has_ended = true;
        Source::from_reader(&self.name, seen.chain(&mut self.rewound).chain(rest))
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
    // Formatting a number is slow, and most cells have the same chance as an earlier one.
    let mut last_chance = 0.0;
    let mut last_text = String::new();
    // This is enough for an expert position, so the text is not copied as it grows.
    line.reserve(8 << 10);
    line.push_str(&format!(r#"{{"exact":{},"odds":["#, odds.is_exact()));
    for row in odds.rows() {
        line.push('[');
        for chance in row {
            match chance {
                None => line.push_str("null,"),
                Some(0.0) => line.push_str("0.0,"),
                Some(1.0) => line.push_str("1.0,"),
                Some(chance) => {
                    if chance != last_chance {
                        last_chance = chance;
                        // Serializing a number cannot fail.
                        last_text = serde_json::to_string(&chance).unwrap_or_default() + ",";
                    }
                    line.push_str(&last_text);
                }
            }
        }
        // The last item of a list has no comma.
        line.pop();
        line.push_str("],");
    }
    line.pop();
    line.push_str("]}");
}
