//! `mines review`: every opening judged, and the game summed up.

use std::collections::BTreeSet;

use ludoteca::analysis::{Odds, best_move};
use ludoteca::mines::{Field, MapPlan, MineBoard, Minesweeper, Move, Start, Tile};
use ludoteca::{Board, Game, Position, Seed, Size};
use serde_json::{Value, json};

use crate::common::Sandbox;

fn record(map: &str, steps: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let head = format!("ludoteca record 1\ngame mines\nseed 1\nplayer Ana\nmap {map}\nmoves\n");
    sandbox.write("game.txt", head + steps);
    sandbox
}

fn review(map: &str, steps: &str) -> Vec<Value> {
    record(map, steps).run("mines review game.txt --json", "").json()
}

/// The verdict as the rules word it, with none of the review's short cuts.
fn by_the_rules(field: &Field, at: Position) -> (&'static str, f64) {
    let odds = Odds::of(field).unwrap();
    let risk = odds.chance(at).unwrap();
    let computers = || odds.chance(best_move(field, &odds).unwrap()).unwrap();
    let verdict = match risk {
        0.0 => "certain",
        _ if risk == 1.0 || !odds.safe_cells().is_empty() => "needless",
        _ if risk > computers() + 0.1 + 1e-9 => "poor",
        _ => "forced",
    };
    (verdict, risk)
}

#[test]
fn every_verdict_of_a_careless_player_follows_the_rules() {
    let (plan, mut seen) = (MapPlan::new(Size::new(5, 6), 8).unwrap(), BTreeSet::new());
    for seed in 0..12 {
        let board = MineBoard::random(plan, Start::Safe, Position::new(0, 0), Seed(seed));
        let (mut game, mut steps, mut expected) = (Minesweeper::on(board.clone()), vec![], vec![]);
        // Each cell once, in a scattered order. An opening that loses is taken back.
        for at in (0..30).map(|n| n * 7 % 30).map(|n| Position::new(n / 6, n % 6)) {
            if game.view().tiles()[at] != Tile::Hidden || game.status().is_over() {
                continue;
            }
            steps.push(format!("open {} {};\n", at.row + 1, at.col + 1));
            if game.view().opened() > 0 {
                expected.push((steps.len(), by_the_rules(game.view(), at), !board.explodes(at)));
            }
            if board.explodes(at) {
                steps.push("undo;\n".to_owned());
            } else {
                game.apply(&Move::Open(at)).unwrap();
            }
        }
        let row = |row: &[_]| {
            row.iter().map(|cell| if format!("{cell}") == "M" { '*' } else { '.' }).collect()
        };
        let rows: Vec<String> = board.cells().rows().map(row).collect();
        let lines = review(&rows.join("/"), &steps.concat());

        assert_eq!(lines.len(), expected.len() + 1);
        for (line, (step, (verdict, risk), survived)) in lines.iter().zip(expected) {
            let got = [&line["step"], &line["verdict"], &line["survived"]];
            assert_eq!(got, [&json!(step), &json!(verdict), &json!(survived)], "seed {seed}");
            assert!((line["risk"].as_f64().unwrap() - risk).abs() < 1e-12);
            seen.insert((verdict, survived));
        }
    }
    assert_eq!(seen.len(), 7, "each verdict but one can end either way: {seen:?}");
}

#[test]
fn the_summary_counts_every_click_and_only_the_3bv_solved() {
    // `O1M1O`: the first 1 has the only mine, so the left end was safe all along.
    let steps =
        "open 1 4;\nflag 1 3 @1.000;\nflag 1 3 @1.500;\nopen 1 5 @9.250;\nopen 1 3 @12.340!\n";
    let lines = review("..*..", steps);
    assert_eq!(lines[0]["cell"], json!([1, 5]));
    let expected = json!({
        "state": "lost", "seconds": 12.34, "clicks": 5, "bbbv": 2, "solved_bbbv": 1,
        "bbbv_per_second": 1.0 / 12.34, "efficiency": 0.2, "needless": 2, "poor": 0, "forced": 0,
        "survival": 0.0, "longest_stall": { "step": 4, "seconds": 7.75 },
    });
    assert_eq!(lines[2]["summary"], expected);
}

#[test]
fn a_chord_is_judged_by_its_riskiest_cell() {
    let lines = review("*./..", "open 2 2;\nflag 1 1;\nopen 2 2!\n");
    assert_eq!([&lines[0]["cell"], &lines[0]["riskiest"]], [&json!([2, 2]), &json!([1, 2])]);
    assert_eq!(lines[0]["verdict"], "forced");
    assert!((lines[0]["risk"].as_f64().unwrap() - 1.0 / 3.0).abs() < 1e-12);
}

#[test]
fn a_cell_whose_proof_was_undone_is_no_longer_certain() {
    let steps = "open 1 1;\nopen 1 3;\nopen 1 4;\nundo;\nundo;\nopen 1 4;\nopen 1 2!\n";
    let lines = review(".*...*..", steps);
    assert_eq!([&lines[1]["verdict"], &lines[2]["verdict"]], ["certain", "forced"]);
}

#[test]
fn a_provable_mine_is_proved_by_the_simplest_kind_of_reason() {
    let cases = [
        (".*.*", "open 1 1;\nopen 1 2!\n", "The 1 at [01:01] touches only 1 hidden cell"),
        (
            ".**./....",
            "open 2 1;\nopen 2 2;\nopen 2 3;\nopen 1 3!\n",
            "The 1 at [02:01] allows only 1 mine",
        ),
        ("*..**", "open 1 2;\nopen 1 5!\n", "3 mines are left to find"),
    ];
    for (map, steps, reason) in cases {
        let shown = record(map, steps).run("mines review game.txt", "").stdout;
        let proof = shown.rsplit_once(" is a mine:\n").unwrap_or_else(|| panic!("{shown}")).1;
        assert!(proof.contains(reason), "{shown}");
    }
}

#[test]
fn an_unfinished_game_gets_no_review_and_no_advice() {
    let sandbox = record("..*..", "open 1 4;\n");
    let ran = sandbox.run("mines review game.txt", "");
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), ""));
    assert!(ran.stderr.contains("unfinished"), "{}", ran.stderr);

    sandbox.write("data/games/mines-1.txt", sandbox.read("game.txt"));
    assert_eq!(sandbox.run("mines review", "").status, Some(1));
}

#[test]
fn trying_again_plays_on_from_the_mistake_and_counts_for_nothing() {
    let sandbox = record("..*..", "open 1 4;\nopen 1 3 @2.000!\n");
    let before = sandbox.read("game.txt");
    let ran = sandbox.run("mines review game.txt", "\ntry\n1 1\n1 5\n");
    assert!(ran.stdout.contains("Congratulations") && ran.stdout.contains("Clicks: 3."), "{ran:?}");
    assert_eq!(sandbox.read("game.txt"), before);
    assert_eq!(sandbox.run("scores --json", "").json()[0]["mines"], json!([]));
    assert!(sandbox.run("mines stats --json", "").json().is_empty());
    assert_eq!(sandbox.run("mines review --json", "").json()[2]["summary"]["state"], "won");
}
