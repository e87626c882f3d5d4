//! When the full screen is used, and what happens where it cannot be.

use crate::assert_screen;
use crate::common::Sandbox;
use crate::pty::{Pty, program, shell};

const NOTICE: &str = "Full screen needs a terminal";

#[test]
fn the_menu_remembers_the_choice_and_a_flag_overrides_it() {
    let sandbox = Sandbox::new();
    Pty::run(&sandbox, "mines play").see("Cell [row:column]:").assert_restored();
    let mut menu = Pty::run(&sandbox, "");
    assert!(menu.choose("mouse: no").see("mouse: yes").press("0\n").end().success());

    Pty::run(&sandbox, "mines play").see("q quit").assert_taken_over();
    Pty::run(&sandbox, "mines play --no-screen").see("Cell [row:column]:").assert_restored();
    Pty::run(&sandbox, "mines play --json").press("1 1\n").see("\"state\"").assert_restored();
}

#[test]
fn pipes_play_by_lines_with_a_notice() {
    let sandbox = Sandbox::new();
    let asked = sandbox.run("mines play --seed 1 --screen", "5 5\n");
    assert_eq!(asked.stdout, sandbox.run("mines play --seed 1", "5 5\n").stdout);
    assert!(asked.stderr.contains(NOTICE));
    assert_eq!(asked.status, Some(0));

    let replayed = sandbox.run("replay --screen", "");
    assert_eq!(replayed.stdout, sandbox.run("replay", "").stdout);
    assert!(replayed.stderr.contains(NOTICE));
}

#[test]
fn one_end_that_is_no_terminal_is_enough_to_play_by_lines() {
    for script in ["echo quit | \"$L\" mines play --screen", "\"$L\" mines play --screen | cat"] {
        let sandbox = Sandbox::new();
        Pty::start(shell(&sandbox, script)).see(NOTICE).assert_restored();
    }
}

#[test]
fn a_dumb_terminal_plays_by_lines_with_a_notice() {
    let sandbox = Sandbox::new();
    let mut command = program(&sandbox, "mines play --screen");
    command.env("TERM", "dumb");
    assert_screen!("dumb", Pty::start(command).see("Cell [row:column]:").assert_restored().text());
}

#[test]
fn screen_and_json_together_are_bad_usage() {
    assert_eq!(Sandbox::new().run("mines play --screen --json", "").status, Some(2));
}
