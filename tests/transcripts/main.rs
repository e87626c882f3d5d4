//! Whole console transcripts, in both languages. `docs/transcripts.md` describes the files in
//! `cases/`, and how to review a change.

#![cfg(feature = "app")]
#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;

use std::io::Read;
use std::path::Path;
use std::{fs, io, thread};

use common::{Sandbox, finish, mask, paths_in};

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

/// Returns each menu of `transcript`: a heading, its numbered entries, and the prompt that follows.
fn menus(transcript: &str) -> Vec<Vec<&str>> {
    let blocks = transcript.split("\n\n").filter(|block| block.starts_with("== "));
    let is_entry =
        |line: &&str| line.split_once(". ").is_some_and(|(n, _)| n.parse::<u8>().is_ok());
    let mut menus = Vec::new();
    for block in blocks {
        let entries = block.lines().skip(1).take_while(is_entry).count();
        if entries > 0 {
            menus.push(block.lines().take(1 + entries + 1).collect());
        }
    }
    menus
}

/// Leaves out of each menu what `tour` shows already, so that a change to an entry or to the prompt
/// is reviewed once. A menu with another heading or another number of entries stays whole.
fn fold(transcript: &str, tour: &str) -> String {
    let usual_menus = menus(tour);
    let mut folded = String::new();
    let mut rest = transcript;
    for menu in menus(transcript) {
        let is_alike = |usual: &&Vec<&str>| usual[0] == menu[0] && usual.len() == menu.len();
        let Some(usual) = usual_menus.iter().find(is_alike) else { continue };
        let (before, after) = rest.split_once(&menu.join("\n")).unwrap();
        let last = menu.len() - 1;
        let mut lines = vec![menu[0].to_owned()];
        lines.extend((1..last).filter(|&n| menu[n] != usual[n]).map(|n| menu[n].to_owned()));
        let prompt = usual[last].split_inclusive(':').next().unwrap();
        lines.push(menu[last].replacen(prompt, "[menu] >", 1));
        folded += before;
        folded += &lines.join("\n");
        rest = after;
    }
    // Every game begins with the line that says how to get help.
    let is_greeting = |line: &&str| line.contains("'help'") || line.contains("«ayuda»");
    (folded + rest).replace(tour.lines().find(is_greeting).unwrap(), "[how to get help]")
}

fn read_case(path: &Path) -> String {
    let text = fs::read_to_string(path);
    let text = text.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.trim_start_matches('\u{feff}').to_owned()
}

/// Returns the Spanish and the English transcript of the case in `path`.
fn in_both_languages(path: &Path) -> [String; 2] {
    let case = read_case(path);
    thread::scope(|scope| {
        let spanish = scope.spawn(|| transcript(&case, "es"));
        let english = transcript(&case, "en");
        [spanish.join().unwrap(), english]
    })
}

/// What differs between runs or systems: trailing spaces, the separator of a path, and times.
const MASKS: [(&str, &str); 6] = [
    (r"(?m) +$", ""),
    (r"([\w.])\\(\w)", "$1/$2"),
    (r"(Tiempo|Time): \d+[.,]\d\d s", "$1: [time] s"),
    (r"3BV/s: \S+", "3BV/s: [speed]."),
    (r", \d+[.,]\d\d s,", ", [time] s,"),
    (r"(?m)  \d+[.,]\d\d s$", "  [time] s"),
];

#[test]
fn every_case_prints_its_snapshots() {
    let tours = in_both_languages(Path::new("tests/transcripts/cases/menus.txt"));
    for path in paths_in("tests/transcripts/cases") {
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        let name = path.file_stem().unwrap().to_str().unwrap();
        let transcripts = in_both_languages(&path);
        for (index, lang) in ["es", "en"].into_iter().enumerate() {
            let whole = &transcripts[index];
            let shown = if name == "menus" { whole.clone() } else { fold(whole, &tours[index]) };
            let mut settings = insta::Settings::clone_current();
            settings.set_prepend_module_to_snapshot(false);
            settings.set_omit_expression(true);
            settings.set_input_file(&path);
            settings.set_snapshot_suffix(lang);
            settings.bind(|| insta::assert_snapshot!(name, mask(&shown, &MASKS)));
        }
    }
}

#[test]
fn a_case_saved_on_windows_reads_like_any_other() {
    let sandbox = Sandbox::new();
    sandbox.write("case.txt", "\u{feff}< a.txt\r\n| hello\r\n$ cat a.txt\r\n");
    assert_eq!(transcript(&read_case(&sandbox.path("case.txt")), "en"), "$ cat a.txt\nhello\n\n");
}

#[test]
fn a_folded_menu_keeps_what_differs_from_the_tour() {
    let tour = "== Game ==\n1. Play\n2. Level: easy\nChoose: 1\n\nType 'help'.\n";
    let changed = "== Game ==\n1. Play\n2. Level: hard\nChoose: 2\n";
    assert_eq!(fold(changed, tour), "== Game ==\n2. Level: hard\n[menu] > 2\n");
    let shorter = "== Game ==\n1. Play\nChoose: 1\n";
    assert_eq!(fold(shorter, tour), shorter);
}
