//! Locks, and disks that fail.

use std::fs::{self, File};

use crate::common::{Ran, Sandbox, finish};
use crate::records::process::playing;

/// The main menu's entry for resuming, and in a list of one game, the entry for deleting it.
const DELETE_THE_ONLY_GAME: &str = "3\n3\n1\ny\n";

/// On Windows nobody could read a locked record.
#[test]
fn a_running_game_never_locks_its_record_itself() {
    let sandbox = Sandbox::new();
    sandbox.run("mines play --record resumed.txt", "");
    for (args, record) in [
        ("mines play --json", "data/games/mines-1.txt"),
        ("mines play --json --record new.txt", "new.txt"),
        ("resume resumed.txt --json", "resumed.txt"),
    ] {
        let (game, shown) = playing(&sandbox, args, &["f 1 1"]);
        File::open(sandbox.path(record)).unwrap().try_lock().unwrap();
        assert_eq!(sandbox.run(&format!("replay {record} --json"), "").json(), shown);
        assert!(sandbox.run(&format!("resume {record}"), "").stderr.contains("already being"));
        finish(game, b"");
    }
}

#[test]
fn a_running_game_is_not_deleted_and_a_stopped_one_leaves_nothing_behind() {
    let sandbox = Sandbox::new();
    let (mut game, _) = playing(&sandbox, "mines play --json", &["f 1 1"]);
    assert!(sandbox.run("", DELETE_THE_ONLY_GAME).stderr.contains("already being played"));
    game.kill().unwrap();
    game.wait().unwrap();
    assert!(sandbox.run("", DELETE_THE_ONLY_GAME).stdout.contains("The game is deleted"));
    assert_eq!(fs::read_dir(sandbox.path("data/games")).unwrap().count(), 0);
}

#[test]
fn a_game_whose_record_is_deleted_or_replaced_is_saved_whole_in_a_new_one() {
    // Each returns what takes the place of the record.
    let changes: [fn(&str) -> Option<String>; 3] = [
        |_| None,
        |_| Some("my notes\n".to_owned()),
        |record| Some(record.replace("flag 1 1", "flag 9 9")),
    ];
    for (change, more_moves) in [(0, ""), (0, "f 2 2\n"), (1, ""), (1, "f 2 2\n"), (2, "")] {
        for (args, record) in [("", "data/games/mines-1.txt"), ("--record game.txt", "game.txt")] {
            let sandbox = Sandbox::new();
            let (game, _) = playing(&sandbox, &format!("mines play --json {args}"), &["f 1 1"]);
            let other = changes[change](&sandbox.read(record));
            fs::remove_file(sandbox.path(record)).unwrap();
            if let Some(other) = &other {
                sandbox.write(record, other);
            }
            let ran = Ran::from(finish(game, more_moves.as_bytes()));
            assert_eq!(ran.stderr.matches("is now saved in").count(), 1, "{ran:?}");
            if other.is_some() {
                assert_eq!(fs::read_to_string(sandbox.path(record)).ok(), other);
            }

            let grid = sandbox.run("resume --json", "f 1 2\n").json().remove(0)["grid"].take();
            assert_eq!(grid[0], "FFXXXXXXX");
            assert_eq!(grid[1], if more_moves.is_empty() { "XXXXXXXXX" } else { "XFXXXXXXX" });
        }
    }
}

#[test]
fn a_game_that_cannot_be_saved_anywhere_else_says_so() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    let (game, _) = playing(&sandbox, "mines play --json --record game.txt", &["f 1 1"]);
    fs::remove_file(sandbox.path("game.txt")).unwrap();
    let ran = Ran::from(finish(game, b""));
    assert!(ran.stderr.contains("were not saved") && !ran.stderr.contains("now saved"), "{ran:?}");
}

#[test]
fn every_file_that_was_not_utf_8_is_kept_when_it_is_rewritten() {
    let sandbox = Sandbox::new();
    let head = "ludoteca record 2\ngame mines\nseed 1\nplayer María #\nmap ..*..\nmoves\n";
    let files = [
        ("ranking", "json", r#"{"version": 1, "games": {}, "note": "María #"}"#),
        ("mistakes", "json", r#"{"version": 1, "games": {}, "note": "María #"}"#),
        ("resumed", "json", r#"{"version": 1, "places": {}, "note": "María #"}"#),
        ("history-mines", "tsv", "ludoteca history 1\nMaría #\n"),
        ("games/mines-1", "txt", head),
    ];
    // One byte of Windows-1252, in a file that is otherwise UTF-8.
    let mixed = |text: &str| Vec::from_iter(text.bytes().map(|b| if b == b'#' { 0xF1 } else { b }));
    for (name, extension, text) in files {
        sandbox.write(&format!("data/{name}.{extension}"), mixed(text));
    }
    sandbox.write("data/games/mines-2.txt", format!("{head}open 1 3!\n"));

    let ran = sandbox.run("resume mines-1", "1 4\n1 5\n1 1\n");
    for (name, extension, text) in files {
        let copy = fs::read(sandbox.path(&format!("data/{name}.original-1.{extension}")));
        assert_eq!(copy.ok(), Some(mixed(text)), "{name}");
    }
    assert!(ran.stderr.contains("mines-1.original-1.txt"), "{ran:?}");
    assert!(sandbox.run("resume", "").stdout.contains("finished"), "the copy is not a game");
}

#[test]
#[cfg(unix)]
fn a_link_to_a_running_game_is_refused_too() {
    let sandbox = Sandbox::new();
    let (game, _) = playing(&sandbox, "mines play --json --record game.txt", &["f 1 1"]);
    std::os::unix::fs::symlink("game.txt", sandbox.path("link.txt")).unwrap();
    assert!(sandbox.run("resume link.txt", "").stderr.contains("already being played"));
    finish(game, b"");
}

#[test]
#[cfg(unix)]
fn a_failed_save_is_told_before_the_next_move_by_lines_and_in_json() {
    for (view, each_move) in [("", "Flag "), ("--json", "\"state\"")] {
        let sandbox = Sandbox::new();
        sandbox.write("moves", "f 1 1\n".repeat(200));
        // The record may not grow past one block, which some dozens of moves fill.
        let script =
            format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" mines play {view} <moves 2>&1");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_ludoteca")]).current_dir(sandbox.root());
        let output = shell.env("LUDOTECA_HOME", "data").env("LANGUAGE", "en").output().unwrap();
        let output = String::from_utf8(output.stdout).unwrap();

        let (before, _) = output.split_once("were not saved").unwrap();
        let saved = sandbox.run("replay --json", "").json().len();
        // The move that failed can still be read if all it lacks is the end of its line.
        assert!([saved, saved - 1].contains(&before.matches(each_move).count()), "{output}");
        assert_eq!(output.matches(each_move).count(), 200);
    }
}
