//! Programs other than `ludoteca`, built on the public API.

use std::time::Duration;
use std::{env, fs, process, thread};

use ludoteca::GameMenu;
use ludoteca::console::App;

use crate::assert_screen;
use crate::common::Sandbox;
use crate::pty::{LEFT, Pty, shell};
use connect_four::launcher::ConnectFourLauncher;

// Its `main` is not called here.
#[allow(dead_code)]
#[path = "../../examples/connect_four/main.rs"]
mod connect_four;

/// Runs, in a terminal, a program that has Connect Four and a clock that [`set_clock`] sets.
///
/// That program is the calling test, started again: there, this function never returns.
pub fn run(args: &str) -> (Sandbox, Pty) {
    if env::var_os("IS_THE_PROGRAM").is_some() {
        let seconds = || fs::read_to_string("clock").map_or(0, |text| text.parse().unwrap());
        let app = App::from_env().with_time(move || Duration::from_secs(seconds()));
        let args = ["arcade"].into_iter().chain(args.split_whitespace()).map(Into::into);
        GameMenu::standard(app).register_with(ConnectFourLauncher).run_with(args);
        process::exit(0);
    }
    let sandbox = Sandbox::new();
    let mut command = shell(&sandbox, "exec \"$TESTS\" --exact \"$IS_THE_PROGRAM\" --nocapture");
    command.env("TESTS", env::current_exe().unwrap());
    command.env("IS_THE_PROGRAM", thread::current().name().unwrap());
    (sandbox, Pty::start(command))
}

/// Makes it so many `seconds` since the program started.
pub fn set_clock(sandbox: &Sandbox, seconds: u64) {
    // By renaming, so that the program never reads half a file.
    sandbox.write("clock.new", seconds.to_string());
    fs::rename(sandbox.path("clock.new"), sandbox.path("clock")).unwrap();
}

#[test]
fn a_game_from_another_crate_is_played_by_keys_and_mouse() {
    let (sandbox, mut pty) = run("connect-four play --players Ana,Luis --columns 9 --screen");
    pty.see("Space drop").press(LEFT).press(" ").see("Ana plays in column 4.");
    let (row, col) = pty.find("1  2  3");
    pty.click(0, (row - 1, col + 8 * 3)).see("Luis plays in column 9.");
    assert_screen!("connect-four", pty.press("49494").see("adds a win").text());

    pty.press("n").see("Space drop").press("q").see("'arcade resume'");
    assert!(sandbox.read("data/games/connect_four-2.txt").contains("\ncolumns 9\n"));
}
