//! Minesweeper in the hand of a player: the mouse, slips of the finger, and marks that can be read.

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::mines::{EXPERT, SMALL, place, ready};
use crate::console::pty::Pty;

/// What a terminal sends when `button` goes down (`M`) or up (`m`) at a place.
fn mouse(button: u8, (row, col): (u16, u16), way: char) -> String {
    format!("\x1b[<{button};{};{}{way}", col + 1, row + 1)
}

fn openings(sandbox: &Sandbox) -> usize {
    sandbox.read("data/games/mines-1.txt").matches("open ").count()
}

#[test]
fn a_cell_opens_on_release_and_sliding_off_it_cancels() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, SMALL);
    let [mine, beside, empty] = [(1, 1), (1, 2), (3, 2)].map(|(row, col)| place(&pty, row, col));
    pty.drag(0, mine, beside).drag(0, beside, mine).drag(0, mine, (0, 0)).drag(0, (0, 0), mine);
    pty.press(&mouse(0, empty, 'M')).press("f").see("Flag put").press("f").see("Flag taken");
    assert_eq!(openings(&sandbox), 0);
    // A cell is three columns wide, and a hand may shake within it.
    pty.press(&mouse(0, (empty.0, empty.1 + 1), 'm')).see("[03:02] opens");
}

#[test]
fn the_middle_button_or_both_together_open_around_a_number_and_never_a_hidden_cell() {
    let chords: [fn((u16, u16)) -> String; 3] = [
        |at| mouse(1, at, 'M') + &mouse(1, at, 'm'),
        |at| [(0, 'M'), (2, 'M'), (0, 'm'), (2, 'm')].map(|(b, way)| mouse(b, at, way)).concat(),
        |at| [(2, 'M'), (0, 'M'), (2, 'm'), (0, 'm')].map(|(b, way)| mouse(b, at, way)).concat(),
    ];
    for chord in chords {
        let sandbox = Sandbox::new();
        let mut pty = ready(&sandbox, SMALL);
        let [mine, number] = [(1, 1), (4, 4)].map(|(row, col)| place(&pty, row, col));
        pty.press(" llf").see("Flag put").press(&chord(mine)).press(&chord(number));
        pty.see("[04:04] opens");
        assert_eq!(openings(&sandbox), 2);
        assert_eq!(sandbox.read("data/games/mines-1.txt").matches("wasted-click").count(), 1);
    }
}

#[test]
fn the_keys_at_the_foot_can_be_clicked() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, SMALL);
    let steps = [
        ("Space open", "[03:03] opens"),
        ("o odds", "Go on?"),
        ("y yes", "o to hide"),
        ("p pause", "Paused"),
    ];
    for (key, effect) in steps {
        let at = pty.see(key).find(key);
        pty.click(0, at).see(effect);
    }
}

#[test]
fn a_key_that_would_unrank_the_game_asks_and_a_no_leaves_it_ranked() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, SMALL);
    assert_screen!("mines-asked", pty.press(" g").see("Go on?").text());
    pty.press("f").see("opens");
    for key in ["i", "o", "llfu"] {
        pty.press(key).see("Go on?").press(" ").see("? help");
    }
    assert!(!pty.text().contains("unranked"));
    pty.press("hj ").see("[04:04] opens").press("hhhj ").see("adds a win");
}

#[test]
fn it_asks_only_once_and_the_game_is_then_marked_even_when_resumed() {
    for yes in ["y", "s"] {
        let sandbox = Sandbox::new();
        let mut pty = ready(&sandbox, SMALL);
        pty.press(" g").press(yes).see("no need to guess").see("· unranked");
        assert!(pty.press("o").see("o to hide").press("q").end().success());
        Pty::run(&sandbox, "resume --screen").see("· unranked").press("i").see("Look at");
    }
}

#[test]
fn the_marks_of_a_loss_have_their_legend_on_the_largest_level_too() {
    let sandbox = Sandbox::new();
    let mut pty = ready(&sandbox, EXPERT);
    pty.press(" lll ").see("* went off  M mine  ! wrong flag");
}

#[test]
fn odds_never_run_into_a_number_with_or_without_colour() {
    for start in [Pty::run, Pty::in_colour] {
        for (args, most_digits) in [(EXPERT, 1), ("mines play --screen --seed 4", 2)] {
            let sandbox = Sandbox::new();
            let picture = start(&sandbox, args).see("q quit").press(" oy").see("o to hide").text();
            let rows = picture.lines().filter_map(|line| line.split('│').nth(1));
            let runs = rows.flat_map(|row| row.split(|letter: char| !letter.is_ascii_digit()));
            assert_eq!(runs.map(str::len).max(), Some(most_digits), "{picture}");
        }
    }
}
