//! Figures that are published, or can be worked out on paper.

use ludoteca::analysis::{OddsError, SnakesOdds};
use ludoteca::snakes::{BoardFault, Finish, Rules, SnakesBoard, Square};

use crate::snakes_odds::support::{NO_SIXES, RollAgain, all_rules, assert_close, board, classic};

#[test]
fn the_known_boards_match_their_figures_to_every_digit() {
    let exercise = SnakesBoard::exercise;
    // The first mean is the one in Althoen, King and Schilling (1993).
    let table = [
        (classic(), Finish::Exact, false, "39.225122308 32 22 7 0.507911594"),
        (classic(), Finish::Reach, false, "35.834938414 29 20 7 0.508784406"),
        (classic(), Finish::Bounce, false, "43.324597442 35 21 7 0.506981804"),
        (exercise(), Finish::Reach, true, "16.769938913 14 11 2 0.517275662"),
        (exercise(), Finish::Exact, true, "21.206619682 19 14 2 0.514110195"),
        (exercise(), Finish::Bounce, true, "25.134206892 20 14 2 0.511323789"),
    ];
    for (board, finish, sixes, expected) in table {
        let odds = SnakesOdds::of(&board, Rules { finish, sixes }).unwrap();
        let found = format!(
            "{:.9} {} {} {} {:.9}",
            odds.mean_turns(),
            odds.median_turns().unwrap(),
            odds.mode_turns().unwrap(),
            odds.shortest_win().turns.len(),
            odds.contest(2).unwrap().win_chances[0]
        );
        assert_eq!(found, expected);
    }
}

#[test]
fn waiting_for_one_face_is_geometric() {
    let odds = SnakesOdds::of(&board(1, 2, []), Rules { finish: Finish::Exact, sixes: true });
    let odds = odds.unwrap();
    assert_close(odds.mean_turns(), 6.0, 1e-14);
    assert_close(odds.sd_turns(), 30_f64.sqrt(), 1e-14);
    assert_eq!((odds.median_turns(), odds.mode_turns()), (Some(4.0), Some(1)));
    assert_close(odds.chance_of_more_than(100.0).unwrap(), (5.0_f64 / 6.0).powi(100), 1e-12);

    let contest = odds.contest(2).unwrap();
    assert_close(contest.win_chances[0], 6.0 / 11.0, 1e-14);
    assert_close(contest.mean_rounds, 36.0 / 11.0, 1e-14);
    assert_close(contest.mean_turns, 6.0, 1e-14);
}

#[test]
fn a_game_that_any_roll_wins_has_no_spread() {
    let odds = SnakesOdds::of(&board(1, 2, []), Rules::default()).unwrap();
    assert_eq!((odds.mean_turns(), odds.sd_turns()), (1.0, 0.0));
    assert_eq!((odds.median_turns(), odds.mode_turns()), (Some(1.0), Some(1)));
    assert_eq!(odds.contest(3).unwrap().win_chances, [1.0, 0.0, 0.0]);
}

#[test]
fn a_chance_of_exactly_a_half_makes_the_median() {
    let odds = SnakesOdds::of(&board(1, 5, []), NO_SIXES).unwrap();
    assert_eq!(odds.median_turns(), Some(1.0));
}

#[test]
fn one_seat_plays_the_game_of_one_token() {
    for rules in all_rules() {
        let odds = SnakesOdds::of(&classic(), rules).unwrap();
        assert_close(odds.contest(1).unwrap().mean_rounds, odds.mean_turns(), 1e-11);
        assert_close(odds.contest(64).unwrap().win_chances.iter().sum(), 1.0, 1e-12);
        assert_close(odds.visits(Square(100)), 1.0, 1e-12);
    }
}

#[test]
fn extra_rolls_may_go_round_in_circles_within_one_turn() {
    // From 1, a six wins. Anything else leads to 2, from where only a five or a six ends the turn.
    let board = board(1, 7, (3..=6).map(|head| (head, 2))).with_cell(Square(2), RollAgain).unwrap();
    let odds = SnakesOdds::of(&board, NO_SIXES).unwrap();
    assert_close(odds.mean_turns(), 1.0, 1e-14);
    assert_close(odds.visits(Square(2)), 5.0 / 6.0 * 3.0, 1e-14);
}

#[test]
fn a_trap_is_named_instead_of_solved() {
    let walled = board(1, 20, (10..16).map(|head| (head, 2)));
    let error = SnakesOdds::of(&walled, Rules::default()).unwrap_err();
    assert!(matches!(error, OddsError::Board(BoardFault::Trap(_))), "{error}");
}
