//! However a game ends, the terminal is left as it was found.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::time::Duration;
use std::{env, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::pty::{CTRL_C, CTRL_Z, Pty, program, shell};

const GAME: &str = "mines play --screen --seed 1";

fn game_under_way(sandbox: &Sandbox) -> Pty {
    let mut pty = Pty::run(sandbox, GAME);
    pty.see("q quit").press(" ").see("opens").assert_taken_over();
    pty
}

/// From the menu into a full-screen game, and out to the menu by lines.
fn back_at_the_menu(pty: &mut Pty) -> &mut Pty {
    pty.select("Minesweeper").select("Start game").see("accept").press("\r").see("q quit");
    pty.press("fq").see("saved").again().press("q").select("Full screen").see("Choose an option")
}

#[test]
fn q_and_ctrl_c_restore_the_terminal_and_leave_the_game_saved() {
    for key in ["q", CTRL_C] {
        let sandbox = Sandbox::new();
        let mut pty = game_under_way(&sandbox);
        assert!(pty.press(key).end().success());
        assert_screen!("left", pty.assert_restored().text());
        Pty::run(&sandbox, "resume --screen").see("q quit").see(" 1 ");
    }
}

#[test]
fn ctrl_c_ends_the_whole_program_and_not_only_the_game() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "--screen");
    pty.select("Minesweeper").select("Start game").see("accept").press("\r").see("q quit");
    assert!(pty.press(CTRL_C).end().success());
    pty.assert_restored();
}

#[test]
fn a_signal_restores_the_terminal_and_still_kills() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let sandbox = Sandbox::new();
        let mut pty = game_under_way(&sandbox);
        assert!(pty.signal(signal).end().signal().is_some());
        pty.assert_restored();
        assert!(sandbox.read("data/games/mines-1.txt").contains("open 5 5"));
    }
}

#[test]
fn after_a_game_ctrl_c_and_sigterm_end_the_menu_as_usual() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "--screen");
    assert!(back_at_the_menu(&mut pty).assert_restored().press(CTRL_C).end().signal().is_some());
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "--screen");
    assert!(back_at_the_menu(&mut pty).signal(Signal::TERM).end().signal().is_some());
}

/// A shell with job control, which brings the program back when Enter is pressed.
pub fn under_a_shell(sandbox: &Sandbox, args: &str) -> Pty {
    let script = format!("set -m; \"$L\" {args}; echo in the shell; read line; fg");
    Pty::start(shell(sandbox, &script))
}

#[test]
fn ctrl_z_restores_the_terminal_and_fg_draws_the_game_again() {
    let sandbox = Sandbox::new();
    let mut pty = under_a_shell(&sandbox, GAME);
    let before = pty.see("q quit").press("f").see("Flag put").text();
    pty.press(CTRL_Z).see("in the shell").assert_restored();
    assert_eq!(pty.press("\n").see("q quit").assert_taken_over().text(), before);
    assert!(pty.press("f").see("Flag taken off").press("q").end().success());
    pty.assert_restored();
}

#[test]
fn a_game_stopped_by_a_signal_restores_the_terminal_and_can_be_killed_from_the_shell() {
    let sandbox = Sandbox::new();
    let script = format!(
        "set -m; sh -c 'echo $$ > pid; exec \"$L\" {GAME}'; echo in the shell; read line
         kill %1; kill -CONT %1; while kill -0 $(cat pid); do sleep 0.1; done; echo it is gone"
    );
    let mut pty = Pty::start(shell(&sandbox, &script));
    pty.see("q quit");
    let game = Pid::from_raw(sandbox.read("pid").trim().parse().unwrap()).unwrap();
    kill_process(game, Signal::TSTP).unwrap();
    pty.see("in the shell").assert_restored().press("\n").see("it is gone").assert_restored();
}

#[test]
fn after_a_game_ctrl_z_stops_the_menu_and_fg_leaves_it_in_lines() {
    let sandbox = Sandbox::new();
    let mut pty = under_a_shell(&sandbox, "--screen");
    back_at_the_menu(&mut pty).press(CTRL_Z).see("in the shell").press("\n0\n0\n");
    assert!(pty.end().success());
    pty.assert_restored();
}

#[test]
fn ctrl_z_with_no_shell_to_go_to_does_not_freeze_the_game() {
    let sandbox = Sandbox::new();
    game_under_way(&sandbox).press(CTRL_Z).press("p").see("Paused").assert_taken_over();
}

#[test]
fn an_error_shows_in_the_game_and_again_on_the_restored_terminal() {
    let sandbox = Sandbox::new();
    // The record may not grow past one block, which some dozens of moves fill.
    let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$L\" {GAME}");
    let mut pty = Pty::start(shell(&sandbox, &script));
    pty.see("q quit");
    let saw_it = (0..200).any(|n| {
        let answer = ["Flag put", "Flag taken off"][n % 2];
        pty.press("f").see(answer).text().contains("were not saved")
    });
    assert!(saw_it);
    pty.press("q").end();
    assert!(pty.assert_restored().text().contains("The last moves were not saved"));
}

#[test]
fn a_panic_restores_the_terminal_before_its_message_is_written() {
    let sandbox = Sandbox::new();
    let mut command = shell(&sandbox, "exec \"$TESTS\" --ignored --nocapture a_game_that_panics");
    command.env("RUST_BACKTRACE", "0");
    command.env("TESTS", env::current_exe().unwrap());
    let mut pty = Pty::start(command);
    pty.see("q quit").assert_taken_over();
    sandbox.write("panic-now", "");
    assert!(!pty.end().success());
    assert!(pty.assert_restored().text().contains("on purpose"), "{}", pty.text());
}

#[test]
#[ignore = "it is the program that the test above runs"]
fn a_game_that_panics() {
    if env::var_os("TESTS").is_none() {
        return;
    }
    thread::spawn(|| ludoteca::cli::run(format!("ludoteca {GAME}").split(' ').map(Into::into)));
    while !Path::new("panic-now").exists() {
        thread::sleep(Duration::from_millis(5));
    }
    panic!("on purpose");
}

#[test]
fn a_vanished_terminal_ends_the_program_even_with_no_signal() {
    for args in [GAME, "snakes play --screen", "snakes play --screen --auto"] {
        for is_signalled in [true, false] {
            let sandbox = Sandbox::new();
            // Only the first process of a terminal gets the signal. Here that is a shell, which stays.
            let shielded = shell(&sandbox, &format!("trap : HUP; \"$L\" {args}; exit $?"));
            let command = if is_signalled { program(&sandbox, args) } else { shielded };
            let status = Pty::start(command).see("q quit").hang_up().end();
            assert!(status.success() || is_signalled, "{args}: {status}");
        }
    }
}
