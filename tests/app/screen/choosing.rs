//! When the full screen is used, and what happens where it cannot be.

use crate::assert_screen;
use crate::common::Sandbox;
use crate::screen::pty::{Pty, program, shell};

const NOTICE: &str = "Full screen needs a terminal";

#[test]
fn the_menu_remembers_the_choice_and_a_flag_overrides_it() {
    let sandbox = Sandbox::new();
    Pty::run(&sandbox, "mines play").see("Cell [row:column]:").assert_restored();
    let mut menu = Pty::run(&sandbox, "");
    assert!(menu.choose("mouse: no").see("Esc exit").press("q").end().success());

    Pty::run(&sandbox, "mines play").see("q quit").assert_taken_over();
    Pty::run(&sandbox, "mines play --no-screen").see("Cell [row:column]:").assert_restored();
    Pty::run(&sandbox, "mines play --json").press("1 1\n").see("\"state\"").assert_restored();
}

const QUESTION: &str = "How do you want to play?";
/// The settings as the first releases store them, without having asked.
const NEVER_ASKED: &str = r#"{ "version": 1, "full_screen": false, "player": "Ana" }"#;

/// Starts a game from the menu by lines, as someone who has never chosen how to play.
fn first_game(sandbox: &Sandbox) -> Pty {
    sandbox.write("data/settings.json", NEVER_ASKED);
    let mut pty = Pty::run(sandbox, "");
    pty.choose("Minesweeper").choose("Start game").see(QUESTION).see("0. Back to Minesweeper");
    pty
}

#[test]
fn the_first_game_asks_how_to_play_and_enter_chooses_the_full_screen() {
    let sandbox = Sandbox::new();
    first_game(&sandbox).press("\n").see("q quit").press("q").see("► Start game");
    Pty::run(&sandbox, "").see("Esc exit").assert_taken_over();
}

#[test]
fn an_answer_of_typed_lines_is_remembered_too() {
    let sandbox = Sandbox::new();
    first_game(&sandbox).choose("By typing").see("Cell [row:column]:").assert_restored();
    let settings = sandbox.read("data/settings.json");
    assert!(settings.contains("\"full_screen\": false,\n  \"chose_lines\": true"), "{settings}");
    Pty::run(&sandbox, "").choose("Minesweeper").choose("Start game").see("Cell [row:column]:");
}

#[test]
fn leaving_the_question_starts_no_game_and_saves_no_answer() {
    let sandbox = Sandbox::new();
    assert!(first_game(&sandbox).press("0\n0\n0\n").end().success());
    assert!(!sandbox.path("data/games").exists());
    assert_eq!(sandbox.read("data/settings.json"), NEVER_ASKED);
}

#[test]
fn a_pipe_is_never_asked_and_gets_the_same_menus_with_full_screen_on() {
    let [off, on] = [NEVER_ASKED, &NEVER_ASKED.replace("false", "true")].map(|settings| {
        let sandbox = Sandbox::new();
        sandbox.write("data/settings.json", settings);
        sandbox.run("--seed 1", "1\n6\n0\n7\n0\n2\n1\n5 5\n").stdout
    });
    assert!(!off.contains(QUESTION) && off.contains("Cell [row:column]: 5 5"), "{off}");
    assert_eq!(on, off.replace("mouse: no", "mouse: yes"));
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
