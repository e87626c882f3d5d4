//! The program as a process: its pipes, its status and what it stores.

use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use ludoteca::clap::Command;
use ludoteca::console::{App, Console, Launcher, Subcommand};
use ludoteca::record::{Entrant, Recordable, Setup};
use ludoteca::{GameMenu, Lang};
use serde_json::json;

use crate::common::{Ran, Sandbox, finish};
use crate::programs::tic_tac_toe::TicTacToe;

const ANA_WINS: &str = "snakes play --board kids --players Ana,Luis --dice 2,1,4,1,2 --json";

#[test]
#[ignore = "slow: .ci/run runs it"]
fn input_may_end_at_any_prompt() {
    let prompts = end_input_at_each_prompt();
    assert!(prompts > 100, "only {prompts} prompts were tried");
}

/// Cuts short the transcripts that start at the menu. Returns the number of prompts tried.
fn end_input_at_each_prompt() -> usize {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts/cases");
    let mut prompts = 0;
    for case in fs::read_dir(cases).unwrap() {
        let path = case.unwrap().path();
        let case = fs::read_to_string(path).unwrap();
        let mut lines = case.lines().skip_while(|line| !line.starts_with("$ ludoteca"));
        if !lines
            .next()
            .is_some_and(|line| line == "$ ludoteca" || line.starts_with("$ ludoteca --seed"))
        {
            continue;
        }
        let mut typed = String::new();
        for answer in lines.map_while(|line| line.strip_prefix('>')) {
            let sandbox = Sandbox::new();
            sandbox.write("tiny.txt", "1,16\n11,3\n5,9|13,16\n");
            let ran = sandbox.run("--seed 1", &typed);
            assert_eq!(ran.status, Some(0), "after {typed:?}: {}", ran.stderr);
            assert!(ran.stdout.ends_with('\n'));
            typed += &format!("{answer}\n");
            prompts += 1;
        }
    }
    prompts
}

#[test]
fn fifty_games_ending_at_once_count_fifty_wins() {
    let sandbox = Sandbox::new();
    let games: Vec<_> = (0..50).map(|_| sandbox.command(ANA_WINS).spawn().unwrap()).collect();
    for game in games {
        assert_eq!(Ran::from(finish(game, b"")).stderr, "");
    }
    assert_eq!(
        sandbox.run("scores --json", "").json()[0]["snakes"],
        json!([{"name": "Ana", "wins": 50}])
    );
}

#[test]
fn a_computers_win_is_not_ranked() {
    let sandbox = Sandbox::new();
    let rolls = sandbox.run("snakes play --bots 2 --seed 1 --json", "").json();
    assert!(rolls.last().unwrap()["winner"].is_string());
    assert_eq!(sandbox.run("scores --json", "").json(), [json!({"snakes": [], "mines": []})]);
}

/// Opens a beginner map in reading order, and gives the state that the game ends in.
fn open_every_cell(sandbox: &Sandbox, args: &str, skip: impl Fn(usize, usize) -> bool) -> String {
    let cells = (1..=9).flat_map(|row| (1..=9).map(move |col| (row, col)));
    let typed: String = cells
        .filter(|&(row, col)| !skip(row, col))
        .map(|(row, col)| format!("{row} {col}\n"))
        .collect();
    let lines = sandbox.run(args, typed).json();
    lines.iter().rev().find_map(|line| line["state"].as_str()).unwrap().to_owned()
}

#[test]
fn a_loss_is_no_win_and_no_best_time() {
    // Only an unseeded map competes for a time, and once in a great while this clears one.
    let loses =
        |sandbox: &Sandbox| open_every_cell(sandbox, "mines play --json", |_, _| false) == "lost";
    let sandbox = std::iter::repeat_with(Sandbox::new).take(5).find(loses).unwrap();
    assert_eq!(sandbox.run("scores --json", "").json(), [json!({"snakes": [], "mines": []})]);
}

#[test]
fn a_seeded_win_counts_but_sets_no_best_time() {
    let sandbox = Sandbox::new();
    let map = sandbox.run("mines new --first 1:1 --seed 7 --json", "").json().remove(0);
    let is_mine =
        |row: usize, col: usize| map["map"][row - 1].as_str().unwrap().as_bytes()[col - 1] == b'M';
    assert_eq!(
        open_every_cell(&sandbox, "mines play --seed 7 --player Ana --json", is_mine),
        "won"
    );
    let scores = json!({"snakes": [], "mines": [{"name": "Ana", "wins": 1}]});
    assert_eq!(sandbox.run("scores --json", "").json(), [scores]);
}

#[test]
fn a_closed_stdout_ends_quietly() {
    let mut child =
        Sandbox::new().command("mines new --count 1000000").current_dir(".").spawn().unwrap();
    drop(child.stdout.take());
    let ran = Ran::from(finish(child, b""));
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
}

#[test]
fn json_answers_each_line_before_the_next_is_sent() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("mines play --json").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, key) in [("f 1 1", "state"), ("", "error"), ("help", "help"), ("1 1", "error")] {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(&format!("{{\"{key}\":")), "{line}");
    }
    assert!(finish(child, b"").status.success());
}

#[test]
fn an_overlong_line_is_refused_whole_and_play_goes_on() {
    let typed = format!("{}1 1\nf 2 2\n", " ".repeat(5000));
    let lines = Sandbox::new().run("mines play --json", typed).json();
    assert_eq!(lines[0], json!({"error": "That line is too long: the limit is 4 KiB."}));
    assert_eq!((lines.len(), &lines[1]["grid"][1]), (2, &json!("XFXXXXXXX")));
}

#[test]
fn a_line_that_is_not_utf8_is_asked_for_again() {
    // A terminal that erases bytes leaves the first half of an accented letter behind.
    let typed = [b"\xEF\xBB\xBF1\r\n1\r\nMar\xC3ia,Luis\r\n", "María,Luis\r\n".as_bytes()].concat();
    let ran = Sandbox::new().run("", typed);
    assert!(ran.stderr.starts_with("That line is not UTF-8") && ran.stderr.lines().count() == 1);
    assert!(ran.stdout.contains(": María,Luis\n"), "{ran:?}");

    let lines = Sandbox::new().run("mines play --json", b"f 1 \xFF\nf 2 2\n").json();
    assert!(lines[0]["error"].as_str().unwrap().contains("UTF-8"));
    assert_eq!(lines[1]["grid"][1], "XFXXXXXXX");
}

#[test]
fn by_lines_the_first_help_says_that_the_game_no_longer_counts_and_asks_nothing() {
    const COST: &str = "This game no longer counts for the ranking.";
    for help in ["hint", "guess", "odds", "undo"] {
        let sandbox = Sandbox::new();
        let shown = sandbox.run("mines play --map exercise", format!("3 9\n{help}\nhint\n")).stdout;
        let answers: Vec<_> =
            shown.split("Cell [row:column]: ").map(|text| text.contains(COST)).collect();
        assert_eq!(answers, [false, false, true, false, false], "{shown}");
        for later in ["resume", "replay"] {
            assert!(!sandbox.run(later, "hint\n").stdout.contains(COST), "{later}");
        }
    }
    let race = |typed| Sandbox::new().run("snakes play --dice 1,2", typed).stdout;
    assert!(race("\nundo\n").contains(COST));
    assert!(!race("undo\nodds\n").contains(COST));
}

#[test]
fn typed_text_cannot_command_the_terminal() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("", "1\n1\nAna\x1b[2J,Luis\n");
    assert!(ran.stdout.contains(": Ana?[2J,Luis\n"));
    assert_eq!(ran.stderr, "A name may not contain control characters.\n");
    for args in
        ["snakes play --players \x1b[2J,Luis", "snakes show \x1b[2J", "\x1b[2J", "--\x1b[2J"]
    {
        let ran = sandbox.run(args, "");
        assert!(ran.status > Some(0) && !ran.stderr.contains('\x1b'), "{ran:?}");
    }
}

#[test]
fn what_new_prints_show_reads_from_stdin() {
    let sandbox = Sandbox::new();
    for (game, size) in
        [("snakes", ""), ("snakes", "--squares 1024"), ("mines", "--level expert --count 3")]
    {
        let file = sandbox.run(&format!("{game} new {size} --seed 1"), "").stdout;
        let made = sandbox.run(&format!("{game} new {size} --seed 1 --json"), "").json();
        assert_eq!(sandbox.run(&format!("{game} show - --json"), file).json(), made);
    }
}

#[test]
fn a_map_as_drawn_reads_back_at_any_width() {
    let sandbox = Sandbox::new();
    let map = sandbox.run("mines new --level expert --seed 1", "").stdout;
    let expected = sandbox.run("mines show - --json", &map).json();
    for columns in ["200", "80"] {
        let child = sandbox.command("mines show -").env("COLUMNS", columns).spawn().unwrap();
        let drawn = Ran::from(finish(child, map.as_bytes())).stdout;
        assert_eq!(sandbox.run("mines show - --json", drawn).json(), expected);
    }
}

#[test]
fn the_flag_beats_the_saved_language_which_beats_the_locale() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("scores", "").stdout.contains("Minesweeper"));
    sandbox.write("data/settings.json", r#"{"version": 1, "lang": "es"}"#);
    assert!(sandbox.run("scores", "").stdout.contains("Buscaminas"));
    assert!(sandbox.run("scores --lang=en", "").stdout.contains("Minesweeper"));
}

#[test]
fn the_language_variable_comes_before_the_locale() {
    for (language, locale, word) in [
        ("es", "en_US.UTF-8", "Uso"),
        ("en_GB", "es_ES.UTF-8", "Usage"),
        ("ca:es:en", "en_US.UTF-8", "Uso"),
        ("fr:de", "es_ES.UTF-8", "Usage"),
        ("", "es_ES.UTF-8", "Uso"),
    ] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("--help");
        let help = command.env("LANGUAGE", language).env("LC_ALL", locale).output().unwrap();
        assert!(Ran::from(help).stdout.contains(&format!("{word}:")), "{language}");
    }
}

#[test]
fn the_word_help_is_the_flag_except_where_it_could_be_a_value() {
    let sandbox = Sandbox::new();
    for (with_word, command) in [
        ("mines help", "mines"),
        ("--seed 1 snakes ayuda", "snakes"),
        ("mines help play", "mines play"),
        ("mines play help", "mines play"),
        ("help mines show", "mines show"),
        ("check help", "check"),
    ] {
        let (ran, expected) =
            (sandbox.run(with_word, ""), sandbox.run(&format!("{command} --help"), ""));
        assert_eq!((ran.status, ran.stdout), (Some(0), expected.stdout), "{with_word}");
    }
    assert_eq!(sandbox.run("mines show help", "").status, Some(1));
    assert_eq!(
        sandbox.run("snakes play --players help --bots 1 --json", "").json()[0]["player"],
        "help"
    );
}

/// A launcher whose command starts a game by itself.
struct Duel;

impl Launcher for Duel {
    type Game = TicTacToe;

    fn commands(lang: Lang) -> Vec<Subcommand> {
        let duel = Subcommand::new(Command::new("duel"), |app, _| {
            let players = ["Ana", "Luis"].map(|name| Entrant::Person(name.parse().unwrap()));
            let setup = Setup::new(app.next_seed(), players.into());
            app.start::<TicTacToe>(&setup).unwrap();
            Ok(())
        });
        vec![duel.that_starts_a_game(lang)]
    }
}

#[test]
fn a_custom_command_that_starts_a_game_obeys_seed_and_record() {
    let sandbox = Sandbox::new();
    let app = App::new(Console::scripted(Lang::En, "").0, sandbox.path("data"));
    let args = ["arcade", TicTacToe::ID, "duel", "--seed", "7", "--record"].map(OsString::from);
    let args = args.into_iter().chain([sandbox.path("game.txt").into()]);
    GameMenu::new(app).register_with(Duel).run_with(args);
    assert!(sandbox.read("game.txt").contains("\nseed 7\n"), "{}", sandbox.read("game.txt"));
}
