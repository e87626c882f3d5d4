//! Lines, one at a time, from input that may still be on its way.

use std::io::{BufRead, Read};

use crate::files::lines::Line;
use crate::shell::io::{Decoded, ReadProblem, Source, is_binary};

pub(super) struct Stream<R> {
    reader: Decoded<R>,
    /// The bytes taken since the last position, which is what the size limit applies to.
    spent: usize,
    text: String,
    number: u32,
    repeats: bool,
    /// A terminal would go on asking after its end of input, so the end is remembered.
    has_ended: bool,
}

impl<R: BufRead> Stream<R> {
    pub fn new(reader: R) -> Self {
        let (reader, text) = (Decoded::new(reader), String::new());
        Self { reader, spent: 0, text, number: 0, repeats: false, has_ended: false }
    }

    /// The next line, blank or not, or `None` at the end.
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, ReadProblem> {
        if !std::mem::take(&mut self.repeats) {
            self.text.clear();
            if !self.has_ended {
                self.advance()?;
            }
        }
        let line = Line { number: self.number, gap: 0, text: self.text.trim() };
        Ok((!self.text.is_empty()).then_some(line))
    }

    /// Makes the line just read the next one again.
    pub fn put_back(&mut self) {
        self.repeats = true;
    }

    /// Starts the count towards [`Source::MAX_BYTES`] afresh, and tells how many lines have gone by.
    pub fn renew_limit(&mut self) -> u32 {
        self.spent = 0;
        self.number - u32::from(self.repeats)
    }

    fn advance(&mut self) -> Result<(), ReadProblem> {
        let mut limited = self.reader.by_ref().take((Source::MAX_BYTES + 1 - self.spent) as u64);
        let read = limited.read_line(&mut self.text);
        if limited.limit() == 0 {
            return Err(ReadProblem::TooLarge);
        }
        self.spent += read?;
        self.number = self.number.saturating_add(1);
        self.has_ended = !self.text.ends_with('\n');
        if is_binary(&self.text) { Err(ReadProblem::NotText) } else { Ok(()) }
    }
}
