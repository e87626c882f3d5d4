//! Files through the real program: the table of forms, batches, and its own output read back.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::{Ran, Sandbox, finish};

/// Whether `found` has all that `expected` has. An object may have more keys.
fn holds(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (_, Value::Object(keys)) => keys.iter().all(|(key, value)| holds(&found[key], value)),
        (Value::Array(found), Value::Array(expected)) => {
            found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| holds(a, b))
        }
        _ => found == expected,
    }
}

/// Whether `text` matches one of the few regular expressions that the tables use.
fn matches(text: &str, pattern: &str) -> bool {
    if let Some((flags, rest)) = pattern.strip_prefix("(?").and_then(|rest| rest.split_once(')')) {
        return match flags {
            "s" => matches(text, rest),
            "i" | "is" => matches(&text.to_lowercase(), rest),
            _ => matches(text, &flags[1..]) == flags.starts_with('=') && matches(text, rest),
        };
    }
    if let Some(rest) = pattern.strip_prefix('^').or(pattern.strip_prefix(".*")) {
        return matches(text, rest);
    }
    if let Some((before, range)) = pattern.split_once('[') {
        let [first, b'-', last, b']'] = *range.as_bytes() else { panic!("{pattern}") };
        return (first..=last)
            .any(|digit| text.contains(&format!("{before}{}", char::from(digit))));
    }
    pattern.split('|').any(|choice| {
        text.match_indices(&choice.replace("\\b", "")).any(|(at, found)| {
            let (before, after) = (&text[..at], &text[at + found.len()..]);
            let joins_before = choice.starts_with("\\b") && before.ends_with(char::is_alphanumeric);
            let joins_after = choice.ends_with("\\b") && after.starts_with(char::is_alphanumeric);
            !joins_before && !joins_after
        })
    })
}

/// Runs each row of the table `expected.tsv`, which lists every other file in `folder`.
pub fn check_table(folder: &Path) {
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), fs::read_dir(folder).unwrap().count());
    let sandbox = Sandbox::new();
    for row in table.lines().skip(1) {
        let [file, command, outcome, value] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let ran = sandbox.run(&format!("{command} - --json"), fs::read(folder.join(file)).unwrap());
        let reads = || holds(&ran.json().into(), &serde_json::from_str(value).unwrap());
        let is_right = match outcome {
            "reads" => reads(),
            "refused" => {
                ran.status == Some(1)
                    && ran.stderr.lines().count() <= 5
                    && matches(&ran.stderr, value)
            }
            _ => !ran.stderr.is_empty() || reads(),
        };
        assert!(is_right, "{file}: {ran:?}");
    }
}

#[test]
fn each_form_has_its_expected_outcome() {
    check_table(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/app/files/forms"));
}

#[test]
fn a_file_of_only_bad_maps_is_not_read_to_its_end() {
    let ran = Sandbox::new().run("mines show - --json", "M5\n55\n\n".repeat(2000) + "M1\n11");
    assert!(ran.stdout.is_empty() && ran.stderr.contains("the rest is not read"), "{ran:?}");
}

#[test]
fn a_large_file_is_listed_only_by_its_own_game() {
    let sandbox = Sandbox::new();
    let folder = tempfile::tempdir().unwrap();
    let boards = folder.path().join("boards");
    fs::create_dir(&boards).unwrap();
    fs::write(boards.join("wide.txt"), format!("{}\n", "*...".repeat(50)).repeat(200)).unwrap();
    let ladders = (2..1000).map(|from| format!("Ladder: {from},{}\n", from + 1));
    fs::write(boards.join("long.txt"), "1,1024\n".to_owned() + &String::from_iter(ladders))
        .unwrap();
    for (typed, listed, unlisted) in
        [("1\n3\n", "long.txt", "wide.txt"), ("2\n5\n", "wide.txt", "long.txt")]
    {
        let child = sandbox.command("").current_dir(folder.path()).spawn().unwrap();
        let shown = Ran::from(finish(child, typed.as_bytes())).stdout;
        assert!(shown.contains(listed) && !shown.contains(unlisted), "{shown}");
    }
}

#[test]
fn a_bad_map_does_not_hide_the_rest_of_its_file() {
    let json = "{\"map\":[\"M1\",\"11\"]}\n{\"map\":[\"M1\n{\"map\":[\"1M\",\"11\"]}";
    for text in ["M1\n11\n\nM1\n1q\n\n1M\n11", "2 2\n*.\n..\n2 2\n*.\n2 2\n.*\n..\n0 0", json] {
        let ran = Sandbox::new().run("mines show - --json", text);
        assert_eq!((ran.status, ran.stdout.lines().count()), (Some(1), 2), "{ran:?}");
        assert!(ran.stderr.contains("line") && ran.stderr.contains("1 of 3"), "{ran:?}");
    }
}

/// What the program prints in each language, at a narrow, a middling and a usual width.
fn printed(args: &str, typed: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    let print = |(lang, columns)| {
        let mut command = sandbox.command(&format!("{args} --lang {lang}"));
        Ran::from(finish(command.env("COLUMNS", columns).spawn().unwrap(), typed.as_bytes())).stdout
    };
    ["es", "en"].iter().flat_map(|lang| ["20", "33", "80"].map(|w| (lang, w))).map(print).collect()
}

fn json(args: &str, typed: &str) -> Vec<Value> {
    Sandbox::new().run(&format!("{args} --json"), typed).json()
}

#[test]
fn a_board_reads_back_from_all_that_shows_it() {
    let expected = json("snakes show classic", "");
    let game =
        printed("snakes play --board classic --players Ana,Luis --seed 1", "help\n\nodds\nrules\n");
    let texts = [printed("snakes show classic", ""), game, vec![expected[0].to_string()]];
    for text in texts.concat() {
        assert_eq!(json("snakes show -", &text), expected, "{text}");
    }
}

#[test]
fn a_batch_of_maps_reads_back_as_text_and_as_json() {
    let maps =
        Sandbox::new().run("mines new --rows 3 --cols 105 --mines 40 --count 2 --seed 1", "");
    let expected = json("mines show -", &maps.stdout);
    let as_json = format!("{}\n{:#}", expected[0], expected[1]);
    for text in [printed("mines show -", &maps.stdout), vec![as_json]].concat() {
        assert_eq!(json("mines show -", &text), expected, "{text}");
    }
}

#[test]
fn a_transcript_reads_back_as_the_positions_of_its_game() {
    let (game, odds) = ("mines play --level intermediate --seed 3", "mines odds - --mines 40");
    let moves = "8 8\nf 1 1\n";
    let expected = json(odds, &Sandbox::new().run(game, moves).stdout);
    assert_eq!(expected.len(), 3);
    let typed = "help\nodds\n8 8\nhint\nhint\nodds\nrules\nf 1 1\nhint\nhint\nquit\n";
    for text in printed(game, typed) {
        assert_eq!(json(odds, &text), expected, "{text}");
    }
    let as_json = Sandbox::new().run(&format!("{game} --json"), typed).stdout;
    assert_eq!(json(odds, &as_json), expected[1..]);
}

#[test]
fn the_odds_and_the_hint_of_a_position_read_back_as_that_position() {
    let position = "6x3x4\nHHHHHH\nH212HH\nH101HH\n";
    let expected = json("mines odds -", position);
    for text in [printed("mines odds -", position), printed("mines hint -", position)].concat() {
        assert_eq!(json("mines odds - --mines 4", &text), expected, "{text}");
    }
}

#[test]
fn a_finished_game_reads_back_as_its_map_and_as_its_positions() {
    let map = json("mines show first", "");
    for moves in ["1 5\nf 5 1\nhint\nhint\n1 1\n\n", "1 5\n2 1\n3 1\n5 5\n5 1\n4 5\n4 4\n4 3\n"] {
        for text in printed("mines play --map first", moves) {
            assert_eq!(json("mines show -", &text), map, "{text}");
            assert!(json("mines odds - --mines 3", &text).len() > 2, "{text}");
        }
    }
}

#[test]
fn moves_may_be_piped_from_a_file_with_crlf_and_a_bom() {
    let typed = "3 9\r\naño\r\nf 1 1\r\n";
    let play = |bytes: &[u8]| Sandbox::new().run("mines play --map exercise", bytes).stdout;
    let plain = play(typed.replace('\r', "").as_bytes());
    assert!(plain.contains("año") && plain.contains("01  F"), "{plain}");
    let marked = format!("\u{FEFF}{typed}");
    assert_eq!(play(marked.as_bytes()), plain);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_tangled_position_is_refused_only_for_a_total_that_is_plainly_wrong() {
    let tangled = include_str!("forms/too-few-mines.mine");
    for (mines, status) in [("x85", 1), ("x116", 0), ("x260", 1)] {
        let ran = Sandbox::new().run("mines odds - --json", tangled.replace("x70", mines));
        assert_eq!(ran.status, Some(status), "{mines}: {}", ran.stderr);
    }
}
