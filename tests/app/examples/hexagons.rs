//! A Minesweeper variant with offset rows, and with a cell that puts flags.

use std::fs;

use insta::assert_snapshot;
use ludoteca::mines::Field;
use ludoteca::variant::MinesVariant;
use ludoteca::{GameMenu, Lang};
use serde_json::json;
use tempfile::tempdir;

use crate::examples::plugged_in::{json_lines, run_program};
use crate::programs::hex_mines::HexMines;

/// The radar touches the mines at 1:3 and 3:2. On squares, it would touch the one at 1:1 too.
const MAP: &str = "ludoteca map 1\n*.*..\n.....\n.*...\n.....\ncell 2:2 radar\n";

/// A variant whose rows are moved absurdly far.
struct Slanted;

impl MinesVariant for Slanted {
    const ID: &'static str = "slanted";

    fn title(_: Lang) -> String {
        "Slanted".into()
    }

    fn rules(_: Lang) -> String {
        String::new()
    }

    fn row_offset(row: usize) -> usize {
        if row == 0 { 0 } else { usize::MAX }
    }

    fn player_text(field: &Field, _: Lang) -> Option<String> {
        Some(format!("{} keys", field.count("keys")))
    }
}

#[track_caller]
fn run(args: &str, typed: &str) -> String {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("map.txt"), MAP).unwrap();
    let menu =
        |app| GameMenu::standard(app).register_mines::<HexMines>().register_mines::<Slanted>();
    run_program(menu, folder.path(), args, typed, 0)
}

#[test]
fn hexagons_are_drawn_in_offset_rows() {
    let shown = run("hex-mines show @/map.txt", "");
    let played = run("hex-mines play --player Ana --map @/map.txt", "2 2/4 5");
    assert_snapshot!("hexagons", shown + &played);
}

#[test]
fn a_radar_flags_the_mines_next_to_it_and_undo_removes_its_flags() {
    let lines = json_lines(&run("hex-mines play --map @/map.txt --json", "1 2/2 2/undo"));
    assert_eq!(lines[1]["grid"], json!(["X2FXX", "XRXXX", "XFXXX", "XXXXX"]));
    assert_eq!(lines[2]["grid"], lines[0]["grid"]);
}

#[test]
fn an_offset_is_limited_and_a_variants_text_is_shown() {
    let shown = run("slanted play --rows 4 --cols 3 --mines 1", "");
    assert!(shown.contains("\n01   X   X   X\n02           X   X   X\n"), "{shown}");
    assert!(shown.contains("0 keys"), "{shown}");
}
