//! By lines on a terminal, long text waits for Enter.

use crate::common::Sandbox;
use crate::console::pty::Pty;

const PAUSE: &str = "Press Enter to continue";

#[test]
fn the_rules_wait_before_the_menu_pushes_them_away() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "--no-screen");
    pty.choose("Snakes and Ladders").choose("Rules").see(PAUSE).see("== Rules ==");
    pty.press("\n").see("0. Exit to the main menu");
}

#[test]
fn a_text_that_is_taller_than_the_terminal_comes_a_page_at_a_time() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "--no-screen");
    pty.see("Choose").resize(12, 80).press("1\n").see("0. Exit to the main menu").press("7\n");
    let first_page = pty.see(PAUSE).text();
    assert!(first_page.contains("== Rules ==") && !first_page.contains("ranking"), "{first_page}");
    pty.press("\n").see("7. ");
}

#[test]
fn the_rules_wait_in_a_game_too_but_a_command_never_does() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "mines play");
    pty.see("Cell [row:column]:").resize(12, 80).press("rules\n").see(PAUSE);
    assert!(Pty::run(&sandbox, "mines new --level expert --count 3").end().success());
}

#[test]
fn a_short_text_does_not_wait() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "--no-screen");
    pty.choose("Snakes and Ladders").choose("Top three").see("Nobody has won").press("0\n0\n");
    assert!(pty.end().success());
    assert!(!pty.text().contains(PAUSE));
}
