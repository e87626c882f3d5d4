//! The check for `e4_borrow.rs`.

#[cfg_attr(not(feature = "solutions"), path = "../e4_borrow.rs")]
#[cfg_attr(feature = "solutions", path = "../../solutions/e4_borrow.rs")]
mod answer;

use answer::{Parchis, Runner};
use ludoteca::{Face, ScriptedDie};

/// Where Ana, Luis and Eva end up, and the log.
fn round(squares: [u16; 3], rolls: [u8; 3]) -> (Vec<u16>, Vec<String>) {
    let runners = ["Ana", "Luis", "Eva"].into_iter().zip(squares);
    let mut game = Parchis {
        runners: runners.map(|(name, square)| Runner { name: name.to_owned(), square }).collect(),
        die: Box::new(ScriptedDie::new(rolls.into_iter().filter_map(Face::new))),
        log: Vec::new(),
    };
    game.play_round();
    (game.runners.iter().map(|runner| runner.square).collect(), game.log)
}

#[test]
fn everybody_moves_once_in_order() {
    assert_eq!(round([0, 0, 0], [1, 2, 3]), (vec![1, 2, 3], vec![]));
}

#[test]
fn landing_on_a_runner_sends_it_back_to_zero() {
    assert_eq!(round([0, 0, 0], [4, 2, 4]), (vec![0, 2, 4], vec!["Eva > Ana".to_owned()]));
}

#[test]
fn a_runner_captured_before_its_turn_moves_from_zero() {
    assert_eq!(round([1, 5, 9], [4, 2, 1]), (vec![5, 2, 10], vec!["Ana > Luis".to_owned()]));
}
