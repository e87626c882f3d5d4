//! Locks, and disks that fail.

use std::fs::{self, File};

use crate::common::{Sandbox, finish};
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
