//! When the full screen is used, and what happens where it cannot be.

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::pty::{Pty, program, shell};

const NOTICE: &str = "Full screen needs a terminal";

#[test]
fn the_menu_remembers_the_choice_and_a_flag_overrides_it() {
    let sandbox = Sandbox::new();
    Pty::run(&sandbox, "mines play").see("Cell [row:column]:").assert_restored();
    let mut menu = Pty::run(&sandbox, "--no-screen");
    assert!(menu.choose("mouse: no").see("Esc exit").press("q").end().success());

    Pty::run(&sandbox, "mines play").see("q quit").assert_taken_over();
    Pty::run(&sandbox, "mines play --no-screen").see("Cell [row:column]:").assert_restored();
    Pty::run(&sandbox, "mines play --json").press("1 1\n").see("\"state\"").assert_restored();
}

/// The settings of somebody who has never chosen between lines and the full screen.
const NEVER_CHOSE: &str = r#"{ "version": 1, "full_screen": false, "player": "Ana" }"#;

#[test]
fn a_newcomer_gets_the_menu_and_the_first_game_in_full_screen_with_no_question() {
    let sandbox = Sandbox::new();
    Pty::run(&sandbox, "").see("► Snakes and Ladders").assert_taken_over();

    sandbox.write("data/settings.json", NEVER_CHOSE);
    Pty::run(&sandbox, "").select("Minesweeper").select("Start game").see("q quit");
    assert_eq!(sandbox.read("data/settings.json"), NEVER_CHOSE);
}

#[test]
fn typed_lines_are_one_entry_away_and_that_choice_holds() {
    let sandbox = Sandbox::new();
    Pty::run(&sandbox, "").select("Full screen").see("Choose an option").assert_restored();
    let settings = sandbox.read("data/settings.json");
    assert!(settings.contains("\"full_screen\": false,\n  \"chose_lines\": true"), "{settings}");
    Pty::run(&sandbox, "").see("Choose an option").assert_restored();
}

#[test]
fn a_newcomer_on_a_dumb_terminal_gets_the_menu_by_lines_with_no_notice() {
    let sandbox = Sandbox::new();
    let mut command = program(&sandbox, "");
    command.env("TERM", "dumb");
    let text = Pty::start(command).see("Choose an option").text();
    assert!(text.contains("mouse: no") && !text.contains(NOTICE), "{text}");
}

#[test]
fn a_pipe_gets_the_same_menus_and_no_notice_with_full_screen_on() {
    let [off, on] = [NEVER_CHOSE, &NEVER_CHOSE.replace("false", "true")].map(|settings| {
        let sandbox = Sandbox::new();
        sandbox.write("data/settings.json", settings);
        sandbox.run("--seed 1", "1\n6\n0\n7\n0\n2\n1\n5 5\n")
    });
    assert!(off.stdout.contains("Cell [row:column]: 5 5"), "{off:?}");
    assert_eq!(on.stdout, off.stdout.replace("mouse: no", "mouse: yes"));
    assert_eq!(on.stderr, off.stderr);
}

#[test]
fn a_stored_choice_of_the_full_screen_does_not_make_a_piped_command_complain() {
    let sandbox = Sandbox::new();
    sandbox.write("data/settings.json", NEVER_CHOSE.replace("false", "true"));
    let mut pty = Pty::start(shell(&sandbox, "\"$L\" mines stats | cat"));
    assert!(pty.end().success());
    assert!(pty.text().contains("== ") && !pty.text().contains(NOTICE), "{}", pty.text());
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
