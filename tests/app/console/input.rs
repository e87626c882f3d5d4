//! The mouse, stray input, and what stops the clock.

use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::common::Sandbox;
use crate::console::other_program::{self, set_clock};
use crate::console::pty::{CTRL_Z, ESC, Pty, shell};

const GAME: &str = "mines play --screen --map first";

#[test]
fn a_click_that_slides_off_its_cell_is_cancelled_in_a_game_from_another_crate() {
    let (sandbox, mut pty) = other_program::run("connect-four play --players Ana,Luis --screen");
    let (row, col) = pty.see("Space drop").find("1  2  3");
    let (quit, first, second) = (pty.find("q quit"), (row, col), (row, col + 3));
    pty.drag(0, first, second).drag(0, first, quit).drag(0, quit, first).drag(0, (0, 0), first);
    pty.drag(0, (row, col + 6), (row - 2, col + 7)).see("Ana plays in column 3.");
    assert_eq!(sandbox.read("data/games/connect_four-1.txt").matches(';').count(), 1);
}

#[test]
fn a_click_on_the_list_of_keys_is_that_key() {
    let click = |pty: &mut Pty, key: &str, then: &str| {
        let place = pty.find(key);
        pty.click(0, place).see(then);
    };
    for (lang, steps) in [
        ("en", [("→", "[03:04]"), ("flag", "Flag put"), ("? help", "Any key"), ("quit", "saved")]),
        (
            "es",
            [("↑", "[02:03]"), ("Espacio", "abre "), ("pausa", "En pausa"), ("q s", "guardada")],
        ),
    ] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::run(&sandbox, &format!("{GAME} --lang {lang}"));
        pty.see("[03:03]");
        steps.into_iter().for_each(|(key, then)| click(&mut pty, key, then));
        assert!(pty.end().success());
    }
}

#[test]
fn esc_leaves_a_game_as_q_does_but_only_closes_the_help() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, GAME);
    pty.see("q quit").press(" ?").see("Any key").press(ESC).see("opens");
    assert!(pty.again().press("f").see("already open").press(ESC).end().success());
    assert!(pty.assert_restored().text().contains("The game is saved"));
}

#[test]
fn a_macs_option_arrow_moves_and_its_ctrl_click_flags() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, GAME);
    let centre = pty.see("[03:03]").find("[■]");
    pty.press("\x1b\r\x1bf").see("[03:05]").click(16, centre).see("Flag put on [03:03]");
    assert!(sandbox.read("data/games/mines-1.txt").ends_with("moves\nflag 3 3;\n"));
}

#[test]
fn a_paste_does_nothing() {
    let sandbox = Sandbox::new();
    let paste = format!("\x1b[200~{}\x1b[201~", "un poco de texto\r".repeat(500));
    Pty::run(&sandbox, GAME).see("q quit").press(&paste).press("f").see("Flag put on [03:03]");
    assert!(sandbox.read("data/games/mines-1.txt").ends_with("moves\nflag 3 3;\n"));
}

#[test]
fn the_clock_stands_still_while_the_terminal_is_too_small() {
    let (sandbox, mut pty) = other_program::run(GAME);
    pty.see("q quit").press(" ").see("opens");
    set_clock(&sandbox, 5);
    pty.see("00:05").resize(10, 40).see("too small").resize(11, 40).see("11.");
    set_clock(&sandbox, 100);
    pty.resize(24, 80).see("00:05").press("l").see("[03:04]");
    set_clock(&sandbox, 102);
    pty.see("00:07");
}

/// However slow the machine, the time played and the time stopped both fit in the time that passed.
#[test]
fn the_clock_stands_still_under_ctrl_z() {
    let (sandbox, began) = (Sandbox::new(), Instant::now());
    let script = format!("set -m; \"$L\" {GAME}; echo in the shell; sleep 1; fg");
    let mut pty = Pty::start(shell(&sandbox, &script));
    pty.see("q quit").press(" ").see("opens").press(CTRL_Z).see("in the shell");
    pty.see("q quit").press("llf").see("Flag put");
    let record = sandbox.read("data/games/mines-1.txt");
    let played = record.trim_end_matches([';', '\n']).rsplit_once('@').unwrap().1;
    assert!(Duration::from_secs_f64(played.parse::<f64>().unwrap() + 1.0) <= began.elapsed());
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_was_ignored_at_the_start_still_is() {
    let sandbox = Sandbox::new();
    let script = format!("trap '' HUP INT QUIT TERM TSTP; exec \"$L\" {GAME}");
    let mut pty = Pty::start(shell(&sandbox, &script));
    pty.see("q quit").press(CTRL_Z);
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM, Signal::TSTP] {
        pty.signal(signal);
    }
    assert!(pty.press("f").see("Flag put").assert_taken_over().press("q").end().success());
}
