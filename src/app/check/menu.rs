//! The main menu's way to `check`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::marking::Exercise;
use super::request::{Layout, Request, USUAL_TIMEOUT};
use crate::engine::Leave;
use crate::shell::console::App;
use crate::shell::text::shown;

pub(crate) fn ask(exercises: &[Exercise], app: &mut App) -> Result<(), Leave> {
    let (lang, console) = (app.lang(), &mut app.console);
    let titles: Vec<_> = exercises.iter().map(|exercise| (exercise.title)(lang)).collect();
    let exercise = exercises[console.menu(&lang.check_entry(), &titles, 0)?];
    console.say(&lang.check_no_sandbox())?;

    let is_class = console.confirm(&lang.check_ask_if_class(), false)?;
    let question = if is_class { lang.check_ask_class_folder() } else { lang.check_ask_folder() };
    let folders = loop {
        let folder = console.ask_path(&question, ".")?;
        if !folder.is_dir() {
            console.warn(&lang.check_no_folder(&shown(&folder)));
        } else if !is_class {
            break vec![folder];
        } else if let students @ [_, ..] = &folders_in(&folder)[..] {
            break students.to_vec();
        } else {
            console.warn(&lang.check_no_students(&shown(&folder)));
        }
    };
    let command =
        console.ask(&lang.check_ask_command(), "java Main.java", |typed| Ok(words(typed)))?;

    let layout = if is_class { Layout::Table } else { Layout::Detail };
    Request { exercise, folders, command, timeout: USUAL_TIMEOUT, layout }.run(app).map(drop)
}

/// In order, and without hidden ones such as `.git`.
fn folders_in(class: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(class).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut folders: Vec<_> = visible.map(|entry| entry.path()).filter(|it| it.is_dir()).collect();
    folders.sort();
    folders
}

/// Splits at spaces, except between double quotes.
fn words(line: &str) -> Vec<OsString> {
    let mut words = Vec::new();
    for (part, is_quoted) in line.split('"').zip([false, true].into_iter().cycle()) {
        if is_quoted {
            words.push(part.into());
        } else {
            words.extend(part.split_whitespace().map(OsString::from));
        }
    }
    words
}
