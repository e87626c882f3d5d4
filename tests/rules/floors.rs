//! The ground floor can be read alone: it knows nothing of what is built on it.

use std::fs;
use std::path::{Path, PathBuf};

const GROUND_FLOOR: [&str; 3] = ["engine", "snakes", "mines"];

fn files(path: PathBuf) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files(entry.unwrap().path())).collect()
}

/// Fails at the first line of the ground floor's code that is `forbidden`.
fn assert_no_line(forbidden: impl Fn(&str) -> bool) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in GROUND_FLOOR.iter().flat_map(|module| files(source.join(module))) {
        for line in fs::read_to_string(&file).unwrap().lines() {
            let code = line.split_once("//").map_or(line, |(code, _comment)| code);
            assert!(!forbidden(code), "{}: {line}", file.display());
        }
    }
}

#[test]
fn the_ground_floor_never_imports_the_upper_floor() {
    // Not even through the crate root, which exports both floors.
    let stays_down = |path: &str| GROUND_FLOOR.iter().any(|module| path.starts_with(module));
    assert_no_line(|code| {
        code.contains("super::super") || !code.split("crate::").skip(1).all(stays_down)
    });
}

#[test]
fn the_ground_floor_never_asks_what_type_something_is() {
    // `Start::Any` is a rule of Minesweeper, and not the trait.
    let probes = ["any::", "std::any", "dyn Any", ": Any", "+ Any", "downcast", "TypeId"];
    assert_no_line(|code| probes.iter().any(|probe| code.contains(probe)));
}

#[test]
fn the_ground_floor_knows_no_terminal_and_no_file() {
    let doors = ["print!", "println!", "io::", "fs::", "env::", "std::io", "std::fs", "std::env"];
    assert_no_line(|code| doors.iter().any(|door| code.contains(door)));
}
