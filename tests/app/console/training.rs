//! Hints in stages, drills and the tutorial, on the whole screen.

use ludoteca::analysis::{Hint, Logic, Reason};
use ludoteca::files::write_map;
use ludoteca::mines::{Level, Minesweeper, Move};
use ludoteca::{Game, Position, Seed};

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::mines::place;
use crate::console::pty::Pty;

/// Saves a game as `game`, left where its next hint takes a chain of numbers.
fn play_up_to_a_chain(sandbox: &Sandbox) {
    let first = Position::new(4, 4);
    let found = (0..).find_map(|seed| {
        let map = Logic::Hard.map(Level::Beginner.plan(), first, Seed(seed))?;
        let (mut game, mut next, mut typed) = (Minesweeper::on(map.clone()), first, String::new());
        loop {
            game.apply(&Move::Open(next)).unwrap();
            typed += &format!("{next}\n");
            let hint = Hint::in_game(&game).unwrap();
            if hint.reason() == Reason::Chain {
                return Some((map, typed));
            }
            next = hint.cell()?;
        }
    });
    let (map, typed) = found.unwrap();
    sandbox.write("map.txt", write_map(&map));
    sandbox.run("mines play --map map.txt --record game", typed);
}

#[test]
fn a_hint_says_where_to_look_then_answers_and_then_proves_it_a_step_at_a_time() {
    let sandbox = Sandbox::new();
    play_up_to_a_chain(&sandbox);
    let mut pty = Pty::run(&sandbox, "resume game --screen");
    let mut pictures = vec![pty.see("q quit").press("iy").see("again for the answer").text()];
    assert!(!pictures[0].contains("[?]") && !pictures[0].contains("safe"));
    pictures.push(pty.press("i").see("[?]").see("one at a time").text());
    for step in 1.. {
        pictures.push(pty.press("i").see(&format!("Step {step} of")).text());
        if pty.text().contains("from the start") {
            break;
        }
    }
    let lines = pictures.iter().flat_map(|picture| picture.lines().skip(1));
    let shown: Vec<_> =
        lines.filter(|line| !line.is_empty() && !line.contains("  u undo")).collect();
    assert_screen!("mines-proof", shown.join("\n"));
    pty.press("i").see("one at a time").press(" i").see("again for the answer");
}

#[test]
fn a_drill_takes_keys_and_clicks_and_a_wrong_answer_gets_its_reason() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "mines train --screen --seed 1 --count 2");
    pty.see("Drill 1 of 2").press(" ").see("is already open").press("i").see("Compare the 1");
    let safe = place(&pty, 3, 3);
    pty.click(0, safe).see("Right!").see("1-1 pattern").press(" ").see("Drill 2 of 2");
    assert_screen!("drill-wrong", pty.press("kkk ").see("No:").text());
    assert!(pty.again().press(" ").see("Right: 1 of 2.").assert_restored().end().success());
}

#[test]
fn every_lesson_fits_80_by_24_in_both_languages_and_is_tried_until_it_is_right() {
    let answers =
        [(2, 2, 4), (0, 2, 2), (2, 1, 3), (0, 1, 6), (0, 2, 4), (0, 2, 3), (0, 3, 3), (0, 3, 2)];
    for (lang, right, done) in [("en", "Right!", "Now you can play"), ("es", "¡Bien!", "Ya sabes")]
    {
        let sandbox = Sandbox::new();
        let mut pty = Pty::run(&sandbox, &format!("mines train --tutorial --screen --lang {lang}"));
        assert_screen!(format!("tutorial@{lang}"), pty.see("╭").text());
        pty.press("kklll ").see("[02:04]").see(", ").again().press(" ");
        for (lesson, (button, row, col)) in (1..).zip(answers) {
            pty.see(&format!("n {lesson} ")).see("f ");
            assert!(!pty.text().contains("Tab"), "{}", pty.text());
            let at = place(&pty, row, col);
            pty.click(button, at).see(right).press(" ");
        }
        pty.see(done).see("/n)").press("\n").see(" 1]:").press("Ana\n").see("╭").press("q");
        assert!(pty.end().success());
        assert!(sandbox.read("data/settings.json").contains("Ana"));
    }
}
