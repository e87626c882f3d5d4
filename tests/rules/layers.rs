//! The rules of the source's layout that the compiler cannot check.

use std::fs;
use std::path::Path;

const CORE: [&str; 3] = ["engine", "snakes", "mines"];

/// The application, from the top down, as `src/app/mod.rs` lists it.
const APP: [&str; 11] = [
    "cli.rs", "check", "games", "files", "analysis", "console", "screen", "record", "store", "io",
    "text.rs",
];

/// Calls `check` with the path and the text of each line under `path`, except comment lines.
fn for_each_line(path: &Path, check: &impl Fn(&Path, &str)) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            for_each_line(&entry.unwrap().path(), check);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        for line in fs::read_to_string(path).unwrap().lines() {
            if !line.trim_start().starts_with("//") {
                check(path, line);
            }
        }
    } else {
        assert!(path.exists(), "{} is missing", path.display());
    }
}

fn assert_no_line_contains(folder: &str, forbidden: &[&str]) {
    for_each_line(&Path::new("src").join(folder), &|file, line| {
        for text in forbidden {
            assert!(!line.contains(text), "{} has `{text}`: {line}", file.display());
        }
    });
}

#[test]
fn a_folder_uses_only_the_folders_below_it() {
    assert_no_line_contains("engine", &["crate::snakes", "crate::mines"]);
    assert_no_line_contains("snakes", &["crate::mines"]);
    assert_no_line_contains("mines", &["crate::snakes"]);
    for (index, folder) in APP.iter().enumerate() {
        for higher in &APP[..index] {
            let higher = format!("app::{}", higher.trim_end_matches(".rs"));
            assert_no_line_contains(&format!("app/{folder}"), &[&higher]);
        }
    }
}

#[test]
fn the_shell_names_no_game() {
    for folder in APP.iter().skip_while(|&&folder| folder != "console") {
        assert_no_line_contains(&format!("app/{folder}"), &["crate::snakes", "crate::mines"]);
    }
}

#[test]
fn the_core_uses_no_terminal_and_no_file() {
    let input_and_output =
        ["print!", "println!", "dbg!", "std::io", "std::fs", "std::env", "io::", "fs::", "env::"];
    for folder in CORE {
        assert_no_line_contains(folder, &input_and_output);
    }
}

#[test]
fn nothing_downcasts() {
    assert_no_line_contains(".", &["downcast", "std::any", "dyn Any", "TypeId"]);
}
