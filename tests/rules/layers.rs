//! The rules of the source's layout that the compiler cannot check.

use std::fs;
use std::path::Path;

/// Each folder of `src/`, with the other folders that it may use.
const LAYERS: [(&str, &[&str]); 7] = [
    ("engine", &[]),
    ("snakes", &["engine"]),
    ("mines", &["engine"]),
    ("shell", &["engine"]),
    ("analysis", &["engine", "snakes", "mines"]),
    ("files", &["engine", "snakes", "mines", "shell", "analysis"]),
    ("app", &["engine", "snakes", "mines", "shell", "analysis", "files"]),
];

const CORE: [&str; 3] = ["engine", "snakes", "mines"];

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

/// The name after `crate::` must be a folder, so a re-export of `lib.rs` cannot hide an import.
#[test]
fn a_folder_uses_only_the_folders_below_it() {
    for (folder, below) in LAYERS {
        for_each_line(&Path::new("src").join(folder), &|file, line| {
            for path in line.split("crate::").skip(1) {
                let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                let is_allowed = used == folder || below.contains(&used);
                assert!(is_allowed, "{} may use only {below:?}: {line}", file.display());
            }
        });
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
    for (folder, _) in LAYERS {
        assert_no_line_contains(folder, &["downcast", "std::any", "dyn Any", "TypeId"]);
    }
}
