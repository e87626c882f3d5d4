//! One input acts once, and a key that costs a game asks first.

use std::fs;

use crate::common::Sandbox;
use crate::console::mines::{SMALL, place, ready};
use crate::console::pty::{ENTER, Pty};

const RECORD: &str = "data/games/mines-1.txt";

/// Saves an unfinished game, and opens the list of games to resume.
fn list_of_games(sandbox: &Sandbox) -> Pty {
    sandbox.run("mines play --level expert --seed 1", "1 1\n");
    let mut pty = Pty::run(sandbox, "--screen");
    pty.select("Resume a game").see("Delete a game").again();
    pty
}

#[test]
fn a_double_click_on_a_game_to_delete_does_not_answer_the_question() {
    let sandbox = Sandbox::new();
    for _ in 0..3 {
        sandbox.run("mines play --seed 1", "1 1\n");
    }
    let mut pty = list_of_games(&sandbox);
    // Find a place that is on a game in the list, and on Yes in the question.
    pty.select("Delete a game").see("╭─ Delete a game");
    let yes = pty.again().press(ENTER).see("for good?").find("Yes");
    pty.press("n").select("Resume a game").select("Delete a game").see("╭─ Delete a game");

    pty.again().double_click(yes).see("for good?").press("\t").see("► Yes");
    assert_eq!(fs::read_dir(sandbox.path("data/games")).unwrap().count(), 4);
}

#[test]
fn a_double_click_or_a_repeated_key_that_resumes_a_game_opens_no_cell() {
    for uses_mouse in [true, false] {
        let sandbox = Sandbox::new();
        let mut pty = list_of_games(&sandbox);
        if uses_mouse {
            let (row, _) = pty.find("Minesweeper");
            pty.double_click((row, 40));
        } else {
            pty.press(&ENTER.repeat(20));
        }
        pty.see("q quit").press("f").see("Flag put");
        assert_eq!(sandbox.read(RECORD).matches("\nopen ").count(), 1);
    }
}

#[test]
fn the_n_that_declines_a_hint_does_not_also_give_the_game_up() {
    let sandbox = Sandbox::new();
    ready(&sandbox, SMALL).press(" inn").press("llf").see("Flag put on [03:05]");
    assert!(!sandbox.read(RECORD).contains("given-up"));
}

#[test]
fn a_repeated_key_does_not_confirm_a_hint() {
    let sandbox = Sandbox::new();
    ready(&sandbox, SMALL).press(" iiii").see("Go on?").press("x").see("opens");
    assert!(!sandbox.read(RECORD).contains("hint"));
}

#[test]
fn n_asks_before_it_gives_up_a_game_that_has_got_past_its_first_opening() {
    for (lang, question, yes, result) in
        [("en", "Give it up?", "y", "You gave up"), ("es", "¿Abandonarla?", "s", "Abandonaste")]
    {
        let sandbox = Sandbox::new();
        let mut pty = ready(&sandbox, &format!("{SMALL} --lang {lang}"));
        pty.press(" llfn").see(question).again().see("[03:05].").press("nnnnnnnn").see(question);
        assert!(!sandbox.read(RECORD).contains("given-up"));
        pty.press(yes).see(result);
        assert!(sandbox.read(RECORD).contains("given-up"));
    }
}

#[test]
fn a_double_click_on_the_answer_of_a_drill_leaves_its_feedback_in_sight() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "mines train --screen --seed 1 --count 2");
    let safe = place(pty.see("Drill 1 of 2"), 3, 3);
    pty.double_click(safe).press("?").see("Any key").see("Drill 1 of 2");
}
