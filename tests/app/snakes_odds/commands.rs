//! `snakes odds`, `snakes new` and `odds` in a game, as a program sees them.

use std::collections::BTreeSet;

use ludoteca::analysis::SnakesOdds;
use ludoteca::snakes::{Finish, Rules, SnakesBoard};
use serde_json::{Value, json};

use crate::common::{Ran, Sandbox};
use crate::snakes_odds::support::{all_rules, assert_close, board};

fn flags(rules: Rules) -> String {
    let finish = match rules.finish {
        Finish::Reach => "reach",
        Finish::Exact => "exact",
        Finish::Bounce => "bounce",
    };
    format!("--finish {finish}{}", if rules.sixes { "" } else { " --no-sixes" })
}

/// The squares, snakes and ladders asked for.
type Order = (u16, usize, usize);

fn new((squares, snakes, ladders): Order, more: &str) -> Ran {
    let order = format!("--squares {squares} --snakes {snakes} --ladders {ladders}");
    Sandbox::new().run(&format!("snakes new --json {order} {more}"), "")
}

/// The board that was printed, checked against its order.
fn delivered(ran: &Ran, order: Order, rules: Rules) -> SnakesBoard {
    let printed = &ran.json()[0];
    let pairs =
        |key| serde_json::from_value::<Vec<(u16, u16)>>(Value::clone(&printed[key])).unwrap();
    let (snakes, ladders) = (pairs("snakes"), pairs("ladders"));
    assert_eq!(
        (&printed["final"], snakes.len(), ladders.len()),
        (&json!(order.0), order.1, order.2)
    );
    let board = board(1, order.0, [snakes, ladders].concat());
    assert_eq!(rules.check(&board), Ok(()));
    board
}

fn assert_hand_made(board: &SnakesBoard) {
    let side = (usize::from(board.goal().0 - 1).isqrt() + 1).max(8);
    let mut used = BTreeSet::new();
    for jump in board.plan().jumps {
        let [from, to] = [jump.from, jump.to].map(|square| square.position(side).unwrap());
        assert_ne!(from.row, to.row, "{jump:?}");
        assert!(used.insert(from) && used.insert(to), "{jump:?}");
    }
}

fn design(order: Order, turns: f64, rules: Rules) -> SnakesBoard {
    let ran = new(order, &format!("--seed 1 --turns {turns} {}", flags(rules)));
    let board = delivered(&ran, order, rules);
    assert_hand_made(&board);
    assert_close(SnakesOdds::of(&board, rules).unwrap().mean_turns(), turns, 0.01);
    board
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_designed_board_lasts_what_was_asked_under_any_rules() {
    for rules in all_rules() {
        for (order, turns) in [((64, 4, 4), 25.0), ((100, 10, 9), 15.0), ((100, 10, 9), 2000.0)] {
            design(order, turns, rules);
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_designer_copes_with_the_edges() {
    let requests = [
        ((64, 4, 4), 3.0),
        ((16, 2, 2), 5.0),
        ((100, 1, 0), 33.0),
        ((64, 15, 16), 30.0),
        ((1024, 2, 2), 200.0),
        ((1024, 64, 64), 25.0),
        ((200, 30, 5), 1e6),
    ];
    for (order, turns) in requests {
        design(order, turns, Rules::default());
    }
}

#[test]
fn snakes_and_ladders_each_begin_all_over_the_board() {
    let (order, rules) = ((100, 8, 8), Rules::default());
    let plain = (0..5).map(|seed| delivered(&new(order, &format!("--seed {seed}")), order, rules));
    for board in plain.chain([15.0, 60.0].map(|turns| design(order, turns, rules))) {
        assert_hand_made(&board);
        let quarters = board.plan().jumps.into_iter().map(|jump| (jump.kind, jump.from.0 / 25));
        assert_eq!(quarters.collect::<BTreeSet<_>>().len(), 8, "{:?}", board.plan());
    }
}

#[test]
fn a_tiny_or_crowded_request_still_gets_a_valid_board() {
    let orders = [
        (2, 0, 0),
        (3, 1, 0),
        (3, 0, 1),
        (7, 5, 0),
        (8, 1, 1),
        (10, 7, 1),
        (64, 31, 31),
        (64, 51, 0),
    ];
    for rules in all_rules() {
        for order in orders {
            delivered(&new(order, &format!("--seed 1 {}", flags(rules))), order, rules);
        }
    }
}

#[test]
fn a_length_out_of_reach_is_refused_with_the_nearest() {
    let ran = new((64, 0, 0), "--turns 100");
    let bare = SnakesOdds::of(&board(1, 64, []), Rules::default()).unwrap().mean_turns();
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), ""));
    assert!(ran.stderr.contains(&format!("the nearest was {bare:.2}")), "{}", ran.stderr);
}

#[test]
fn the_odds_of_a_board_come_as_one_line_of_json() {
    let lines = Sandbox::new().run("snakes odds exercise --json", "").json();
    let [odds] = lines.as_slice() else { panic!("{lines:?}") };
    assert_close(odds["mean_turns"].as_f64().unwrap(), 16.769_938_913, 1e-10);
    assert_close(odds["win_chances"][0].as_f64().unwrap(), 0.517_275_662, 1e-9);
    let whole = ["median_turns", "mode_turns", "min_turns", "shortest_win", "notes"];
    assert_eq!(json!(whole.map(|key| &odds[key])), json!([14, 11, 2, [5, 6, 6, 3], []]));
}

#[test]
fn a_figure_out_of_reach_is_null_and_has_a_note() {
    let pit =
        |floor| (1..180).filter(|up| up % 6 != 0).map(move |up| format!("{},{floor}|", floor + up));
    let file = format!("1,400\n{}\n", pit(1).chain(pit(200)).collect::<String>());
    let odds = &Sandbox::new().run("snakes odds - --no-sixes --json", file).json()[0];
    assert!(odds["mean_turns"].as_f64().unwrap() > 1e23);
    assert!(["median_turns", "mode_turns", "win_chances"].iter().all(|&key| odds[key].is_null()));
    assert_eq!(odds["notes"].as_array().unwrap().len(), 3);
}

#[test]
fn asking_for_the_odds_does_not_cost_the_ranking() {
    let sandbox = Sandbox::new();
    sandbox.write("short.txt", "1,3\n");
    let play = "snakes play --board short.txt --players Ana,Luis --dice ask --json";
    let chances = &sandbox.run(play, "odds\n2\n").json()[0]["win_chances"];
    assert_close(chances[0].as_f64().unwrap(), 31.0 / 36.0, 1e-14);
    assert_eq!(sandbox.run("scores --json", "").json()[0]["snakes"][0]["name"], "Ana");
}
