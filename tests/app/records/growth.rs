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

/// Unfinished games whose dates run backwards, as they may after the folder is copied.
fn with_games(count: u64) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("mines play --record game.txt", "");
    for number in 1..=count {
        let path = format!("data/games/mines-{number}.txt");
        sandbox.write(&path, sandbox.read("game.txt").replace("Player 1", &format!("P{number}")));
        let file = File::options().write(true).open(sandbox.path(&path)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(60 * number)).unwrap();
    }
    sandbox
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
