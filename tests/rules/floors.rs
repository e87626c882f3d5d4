//! The ground floor can be read alone. `layers` keeps it from importing what is built on it.

use crate::source_code::files;

const GROUND_FLOOR: [&str; 3] = ["engine/", "snakes/", "mines/"];

/// Fails at the first line of the ground floor's code that is `forbidden`.
fn assert_no_line(forbidden: impl Fn(&str) -> bool) {
    for file in files() {
        if GROUND_FLOOR.iter().any(|folder| file.name.starts_with(folder)) {
            for line in file.code.lines() {
                assert!(!forbidden(line), "{}: {line}", file.name);
            }
        }
    }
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
