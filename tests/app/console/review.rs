//! The end of a game, its review and the statistics, on the whole screen.

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::pty::{LEFT, Pty};

const GAME: &str = "ludoteca record 1\ngame mines\nseed 1\nplayer Ana\n\
    map ....*./....../*...../...*../.....*\nmoves\n\
    open 1 1;\nflag 3 1 @2.000;\nopen 5 1 @9.500;\nopen 4 4 @12.340!\n";

#[test]
fn a_review_sums_up_and_then_goes_from_mistake_to_mistake() {
    let sandbox = Sandbox::new();
    sandbox.write("game", GAME);
    for (lang, title) in [("en", "mistake"), ("es", "error")] {
        let mut pty = Pty::run(&sandbox, &format!("mines review game --screen --lang {lang}"));
        assert_screen!(format!("review-summary@{lang}"), pty.see("3BV").text());
        let first = pty.press(" ").see(&format!("{title} 1/2")).text();
        assert_screen!(
            format!("review-mine@{lang}"),
            pty.again().press(" ").see(&format!("{title} 2/2")).text()
        );
        assert_eq!(pty.press("b").see(&format!("{title} 1/2")).text(), first);
    }
}

#[test]
fn a_finished_replay_gives_advice_and_a_second_try_at_any_step() {
    let sandbox = Sandbox::new();
    sandbox.write("game", GAME);
    let mut pty = Pty::run(&sandbox, "replay game --screen");
    pty.see("step 0/4").press("  ").see("step 2/4").press(LEFT).see("step 1/4");
    pty.press("i").see("[04:01] is safe").press("o").see("The chance of a mine");
    pty.press("t").see("A practice game").see("unranked").press("jf").see("Flag put");
    assert!(pty.press("q").end().success());
    assert_eq!(sandbox.read("game"), GAME);
    assert!(sandbox.read("data/games/mines-1.txt").contains("\npractice-game\n"));
}

#[test]
fn one_key_reviews_a_lost_game_and_one_plays_its_map_again() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "..*..");
    let mut pty = Pty::run(&sandbox, "mines play --map map.txt --screen");
    pty.see("q quit").press("l h ").see("r review").press("m").see("A practice game");
    pty.press("l h ")
        .see("You lost")
        .press("r")
        .see("with 1 mistake")
        .press(" ")
        .see("mistake 1/1");
    // A new game counts again.
    pty.press("n").see("Map of").press("hh llll ").see("adds a win").press("q").end();
    let stats = sandbox.run("mines stats --json", "").json().remove(0);
    assert_eq!([&stats["played"], &stats["won"]], [2, 1]);

    let mut pty = Pty::run(&sandbox, "mines stats --screen");
    assert!(pty.see("2 games, 1 won").assert_taken_over().press(" ").end().success());
}

#[test]
fn n_before_a_cell_is_open_is_no_loss_and_leaves_no_record() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "mines play --screen");
    pty.see("q quit").press("nnnf").see("Flag put").press("nnq").end();
    assert_eq!(std::fs::read_dir(sandbox.path("data/games")).unwrap().count(), 0);
    assert!(sandbox.run("mines stats --json", "").json().is_empty());
}

#[test]
fn n_gives_the_game_up_as_a_loss_even_after_an_undo_and_q_still_saves() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "..*..");
    let mut pty = Pty::run(&sandbox, "mines play --map map.txt --screen");
    pty.see("q quit").press("hh llll ").see("adds a win");
    pty.press("nhh n").see("You gave up");
    pty.press("hh uy").see("taken back").press("n").see("You gave up");
    pty.press("hh ").see("opens").press("q").end();
    let figures = || {
        let stats = sandbox.run("mines stats --json", "").json().remove(0);
        ["played", "won", "streak"].map(|key| stats[key].clone())
    };
    assert_eq!(figures(), [3, 1, 0]);

    Pty::run(&sandbox, "resume --screen")
        .see("q quit")
        .press("n")
        .see("You gave up")
        .press("q")
        .end();
    assert_eq!(figures(), [4, 1, 0]);
    let resumed = sandbox.run("resume", "");
    assert!((resumed.stdout + &resumed.stderr).contains("finished"));
}
