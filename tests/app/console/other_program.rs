//! Programs other than `ludoteca`, built on the public API.

use std::time::Duration;
use std::{env, fs, process, thread};

use ludoteca::GameMenu;
use ludoteca::console::App;

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::pty::{DOWN, LEFT, Pty, shell};
use crate::console::wrapper::Wrapper;
use crate::programs::connect_four::launcher::ConnectFourLauncher;
use crate::programs::{hex_mines, trivia};

/// Runs, in a terminal, a program that has four more games and a clock that [`set_clock`] sets.
///
/// That program is the calling test, started again: there, this function never returns.
pub fn run(args: &str) -> (Sandbox, Pty) {
    if env::var_os("IS_THE_PROGRAM").is_some() {
        let seconds = || fs::read_to_string("clock").map_or(0, |text| text.parse().unwrap());
        let app = App::from_env().with_time(move || Duration::from_secs(seconds()));
        let args = ["arcade"].into_iter().chain(args.split_whitespace()).map(Into::into);
        GameMenu::standard(app)
            .register_with(ConnectFourLauncher)
            .register_snakes::<trivia::Trivia>()
            .register_mines::<hex_mines::HexMines>()
            .register::<Wrapper>()
            .run_with(args);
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

    pty.press("n").see("Space drop").press(" ").see("Ana plays").press("q").see("'arcade resume'");
    assert!(sandbox.read("data/games/connect_four-2.txt").contains("\ncolumns 9\n"));
}

#[test]
fn a_question_is_answered_by_its_number_by_arrows_or_by_mouse() {
    let (_sandbox, mut pty) = run("trivia play --players Ana,Luis --dice ask --screen");
    pty.see("what the die shows").press("1").see("Rolls").press("2").see("2. Lima");
    assert_screen!("trivia-question", pty.see("No odds").text());

    // Space alone chooses nothing.
    pty.press("  2").see("1 coin").see("► L");
    pty.press("1").see("Luis rolls a 1").press("2").see("3. 16");
    pty.press(DOWN).press(DOWN).press("\r").see("Luis answers '10'").see("► A");
    pty.press("1").see("Ana rolls a 1").press("3").see("3. Option");
    let place = pty.find("3. Option");
    assert_screen!("trivia-answered", pty.click(0, place).see("2 coins").see("► L").text());
}

#[test]
fn a_variant_of_minesweeper_counts_wasted_clicks_and_is_given_up_too() {
    let (sandbox, mut pty) = run("hex-mines play --seed 1 --screen");
    pty.see("f flag").press(" f").see("already open").press("ny").see("You gave up");
    let record = sandbox.read("data/games/hex_mines-1.txt");
    assert!(record.ends_with("\nwasted-click;\ngiven-up!\n"), "{record}");
}

/// Plays on hexagons, where half a cell is `half_cell` columns wide.
fn click_on_hexagons(level: &str, half_cell: u16) {
    let (_sandbox, mut pty) = run(&format!("hex-mines play --level {level} --seed 1 --screen"));
    // The first cell of a row begins after the row's number and the frame.
    let (row, col) = pty.see("f flag").find(" 1│");
    let second_cell = col + 3 + 2 * half_cell;
    pty.click(2, (row, second_cell)).see("Flag put on [01:02]");
    pty.click(2, (row + 1, second_cell + half_cell)).see("Flag put on [02:02]");
    pty.click(2, (row + 1, second_cell)).see("Flag put on [02:01]");
    pty.click(0, (row + 4, col + 20)).see("opens");
    assert_screen!(format!("hexagons-{level}"), pty.text());
}

#[test]
fn the_mouse_follows_offset_rows_of_wide_cells() {
    click_on_hexagons("beginner", 2);
}

#[test]
fn the_mouse_follows_offset_rows_of_narrow_cells() {
    click_on_hexagons("expert", 1);
}
