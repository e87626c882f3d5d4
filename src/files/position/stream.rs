//! Lines, one at a time, from input that may still be on its way.
//!
//! A program that plays against the solver sends a position and waits for the answer. Asking for
//! a single byte past the end of the last row would leave each side waiting for the other.

use std::io::{BufRead, ErrorKind};

use encoding_rs::{Decoder, Encoding, WINDOWS_1252};

use crate::engine::is_invisible;
use crate::files::lines::Line;
use crate::files::source::{PADDING, encoding_of, problem_of};
use crate::files::{Problem, Source};

pub(super) struct Stream<R> {
    reader: R,
    /// Only UTF-16 has to be decoded before its line ends can be seen.
    utf16: Option<Decoder>,
    /// What has arrived, of which the first `taken` bytes have been made into lines.
    bytes: Vec<u8>,
    taken: usize,
    /// The bytes taken since the last position, which is what the size limit applies to.
    spent: usize,
    after_cr: bool,
    has_ended: bool,
    text: String,
    number: u32,
    repeats: bool,
}

impl<R: BufRead> Stream<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            utf16: None,
            bytes: Vec::new(),
            taken: 0,
            spent: 0,
            after_cr: false,
            has_ended: false,
            text: String::new(),
            number: 0,
            repeats: false,
        }
    }

    /// The next line, blank or not, or `None` at the end.
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, Problem> {
        let has_line = std::mem::take(&mut self.repeats) || self.advance()?;
        Ok(has_line.then(|| Line { number: self.number, gap: 0, text: self.text.trim() }))
    }

    /// Makes the line just read the next one again.
    pub fn put_back(&mut self) {
        self.repeats = true;
    }

    /// Starts the count towards [`Source::MAX_BYTES`] afresh.
    pub fn renew_limit(&mut self) {
        self.spent = 0;
    }

    fn advance(&mut self) -> Result<bool, Problem> {
        if self.number == 0 {
            self.detect_utf16()?;
        }
        let mut length = self.find_line_end()?;
        // A CR ends its line at once. Whether an LF goes with it is only seen now.
        if self.after_cr && self.bytes.get(self.taken) == Some(&b'\n') {
            self.taken += 1;
            length = self.find_line_end()?;
        }
        let (line, rest) = self.bytes[self.taken..].split_at(length);
        if line.is_empty() && rest.is_empty() {
            return Ok(false);
        }
        decode(line, &mut self.text)?;
        self.after_cr = rest.first() == Some(&b'\r');
        self.taken += length + usize::from(!rest.is_empty());
        self.spent += length + 1;
        self.number = self.number.saturating_add(1);
        Ok(true)
    }

    /// Waits for the next line to be whole, and tells its length.
    fn find_line_end(&mut self) -> Result<usize, Problem> {
        let mut length = 0;
        loop {
            let unseen = &self.bytes[self.taken + length..];
            let end = unseen.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            length += end.unwrap_or(unseen.len());
            if length > 0 && self.spent + length > Source::MAX_BYTES
                || self.spent > Source::MAX_BYTES + 1
            {
                return Err(Problem::TooLarge);
            }
            if end.is_some() || !self.receive()? {
                return Ok(length);
            }
        }
    }

    /// Four bytes tell, and no position is shorter.
    fn detect_utf16(&mut self) -> Result<(), Problem> {
        while self.bytes.len() < 4 && self.receive()? {}
        let start = &self.bytes[..self.bytes.len().min(4)];
        let encoding = Encoding::for_bom(start).map_or_else(|| encoding_of(start), |bom| bom.0);
        if !encoding.is_ascii_compatible() {
            let raw = std::mem::take(&mut self.bytes);
            append_decoded(self.utf16.insert(encoding.new_decoder()), &raw, &mut self.bytes);
        }
        Ok(())
    }

    /// Waits for more bytes, and tells whether any came.
    fn receive(&mut self) -> Result<bool, Problem> {
        const MOST_AT_ONCE: usize = 8 << 10;
        self.bytes.drain(..std::mem::take(&mut self.taken));
        // A terminal would go on asking after its end of input, so the end is remembered.
        while !self.has_ended {
            let arrived = match self.reader.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result.map_err(|error| problem_of(&error))?,
            };
            let length = arrived.len().min(MOST_AT_ONCE);
            match &mut self.utf16 {
                Some(decoder) => append_decoded(decoder, &arrived[..length], &mut self.bytes),
                None => self.bytes.extend_from_slice(&arrived[..length]),
            }
            self.reader.consume(length);
            self.has_ended = length == 0;
            break;
        }
        Ok(!self.has_ended)
    }
}

fn append_decoded(decoder: &mut Decoder, raw: &[u8], bytes: &mut Vec<u8>) {
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(raw.len()).unwrap_or(0));
    // There is room for all of it, so nothing is left over.
    let _ = decoder.decode_to_string(raw, &mut text, false);
    bytes.extend_from_slice(text.as_bytes());
}

/// Replaces `text` with `line`, cleaned as a [`Source`] is.
fn decode(line: &[u8], text: &mut String) -> Result<(), Problem> {
    text.clear();
    match str::from_utf8(line) {
        Ok(ascii) if ascii.is_ascii() => text.push_str(ascii),
        Ok(utf8) => text.extend(utf8.split(is_invisible)),
        Err(_) => text.push_str(&WINDOWS_1252.decode(line).0),
    }
    text.truncate(text.trim_end_matches(PADDING).len());
    if text.contains('\0') { Err(Problem::NotText) } else { Ok(()) }
}
