//! Both views write, resume and replay the same records.

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::pty::{DOWN, END, HOME, LEFT, Pty, RIGHT};

/// A record's lines, without the times that its steps took.
fn untimed(record: &str) -> Vec<&str> {
    let lines = record.lines().map(|line| line.split([';', '@']).next().unwrap().trim());
    lines.filter(|line| !line.is_empty() && !line.starts_with("time")).collect()
}

#[test]
fn a_game_begun_in_one_view_goes_on_in_the_other() {
    let sandbox = Sandbox::new();
    let game = "mines play --seed 1 --record";
    sandbox.run(&format!("{game} typed"), "5 5\nf 1 1\nundo\nf 1 2\nf 1 2\n");

    Pty::run(&sandbox, &format!("{game} mixed --screen")).see("q quit").press(" q").end();
    sandbox.run("resume mixed", "f 1 1\n");
    Pty::run(&sandbox, "resume mixed --screen").see("Mines left: 9").press("uykkkkhhhhlffq").end();
    assert_eq!(untimed(&sandbox.read("mixed")), untimed(&sandbox.read("typed")));
}

#[test]
fn n_starts_a_game_on_a_fresh_map_without_leaving_the_screen() {
    let sandbox = Sandbox::new();
    sandbox.run("mines play --start any --level expert", "f 1 1\n");
    let first = sandbox.read("data/games/mines-1.txt");
    let mut pty = Pty::run(&sandbox, "resume --screen");
    pty.see("Mines left: 98").press("n").see("Mines left: 99").press("f").see("Flag put");
    assert!(pty.press("q").end().success());
    assert_eq!(pty.text().matches("saved").count(), 1);

    // The first game had no open cell, so its record is gone, and its number is free.
    let second = sandbox.read("data/games/mines-1.txt");
    let differing = untimed(&first).into_iter().zip(untimed(&second)).filter(|(a, b)| a != b);
    let keys: Vec<_> = differing.map(|(line, _)| line.split(' ').next().unwrap()).collect();
    assert_eq!(keys, ["seed", "map", "flag"]);
}

#[test]
fn n_keeps_a_map_that_came_from_a_file() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "mines play --screen --map first");
    let opened = pty.see("q quit").press(" ").see("opens").text();
    let again = pty.press("n").see("Map of").press(" ").see("opens").text();
    assert!(opened.lines().skip(1).eq(again.lines().skip(1)));
}

#[test]
fn the_arrows_step_through_a_replay_which_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("mines play --map first --record game", "3 3\nhint\nf 1 1\n3 5\n");
    let record = sandbox.read("game");
    let mut pty = Pty::run(&sandbox, "replay game --screen");
    let start = pty.see("step 0/4").text();
    let second = pty.press(LEFT).press(RIGHT).press(RIGHT).see("step 2/4").text();
    assert_screen!("replay-hint", &second);
    assert_screen!("replay-end", pty.press(END).see("step 4/4").text());
    assert_eq!(pty.press(RIGHT).press(LEFT).press(LEFT).see("step 2/4").text(), second);
    assert_eq!(pty.press(HOME).see("step 0/4").text(), start);
    assert!(pty.press("fnuq").end().success());
    pty.assert_restored();
    assert_eq!(sandbox.read("game"), record);
}

#[test]
fn a_race_is_replayed_too() {
    let sandbox = Sandbox::new();
    sandbox.run("snakes play --players Ana,Luis --seed 1 --auto", "");
    let mut pty = Pty::run(&sandbox, "replay --screen --lang es");
    assert_screen!(
        "replay-snakes",
        pty.see("paso 0/").press(DOWN).press(RIGHT).see("paso 11/").see("Turno").text()
    );
}
