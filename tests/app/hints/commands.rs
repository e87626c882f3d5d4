//! `mines odds`, `mines hint`, `mines bot` and `--no-guess`, as another program would use them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use ludoteca::files::{Source, read_maps};
use ludoteca::mines::{Action, Field, Minesweeper, Tile};
use ludoteca::{Game, Position, Status};
use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::hints::whole_games::act;

/// A running `mines hint -`, which has to answer each position before it is sent the next.
struct Adviser(Child, BufReader<ChildStdout>);

impl Adviser {
    fn new(sandbox: &Sandbox) -> Self {
        let mut child = sandbox.command("mines hint - --json").spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self(child, answers)
    }

    fn best(&mut self, field: &Field) -> Position {
        let mut text =
            format!("{}x{}x{}\n", field.size().cols, field.size().rows, field.plan().mines());
        for row in field.tiles().rows() {
            let symbol =
                |&tile| if let Tile::Open(mines) = tile { char::from(b'0' + mines) } else { 'H' };
            text.extend(row.iter().map(symbol).chain(['\n']));
        }
        self.0.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        let best = serde_json::from_str::<Value>(&line).unwrap()["best"].take();
        let [row, col]: [usize; 2] = serde_json::from_value(best).unwrap();
        Position::new(row - 1, col - 1)
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_referee_that_follows_the_hints_wins_as_often_as_the_computer() {
    let (sandbox, series) = (Sandbox::new(), "--rows 7 --cols 7 --mines 10 --start safe --seed 5");
    let maps = sandbox.run(&format!("mines new {series} --first 1:1 --count 40"), "").stdout;
    let mut adviser = Adviser::new(&sandbox);
    let mut wins = 0;
    for board in read_maps(&Source::from_bytes("maps", maps.as_bytes()).unwrap()).unwrap().value {
        let mut game = Minesweeper::on(board);
        while !game.status().is_over() {
            let best = adviser.best(game.view());
            act(&mut game, Action::Open(best));
        }
        wins += u64::from(game.status() == Status::Won(0));
    }
    assert!(adviser.0.wait().unwrap().success());

    for threads in [1, 3] {
        let ran =
            sandbox.run(&format!("mines bot {series} --games 40 --threads {threads} --json"), "");
        assert_eq!((&ran.json()[0]["games"], &ran.json()[0]["wins"]), (&json!(40), &json!(wins)));
        assert_eq!(ran.stderr, "", "progress is only for a terminal");
    }
}

#[test]
fn a_hint_lists_every_safe_cell_and_not_only_the_simplest() {
    let hint = &Sandbox::new().run("mines hint - --json", "6x1x1\n1H1FHH\n").json()[0];
    assert_eq!(hint["safe"], json!([[1, 4], [1, 5], [1, 6]]));
    assert_eq!((&hint["best"], &hint["risk"]), (&json!([1, 4]), &json!(0.0)));
    assert_eq!(hint["wrong_flags"], json!([[1, 4]]));
}

#[test]
fn an_impossible_position_ends_the_answers_and_is_named() {
    for command in ["odds", "hint"] {
        let positions = "3x1x1\nH1H\n3x1x1\nH3H\n3x1x1\nH1H\n";
        let ran = Sandbox::new().run(&format!("mines {command} - --json"), positions);
        assert_eq!((ran.status, ran.stdout.lines().count()), (Some(1), 1));
        assert!(ran.stderr.contains("position 2") && ran.stderr.contains("[01:02]"), "{ran:?}");
    }
}

#[test]
fn any_advice_keeps_a_win_out_of_the_ranking() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "*..");
    for advice in ["hint", "odds", "guess"] {
        let lines =
            sandbox.run("mines play --map map.txt --json", format!("{advice}\n1 3\n")).json();
        assert_eq!(lines[1]["state"], "won");
    }
    assert_eq!(sandbox.run("scores --json", "").json()[0]["mines"], json!([]));
}

#[test]
fn asking_whether_to_guess_names_no_cell() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "..*..");
    let lines = sandbox.run("mines play --map map.txt --json", "guess\n1 4\nguess\n").json();
    assert_eq!(
        [&lines[0], &lines[2]],
        [&json!({ "must_guess": true }), &json!({ "must_guess": false })]
    );
}

#[test]
fn a_map_that_needs_a_guess_is_never_passed_off_as_one_that_does_not() {
    // The first cell shows a 1, and nothing tells its three neighbours apart.
    let (sandbox, size) = (Sandbox::new(), "--rows 2 --cols 2 --mines 1 --no-guess");
    let made = sandbox.run(&format!("mines new {size}"), "");
    assert_eq!((made.status, made.stdout.as_str()), (Some(1), ""));

    let lines = sandbox.run(&format!("mines play {size} --json"), "1 1\nordinary 1 1\n").json();
    assert!(lines[0]["error"].as_str().unwrap().contains("ordinary 1 1"));
    assert_eq!(lines[1]["grid"], json!(["1X", "XX"]));
}

#[test]
fn a_no_guess_game_saved_before_its_first_opening_is_still_one_when_resumed() {
    let sandbox = Sandbox::new();
    sandbox.run("mines play --no-guess --record game.txt", "f 1 1\n");
    assert!(sandbox.run("resume game.txt", "5 5\n").stdout.contains("by logic alone"));
}

#[test]
fn a_random_map_competes_for_the_best_times_of_its_kind() {
    let kinds =
        [("", Some("beginner")), ("--no-guess", Some("beginner-no-guess")), ("--seed 1", None)];
    for (flag, level) in kinds {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("mines play {flag} --record game.txt"), "f 1 1\n");
        let record = sandbox.read("game.txt");
        assert_eq!(record.lines().find_map(|line| line.strip_prefix("timed ")), level);
    }
}
