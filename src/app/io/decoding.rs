//! The one place where bytes become text: for files, records, the data folder and typed lines.
//!
//! `chardetng` detects the encoding, unless there is a byte order mark, and `encoding_rs` decodes
//! it. Every line ending then becomes `\n`, and invisible characters are removed.

use std::io::{self, BufRead, Cursor, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::Source;
use crate::engine::is_invisible;

/// Old editors pad a file with zeros, or end it with Ctrl-Z.
const PADDING: [char; 2] = ['\0', '\u{1A}'];

/// Decodes the bytes of a whole file.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = detect_encoding(bytes).decode(bytes);
    normalize(&text, &mut false)
}

fn detect_encoding(bytes: &[u8]) -> &'static Encoding {
    /// The detector is slow, and a few pages of text are enough for it.
    const SAMPLE_BYTES: usize = 16 << 10;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    detector.feed(&bytes[..end], false);
    detector.guess(Some(b"es"), Utf8Detection::Allow)
}

/// Returns `text` with `\n` for every line ending, and without invisible characters.
///
/// A CRLF may be split between two calls, so `after_cr` remembers whether the last character was CR.
fn normalize(text: &str, after_cr: &mut bool) -> String {
    // A fast path for streams of positions, which rarely have anything to change.
    let is_plain =
        text.is_ascii() && !text.contains('\r') && !PADDING.iter().any(|&c| text.contains(c));
    if is_plain && !*after_cr {
        return text.to_owned();
    }
    let mut normalized = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c) && !PADDING.contains(&c)) {
        match c {
            '\r' => normalized.push('\n'),
            '\n' if *after_cr => {}
            _ => normalized.push(c),
        }
        *after_cr = c == '\r';
    }
    normalized
}

/// A reader that converts the bytes of another reader, in any encoding, to UTF-8.
///
/// It never waits for more input than has arrived, because the sender may be waiting for an answer.
///
/// Past [`Source::MAX_BYTES`], reading fails with [`ErrorKind::FileTooLarge`]. The bytes are counted
/// before they are decoded, because some of them produce no text.
pub(crate) struct Decoded<R> {
    bytes: R,
    /// How many more bytes may be read.
    allowed: usize,
    decoder: encoding_rs::Decoder,
    /// Whether all the input so far is ASCII, so that the encoding is still unknown.
    is_ascii: bool,
    after_cr: bool,
    /// The text that has been decoded but not yet read.
    text: Cursor<String>,
}

impl<R: BufRead> Decoded<R> {
    pub(crate) fn new(bytes: R) -> Self {
        Self {
            bytes,
            allowed: Source::MAX_BYTES,
            decoder: UTF_8.new_decoder(),
            is_ascii: true,
            after_cr: false,
            text: Cursor::default(),
        }
    }

    /// Restarts the count towards the size limit. A stream calls this before each of its items.
    pub(crate) fn reset_limit(&mut self) {
        self.allowed = Source::MAX_BYTES;
    }
}

impl<R: BufRead> BufRead for Decoded<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        const CHUNK_BYTES: usize = 8 << 10;
        // Half a character, or the LF of a CRLF, produces no text but is not the end of the input.
        while self.text.fill_buf()?.is_empty() {
            let bytes = self.bytes.fill_buf()?;
            if bytes.is_empty() {
                break;
            }
            if self.allowed == 0 {
                return Err(ErrorKind::FileTooLarge.into());
            }
            let bytes = &bytes[..bytes.len().min(CHUNK_BYTES).min(self.allowed)];
            if self.is_ascii && !bytes.is_ascii() {
                self.decoder = detect_encoding(bytes).new_decoder();
                self.is_ascii = false;
            }
            let capacity = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
            let mut text = String::with_capacity(capacity);
            let (_, length, _) = self.decoder.decode_to_string(bytes, &mut text, false);
            self.bytes.consume(length);
            self.allowed -= length;
            self.text = Cursor::new(normalize(&text, &mut self.after_cr));
        }
        self.text.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.text.consume(amount);
    }
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.text.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_produce_no_text_count_towards_the_limit() {
        for nothing in ["\0", "\u{1A}", "\u{200B}"] {
            let input = nothing.repeat(100) + "end";
            let mut reader = Decoded { allowed: 99, ..Decoded::new(input.as_bytes()) };
            assert_eq!(reader.fill_buf().unwrap_err().kind(), ErrorKind::FileTooLarge);
            reader.reset_limit();
            assert_eq!(io::read_to_string(reader).unwrap(), "end");
        }
    }

    #[test]
    fn input_of_exactly_the_limit_is_read() {
        let reader = Decoded { allowed: 3, ..Decoded::new("end".as_bytes()) };
        assert_eq!(io::read_to_string(reader).unwrap(), "end");
    }
}
