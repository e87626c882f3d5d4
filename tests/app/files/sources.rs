//! Encodings, line ends, and files that cannot be read.

use std::io;

use ludoteca::files::Source;

use crate::common::{Ran, Sandbox};
use crate::files::assert_refused;

const TEXT: &str = "Año 1\n1,64\n";

fn decoded(bytes: &[u8]) -> Option<String> {
    Source::from_bytes("f.txt", bytes).ok().map(|source| source.text().to_owned())
}

#[test]
fn utf_8_is_read_with_or_without_a_mark() {
    assert_eq!(decoded(TEXT.as_bytes()).unwrap(), TEXT);
    assert_eq!(decoded(format!("\u{FEFF}{TEXT}").as_bytes()).unwrap(), TEXT);
}

#[test]
fn utf_16_is_read_in_either_byte_order() {
    for text in [format!("\u{FEFF}{TEXT}"), TEXT.to_owned()] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(decoded(&bytes).unwrap(), TEXT);
        }
    }
}

#[test]
fn what_is_not_unicode_is_windows_1252() {
    assert_eq!(decoded(b"A\xF1o \x96 1").unwrap(), "Año – 1");
}

#[test]
fn a_short_name_in_windows_1252_is_not_taken_for_another_alphabet() {
    for name in [
        "José",
        "Íñigo",
        "Ñoño",
        "Á",
        "Begoña",
        "François",
        "Müller",
        "João",
        "Zoë",
        "¿Quién?",
        "Åsa",
    ] {
        let line = format!("player {name}\n");
        assert_eq!(decoded(&line.chars().map(|c| c as u8).collect::<Vec<_>>()).unwrap(), line);
    }
}

#[test]
fn lines_end_in_lf_crlf_or_cr() {
    assert_eq!(decoded(b"a\nb\r\nc\rd\x1A").unwrap(), "a\nb\nc\nd");
}

#[test]
fn a_binary_file_is_refused() {
    let zip = Source::from_bytes("f.docx", b"PK\x03\x04\x14\0\x06\0word");
    assert_refused(zip, "f.docx: this is not a text file", "no es un archivo de texto");
}

#[test]
fn reading_stops_at_the_limit() {
    let endless = Source::from_reader("-", io::repeat(b'1'));
    assert_refused(endless, "limit of 16 MiB", "límite de 16 MiB");
    assert!(Source::from_bytes("f.txt", &vec![b'1'; Source::MAX_BYTES]).is_ok());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_command_stops_reading_endless_zeros() {
    for args in ["mines odds -", "mines show -", "snakes show -", "mines play", "mines play --json"]
    {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(args).spawn().unwrap();
        io::copy(&mut io::repeat(0), child.stdin.as_mut().unwrap()).unwrap_err();
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert!(ran.stderr.contains("limit of 16 MiB"), "{args}: {ran:?}");
    }
}

#[test]
fn a_missing_file_and_a_folder_are_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    let missing = Source::from_path(&folder.path().join("lost.txt"));
    assert_refused(missing, "lost.txt: there is no such file", "el archivo no existe");
    assert_refused(Source::from_path(folder.path()), "a folder", "una carpeta");
}

#[test]
fn a_forbidden_file_says_so() {
    struct Forbidden;
    impl io::Read for Forbidden {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    assert_refused(Source::from_reader("f.txt", Forbidden), "no permission", "no hay permiso");
}

#[test]
fn a_name_cannot_command_the_terminal() {
    assert_refused(Source::from_bytes("a\u{1B}[2J\n", b"\x01\x02a"), "a?[2J?: ", "a?[2J?: ");
}
