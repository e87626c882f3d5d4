//! The history of finished games, the statistics that come from it, and the best times.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::common::{Ran, Sandbox, finish};
use crate::records::process::playing;

const WIN: &str = "1 1\n1 5\n";
const LOSS: &str = "1 4\n1 3\n";
const FIXTURE: &str = include_str!("../../fixtures/store/history-mines-v1.tsv");
const HISTORY: &str = "data/history-mines.tsv";

fn with_a_map() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "..*..");
    sandbox
}

fn play(sandbox: &Sandbox, typed: &str) -> String {
    let ran = sandbox.run("mines play --map map.txt --player Ana", typed);
    ran.stdout + &ran.stderr
}

fn stats(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.run("mines stats --json", "").json()
}

fn counts(line: &Value) -> [u64; 3] {
    ["played", "won", "best_streak"].map(|key| line[key].as_u64().unwrap())
}

/// Starts a random beginner game with `args`, and types `first`, which opens the centre. Returns
/// the running game, and the moves that win it, which the record `mines-number` gives away.
fn begin_with(
    sandbox: &Sandbox,
    args: &str,
    first: &str,
    number: usize,
) -> (std::process::Child, String) {
    let mut game = sandbox.command(&format!("mines play --player Ana {args}")).spawn().unwrap();
    writeln!(game.stdin.as_mut().unwrap(), "{first}").unwrap();
    let mut shown = BufReader::new(game.stdout.as_mut().unwrap()).lines();
    shown.find(|line| line.as_ref().unwrap().contains("[05:05] opens")).unwrap().unwrap();

    let record = sandbox.read(&format!("data/games/mines-{number}.txt"));
    let map = record.rsplit_once("map ").unwrap().1.replace('/', "");
    let safe = map.chars().take(81).enumerate().filter(|&(_, cell)| cell == '.');
    (game, safe.map(|(n, _)| format!("{} {}\n", n / 9 + 1, n % 9 + 1)).collect())
}

fn win_random(sandbox: &Sandbox, args: &str, number: usize) -> String {
    let (game, moves) = begin_with(sandbox, args, "5 5", number);
    String::from_utf8(finish(game, moves.as_bytes()).stdout).unwrap()
}

#[test]
fn each_game_counts_once_as_it_first_ends() {
    let sandbox = with_a_map();
    for typed in [WIN, WIN, LOSS, "1 4\n", "1 4\n1 3\nundo\n1 1\n1 5\n", "hint\n1 1\n1 5\n"] {
        play(&sandbox, typed);
    }
    // A loss that was undone is not counted again when its game is resumed.
    play(&sandbox, "1 4\n1 3\nundo\nquit\n");
    assert!(sandbox.run("resume", WIN).stdout.contains("Congratulations"));

    let [line] = &stats(&sandbox)[..] else { panic!("one player, and one level") };
    assert_eq!((counts(line), &line["helped"]), ([6, 3, 2], &json!(1)));
    assert_eq!((&line["level"], &line["needless_per_game"]), (&json!("custom"), &json!(0.5)));
}

#[test]
fn the_same_map_again_is_that_map_and_counts_for_nothing() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("mines new --seed 3 --first 1:1 --json", "").json().remove(0);
    let map: String = first["map"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    let line = |(n, _)| format!("{} {}\n", n / 9 + 1, n % 9 + 1);
    let mine = line(map.char_indices().find(|&(_, cell)| cell == 'M').unwrap());
    // From the far corner, where a map laid afresh would be another.
    let safe: String =
        map.char_indices().rev().filter(|&(_, cell)| cell != 'M').map(line).collect();

    let ran = sandbox.run("mines play --seed 3", format!("1 1\n{mine}same\n{safe}"));
    assert!(ran.stdout.contains("Congratulations"), "{ran:?}");
    assert_eq!(counts(&stats(&sandbox)[0]), [1, 0, 0]);
    assert_eq!(sandbox.run("scores --json", "").json()[0]["mines"], json!([]));
}

#[test]
fn games_that_end_at_once_are_all_counted() {
    let sandbox = with_a_map();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| play(&sandbox, LOSS));
        }
    });
    assert_eq!(counts(&stats(&sandbox)[0]), [8, 0, 0]);
    assert_eq!(sandbox.read(HISTORY).lines().count(), 9);
}

#[test]
fn the_history_and_the_records_of_best_times_outlive_the_pruning() {
    let sandbox = with_a_map();
    assert!(win_random(&sandbox, "", 1).contains("new best time"));
    play(&sandbox, WIN);
    for _ in 0..21 {
        play(&sandbox, LOSS);
    }
    let is_kept = |number| sandbox.path(&format!("data/games/mines-{number}.txt")).exists();
    assert_eq!([1, 2, 3, 4].map(is_kept), [true, false, false, true]);
    assert_eq!(stats(&sandbox).iter().map(counts).collect::<Vec<_>>(), [[1, 1, 1], [22, 1, 1]]);
}

#[test]
fn only_three_records_of_a_level_are_kept_for_their_times() {
    let sandbox = with_a_map();
    let head =
        "ludoteca record 1\ngame mines\nseed 1\nplayer Ana\ntimed beginner\nmap ..*..\nmoves\n";
    let games = [("", 9), ("", 5), ("", 7), ("", 6), ("hint;\n", 1), ("pause;\n", 2)];
    for (number, (between, seconds)) in (1..).zip(games) {
        let record = format!("{head}open 1 1;\n{between}open 1 5 @{seconds}.000!\n");
        sandbox.write(&format!("data/games/mines-{number}.txt"), record);
    }
    for number in 7..27 {
        sandbox.write(&format!("data/games/mines-{number}.txt"), format!("{head}open 1 3!\n"));
    }
    play(&sandbox, LOSS);
    let is_kept = |number| sandbox.path(&format!("data/games/mines-{number}.txt")).exists();
    assert_eq!([1, 2, 3, 4, 5, 6].map(is_kept), [false, true, true, true, false, false]);
}

#[test]
fn no_guess_maps_have_best_times_of_their_own() {
    let sandbox = Sandbox::new();
    assert!(win_random(&sandbox, "--no-guess", 1).contains("new best time"));
    let scores = sandbox.run("scores --json", "").json().remove(0);
    assert_eq!(
        Vec::from_iter(scores["best_times"].as_object().unwrap().keys()),
        ["beginner-no-guess"]
    );
    let line = stats(&sandbox).remove(0);
    assert_eq!(
        (&line["no_guess"], line["best_times"].as_array().unwrap().len()),
        (&json!(true), 1)
    );
}

#[test]
fn each_chosen_difficulty_has_best_times_of_its_own() {
    let sandbox = Sandbox::new();
    for (number, difficulty) in [(1, "hard"), (2, "easy")] {
        let shown = win_random(&sandbox, &format!("--no-guess --difficulty {difficulty}"), number);
        assert!(shown.contains("new best time"));
    }
    let scores = sandbox.run("scores --json", "").json().remove(0);
    let mut levels = Vec::from_iter(scores["best_times"].as_object().unwrap().keys());
    levels.sort();
    assert_eq!(levels, ["beginner-no-guess-easy", "beginner-no-guess-hard"]);

    let [line] = &stats(&sandbox)[..] else { panic!("one level, and one kind of map") };
    assert_eq!((counts(line), &line["no_guess"]), ([2, 2, 2], &json!(true)));
    for difficulty in ["easy", "hard"] {
        assert_eq!(line["best_times_by_difficulty"][difficulty].as_array().unwrap().len(), 1);
    }
    assert!(sandbox.run("mines stats", "").stdout.contains("Best times (hard): "));
}

#[test]
fn an_ordinary_map_sets_no_best_time_among_the_no_guess_ones() {
    let sandbox = Sandbox::new();
    let (game, moves) = begin_with(&sandbox, "--no-guess", "ordinary 5 5", 1);
    finish(game, moves.as_bytes());
    let scores = sandbox.run("scores --json", "").json().remove(0);
    assert_eq!((&scores["mines"][0]["wins"], scores.get("best_times")), (&json!(1), None));
    assert_eq!(stats(&sandbox)[0]["best_times"], json!([]));
}

#[test]
fn a_win_with_help_ends_a_streak() {
    let sandbox = with_a_map();
    for typed in [WIN, "hint\n1 1\n1 5\n", WIN] {
        play(&sandbox, typed);
    }
    assert_eq!(counts(&stats(&sandbox)[0]), [3, 3, 1]);
}

#[test]
fn a_resumed_game_is_a_win_but_sets_no_best_time() {
    let sandbox = Sandbox::new();
    let head =
        "ludoteca record 1\ngame mines\nseed 1\nplayer Ana\ntimed beginner\nmap ..*..\nmoves\n";
    sandbox.write("game.txt", format!("{head}open 1 1;\n"));
    assert!(sandbox.run("resume game.txt", "").stderr.contains("can set no best time"));
    assert!(sandbox.run("resume game.txt", "1 5\n").stdout.contains("sets no best time"));
    assert!(sandbox.read("game.txt").contains("pause"));
    let scores = sandbox.run("scores --json", "").json().remove(0);
    assert_eq!((&scores["mines"][0]["wins"], scores.get("best_times")), (&json!(1), None));
    assert_eq!(stats(&sandbox)[0]["best_times"], json!([]));
}

#[test]
fn a_history_of_version_1_gives_its_statistics() {
    let sandbox = Sandbox::new();
    sandbox.write(HISTORY, FIXTURE);
    let lines = sandbox.run("mines stats --json --player ÍÑIGO", "").json();
    let best = |seconds, date| json!({ "seconds": seconds, "date": date });
    let expected = json!({
        "player": "Íñigo", "level": "beginner", "no_guess": false, "played": 5, "won": 4,
        "helped": 1, "streak": 1, "best_streak": 2, "win_rate": 0.8, "bbbv_per_second": 1.0,
        "needless_per_game": 0.6,
        "best_times": [best(10.0, "2024-03-01T00:00:00Z"), best(40.0, "2024-02-29T00:00:00Z")],
    });
    assert_eq!((lines.len(), &lines[0]), (2, &expected));
    assert_eq!(stats(&sandbox).len(), 3);
}

#[test]
fn the_csv_has_a_line_for_each_game_and_no_formula() {
    let sandbox = Sandbox::new();
    sandbox.write(HISTORY, FIXTURE);
    let csv = sandbox.run("mines stats --csv", "").stdout;
    assert_eq!(csv.lines().count(), FIXTURE.lines().count());
    let last =
        r#"2024-03-04T00:00:00Z,"'=1+1, ""x""",custom,40,40,9,false,lost,0.250,false,false,7,2,3,"#;
    assert_eq!(csv.lines().last(), Some(last));
}

#[test]
fn the_csv_has_the_separator_and_the_decimal_mark_of_the_region() {
    let sandbox = Sandbox::new();
    sandbox.write(HISTORY, FIXTURE);
    for (locale, lang, cells) in [
        ("es_MX.UTF-8", "es", ",won,99.500,"),
        ("es_ES.UTF-8", "en", ";won;99,500;"),
        ("C", "es", ";won;99,500;"),
        ("C", "en", ",won,99.500,"),
    ] {
        let mut command = sandbox.command(&format!("mines stats --csv --lang {lang}"));
        let csv = Ran::from(command.env("LC_ALL", locale).output().unwrap()).stdout;
        assert!(csv.starts_with(&format!("date{}player", &cells[..1])), "{locale}: {csv}");
        assert!(csv.contains(cells), "{locale}: {csv}");
    }
}

#[test]
fn a_line_cut_short_is_reported_and_spoils_no_other() {
    let sandbox = with_a_map();
    play(&sandbox, WIN);
    play(&sandbox, LOSS);
    let history = sandbox.read(HISTORY);
    sandbox.write(HISTORY, history.trim_end_matches(['\n', ';']));
    play(&sandbox, WIN);
    let ran = sandbox.run("mines stats --json", "");
    assert_eq!(counts(&ran.json()[0]), [2, 2, 2]);
    assert!(ran.stderr.contains("(line 3)"), "{}", ran.stderr);
}

fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_history_that_an_editor_saved_is_read_and_continued() {
    let windows_1252: Vec<u8> = FIXTURE.chars().map(|c| c as u8).collect();
    let spaced = FIXTURE.replace('\n', " \t\r\n").into_bytes();
    for (bytes, is_converted) in [(windows_1252, true), (utf_16(FIXTURE), true), (spaced, false)] {
        let sandbox = with_a_map();
        sandbox.write(HISTORY, &bytes);
        sandbox.run("mines play --map map.txt --player Íñigo", WIN);
        let ran = sandbox.run("mines stats --json --player Íñigo", "");
        assert_eq!(Vec::from_iter(ran.json().iter().map(counts))[0], [5, 4, 2]);
        assert_eq!((ran.json().len(), ran.stderr.as_str()), (3, ""));
        let copy = fs::read(sandbox.path("data/history-mines.original-1.tsv")).ok();
        assert_eq!(copy, is_converted.then_some(bytes));
    }
}

#[test]
fn a_name_that_a_spreadsheet_has_quoted_is_the_same_player() {
    let csv = |history: &str| {
        let sandbox = Sandbox::new();
        sandbox.write(HISTORY, history);
        sandbox.run("mines stats --csv", "").stdout
    };
    assert_eq!(csv(&FIXTURE.replace(r#"=1+1, "x""#, r#""=1+1, ""x""""#)), csv(FIXTURE));
}

#[test]
fn a_history_that_a_spreadsheet_has_sorted_gives_the_same_statistics() {
    let sandbox = Sandbox::new();
    sandbox.write(HISTORY, FIXTURE);
    let expected = stats(&sandbox);
    for column in 0..13 {
        let mut rows: Vec<Vec<&str>> =
            FIXTURE.lines().map(|line| line.split('\t').collect()).collect();
        rows[0].resize(13, "");
        rows.sort_by_key(|row| row[column]);
        rows.reverse();
        let sorted: String = rows.iter().map(|row| row.join("\t") + "\r\n").collect();
        // Where the list separator is a semicolon, a cell that has one may be quoted.
        sandbox.write(HISTORY, sorted.replace("\t0;", "\t\"0;\""));
        let ran = sandbox.run("mines stats --json", "");
        assert_eq!((ran.json(), ran.stderr.as_str()), (expected.clone(), ""), "column {column}");
    }
}

#[test]
fn no_name_is_a_formula_in_the_history_and_each_is_read_back() {
    let names = ["=1+1", "+1", "-1", "@A1", "'=1+1", "a, =1", "a;=1", "\"=1\"", "\"a,b\"", "\"Ana"];
    let sandbox = with_a_map();
    for name in names {
        let mut command = sandbox.command("mines play --map map.txt");
        finish(command.arg(format!("--player={name}")).spawn().unwrap(), WIN.as_bytes());
    }
    for cell in sandbox.read(HISTORY).split(['\t', ',', ';']) {
        assert!(!cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']), "{cell}");
    }
    assert_eq!(Vec::from_iter(stats(&sandbox).iter().map(|line| &line["player"])), names);
}

#[test]
fn a_name_that_was_stored_with_no_escape_is_read_as_it_is() {
    let names = ["\"Ana", "\"Eva\"", "'-'", "=1+1"];
    let sandbox = Sandbox::new();
    let line = |name| format!("1\t{name}\twon\t1\tuntimed\t1\t5\t1\t0\t2\t2\t2\t0;\n");
    sandbox.write(HISTORY, names.map(line).concat());
    assert_eq!(Vec::from_iter(stats(&sandbox).iter().map(|line| &line["player"])), names);
}

#[test]
fn a_wrong_line_is_reported_by_its_number_after_blank_lines() {
    let sandbox = Sandbox::new();
    sandbox.write(HISTORY, format!("{FIXTURE}\n\nnonsense\n"));
    assert!(sandbox.run("mines stats", "").stderr.contains("(line 11)"));
}

#[test]
fn joined_lines_and_wrong_columns_are_reported_and_never_misread() {
    for (old, new, played) in [
        ("31\t1;\n", "31\t1;", 3),
        ("9\t9\t10\t0\t20\t20", "9\t9\t0\t20\t20", 4),
        ("31\t1;", "31\t1\t1;", 4),
        ("31\t1;", "31\tone;", 4),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(HISTORY, FIXTURE.replace(old, new));
        let ran = sandbox.run("mines stats --json", "");
        assert_eq!((ran.json().len(), counts(&ran.json()[0])[0]), (3, played), "{new}");
        assert!(ran.stderr.contains("(line 2)"), "{new}: {}", ran.stderr);
    }
}

#[test]
fn a_newer_history_is_recognised_under_a_title_and_in_utf_16() {
    let sandbox = with_a_map();
    let newer = utf_16("My games\nludoteca history 2\n");
    sandbox.write(HISTORY, &newer);
    assert!(play(&sandbox, WIN).contains("newer version"));
    assert_eq!(fs::read(sandbox.path(HISTORY)).unwrap(), newer);
}

#[test]
#[cfg(unix)]
fn ctrl_c_at_any_moment_after_the_last_move_leaves_a_game_that_counts_once() {
    use rustix::process::{Pid, Signal, kill_process};

    for moment in 0..40 {
        let sandbox = with_a_map();
        let (mut game, _) = playing(&sandbox, "mines play --map map.txt --json", &["1 1"]);
        game.stdin.as_mut().unwrap().write_all(b"1 5\n").unwrap();
        std::thread::sleep(std::time::Duration::from_micros(100 * moment));
        kill_process(Pid::from_child(&game), Signal::INT).unwrap();
        game.wait().unwrap();

        sandbox.run("resume mines-1", "1 5\n");
        assert_eq!(counts(&stats(&sandbox)[0]), [1, 1, 1]);
        assert_eq!(sandbox.run("scores --json", "").json()[0]["mines"][0]["wins"], 1);
    }
}

#[test]
fn a_game_that_is_killed_while_it_is_being_counted_is_counted_once_when_it_is_finished() {
    for (lock, last_move, won) in
        [("history-mines", "1 5\n", 1), ("ranking", "1 5\n", 1), ("history-mines", "1 3\n", 0)]
    {
        let sandbox = with_a_map();
        let lock = format!("data/{lock}.lock");
        sandbox.write(&lock, "");
        let lock = fs::File::open(sandbox.path(&lock)).unwrap();
        lock.lock().unwrap();
        let (mut game, _) = playing(&sandbox, "mines play --map map.txt --json", &["1 1"]);
        game.stdin.as_mut().unwrap().write_all(last_move.as_bytes()).unwrap();
        // This lets the game reach the lock. If it is killed sooner, the result is the same.
        std::thread::sleep(std::time::Duration::from_millis(100));
        game.kill().unwrap();
        game.wait().unwrap();
        drop(lock);

        sandbox.run("resume mines-1", last_move);
        assert_eq!(counts(&stats(&sandbox)[0]), [1, won, won]);
        let scores = sandbox.run("scores --json", "").json().remove(0);
        assert_eq!(scores["mines"][0]["wins"].as_u64().unwrap_or(0), won);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_game_that_is_too_hard_to_judge_is_counted_without_its_needless_guesses() {
    let sandbox = Sandbox::new();
    let map = sandbox.run("mines new --rows 32 --cols 32 --mines 400 --seed 1", "").stdout;
    sandbox.write("map.txt", &map);
    let cells: Vec<char> = map.replace('\n', "").chars().collect();
    // Cells that are opened all over the map make a frontier that is slow to count.
    let safe = (0..1024).map(|n| n * 389 % 1024).filter(|&n| cells[n] != 'M');
    let moves: String = safe.map(|n| format!("{} {}\n", n / 32 + 1, n % 32 + 1)).collect();
    sandbox.run("mines play --map map.txt --json", moves);
    let line = stats(&sandbox).remove(0);
    assert_eq!((counts(&line), &line["needless_per_game"]), ([1, 1, 1], &Value::Null));
}

#[test]
fn a_failure_to_save_the_mistakes_is_not_called_lost_statistics() {
    let sandbox = with_a_map();
    sandbox.write("data/mistakes.json", r#"{"version": 2}"#);
    let shown = play(&sandbox, LOSS);
    assert!(shown.contains("mistakes were not saved") && !shown.contains("statistics"), "{shown}");
    assert_eq!(counts(&stats(&sandbox)[0]), [1, 0, 0]);
}

#[test]
fn a_newer_history_is_neither_read_nor_changed_and_stops_no_game() {
    let sandbox = with_a_map();
    sandbox.write(HISTORY, "ludoteca history 2\n");
    let shown = play(&sandbox, WIN);
    assert!(shown.contains("adds a win") && shown.contains("newer version"), "{shown}");
    assert_eq!(fs::read(sandbox.path(HISTORY)).unwrap(), b"ludoteca history 2\n");
    assert_eq!(sandbox.run("mines stats", "").status, Some(1));
}
