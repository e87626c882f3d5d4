//! Cells that ask the player, and variants that show their state.

use std::collections::BTreeSet;
use std::path::Path;

use insta::assert_snapshot;
use ludoteca::snakes::{
    BoardFaults, BoardPlan, CustomSquare, Landing, Race, SnakesBoard, Square, Turn,
};
use ludoteca::variant::SnakesVariant;
use ludoteca::{GameMenu, Lang, Seat, Words};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::examples::plugged_in::{json_lines, run_program};
use crate::programs::trivia::Trivia;

/// Asks a question that has this many answers, and walks as many squares as the answer's number.
#[derive(Clone, Debug)]
struct Fork(usize);

impl CustomSquare for Fork {
    fn symbol(&self) -> char {
        '?'
    }

    fn act(&self, turn: &mut Turn) {
        let answers = vec![Words::new("Por aquí", "This\x1b[2J way"); self.0];
        turn.ask(Words::new("¿Por dónde?", "Which way, {player}?"), answers);
    }

    fn on_answer(&self, turn: &mut Turn, answer: usize) {
        turn.jump_to(Square(turn.square().0 + 1 + answer as u16));
    }
}

/// A snake that ends outside the board.
#[derive(Clone, Debug)]
struct Abyss;

impl CustomSquare for Abyss {
    fn symbol(&self) -> char {
        '$'
    }

    fn shown_effect(&self) -> Landing {
        Landing::Slide(Square(500))
    }

    fn act(&self, _: &mut Turn) {}
}

/// A variant with one die, whose hooks also return things that cannot be drawn.
struct Forks;

impl SnakesVariant for Forks {
    const ID: &'static str = "forks";

    fn title(_: Lang) -> String {
        "Forks".into()
    }

    fn rules(_: Lang) -> String {
        String::new()
    }

    fn board() -> Result<SnakesBoard, BoardFaults> {
        SnakesBoard::new(&BoardPlan { start: Square(1), goal: Square(16), jumps: Vec::new() })?
            .with_custom_square(Square(2), Fork(2))?
            .with_custom_square(Square(3), Fork(3))?
            .with_custom_square(Square(7), Fork(6))?
            .with_custom_square(Square(14), Fork(12))?
            .with_custom_square(Square(15), Fork(0))
    }

    fn player_text(_: &Race, _: Seat, _: Lang) -> Option<String> {
        Some("a\x1b[2J\nb".into())
    }

    fn drawn_cell(_: &Race, _: Square) -> Option<Box<dyn CustomSquare>> {
        Some(Box::new(Abyss))
    }
}

#[track_caller]
fn run(folder: &Path, args: &str, typed: &str, status: u8) -> String {
    let menu = |app| GameMenu::standard(app).register_snakes::<Trivia>().register_snakes::<Forks>();
    run_program(menu, folder, args, typed, status)
}

fn play_json(args: &str, typed: &str) -> Vec<Value> {
    json_lines(&run(tempdir().unwrap().path(), &format!("{args} --json"), typed, 0))
}

#[test]
fn trivia_is_played_by_lines() {
    let args = "trivia play --players Ana,Luis --dice 1,2,3,4 --lang es";
    assert_snapshot!("trivia_es", run(tempdir().unwrap().path(), args, "//4//2///3", 0));
}

#[test]
fn json_prints_the_question_and_reads_the_number_of_the_answer() {
    let lines = play_json("trivia play --players Ana,Luis --dice 1,2,3,4", "7/4/2/2");
    let question =
        json!({"question": "What is the capital of Peru?", "answers": ["Quito", "Lima", "Bogotá"]});
    let refusal = json!({"error": "Type the number of an answer, from 1 to 3."});
    assert_eq!(lines[0], json!({"player": "Ana", "roll": 1, "from": 1, "to": 1, "winner": null}));
    assert_eq!(lines[1], json!({"player": "Ana", "roll": 2, "from": 1, "to": 4, "winner": null}));
    assert_eq!(lines[2..5], [question, refusal.clone(), refusal]);
    assert_eq!(
        [&lines[5]["answer"], &lines[5]["roll"], &lines[5]["to"]],
        [&json!(2), &json!(null), &json!(4)]
    );

    // Luis is wrong, and goes back to the square that he came from. The dice have run out by then.
    assert_eq!(lines[8]["question"], "How many bits are in a byte?");
    assert_eq!([&lines[9]["from"], &lines[9]["to"]], [8, 1]);
    assert_eq!(lines.len(), 10);
}

#[test]
fn a_game_that_stops_at_a_question_resumes_and_replays_with_it() {
    let folder = tempdir().unwrap();
    let run = |args, typed| json_lines(&run(folder.path(), args, typed, 0));
    let before = run("trivia play --players Ana,Luis --dice ask --record @/game.txt --json", "1/2");
    let after = run("resume @/game.txt --json", "2");
    assert_eq!(before[2], after[0]);
    assert_eq!(run("replay @/game.txt --json", ""), [&before[..], &after[1..]].concat());
}

#[test]
fn undo_takes_back_an_answer_and_asks_again() {
    let lines = play_json("trivia play --players Ana,Luis --dice ask", "1/2/1/undo/2");
    assert_eq!(lines[3]["to"], 1);
    assert_eq!(lines[4], json!({"undo": 1, "turn": "Ana"}));
    assert_eq!(lines[5], lines[2]);
    assert_eq!(lines[6]["to"], 4);
}

#[test]
fn computers_answer_and_finish_a_game_with_any_finish() {
    for finish in ["reach", "exact", "bounce"] {
        let lines = play_json(&format!("trivia play --bots 2 --finish {finish} --seed 1"), "");
        assert!(lines.iter().any(|line| line["answer"].is_u64()));
        assert!(lines.iter().all(|line| line["question"].is_null()));
        assert!(lines.last().unwrap()["winner"].is_string());
    }
}

#[test]
fn an_answer_can_lead_to_another_question_and_a_six_as_an_answer_is_not_a_roll() {
    let lines = play_json("forks play --players Ana,Luis --dice 1,6,1,1", "1/2/6");
    let moves = lines.iter().filter(|line| line["player"].is_string());
    let moves: Vec<_> = moves.map(|line| format!("{} {}", line["player"], line["to"])).collect();
    // Luis comes to the question with a six, so he rolls again after his answer.
    let expected = r#""Ana" 2, "Ana" 3, "Ana" 5, "Luis" 7, "Luis" 13, "Luis" 14"#;
    assert_eq!(moves.join(", "), expected);

    let lines = play_json("forks play --players Ana,Luis --dice 4,4,2,3", "6");
    assert_eq!([&lines[4]["answer"], &lines[5]["player"]], [&json!(6), &json!("Luis")]);
}

#[test]
fn a_question_with_no_answers_stops_the_game_with_the_cause() {
    let lines = play_json("forks play --players Ana,Luis --dice 6,2", "6");
    let error = lines.last().unwrap()["error"].as_str().unwrap();
    assert!(error.contains("has no answers"), "{error}");
}

#[test]
fn a_question_has_as_many_answers_as_it_needs() {
    let lines = play_json("forks play --players Ana,Luis --dice 6,1", "6/13/0/12");
    let refusal = json!({"error": "Type the number of an answer, from 1 to 12."});
    assert_eq!(lines[5..7], [refusal.clone(), refusal]);
    assert_eq!([&lines[7]["answer"], &lines[7]["winner"]], [&json!(12), &json!("Ana")]);
}

#[test]
fn the_odds_say_that_they_do_not_apply() {
    let folder = tempdir().unwrap();
    assert!(run(folder.path(), "trivia odds", "", 1).contains("do not apply"));
    assert!(run(folder.path(), "forks odds", "", 1).contains("answers"));
}

#[test]
fn what_a_variant_shows_cannot_control_the_terminal_or_lead_off_the_board() {
    let shown = run(tempdir().unwrap().path(), "forks play --players Ana,Luis --dice 1", "/", 0);
    assert!(shown.contains("Ana (2, a?[2J?b)") && shown.contains("1. This?[2J way"), "{shown}");
    assert!(!shown.contains('$'), "{shown}");
    assert!(shown.contains("Which way, Ana?") && !shown.contains("{player}"), "{shown}");
}

#[test]
fn the_snake_bites_where_it_is_drawn() {
    // Ana's wrong answer moves the snake from 43 to 54. Luis then takes both ladders, with doubles.
    let args = "trivia play --players Ana,Luis --dice 1,2,5,5,2,2,2,3 --auto";
    let shown = run(tempdir().unwrap().path(), args, "1", 0);
    let (before, after) = shown.split_once("Ana answers").unwrap();
    assert!(before.contains("43$") && before.contains("Right now: 43→23."), "{before}");
    assert!(after.contains("43~") && after.contains("Right now: 54→34."), "{after}");
    assert!(after.contains("Luis (34, 0 coins)"), "{after}");
}

#[test]
fn show_draws_the_board_as_a_game_starts() {
    assert!(run(tempdir().unwrap().path(), "trivia show", "", 0).contains("Snakes: 43→23."));
}

#[test]
fn a_computer_gives_every_answer_at_the_same_point_of_different_games() {
    let mut answers = BTreeSet::new();
    for dice in ["1,2", "2,1", "1,4", "4,1", "2,3", "3,2", "1,6", "6,1", "2,5", "5,2", "3,4", "4,3"]
    {
        answers.insert(
            play_json(&format!("trivia play --bots 2 --dice {dice}"), "")[2]["answer"].as_u64(),
        );
    }
    assert_eq!(answers, BTreeSet::from([Some(1), Some(2), Some(3)]));
}
