//! What is said of the move that lost.

use serde_json::{Value, json};

use crate::common::Sandbox;

fn review(map: &str, moves: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", map);
    let mut last = sandbox.run("mines play --map map.txt --json", moves).json().pop().unwrap();
    assert_eq!(last["state"], "lost");
    last["review"].take()
}

/// Returns the text of `mines review`, after a game on `map`.
fn review_text(map: &str, moves: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", map);
    let played = sandbox.run("mines play --map map.txt", moves).stdout;
    let (_, end_of_game) = played.split_once("You lost!").unwrap();
    end_of_game.to_owned() + &sandbox.run("mines review", "").stdout
}

fn assert_review(review: &Value, forced: bool, risk: f64) {
    assert_eq!(review["forced"], forced, "{review}");
    assert!((review["risk"].as_f64().unwrap() - risk).abs() < 1e-12, "{review}");
}

#[test]
fn a_guess_with_no_safe_cell_to_find_was_forced() {
    assert_review(&review("*...\n....", "1 4\n1 1\n"), true, 0.5);
}

#[test]
fn a_guess_while_a_safe_cell_could_be_found_was_a_mistake() {
    let review = review("..*..", "1 4\n1 3\n");
    assert_review(&review, false, 0.5);
    assert_eq!(review["best"], json!([1, 2]));
}

#[test]
fn opening_a_certain_mine_was_a_mistake_even_with_no_safe_cell() {
    assert_review(&review("*..*.*", "1 5\n1 4\n"), false, 1.0);
}

#[test]
fn a_chord_risks_as_much_as_the_flag_that_it_trusts() {
    assert_review(&review("*.\n..", "2 2\nf 1 2\n2 2\n"), true, 2.0 / 3.0);
}

#[test]
fn a_replay_repeats_the_review() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "..*..");
    let played = sandbox.run("mines play --map map.txt --record game.txt", "1 4\n1 3\n").stdout;
    let verdict = played.lines().find(|line| line.starts_with("That was a mistake")).unwrap();
    assert!(sandbox.run("replay game.txt", "\n".repeat(5)).stdout.contains(verdict));
}

#[test]
fn a_best_guess_that_is_riskier_than_the_players_says_why_it_is_best() {
    let text = review_text("*..*...\n..*....", "2 7\n1 5\n2 3\n");
    assert!(text.contains("a risk of 50.0%. That cell was an unavoidable 50/50"), "{text}");
    let text = review_text("*...*.\n......\n..*...", "1 4\n2 1\n3 3\n");
    assert!(text.contains("a risk of 20.0%. Although it was riskier"), "{text}");
}

#[test]
fn a_chord_into_a_mine_names_the_wrong_flag_and_leaves_no_reason_empty() {
    let text = review_text("....*\n...*.\n*....", "1 4\n1 1\nf 3 2\n2 1\n");
    assert!(text.contains("set off the mine at [03:01]. Wrong flag: [03:02]."), "{text}");
    assert_eq!(text.matches("so [03:02] is safe.").count(), 1, "only the review has the proof");
    assert!(!text.contains("shows it:"), "{text}");
}

#[test]
fn the_better_move_is_the_nearest_safe_cell() {
    let sandbox = Sandbox::new();
    let mut checked = 0;
    for seed in 0..25 {
        let map = format!("--rows 9 --cols 12 --mines 20 --seed {seed} --json");
        let mines = sandbox.run(&format!("mines new --first 5:6 {map}"), "").json().remove(0);
        let cells: String =
            mines["map"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let (index, _) = cells.match_indices('M').nth(seed % 20).unwrap();
        let row = index as u64 / 12 + 1;
        let col = index as u64 % 12 + 1;
        let lines = sandbox.run(&format!("mines play {map}"), format!("5 6\nhint\n{row} {col}\n"));
        let lines = lines.json();
        let distance = |cell: &Value| {
            cell[0].as_u64().unwrap().abs_diff(row).max(cell[1].as_u64().unwrap().abs_diff(col))
        };
        let safe = lines[1]["safe"].as_array().unwrap();
        if let Some(least) = safe.iter().map(distance).min() {
            let best = &lines[2]["review"]["best"];
            assert!(safe.contains(best), "seed {seed}");
            assert_eq!(distance(best), least, "seed {seed}");
            checked += 1;
        }
    }
    assert!(checked >= 20, "{checked}");
}
