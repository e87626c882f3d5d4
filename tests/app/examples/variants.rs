//! A variant is a whole game: its menu, its commands, its files, its records and its ranking.

use std::fs;
use std::path::Path;

use insta::assert_snapshot;
use ludoteca::{GameMenu, Lang};
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::examples::plugged_in::{json_lines, run_program};
use crate::programs::goose::GooseGame;
use crate::programs::treasure_hunt::TreasureHunt;

const BOARD: &str = include_str!("../../fixtures/boards/board-v1.txt");
const MAP: &str = include_str!("../../fixtures/boards/map-v1.txt");

#[track_caller]
fn run(folder: &Path, args: &str, typed: &str, status: u8) -> String {
    let menu = |app| {
        GameMenu::standard(app).register_snakes::<GooseGame>().register_mines::<TreasureHunt>()
    };
    run_program(menu, folder, args, typed, status)
}

fn folder_with_files() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), BOARD).unwrap();
    fs::write(folder.path().join("map.txt"), MAP).unwrap();
    folder
}

#[test]
fn the_goose_is_played_on_its_spiral() {
    let args = "goose play --players Ana,Luis --dice 4,3,1,5 --auto --lang es";
    assert_snapshot!("goose_es", run(tempdir().unwrap().path(), args, "", 0));
}

#[test]
fn the_well_holds_a_token_until_another_falls_in() {
    // Ana flies from goose to goose into the well, and Luis follows her a round later.
    let args = "goose play --players Ana,Luis --json --dice 4,5,5,4,1,3,5,5,4,1";
    let rolls = json_lines(&run(tempdir().unwrap().path(), args, "", 0));
    let told: Vec<_> = rolls
        .iter()
        .map(|roll| format!("{} {}", roll["player"].as_str().unwrap(), roll["to"]))
        .collect();
    assert_eq!(
        told.join(", "),
        "Ana 9, Ana 18, Ana 27, Ana 31, Luis 2, Luis 9, Luis 18, Luis 27, Luis 31, Ana 36"
    );
    assert_eq!(rolls[4]["lost_turns"], json!(["Ana"]));
}

#[test]
fn a_variants_game_is_resumed_and_ranked_under_its_own_id() {
    let folder = folder_with_files();
    let run = |args, typed| json_lines(&run(folder.path(), args, typed, 0));
    run("goose play --players Ana,Luis --board @/board.txt --dice ask --json", "4");
    assert_eq!(run("resume --json", "5")[0]["winner"], "Luis");
    run("treasure-hunt play --player Eva --map @/map.txt --json", "1 2/1 1/1 3/1 4/2 1");
    let last = run("resume --json", "2 2/2 3/2 4/3 1/3 2/3 4").pop().unwrap();
    assert_eq!((&last["state"], &last["score"]), (&json!("won"), &json!(10)));

    let scores = &run("scores --json", "")[0];
    assert_eq!([&scores["goose"][0]["name"], &scores["treasure-hunt"][0]["name"]], ["Luis", "Eva"]);
    assert_eq!([&scores["snakes"], &scores["mines"]], [&json!([]); 2]);
}

#[test]
fn the_treasure_hunt_shows_its_own_symbols_and_has_no_hints() {
    let args = "treasure-hunt play --player Ana --map @/map.txt";
    assert_snapshot!(
        "treasure_hunt",
        run(folder_with_files().path(), args, "2 4/1 2/hint/1 1/3 3", 0)
    );
}

#[test]
fn what_a_variant_saves_it_reads_back_whole() {
    let folder = tempdir().unwrap();
    for (new, show) in [
        ("goose new", "goose show"),
        ("treasure-hunt new --seed 3 --count 2", "treasure-hunt show"),
    ] {
        fs::write(folder.path().join("saved.txt"), run(folder.path(), new, "", 0)).unwrap();
        let made = run(folder.path(), &format!("{new} --json"), "", 0);
        assert_eq!(run(folder.path(), &format!("{show} @/saved.txt --json"), "", 0), made);
    }
}

#[test]
fn a_variants_board_is_loaded_and_saved_from_its_menu() {
    let folder = folder_with_files();
    let typed =
        format!("3\n2\n4\n{0}/board.txt\n4\n{0}/again.txt\n0\n0\n", folder.path().display());
    let shown = crate::examples::transcript(Lang::En, folder.path(), &typed, |app| {
        GameMenu::standard(app).register_snakes::<GooseGame>().run()
    });
    assert_eq!(fs::read_to_string(folder.path().join("again.txt")).expect(&shown), BOARD);
}

#[test]
fn no_cell_is_dropped_by_a_game_that_does_not_know_it() {
    let folder = folder_with_files();
    let refusal = |args| run(folder.path(), args, "", 1).replace('\n', " ");
    assert!(refusal("snakes show @/board.txt").contains("belongs to a variant"));
    assert!(refusal("mines show @/map.txt").contains("belongs to a variant"));
    for args in ["goose show", "goose show --json"] {
        fs::write(folder.path().join("printed.txt"), run(folder.path(), args, "", 0)).unwrap();
        assert!(refusal("snakes show @/printed.txt").contains("belongs to a variant"));
    }
    fs::write(folder.path().join("board.txt"), BOARD.replace("inn", "hotel")).unwrap();
    assert!(refusal("goose show @/board.txt").contains("no such cell; it has bridge-to-12,"));
}

/// Returns what `game show --json` prints for a file with this `text`, without any notices.
fn shown_from(game: &str, text: &str) -> String {
    let folder = folder_with_files();
    fs::write(folder.path().join("edited.txt"), text).unwrap();
    let shown = run(folder.path(), &format!("{game} show @/edited.txt --json"), "", 0);
    shown.lines().filter(|line| line.starts_with('{')).collect()
}

#[test]
fn a_board_keeps_its_path_and_its_cells_after_hand_edits() {
    for (old, new) in [
        ("5=inn 6", "5 = Inn, 6"),
        ("5=inn 6", "5=inn;6"),
        ("to-12", "to-12 // 7=goose"),
        ("path 3:1 3:2", "Path: (3,1), (3,2),"),
        ("ludoteca", "A small spiral\nludoteca"),
    ] {
        let edited = BOARD.replace(old, new);
        assert_eq!(shown_from("goose", &edited), shown_from("goose", BOARD), "{edited}");
    }
}

#[test]
fn a_map_keeps_its_cells_after_hand_edits() {
    for (old, new) in [
        ("*...\n....\n", "M, O, O, O\n0 0 0 0 // empty\n"),
        ("map 1\n", "map 1\n# Easy\nAn island\n"),
        ("ludoteca", "An island\nludoteca"),
        ("cell 2:4 treasure", "Cell [02:04] = Treasure # in the corner"),
        ("cell 2:4 treasure", "cell,2,4,treasure,,"),
        ("\n", ";;\r\n"),
    ] {
        let edited = MAP.replace(old, new);
        assert_eq!(
            shown_from("treasure-hunt", &edited),
            shown_from("treasure-hunt", MAP),
            "{edited}"
        );
    }
    let folder = folder_with_files();
    fs::write(folder.path().join("map.txt"), MAP.replace("cell 2", "cel 2")).unwrap();
    assert!(run(folder.path(), "treasure-hunt show @/map.txt", "", 1).contains("line 6"));
}

#[test]
fn what_does_not_apply_to_a_variant_says_so() {
    let folder = folder_with_files();
    assert!(run(folder.path(), "goose odds", "", 1).contains("do not apply"));
    assert!(run(folder.path(), "goose odds @/board.txt --json", "", 0).contains("mean_turns"));
    assert!(run(folder.path(), "treasure-hunt play --no-guess", "", 2).contains("do not apply"));
}

#[test]
fn the_first_opening_keeps_clear_the_neighbours_across_the_edges() {
    let folder = tempdir().unwrap();
    let args = "treasure-hunt new --rows 4 --cols 4 --mines 7 --first 1:1 --count 20 --json";
    let maps = json_lines(&run(folder.path(), args, "", 0));
    assert!(
        maps.len() == 20 && maps.iter().all(|map| map["map"][0].as_str().unwrap().starts_with('O'))
    );
}

#[test]
fn a_rectangle_of_any_shape_is_made_and_read_back_as_a_file_as_text_and_as_json() {
    let folder = tempdir().unwrap();
    let run = |args: &str| run(folder.path(), args, "", 0);
    for (rows, cols) in [(5, 6), (1, 20), (20, 1), (2, 17), (33, 2), (3, 100)] {
        let new = format!("snakes new --rows {rows} --cols {cols} --seed 1");
        let made = json_lines(&run(&format!("{new} --json"))).remove(0);
        assert_eq!(made["grid"], json!([rows, cols]));
        let file = run(&new);
        fs::write(folder.path().join("new.txt"), &file[file.find("ludoteca").unwrap()..]).unwrap();
        for how in ["--json", "--lang es", "--lang en"] {
            fs::write(
                folder.path().join("shown.txt"),
                run(&format!("snakes show @/new.txt {how}")),
            )
            .unwrap();
            assert_eq!(json_lines(&run("snakes show @/shown.txt --json"))[0], made);
        }
    }
}

#[test]
fn a_rule_that_acts_after_every_move_holds_on_any_board() {
    let menu = |app| GameMenu::standard(app).register_snakes::<crate::programs::capture::Capture>();
    for (board, start, square) in [("", 1, 4), ("--board classic", 0, 3)] {
        let folder = tempdir().unwrap();
        let args = format!("capture play --players Ana,{{player}} --dice 3,3 --json {board}");
        let played = json_lines(&run_program(menu, folder.path(), &args, "", 0));
        assert_eq!(played[1]["squares"], json!([start, square]));
        let narration = played[1]["narration"].as_str().unwrap();
        assert!(
            narration.starts_with("{player} rolls a 3.") && narration.contains("Captures Ana!")
        );
    }
}
