//! Positions that arrive bit by bit, or without end.

use std::io::{self, BufReader, Read};

use ludoteca::files::{Positions, Source};

use crate::files::{assert_refused, sketch};

/// A program that is waiting for its answer, and sends nothing until then.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("read past the last row");
    }
}

#[test]
fn a_position_is_yielded_as_soon_as_its_last_row_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "3x2x1\nH10\nF10\n1x1x0\nH\n".replace('\n', end);
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (bytes, at_once) in [(text.as_bytes(), 1), (text.as_bytes(), 99), (&utf16[..], 1)] {
            let reader = BufReader::with_capacity(at_once, bytes.chain(Waiting));
            let read = Positions::new("-", reader, None).take(2);
            let found: Vec<_> = read.map(|loaded| sketch(&loaded.unwrap().value)).collect();
            assert_eq!(found, ["X1O/F1O:1", "X:0"]);
        }
    }
}

#[test]
fn a_refusal_comes_as_promptly_as_an_answer() {
    let reader = BufReader::new(b"3x2x1\nH10\nF1q\n".chain(Waiting));
    assert_refused(Positions::new("-", reader, None).next().unwrap(), "'q'", "«q»");
}

#[test]
fn lines_are_counted_the_same_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "\u{FEFF}Juego 一\n\n3x2x1\nH10\nF1q\n".replace('\n', end);
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            assert_refused(Positions::new("-", bytes, None).next().unwrap(), "line 5", "línea 5");
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_size_limit_holds_for_each_position_of_a_stream_and_for_a_whole_file() {
    let text = format!("1x1x0\nH\n#{}\n", "-".repeat(Source::MAX_BYTES / 2)).repeat(2);
    let read: Vec<_> =
        Positions::new("-", text.as_bytes(), None).map(|item| item.is_ok()).collect();
    assert_eq!(read, [true; 2]);

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    assert_refused(Positions::from_path(file.path(), None), "16 MiB", "16 MiB");
}

#[test]
fn an_endless_line_is_refused_and_ends_the_stream() {
    let mut positions = Positions::new("-", BufReader::new(io::repeat(b'H')), None);
    assert_refused(positions.next().unwrap(), "16 MiB", "16 MiB");
    assert!(positions.next().is_none());
}
