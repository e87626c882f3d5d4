//! The one place where bytes become text: for files, records, the data folder and typed lines.
//!
//! `chardetng` tells the encoding, and `encoding_rs` decodes it, unless a byte order mark says
//! otherwise. Every line then ends in `\n`, and what cannot be seen is dropped.

use std::io::{self, BufRead, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::engine::is_invisible;

/// The text of a whole file.
pub(crate) fn decode(bytes: &[u8]) -> String {
    tidy(&encoding_of(bytes).decode(bytes).0, &mut false)
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    /// The detector is slow, and a few pages tell it all that it needs.
    const SAMPLE: usize = 16 << 10;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    detector.feed(&bytes[..end], false);
    detector.guess(Some(b"es"), Utf8Detection::Allow)
}

/// A CR ends its line at once, so `after_cr` remembers that the LF which may follow is spare.
fn tidy(text: &str, after_cr: &mut bool) -> String {
    if text.is_ascii() && !['\r', '\0', '\u{1A}'].iter().any(|&c| text.contains(c)) && !*after_cr {
        return text.to_owned();
    }
    let mut tidy = String::with_capacity(text.len());
    // Old editors pad a file with zeros, or close it with Ctrl-Z.
    for c in text.chars().filter(|&c| !is_invisible(c) && c != '\0' && c != '\u{1A}') {
        if !(std::mem::replace(after_cr, c == '\r') && c == '\n') {
            tidy.push(if c == '\r' { '\n' } else { c });
        }
    }
    tidy
}

/// Gives as UTF-8 what another reader gives in any encoding.
///
/// It never waits for more than has arrived: the other side may be waiting for an answer.
pub(crate) struct Decoded<R> {
    bytes: R,
    decoder: encoding_rs::Decoder,
    /// So far every encoding would have given the same text.
    is_ascii: bool,
    after_cr: bool,
    text: Cursor<String>,
}

impl<R: BufRead> Decoded<R> {
    pub(crate) fn new(bytes: R) -> Self {
        let (decoder, text) = (UTF_8.new_decoder(), Cursor::default());
        Self { bytes, decoder, is_ascii: true, after_cr: false, text }
    }
}

impl<R: BufRead> BufRead for Decoded<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        const MOST_AT_ONCE: usize = 8 << 10;
        // Half a character, or an LF after its CR, gives no text and yet is not the end.
        while self.text.fill_buf()?.is_empty() {
            let bytes = self.bytes.fill_buf()?;
            let bytes = &bytes[..bytes.len().min(MOST_AT_ONCE)];
            if bytes.is_empty() {
                break;
            }
            if self.is_ascii && !bytes.is_ascii() {
                (self.decoder, self.is_ascii) = (encoding_of(bytes).new_decoder(), false);
            }
            let room = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
            let mut text = String::with_capacity(room);
            let (_, length, _) = self.decoder.decode_to_string(bytes, &mut text, false);
            self.bytes.consume(length);
            self.text = Cursor::new(tidy(&text, &mut self.after_cr));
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
