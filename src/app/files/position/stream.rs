//! The `.mine` format of the public solvers: a header `COLSxROWSxMINES`, and then the rows.
//!
//! The input is read one line at a time, because another program may wait for the answer to one
//! position before it sends the next.

use std::io::{BufRead, Chain, Cursor, Read};

use crate::app::files::Problem;
use crate::app::files::grid::cells::{
    Classified, LineKind, classify, is_all_cells, position_header, width,
};
use crate::app::files::grid::printed::is_top_border;
use crate::app::files::grid::rows::{Row, TextGrid};
use crate::app::files::lines::Line;
use crate::app::files::notice::Doubt;
use crate::app::io::{ReadProblem, Source, decode, is_binary};
use crate::engine::Size;

/// A parsed header, and the line that it was on.
pub(super) struct Header {
    pub size: Size,
    pub mines: usize,
    pub row: Row,
}

/// The lines of an input that may still be arriving.
pub(super) struct LineStream<R> {
    /// Input in UTF-16 is decoded whole into the cursor, which is otherwise empty.
    reader: Chain<Cursor<String>, R>,
    /// How many more bytes the current position may have.
    allowed: usize,
    after_cr: bool,
    /// The current line with its line ending, or nothing at the end of the input.
    text: String,
    number: u32,
    /// Whether the current line will be returned again.
    is_put_back: bool,
    /// The end is remembered, because reading a terminal again would wait for more input.
    has_ended: bool,
}

impl<R: BufRead> LineStream<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader: Cursor::default().chain(reader),
            allowed: Source::MAX_BYTES,
            after_cr: false,
            text: String::new(),
            number: 0,
            is_put_back: false,
            has_ended: false,
        }
    }

    /// Restarts the count towards the size limit, and returns the number of lines consumed.
    pub fn begin_position(&mut self) -> u32 {
        self.allowed = Source::MAX_BYTES;
        if self.is_put_back { self.number - 1 } else { self.number }
    }

    /// Reads up to the next header, or else to the end. Returns the text above it, and the header.
    ///
    /// `1X2X3` can be a header or a pasted row. If the input `may_be_pasted`, the lines next to it
    /// decide which it is.
    pub fn read_to_header(
        &mut self,
        may_be_pasted: bool,
    ) -> Result<(String, Option<Header>), ReadProblem> {
        let mut above = String::new();
        let mut is_pasted = false;
        let mut previous_width = 0;
        while let Some(line) = self.next_line()? {
            let line_start = above.len();
            above.push_str(line.text);
            above.push('\n');
            let Some((size, mines)) = position_header(line.text) else {
                is_pasted |= may_be_pasted && is_top_border(&line);
                previous_width = pasted_row_width(line).unwrap_or(previous_width);
                continue;
            };
            let header = Header { size, mines, row: Row::new(line) };
            if may_be_pasted
                && !is_pasted
                && let Some(width) = pasted_row_width(line)
                && width != size.cols
            {
                is_pasted = previous_width == width || self.peek_width(&mut above)? == Some(width);
            }
            if !is_pasted {
                above.truncate(line_start);
                return Ok((above, Some(header)));
            }
        }
        Ok((above, None))
    }

    /// Moves any blank lines into `above`, and returns the width of the next line as a pasted row.
    fn peek_width(&mut self, above: &mut String) -> Result<Option<usize>, ReadProblem> {
        while let Some(line) = self.next_line()? {
            if !line.text.is_empty() {
                let width = pasted_row_width(line);
                self.is_put_back = true;
                return Ok(width);
            }
            above.push('\n');
        }
        Ok(None)
    }

    /// Reads the rows of a position of the given `size` into `grid`, and not one line more.
    pub fn read_rows(&mut self, size: Size, grid: &mut TextGrid) -> Result<(), ReadProblem> {
        while grid.height < size.rows
            && let Some(line) = self.next_line()?
        {
            if is_solver_row(line.text, size.cols) {
                grid.push(line);
                continue;
            }
            let Classified { line, kind, doubtful } = classify(line, |width| width == size.cols);
            if let Some(whole_line) = doubtful {
                grid.report.add_doubt(whole_line, Doubt::Comment);
            }
            let may_be_row = width(line.text) == size.cols && line.text.contains('X');
            if position_header(line.text).is_some() && !may_be_row {
                self.is_put_back = true;
                break;
            }
            match kind {
                LineKind::Row => grid.push(line),
                LineKind::Words if !line.text.starts_with("```") => {
                    grid.report.add_problem(line, Problem::NotARow);
                }
                _ => {}
            }
        }
        // The solvers write `M` for a flag, and `m` for a hidden cell that they know to be a mine.
        grid.replace_cells(|c| match c {
            'M' => 'F',
            'm' => 'H',
            _ => c,
        });
        Ok(())
    }

    /// Returns the next line, even if it is blank, or `None` at the end of the input.
    fn next_line(&mut self) -> Result<Option<Line<'_>>, ReadProblem> {
        if self.is_put_back {
            self.is_put_back = false;
        } else {
            self.text.clear();
            if !self.has_ended {
                self.read_line()?;
            }
        }
        let line = Line { number: self.number, gap: 0, text: self.text.trim() };
        Ok((!self.text.is_empty()).then_some(line))
    }

    fn read_line(&mut self) -> Result<(), ReadProblem> {
        // UTF-16 cannot be split into lines before it is decoded.
        let (decoded, rest) = self.reader.get_mut();
        if self.number == 0 && matches!(rest.fill_buf()?, [0xFE | 0xFF, ..]) {
            let mut bytes = Vec::new();
            if rest.take(self.allowed as u64 + 1).read_to_end(&mut bytes)? > self.allowed {
                return Err(ReadProblem::TooLarge);
            }
            *decoded = Cursor::new(decode(&bytes));
        }
        let mut bytes = Vec::new();
        loop {
            let arrived = self.reader.fill_buf()?;
            self.has_ended = arrived.is_empty();
            let end = arrived.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.map_or(arrived.len(), |end| end + 1);
            self.allowed = self.allowed.checked_sub(length).ok_or(ReadProblem::TooLarge)?;
            bytes.extend_from_slice(&arrived[..length]);
            self.reader.consume(length);
            if end.is_some() || self.has_ended {
                let ends_crlf = self.after_cr && matches!(bytes[..], [b'\n'] | [0, b'\n']);
                self.after_cr = bytes.ends_with(b"\r");
                if !ends_crlf {
                    break;
                }
                bytes.clear();
            }
        }
        self.text = decode(&bytes);
        self.number = self.number.saturating_add(1);
        if is_binary(&self.text) { Err(ReadProblem::NotText) } else { Ok(()) }
    }
}

/// Returns the width of `line` as a pasted row. A row with an `H` is in the `.mine` format instead.
fn pasted_row_width(line: Line) -> Option<usize> {
    let is_row = !line.text.is_empty() && !line.text.contains('H') && is_all_cells(line.text);
    is_row.then(|| width(line.text))
}

/// Returns `true` for a row exactly as a solver writes it, which does not need to be classified.
///
/// Nearly every row of a stream takes this fast path. It uses `|` and `count`, which never stop
/// early, so that the compiler can check many bytes at once.
fn is_solver_row(text: &str, cols: usize) -> bool {
    let is_tile = |byte: &u8| byte.is_ascii_digit() | (*byte == b'H') | (*byte == b'F');
    text.len() == cols && text.bytes().filter(is_tile).count() == cols
}
