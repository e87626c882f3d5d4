//! The real program, stopped and started again.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use serde_json::{Value, json};

use crate::common::{Sandbox, finish};

const ANA_WINS: &str = "snakes play --board kids --players Ana,Luis --dice 2,1,4,1,2 --json";

/// Starts a JSON game, and leaves it running once it has answered each of `lines`.
pub fn playing(sandbox: &Sandbox, args: &str, lines: &[&str]) -> (Child, Vec<Value>) {
    let mut child = sandbox.command(args).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    let answers = lines.iter().map(|line| {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    });
    let answers = answers.collect();
    (child, answers)
}

fn records(sandbox: &Sandbox) -> usize {
    let files = fs::read_dir(sandbox.path("data/games")).unwrap().map(|file| file.unwrap().path());
    files.filter(|path| path.extension().unwrap() == "txt").count()
}

#[test]
fn a_killed_game_resumes_with_every_move_that_was_shown() {
    let sandbox = Sandbox::new();
    let (mut child, shown) =
        playing(&sandbox, "mines play --level expert --json", &["f 1 1", "8 8", "f 16 30"]);
    child.kill().unwrap();
    child.wait().unwrap();

    let kept: Vec<_> = shown.iter().filter(|line| line["state"].is_string()).cloned().collect();
    assert_eq!(sandbox.run("replay --json", "").json(), kept);
    let resumed = sandbox.run("resume --json", "f 1 1\nundo\n").json();
    assert_eq!(resumed.last(), kept.last());
}

#[test]
fn a_resumed_game_has_the_same_dice_to_come() {
    let sandbox = Sandbox::new();
    let unbroken = sandbox.run("snakes play --seed 5 --json", "").json();
    sandbox.run("snakes play --seed 5", "\n\n\nundo\nundo\n\n");
    assert_eq!(sandbox.run("resume --json", "").json(), unbroken[2..]);
}

#[test]
fn a_script_goes_on_where_it_stopped_and_then_a_fair_die_takes_over() {
    let sandbox = Sandbox::new();
    sandbox.run("snakes play --dice 1,2,3 --record game.txt", "\n");
    let rolls = sandbox.run("resume game.txt --json", "").json();
    assert_eq!(rolls.iter().map(|line| &line["roll"]).collect::<Vec<_>>(), [2, 3]);

    sandbox.run("resume game.txt", "undo\nundo\n");
    let rolls = sandbox.run("resume game.txt --json", "").json();
    assert_eq!([&rolls[0]["roll"], &rolls[1]["roll"]], [2, 3]);
    assert!(rolls.last().unwrap()["winner"].is_string());
}

#[test]
fn a_game_with_no_cell_open_resumes_to_the_map_it_would_have_had() {
    let sandbox = Sandbox::new();
    let unbroken = sandbox.run("mines play --seed 5 --json --record unbroken.txt", "2 2\n").json();
    sandbox.run("mines play --seed 5 --record left.txt", "");
    assert_eq!(sandbox.run("resume left.txt --json", "2 2\n").json(), unbroken);
}

#[test]
fn the_time_played_survives() {
    let sandbox = Sandbox::new();
    let map = format!("*********/*......../{}", ["........."; 7].join("/"));
    let head = "ludoteca record 1\ngame mines\nseed 1\nplayer Ana\ntimed beginner\nsize 9x9\nmines 10\nstart safe";
    sandbox.write("game.txt", format!("{head}\nmoves\nopen 2 2 map {map};\npause @5000.000;\n"));
    assert!(sandbox.run("resume game.txt", "9 9\n").stdout.contains("adds a win"));
    let summary = sandbox.run("mines review game.txt --json", "").json().pop().unwrap();
    assert!(summary["summary"]["seconds"].as_f64() >= Some(5000.0), "{summary}");
}

#[test]
fn one_record_cannot_be_played_twice_at_once() {
    let sandbox = Sandbox::new();
    let (first, _) = playing(&sandbox, "mines play --json", &["f 1 1"]);
    let (second, _) = playing(&sandbox, "mines play --json", &["f 2 2"]);
    assert_eq!(records(&sandbox), 2);

    let refused = sandbox.run("resume mines-1 --json", "f 3 3\n");
    assert!(
        refused.status == Some(1) && refused.stderr.contains("already being played"),
        "{refused:?}"
    );
    for child in [first, second] {
        finish(child, b"");
    }
    assert_eq!(sandbox.run("resume mines-1 --json", "f 1 2\n").json()[0]["grid"][0], "FFXXXXXXX");
}

#[test]
fn a_win_counts_once() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{ANA_WINS} --record game.txt"), "");
    let record = sandbox.read("game.txt");
    assert!(sandbox.run("resume game.txt", "undo\n\n").stdout.contains("already finished"));
    sandbox.run("replay game.txt", "");
    assert_eq!(sandbox.read("game.txt"), record);
    assert_eq!(
        sandbox.run("scores --json", "").json()[0]["snakes"],
        json!([{"name": "Ana", "wins": 1}])
    );
}

#[test]
fn an_undo_before_a_stop_still_keeps_the_win_out_of_the_ranking() {
    let sandbox = Sandbox::new();
    sandbox.run(&ANA_WINS.replace("--json", ""), "\nundo\n");
    assert_eq!(sandbox.run("resume --json", "").json().last().unwrap()["winner"], "Ana");
    assert_eq!(sandbox.run("scores --json", "").json()[0]["snakes"], json!([]));
}

#[test]
fn only_finished_automatic_records_are_pruned() {
    let sandbox = Sandbox::new();
    sandbox.run("mines play", "f 1 1\n");
    sandbox.write("data/games/notes.txt", "mine");
    for _ in 0..23 {
        sandbox.run(ANA_WINS, "");
    }
    assert_eq!(records(&sandbox), 22);
    for (name, is_kept) in
        [("mines-1", true), ("snakes-4", false), ("snakes-5", true), ("notes", true)]
    {
        assert_eq!(sandbox.path(&format!("data/games/{name}.txt")).exists(), is_kept, "{name}");
    }
}

#[test]
fn pruning_spares_a_record_that_the_user_named_and_those_of_another_game() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "..*..");
    sandbox.run("mines play --map map.txt", "1 3\n");
    sandbox.run(ANA_WINS, "");
    let won = sandbox.read("data/games/snakes-2.txt");
    let named = ["my-best-game-1", "best-1", "snakes-01", "Snakes final-1", "mines-0"];
    let numbered = (3..25).map(|number| format!("snakes-{number}"));
    for name in numbered.chain(named.map(String::from)) {
        sandbox.write(&format!("data/games/{name}.txt"), &won);
    }
    sandbox.run(ANA_WINS, "");

    let is_kept = |name| sandbox.path(&format!("data/games/{name}.txt")).exists();
    assert_eq!(named.map(is_kept), [true; 5]);
    assert_eq!(["mines-1", "snakes-5", "snakes-6"].map(is_kept), [true, false, true]);
}

#[test]
fn a_record_in_the_folder_that_no_list_would_show_is_named_when_it_is_left() {
    let sandbox = Sandbox::new();
    sandbox.write("data/games/notes.txt", "");
    let shown = sandbox.run("mines play --record data/games/mine.txt", "f 1 1\n").stdout;
    assert!(shown.contains("mine.txt"), "{shown}");
}

#[test]
#[cfg(unix)]
fn a_suggested_command_names_its_record_as_a_shell_needs() {
    for name in ["my game.txt", "ana's.txt", "$HOME;*.txt", "-game.txt"] {
        for (typed, command) in [("1 1\n", vec!["resume"]), ("1 1\n1 5\n", vec!["mines", "review"])]
        {
            let sandbox = Sandbox::new();
            sandbox.write("map.txt", "..*..");
            let mut game = sandbox.command("mines play --map map.txt");
            let game = game.arg(format!("--record={name}")).spawn().unwrap();
            let shown = String::from_utf8(finish(game, typed.as_bytes()).stdout).unwrap();
            let mut words = shlex::split(shown.lines().last().unwrap()).unwrap();
            let path = words.pop().unwrap();
            assert_eq!(words[1..], command);
            assert!(sandbox.path(&path).is_file() && !path.starts_with('-'), "{shown}");
        }
    }
}

#[test]
fn record_never_overwrites_and_leaves_no_file_without_a_game() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", "precious");
    assert_eq!(sandbox.run("mines play --record mine.txt", "1 1\n").status, Some(1));
    assert_eq!(sandbox.read("mine.txt"), "precious");
    assert_eq!(sandbox.run("mines play --map nowhere --record new.txt", "").status, Some(1));
    assert!(!sandbox.path("new.txt").exists());
}
