//! Resizes, small terminals, and how little is drawn.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::pty::{END, HOME, Pty, RIGHT};

#[test]
fn a_resize_draws_everything_again() {
    for (name, game) in [("mines", "mines play --level expert"), ("snakes", "snakes play")] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::run(&sandbox, &format!("{game} --screen"));
        let before = pty.see("q quit").text();
        assert_screen!(format!("{name}-large"), pty.resize(32, 110).see("q quit").text());
        assert_screen!(format!("{name}-small"), pty.resize(18, 60).see("q quit").text());
        assert_eq!(pty.resize(24, 80).see("q quit").text(), before);
    }
}

#[test]
fn a_terminal_that_is_too_small_says_what_it_needs_and_takes_no_moves() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "mines play --screen");
    let before = pty.see("q quit").text();
    assert_screen!("too-small", pty.resize(8, 30).see("too small").text());
    assert_eq!(pty.resize(24, 80).see("q quit").text(), before);

    assert!(pty.resize(8, 30).see("too small").press(" fq").end().success());
    assert!(!sandbox.path("data/games").exists());
}

#[test]
fn no_size_of_terminal_breaks_a_game() {
    let games =
        ["mines play --rows 200 --cols 1000 --mines 9", "snakes play --board big --bots 62"];
    for game in games {
        let sandbox = Sandbox::new();
        sandbox.write("big", "0,1024\n1000,3\n5,1001\n");
        let mut pty = Pty::in_colour(&sandbox, &format!("{game} --screen --lang es"));
        pty.see("q salir");
        for (rows, cols) in [(2, 2), (14, 44), (18, 60), (19, 61), (100, 44), (14, 300), (70, 250)]
        {
            pty.resize(rows, cols).until("a picture", |screen| !screen.contents().contains('~'));
        }
        assert!(pty.press("q").end().success());
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn no_run_of_keys_and_clicks_breaks_a_game() {
    let keys = [
        "h", "j", "k", "l", "H", "L", "J", " ", " ", " ", "f", "i", "o", "g", "m", "u", "n", "p",
        "?", "\t", "3", "6", "ñ", HOME, END,
    ];
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let games = [
        "mines play --level expert",
        "mines play --rows 1 --cols 1 --mines 0",
        "snakes play --board kids --bots 9 --finish bounce",
        "snakes play --dice ask --bots 1",
    ];
    for (game, (rows, cols)) in games.into_iter().zip([(14, 44), (25, 81), (18, 60), (40, 130)]) {
        let sandbox = Sandbox::new();
        let mut pty = Pty::in_colour(&sandbox, &format!("{game} --screen --seed 1"));
        pty.see("q quit").resize(rows, cols).see("q quit");
        // Few enough to wait in the terminal's buffer while nobody reads the pictures.
        for _ in 0..100 {
            pty.press(keys[chance.random_range(0..keys.len())]);
            pty.press(keys[chance.random_range(0..keys.len())]);
            if chance.random_ratio(1, 4) {
                let place = (chance.random_range(0..rows), chance.random_range(0..cols));
                pty.click(2 * chance.random_range(0..2), place);
            }
        }
        assert!(pty.press("q").end().success(), "{game}:\n{}", pty.text());
        pty.assert_restored();
    }
}

#[test]
fn a_key_sends_only_what_it_changed_whatever_the_size_of_the_map() {
    for (size, before, after) in [(9, "[05:05]", "[05:04]"), (1000, "[500:500]", "[500:499]")] {
        let sandbox = Sandbox::new();
        let args = format!("mines play --screen --rows {size} --cols {size} --mines 10");
        let mut pty = Pty::in_colour(&sandbox, &args);
        let sent = pty.see(before).received;
        let bytes = pty.press("h").see(after).received - sent;
        assert!(bytes < 400, "{bytes} bytes on a map of {size}");
    }
}

#[test]
fn an_idle_game_sends_only_the_clock() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::in_colour(&sandbox, "mines play --screen --seed 1");
    pty.see("q quit").press(" ").press(RIGHT).see("[05:06]");
    let (before, sent) = (pty.screen().contents(), pty.received);
    pty.next_picture();
    assert!(pty.received - sent < 200, "{} bytes", pty.received - sent);
    assert!(pty.screen().contents().lines().skip(1).eq(before.lines().skip(1)));
}

#[test]
fn no_color_means_no_colour_anywhere() {
    for (game, keys, then) in
        [("mines play", " iyio", "o to hide"), ("snakes play", " ", "rolls a")]
    {
        let sandbox = Sandbox::new();
        let mut pty = Pty::run(&sandbox, &format!("{game} --screen --seed 1"));
        let screen = pty.see("q quit").press(keys).see(then).screen();
        for cell in (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col))) {
            assert_eq!([cell.fgcolor(), cell.bgcolor()], [vt100::Color::Default; 2]);
        }
    }
}
