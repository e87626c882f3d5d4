//! Wasted clicks, giving up, and the games that leave no record.

use serde_json::{Value, json};

use crate::common::Sandbox;

const GIVEN_UP: &str = include_str!("../../fixtures/records/v2/mines-given-up.txt");
const HEAD: &str = "game mines\nseed 1\nplayer Ana\nmap ..*..\nmoves\n";

/// Three moves that win, four wasted clicks, and two lines that are no click on the map.
const WASTEFUL_WIN: &str = "1 1\n1 2\n1 1\nf 1 1\nf 1 3\n1 3\n9 9\nnonsense\n1 5\n";

fn with_a_map() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "..*..");
    sandbox
}

fn summary(sandbox: &Sandbox, record: &str) -> Value {
    let mut lines = sandbox.run(&format!("mines review {record} --json"), "").json();
    lines.pop().unwrap()["summary"].take()
}

#[test]
fn wasted_clicks_count_in_the_game_its_replay_its_review_and_the_history() {
    let figures = "3BV: 2/2. Clicks: 7. Efficiency: 29%.";
    let sandbox = with_a_map();
    assert!(sandbox.run("mines play --map map.txt", WASTEFUL_WIN).stdout.contains(figures));
    sandbox.run("mines play --map map.txt --json", WASTEFUL_WIN);
    for record in ["mines-1", "mines-2"] {
        assert!(sandbox.run(&format!("replay {record}"), "").stdout.contains(figures));
        assert_eq!(summary(&sandbox, record)["clicks"], 7);
    }
    assert_eq!(sandbox.run("mines stats --csv", "").stdout.matches(",2,2,7,").count(), 2);
}

#[test]
fn a_replays_json_and_the_reviews_steps_pass_over_wasted_clicks() {
    let sandbox = with_a_map();
    sandbox.run("mines play --map map.txt", WASTEFUL_WIN);
    sandbox.run("mines play --map map.txt", "1 1\nf 1 3\n1 5\n");
    assert_eq!(
        sandbox.run("replay mines-1 --json", "").json(),
        sandbox.run("replay mines-2 --json", "").json()
    );
    assert_eq!(sandbox.run("mines review mines-1 --json", "").json()[0]["step"], 3);
}

#[test]
fn wasted_clicks_survive_leaving_and_playing_on_from_a_review() {
    let sandbox = with_a_map();
    sandbox.run("mines play --map map.txt", "1 1\n1 2\n1 2\n");
    assert!(sandbox.run("resume", "1 2\n1 5\n").stdout.contains("Clicks: 5."));
    assert_eq!(sandbox.run("mines stats --csv", "").stdout.matches(",2,2,5,").count(), 1);
    sandbox.run("mines review", "1\ntry\n1 4\n1 5\n");
    assert_eq!(summary(&sandbox, "mines-2")["clicks"], 6);
}

#[test]
fn a_record_of_version_1_resumes_whole_and_takes_the_newer_kinds_of_line() {
    let version_1 = format!("\n ludoteca record 1 \r\n{HEAD}open 1 1;\n");
    let utf16 = format!("\u{FEFF}{version_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [version_1.into_bytes(), utf16] {
        let sandbox = Sandbox::new();
        sandbox.write("game", bytes);
        sandbox.run("resume game", "f 1 3\n");
        let before = sandbox.read("game");
        assert!(before.contains("ludoteca record 1"));
        assert!(sandbox.run("resume game", "1 3\n1 5\n").stdout.contains("Clicks: 4."));
        assert!(sandbox.read("game").starts_with(&before));
        assert_eq!(summary(&sandbox, "game")["clicks"], 4);
    }
}

#[test]
fn a_game_that_was_given_up_is_a_loss_that_can_be_reviewed_and_not_resumed() {
    let sandbox = Sandbox::new();
    sandbox.write("game", GIVEN_UP);
    let summary = summary(&sandbox, "game");
    let figures = ["state", "seconds", "clicks"].map(|key| summary[key].clone());
    assert_eq!(figures, [json!("lost"), json!(62.25), json!(6)]);
    let resumed = sandbox.run("resume game", "3 12\n");
    assert!((resumed.stdout + &resumed.stderr).contains("already finished"));
    assert_eq!(sandbox.read("game"), GIVEN_UP);
    // Its map was never shown, but `same` is still that map.
    assert!(sandbox.run("mines review game", "same\n3 11\n").stdout.contains("a mine at [03:11]"));
}

#[test]
fn no_line_follows_giving_up_and_a_finished_game_cannot_be_given_up() {
    let sandbox = Sandbox::new();
    for steps in ["given-up!\nundo;", "given-up!\nopen 1 5!", "open 1 5!\ngiven-up!"] {
        sandbox.write("game", format!("ludoteca record 2\n{HEAD}open 1 1;\n{steps}\n"));
        let ran = sandbox.run("replay game", "");
        assert!(ran.status == Some(1) && ran.stderr.contains("line 9"), "{ran:?}");
    }
}

#[test]
fn games_that_were_given_up_push_no_other_out_of_the_folder() {
    let sandbox = with_a_map();
    sandbox.run("mines play --map map.txt --player Ana", "1 1\n1 5\n");
    for number in 2..27 {
        sandbox.write(&format!("data/games/mines-{number}.txt"), GIVEN_UP);
    }
    sandbox.run("mines play --map map.txt --player Ana", "1 3\n");
    let is_kept = |number| sandbox.path(&format!("data/games/mines-{number}.txt")).exists();
    assert_eq!([1, 6, 7, 27].map(is_kept), [true, false, true, true]);

    let list = |menu: &str, entry: &str| {
        let shown = sandbox.run("", menu).stdout;
        let line = shown.lines().rfind(|line| line.contains(entry)).unwrap();
        sandbox.run("", format!("{menu}{}\n", line.split('.').next().unwrap())).stdout
    };
    for list in [list("", ". Replay"), list("2\n", ". Review")] {
        assert!(list.contains("1. Minesweeper: Ana, 1×5, lost, "), "{list}");
        assert!(list.contains("2. Minesweeper: Ana, 3×12, given up, 62.25 s"), "{list}");
    }
    assert!(!list("", ". Resume").contains("Minesweeper: Ana"));
}

#[test]
fn a_game_with_no_move_leaves_no_automatic_record() {
    let sandbox = Sandbox::new();
    for (game, typed) in [("mines play", "hint\n0 0\nquit\n"), ("snakes play --players A,B", "")] {
        assert!(!sandbox.run(game, typed).stdout.contains("saved"));
        assert!(!sandbox.path("data/games").exists());
    }
    sandbox.run("mines play --record game", "");
    assert!(sandbox.read("game").ends_with("moves\n"));
    // Help that came before the first move is not forgotten.
    sandbox.run("mines play", "hint\nf 1 1\n");
    assert!(sandbox.read("data/games/mines-1.txt").ends_with("moves\nhint;\nflag 1 1;\n"));
}

#[test]
fn the_same_no_guess_map_begins_with_its_first_opening_made() {
    let sandbox = Sandbox::new();
    let game = "mines play --level expert --no-guess --seed 1";
    let shown = sandbox.run(game, "1 1\n8 15\nsame\nundo\nguess\n8 15\nsame\nguess\n").stdout;
    assert_eq!(shown.matches("no need to guess").count(), 2, "{shown}");
    let shown = sandbox.run("mines review mines-1", "0\ntry\nguess\n").stdout;
    assert!(shown.contains("no need to guess"), "{shown}");
    let moves = |record| sandbox.run(&format!("replay {record} --json"), "").json();
    assert_eq!(moves("mines-2")[0], moves("mines-1")[0]);
}

#[test]
fn a_no_guess_map_that_its_first_opening_clears_is_won_at_once_when_played_again() {
    let sandbox = Sandbox::new();
    let head = "game mines\nseed 1\nplayer Ana\nsize 1x4\nmines 1\nstart no-guess\nmoves\n";
    sandbox.write("game", format!("ludoteca record 1\n{head}open 1 1 no-guess-map ...*!\n"));
    let shown = sandbox.run("mines review game", "same\n").stdout;
    assert!(shown.contains("Congratulations") && !sandbox.path("data").exists(), "{shown}");
}
