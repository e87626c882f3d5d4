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
    assert_eq!(review["best"], json!([1, 1]));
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
