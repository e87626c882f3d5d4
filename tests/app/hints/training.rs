//! Drills, hints in two stages, and what is typed by lines, through the real program.

use std::io::{BufRead, BufReader, Write};

use ludoteca::analysis::{Hint, Odds};
use ludoteca::mines::{Field, Tile};
use ludoteca::{Matrix, Position, Size};
use serde_json::{Value, json};

use crate::common::Sandbox;

fn field_of(drill: &Value) -> Field {
    let rows: Vec<_> =
        drill["grid"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    let tile = |at: Position| match rows[at.row].as_bytes()[at.col] {
        b'X' | b'F' => Tile::Hidden,
        b'O' => Tile::Open(0),
        digit => Tile::Open(digit - b'0'),
    };
    let tiles = Matrix::from_fn(Size::new(rows.len(), rows[0].len()), tile);
    Field::new(tiles, drill["mines"].as_u64().unwrap() as usize).unwrap()
}

/// Gives each drill of the command `args` the line that `answer` makes for it, and tells the replies.
fn train(
    sandbox: &Sandbox,
    args: &str,
    mut answer: impl FnMut(&Value, &Field) -> String,
) -> Vec<Value> {
    let mut child = sandbox.command(&format!("mines train --json {args}")).spawn().unwrap();
    let (mut typed, shown) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut lines = BufReader::new(shown).lines().map(|line| line.unwrap().parse().unwrap());
    let mut replies = Vec::new();
    while let Some(drill) = lines.next() {
        writeln!(typed, "{}", answer(&drill, &field_of(&drill))).unwrap();
        replies.push(lines.next().unwrap());
    }
    assert!(child.wait().unwrap().success());
    replies
}

#[test]
fn each_drill_is_small_and_takes_its_pattern_and_any_safe_cell_is_right() {
    for name in ["1-1", "1-2", "1-2-1", "1-2-2-1"] {
        for form in ["", "reduced-"] {
            let (args, mut turn) = (format!("--pattern {form}{name} --count 12 --seed 5"), 0);
            let replies = train(&Sandbox::new(), &args, |drill, field| {
                assert_eq!(
                    (&drill["pattern"], &drill["reduced"]),
                    (&json!(name), &json!(!form.is_empty()))
                );
                assert_eq!(Hint::of(field).unwrap().pattern().unwrap().name(), name);
                assert!(field.size().area() <= 40);
                let safe = Odds::of(field).unwrap().safe_cells();
                turn += 1;
                safe[turn % safe.len()].to_string()
            });
            assert_eq!(replies, vec![json!({ "right": true }); 12]);
        }
    }
}

#[test]
fn a_cell_that_is_not_provably_safe_is_wrong_even_without_a_mine_and_gets_the_reason() {
    let mut risks = Vec::new();
    let replies = train(&Sandbox::new(), "--count 40 --seed 6", |_, field| {
        let odds = Odds::of(field).unwrap();
        let cells = field.size().positions().filter_map(|at| Some((at, odds.chance(at)?)));
        let wrong: Vec<_> = cells.filter(|&(_, risk)| risk > 0.0).collect();
        let (at, risk) = wrong[risks.len() % wrong.len()];
        risks.push(risk);
        at.to_string()
    });
    assert!(risks.contains(&1.0) && risks.iter().any(|&risk| risk < 1.0));
    for (reply, risk) in replies.iter().zip(risks) {
        let reason = reply["reason"].as_str().unwrap();
        assert_eq!(reply["right"], false);
        assert!(
            reason.contains(if risk == 1.0 { "is a mine:" } else { "allow a mine" }),
            "{reason}"
        );
        let headings = ["is safe. Two numbers", "is safe. Comparing numbers"];
        assert!(headings.iter().any(|heading| reason.contains(heading)), "{reason}");
    }
}

#[test]
fn a_line_that_is_no_answer_gets_an_error_and_the_drill_stays() {
    let typed = "what\n9 9\n1 1\n3 3 4 3\n3 3\n";
    let lines = Sandbox::new().run("mines train --json --seed 1 --count 1", typed).json();
    assert!(lines[1..5].iter().all(|line| line["error"].is_string()), "{lines:?}");
    assert_eq!(lines[5..], [json!({ "right": true })]);
}

#[test]
fn the_tutorial_leads_from_one_number_to_the_first_pattern_and_the_chord() {
    let mut patterns = Vec::new();
    let replies = train(&Sandbox::new(), "--tutorial", |lesson, field| {
        patterns.push(lesson["pattern"].as_str().unwrap_or("").to_owned());
        let odds = Odds::of(field).unwrap();
        let mine = field.size().positions().find(|&at| odds.chance(at) == Some(1.0));
        match lesson["find"].as_str() {
            Some("mine") => format!("f {}", mine.unwrap()),
            Some("chord") => "3 2".to_owned(),
            _ => odds.safe_cells()[0].to_string(),
        }
    });
    assert_eq!(replies, vec![json!({ "right": true }); 8]);
    assert_eq!(patterns, ["", "", "", "", "", "1-1", "1-1", ""]);
}

#[test]
fn the_first_hint_in_each_position_keeps_the_answer_back_but_not_from_a_program() {
    let (sandbox, typed) = (Sandbox::new(), "3 3\nhint\nhint\n4 5\nhint\n");
    let shown = sandbox.run("mines play --map first", typed).stdout;
    let hints: Vec<_> = shown.split("column]: hint").skip(1).collect();
    let answers = hints.iter().map(|hint| hint.split("Cell [").next().unwrap().contains("is safe"));
    assert_eq!(Vec::from_iter(answers), [false, true, false]);
    assert!(hints[0].contains("(1)") && !hints[0].contains("[X]") && hints[1].contains("[X]"));
    assert_eq!(
        sandbox.run("mines play --map first --json", typed).json()[1]["best"],
        json!([4, 5])
    );
}

#[test]
fn a_line_of_several_cells_is_played_in_order_up_to_a_loss_and_drawn_once() {
    let (sandbox, typed) = (Sandbox::new(), "3 3 9 9 f 1 1 3 5\n4 5 5 2 5 1\nundo\n");
    let lines = sandbox.run("mines play --map first --json", typed).json();
    let states: Vec<_> =
        lines.iter().map(|line| line["state"].as_str().unwrap_or("error")).collect();
    assert_eq!(states, ["playing", "error", "playing", "playing", "playing", "lost", "playing"]);
    let shown = sandbox.run("mines play --map first", typed).stdout;
    assert_eq!(shown.matches(" - 01 02").count(), 4, "{shown}");
    assert!(!shown.contains("[05:01] opens"));
}

#[test]
fn the_examples_fit_the_map() {
    let shown = Sandbox::new().run("mines play --rows 2 --cols 4 --mines 1", "help\n").stdout;
    assert!(shown.contains("'f 2 4'") && shown.contains("[02:04]") && !shown.contains("3 9"));
}

#[test]
fn a_difficulty_needs_no_guess_and_survives_a_game_left_before_its_map_is_laid() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("mines play --difficulty easy", "").status, Some(2));
    let game = "mines play --level expert --no-guess --difficulty hard --seed 3 --json";
    sandbox.run(&format!("{game} --record left"), "f 1 1\nf 1 1\n");
    let resumed = sandbox.run("resume left --json", "8 15\n").json();
    assert_eq!(resumed.last(), sandbox.run(game, "8 15\n").json().last());
    let other = sandbox.run(&game.replace("hard", "easy"), "8 15\n").json();
    assert_ne!(resumed.last(), other.last());
}

#[test]
fn the_menu_remembers_the_level_and_no_guess_and_the_commands_keep_their_defaults() {
    let sandbox = Sandbox::new();
    sandbox.run("", "2\n2\n3\n11\n4\n");
    let shown = sandbox.run("", "2\n1\n8 15\n").stdout;
    for text in
        ["2. Level: expert, no-guess", "10. No-guess maps: yes", "maps: hard", "by logic alone"]
    {
        assert!(shown.contains(text), "{text}\n{shown}");
    }
    assert!(sandbox.read("data/games/mines-1.txt").contains("difficulty hard"));
    assert!(sandbox.run("mines play", "").stdout.contains("9×9"));

    sandbox
        .write("data/settings.json", r#"{"version":1,"games":{"mines":{"rows":"0","cols":"x"}}}"#);
    assert!(sandbox.run("", "2\n").stdout.contains("2. Level: beginner\n"));
}

#[test]
fn the_computer_too_clears_the_learning_map() {
    let shown = Sandbox::new().run("", "2\n5\n2\n7\n7\nall\n").stdout;
    assert!(shown.contains("the map 'first'") && shown.contains("computer cleared"), "{shown}");
}

#[test]
fn a_players_own_mistake_comes_back_as_a_drill() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("mines train --mistakes", "").status, Some(1));
    let game = sandbox.run("mines play --map first --player Ana --json", "3 3\n5 2\n").json();
    let lines = sandbox.run("mines train --mistakes --json", "4 5\n").json();
    assert_eq!((&lines[0]["grid"], &lines[0]["mines"]), (&game[0]["grid"], &json!(3)));
    assert_eq!(lines[1..], [json!({ "right": true })]);
    let other = sandbox.run("mines train --mistakes --player Luis", "");
    assert!(other.status == Some(1) && other.stderr.contains("Luis has no mistakes"));
}

#[test]
fn a_mistake_on_a_large_map_is_cut_down_to_a_small_drill_that_has_an_answer() {
    let sandbox = Sandbox::new();
    let corners = "8 15\n1 1\n16 30\n1 30\n16 1\n1 8\n16 8\n1 22\n16 22\n8 1\n8 30\n";
    for seed in 0..6 {
        sandbox.run(&format!("mines play --level expert --json --seed {seed}"), corners);
    }
    let mut areas = Vec::new();
    let replies = train(&sandbox, "--mistakes --count 20", |_, field| {
        areas.push(field.size().area());
        Odds::of(field).unwrap().safe_cells()[0].to_string()
    });
    assert!(replies.len() >= 6 && replies.iter().all(|reply| reply["right"] == true));
    assert!(areas.iter().filter(|&&area| area <= 150).count() * 10 >= areas.len() * 8, "{areas:?}");
}

#[test]
fn no_drill_shows_a_blank_cell_beside_a_hidden_one() {
    let sandbox = Sandbox::new();
    let corners = "8 15\n1 1\n16 30\n1 30\n16 1\n1 8\n16 8\n1 22\n16 22\n8 1\n8 30\n";
    for seed in 0..12 {
        sandbox.run(&format!("mines play --level expert --json --seed {seed}"), corners);
    }
    // The flood goes around the wrong flag, which a drill would not show.
    sandbox.write("map.txt", "...*.");
    sandbox.run("mines play --map map.txt", "f 1 1\n1 2\n1 4\n");
    let replies = train(&sandbox, "--mistakes --count 50", |drill, field| {
        for at in field.size().positions().filter(|&at| field.tiles()[at] == Tile::Open(0)) {
            assert_eq!(field.around(at, Tile::Hidden).next(), None, "{drill}");
        }
        Odds::of(field).unwrap().safe_cells()[0].to_string()
    });
    assert!(replies.len() >= 12);
}

#[test]
fn solved_drills_go_behind_the_others_in_a_changing_order_until_they_are_failed_again() {
    let sandbox = Sandbox::new();
    // The second cell is the only mine. A drill is known by its width.
    let positions = (0..6)
        .map(|more| json!({ "name": "Ana", "position": format!("1 1HH{}", "H".repeat(more)) }));
    let mistakes = json!({ "version": 1, "games": { "mines": Vec::from_iter(positions) } });
    sandbox.write("data/mistakes.json", mistakes.to_string());
    let widths = |args: &str, answer: &str| {
        let mut widths = Vec::new();
        train(&sandbox, &format!("--mistakes {args}"), |_, field| {
            widths.push(field.size().cols);
            answer.to_owned()
        });
        widths
    };
    let (right, wrong) = ("1 3", "1 2");
    assert_eq!(widths("--count 2", right), [3, 4]);
    assert_eq!(widths("--count 2", wrong), [5, 6]);
    assert_eq!(widths("--count 4", right), [5, 6, 7, 8]);
    assert_ne!(widths("--seed 1", right), widths("--seed 2", right));
    let failed = widths("--count 1 --seed 3", wrong);
    assert_eq!(widths("--count 1 --seed 4", right), failed);
}
