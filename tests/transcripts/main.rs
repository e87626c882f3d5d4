//! Whole console transcripts, in both languages.
//!
//! To add one, drop a file into `cases/` and run `cargo insta test --review`. Its lines are:
//!
//! ```text
//! # a comment
//! < board.txt            creates a file, whose lines follow
//! | 1,20
//! $ ludoteca snakes play --board board.txt
//! > help                 is typed at that command; a bare `>` is Enter
//! $ cat board.txt        shows a file
//! ```

#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;

use std::io::Read;
use std::{fs, io, thread};

use common::{Sandbox, finish};

/// A `<` or `$` line, with the `|` or `>` lines under it.
struct Paragraph<'a> {
    head: &'a str,
    body: String,
}

fn paragraphs(case: &str) -> Vec<Paragraph<'_>> {
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for line in case.lines().filter(|line| !line.is_empty()) {
        match (line.strip_prefix(['>', '|']), paragraphs.last_mut()) {
            (Some(text), Some(last)) => {
                last.body += &format!("{}\n", text.strip_prefix(' ').unwrap_or(text))
            }
            _ if line.starts_with('#') => {}
            _ => paragraphs.push(Paragraph { head: line, body: String::new() }),
        }
    }
    paragraphs
}

/// Runs one command at 80 columns, with its output and its errors in the order they were written.
fn run(sandbox: &Sandbox, args: &str, typed: &str, locale: &str) -> String {
    let (mut reader, writer) = io::pipe().unwrap();
    let mut command = sandbox.command(args);
    command
        .env("LC_ALL", locale)
        .env("COLUMNS", "80")
        // The full path of the sandbox would break lines in different places on each system.
        .envs([("HOME", "."), ("USERPROFILE", ".")])
        .stdout(writer.try_clone().unwrap())
        .stderr(writer);
    let child = command.spawn().unwrap();
    drop(command);

    let mut shown = String::new();
    let status = thread::scope(|scope| {
        scope.spawn(|| reader.read_to_string(&mut shown).unwrap());
        finish(child, typed.as_bytes()).status
    });
    if status.success() { shown } else { format!("{shown}[status {}]\n", status.code().unwrap()) }
}

fn transcript(case: &str, locale: &str) -> String {
    let sandbox = Sandbox::new();
    let mut transcript = String::new();
    for Paragraph { head, body } in paragraphs(case) {
        if let Some(path) = head.strip_prefix("< ") {
            sandbox.write(path, body);
        } else if let Some(path) = head.strip_prefix("$ cat ") {
            transcript += &format!("{head}\n{}\n", sandbox.read(path));
        } else {
            let args =
                head.strip_prefix("$ ludoteca").unwrap_or_else(|| panic!("unknown line: {head}"));
            transcript += &format!("{head}\n{}\n", run(&sandbox, args, &body, locale));
        }
    }
    transcript
}

fn check(lang: &str) {
    let filters = vec![
        (r"(?m) +$", ""),
        (r"([\w.])\\(\w)", "$1/$2"),
        (r"(Tiempo|Time): \d+[.,]\d\d s", "$1: [time] s"),
        (r"3BV/s: \S+", "3BV/s: [speed]."),
        (r", \d+[.,]\d\d s,", ", [time] s,"),
        (r"(?m)  \d+[.,]\d\d s$", "  [time] s"),
    ];
    insta::glob!("cases/*.txt", |path| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let transcript = transcript(&fs::read_to_string(path).unwrap(), lang);
        insta::with_settings!(
            { filters => filters.clone(), snapshot_suffix => lang, prepend_module_to_snapshot => false, omit_expression => true },
            { insta::assert_snapshot!(name, transcript) }
        );
    });
}

#[test]
fn spanish() {
    check("es");
}

#[test]
fn english() {
    check("en");
}
