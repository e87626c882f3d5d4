//! Long games, and many of them.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::common::Sandbox;

const LIMIT: usize = 16 << 20;
const RESUMED_V1: &str = include_str!("../../fixtures/store/resumed-v1.json");

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_game_stops_at_the_limit_of_its_record_which_can_still_be_read() {
    let sandbox = Sandbox::new();
    sandbox.run("snakes play --board classic --seed 1 --record game.txt", "");
    // Spaces stand for the two million rolls that it would take, leaving room for three more.
    let head = sandbox.read("game.txt");
    let filling = " ".repeat(LIMIT - head.len() - 1 - 3 * "roll 1;\n".len());
    sandbox.write("game.txt", format!("{head}{filling}\n"));

    let played = sandbox.run("resume game.txt --json", "");
    assert_eq!(played.json().len(), 3);
    assert!(played.stderr.contains("limit of 16 MiB"), "{played:?}");
    assert_eq!(fs::metadata(sandbox.path("game.txt")).unwrap().len(), LIMIT as u64);
    assert_eq!(sandbox.run("replay game.txt --json", "").json(), played.json());
}

/// Unfinished games whose dates run backwards within a second, as after the folder is copied.
fn with_games(count: u64) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("mines play --record game.txt", "");
    let now = SystemTime::now();
    for number in 1..=count {
        let path = format!("data/games/mines-{number}.txt");
        sandbox.write(&path, sandbox.read("game.txt").replace("Player 1", &format!("P{number}")));
        set_date(&sandbox, &path, now - Duration::from_millis(number));
    }
    sandbox
}

fn set_date(sandbox: &Sandbox, path: &str, date: SystemTime) {
    File::options().write(true).open(sandbox.path(path)).unwrap().set_modified(date).unwrap();
}

/// The numbers of the games on each page that was shown.
fn pages(output: &str) -> Vec<Vec<u64>> {
    let games = |page: &str| {
        let names = page.split("(mines-").skip(1);
        names.map(|name| name.split(')').next().unwrap().parse().unwrap()).collect()
    };
    output.split("(page ").skip(1).map(games).collect()
}

#[test]
fn every_list_shows_ten_games_a_page_and_turns_both_ways() {
    let sandbox = with_games(25);
    let [first, second, third] = [16..=25, 6..=15, 1..=5].map(|page| Vec::from_iter(page.rev()));
    let expected = [&first, &second, &third, &second].map(Vec::clone);
    assert_eq!(pages(&sandbox.run("", "3\n28\n\n29\n").stdout), expected);
    assert_eq!(pages(&sandbox.run("", "3\n27\n26\n\n27\n").stdout)[1..], expected);
    assert_eq!(pages(&sandbox.run("", "4\n27\n\n28\n").stdout), expected);
}

#[test]
fn a_list_is_in_the_order_of_the_ages_that_it_shows_and_has_the_time_played() {
    let sandbox = Sandbox::new();
    let head = "ludoteca record 2\ngame mines\nseed 1\nplayer Ana\nmap ..*..\nmoves\nopen 1 1;\n";
    let left = "pause @6.250;";
    let games = [
        ("my-game-1", left),
        ("mines-9", "given-up!"),
        ("mines-8", left),
        ("mines-7", left),
        ("mines-6", left),
        ("mines-5", left),
        ("mines-4", "open 1 5!"),
        ("old-2024", left),
    ];
    for (minutes, (name, last_line)) in (1..).zip(games) {
        let path = format!("data/games/{name}.txt");
        sandbox.write(&path, format!("{head}{last_line}\n"));
        set_date(&sandbox, &path, SystemTime::now() - Duration::from_secs(60 * minutes));
    }
    for (entry, is_all) in [("3\n", false), ("4\n", true)] {
        let list = sandbox.run("", entry).stdout;
        let listed = games.iter().filter(|&&(_, last_line)| is_all || last_line == left);
        let offsets = listed.map(|(name, _)| list.find(&format!("({name})")).unwrap());
        assert!(offsets.is_sorted(), "{list}");
        assert_eq!(list.matches("unfinished, 6.25 s").count(), 6, "{list}");
    }
}

#[test]
fn a_list_names_a_very_long_game_without_replaying_it() {
    let sandbox = Sandbox::new();
    sandbox.run("snakes play --players Ana,Luis --record game.txt", "");
    let illegal_rolls = "roll 9;\n".repeat(40_000);
    sandbox.write("data/games/snakes-1.txt", sandbox.read("game.txt") + &illegal_rolls);
    let list = sandbox.run("", "3\n").stdout;
    assert!(list.contains("Ana and Luis, 40000 steps"), "{list}");
}

#[test]
fn a_number_chooses_the_same_entry_on_any_page() {
    let sandbox = with_games(25);
    sandbox.run("", "3\n27\n23\ny\n");
    assert!(!sandbox.path("data/games/mines-3.txt").exists());
    sandbox.run("", "3\n22\nf 1 1\n");
    assert!(sandbox.read("data/games/mines-4.txt").contains("flag 1 1"));
    assert!(sandbox.run("", "4\n21\n").stdout.contains("Path of the file"));
}

#[test]
fn pruning_goes_by_the_order_of_play_and_not_by_the_dates_of_the_files() {
    let sandbox = Sandbox::new();
    let head = "ludoteca record 1\ngame mines\nseed 1\nplayer Ana\nmap ..*..\nmoves\n";
    let path = |number: u64| format!("data/games/mines-{number}.txt");
    sandbox.write(&path(1), format!("{head}open 1 1;\n"));
    for number in 2..=22 {
        sandbox.write(&path(number), format!("{head}open 1 3!\n"));
    }
    let reverse_dates = || {
        for number in 1..=22 {
            if let Ok(file) = File::options().write(true).open(sandbox.path(&path(number))) {
                file.set_modified(SystemTime::now() - Duration::from_secs(60 * number)).unwrap();
            }
        }
    };
    let kept = || [1, 2, 3, 4, 5, 22].map(|number| sandbox.path(&path(number)).exists());

    // The oldest game becomes the latest when it is resumed.
    reverse_dates();
    sandbox.run("resume mines-1", "1 5\n");
    assert_eq!(kept(), [true, false, false, true, true, true]);
    assert_eq!(sandbox.run("replay --json", "").json().last().unwrap()["state"], "won");
    assert_eq!(sandbox.read("data/resumed.json"), RESUMED_V1);

    reverse_dates();
    sandbox.write("map.txt", "..*..");
    sandbox.run("mines play --map map.txt", "1 3\n");
    assert_eq!(kept(), [true, false, false, false, true, true]);
    assert_eq!(sandbox.run("replay --json", "").json().last().unwrap()["state"], "lost");
}

#[test]
fn a_game_that_will_practically_never_end_begins_with_a_warning() {
    let sandbox = Sandbox::new();
    // Five squares in every six lead back to the start.
    let snakes = (2..60).filter(|square| square % 6 != 1).map(|square| format!("{square},1"));
    sandbox.write("board.txt", format!("1,60\n{}\n", Vec::from_iter(snakes).join("|")));
    let warns = |args: &str| {
        let ran = sandbox.run(&format!("snakes play {args}"), "\n");
        assert!(ran.stdout.contains("Player 1 rolls"), "{ran:?}");
        ran.stderr.contains("practically never end")
    };
    assert!(warns("--board board.txt --no-sixes"));
    assert!(!warns("--board board.txt --no-sixes --dice 1"));
    assert!(!warns("--board classic"));
}
