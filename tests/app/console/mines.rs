//! Minesweeper with keys and mouse.

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::other_program::{self, set_clock};
use crate::console::pty::{DOWN, END, HOME, LEFT, PAGE_DOWN, PAGE_UP, Pty, RIGHT, SHIFT_LEFT, UP};

/// Five by five, with mines at [01:01], [03:05] and [05:02]. The cursor starts on an empty cell.
pub const SMALL: &str = "mines play --screen --map first --player Ana";
pub const EXPERT: &str = "mines play --screen --level expert --seed 3";

pub fn ready(sandbox: &Sandbox, args: &str) -> Pty {
    let mut pty = Pty::run(sandbox, args);
    pty.see("? ");
    pty
}

/// Where a cell of the small map is on the screen, counting from 1.
pub fn place(pty: &Pty, row: u16, col: u16) -> (u16, u16) {
    let (top, left) = pty.find("╭");
    (top + row, left + 3 * col - 1)
}

#[test]
fn the_expert_map_and_its_help_fit_80_by_24_in_both_languages() {
    for (lang, opens, help) in [("en", "opens", "Any key"), ("es", "abre ", "Cualquier tecla")] {
        let sandbox = Sandbox::new();
        let mut pty = ready(&sandbox, &format!("{EXPERT} --lang {lang}"));
        assert_screen!(format!("mines-expert@{lang}"), pty.press(" ").see(opens).text());
        assert_screen!(format!("mines-help@{lang}"), pty.press("?").see(help).text());
        pty.press("x").see(opens);
    }
}

#[test]
fn arrows_and_hjkl_move_and_the_edges_stop_them() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, EXPERT);
    let moves = [
        (UP, "[07:15]"),
        (LEFT, "[07:14]"),
        (DOWN, "[08:14]"),
        (RIGHT, "[08:15]"),
        ("kkh", "[06:14]"),
        ("jll", "[07:16]"),
        (SHIFT_LEFT, "[07:06]"),
        ("KHHJL", "[07:05]"),
        (&format!("{PAGE_UP}{SHIFT_LEFT}hk"), "[01:01]"),
        (&PAGE_DOWN.repeat(2), "[16:01]"),
        (END, "[16:30]"),
    ];
    for (keys, cell) in moves {
        pty.press(keys).see(cell);
    }
}

#[test]
fn keys_flag_and_chord_to_a_win_that_counts() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, SMALL);
    pty.press("\r").see("[03:03] opens").press("llf").see("Mines left: 2");
    assert_screen!("mines-flagged", pty.press(" ").see("has a flag").text());
    pty.press("hj ").see("[04:04] opens").press("hhh ").see("[04:01] is already open");
    assert_screen!("mines-won", pty.press("j ").see("adds a win").text());
    assert!(pty.press("q").end().success());
    assert!(sandbox.run("scores", "").stdout.contains("Ana"));
}

#[test]
fn the_left_button_opens_and_chords_and_the_right_one_flags() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, SMALL);
    let [empty, mine, number] = [(3, 2), (3, 5), (4, 4)].map(|(row, col)| place(&pty, row, col));
    pty.click(0, (0, 0)).click(0, (23, 79)).click(0, empty).see("[03:02] opens");
    pty.click(2, mine).see("Flag put on [03:05]").click(0, number).see("[04:04] opens");
    assert_eq!(sandbox.read("data/games/mines-1.txt").matches("open ").count(), 2);
}

#[test]
fn a_click_on_a_narrow_cell_acts_on_the_cell_whose_colour_is_under_it() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::in_colour(&sandbox, "mines play --screen --level expert");
    let (top, left) = pty.see("q quit").find("╭");
    let colour = |pty: &Pty, col| pty.screen().cell(top + 1, left + col).unwrap().bgcolor();
    assert_eq!(colour(&pty, 3), colour(&pty, 4));
    assert_ne!(colour(&pty, 4), colour(&pty, 5));
    assert!(!pty.text().contains('▌'));
    pty.click(2, (top + 1, left + 3)).see("Flag put on [01:02]");
    // The cursor's closing bracket now covers the gap of the next cell.
    pty.click(2, (top + 1, left + 5)).see("Flag taken off [01:02]");
}

#[test]
fn a_loss_is_reviewed_and_can_be_undone() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, SMALL);
    assert_screen!("mines-lost", pty.press(" jjfkkll ").see("You lost").text());
    assert!(!pty.press("uy").see("taken back").text().contains('*'));
}

#[test]
fn pause_hides_the_map_until_any_key_which_does_nothing_else() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, SMALL);
    assert_screen!("mines-paused", pty.press(" p").see("Paused").text());
    pty.press("l").see("opens").press("k").see("[02:03]");
}

#[test]
fn the_clock_stands_still_in_a_pause_and_then_runs_again() {
    let (sandbox, mut pty) = other_program::run(SMALL);
    pty.see("q quit").press(" ").see("opens");
    set_clock(&sandbox, 5);
    let paused = pty.see("00:05").press("p").see("Paused").text();
    set_clock(&sandbox, 100);
    assert_eq!(pty.resize(24, 80).press("\x0c").see("Paused").text(), paused);
    pty.press("x").see("opens");
    set_clock(&sandbox, 102);
    pty.see("00:07");
}

#[test]
fn a_hint_marks_its_cell_and_its_proof_and_costs_the_ranking() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, EXPERT);
    assert_screen!("mines-hint", pty.press(" iyi").see("[?]").text());
    assert_screen!("mines-hint-apart", pty.press(HOME).see(">?<").text());
    assert!(sandbox.read("data/games/mines-1.txt").contains("hint"));
}

#[test]
fn a_text_too_long_for_its_place_is_read_by_pages() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, SMALL);
    pty.resize(14, 44).see("q quit").press(" ll ").see("Tab more (1/");
    assert_screen!("mines-second-page", pty.press("\t").see("Tab more (2/").text());
}

#[test]
fn the_odds_lie_over_the_map_and_follow_the_moves_until_they_are_hidden() {
    let sandbox = Sandbox::new();
    assert_screen!(
        "mines-odds-expert",
        ready(&sandbox, EXPERT).press(" oy").see("o to hide").text()
    );
    let mut pty = ready(&sandbox, "mines play --screen --map exercise");
    assert_screen!("mines-odds", pty.press("kkllll oy").see("o to hide").text());
    assert_screen!("mines-odds-later", pty.press(PAGE_DOWN).press(" ").see("[10:09] opens").text());
    pty.press("o").until("no odds", |screen| !screen.contents().contains('%'));
    assert!(sandbox.read("data/games/mines-2.txt").contains("odds"));
}

#[test]
fn a_large_map_scrolls_with_the_cursor_and_clicks_follow_it() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, "mines play --screen --rows 1000 --cols 1000 --mines 200000");
    assert_screen!(
        "mines-scrolled",
        pty.press(&PAGE_DOWN.repeat(2)).press(END).press("f").see("[520:1000].").text()
    );
    let (top, left) = pty.find("╭");
    pty.click(2, (top + 1, left + 2)).see("Flag put on [507:965]");
    pty.click(2, (top + 1, left + 2)).see("Flag taken off [507:965]");
}

#[test]
fn where_no_map_without_guesses_is_found_a_key_opens_an_ordinary_one() {
    let sandbox = Sandbox::new();
    let args = "mines play --screen --rows 2 --cols 2 --mines 1 --no-guess";
    ready(&sandbox, args).press(" ").see("m ordinary map").press("m").see("[01:01] opens 1 cell");
}

#[test]
fn the_computer_is_watched_move_by_move_or_left_to_play_on() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "--screen --seed 2");
    pty.select("Minesweeper").select("More options").select("Watch the computer");
    assert_screen!("mines-watched", pty.see("next move").press("nuf ").see("is safe").text());
    pty.press("a").see("a stop").press(&" ".repeat(80)).see("cleared the map");
    pty.press("q").see("► Watch the computer");
    assert!(!sandbox.path("data/ranking.json").exists());
}
