//! Boards on which games last thousands of turns, or longer than the universe has.

use ludoteca::analysis::{OddsError, SnakesOdds, win_chances};
use ludoteca::snakes::{Rules, Snakes, SnakesBoard, Square, Token};
use ludoteca::{Face, Game, RealDie};

use crate::snakes_odds::support::{NO_SIXES, assert_close, board};

/// A row of pits, `gap` squares apart. Only so many sixes in a row lead out of each.
fn pits(depths: &[u16], gap: u16) -> SnakesBoard {
    let (mut snakes, mut floor) = (Vec::new(), 1);
    for depth in depths {
        snakes.extend((1..6 * depth).filter(|up| up % 6 != 0).map(|up| (floor + up, floor)));
        floor += 6 * depth + gap;
    }
    board(1, floor, snakes)
}

/// The chance of finishing in each turn from `from`, found by going through every turn.
fn every_turn(board: &SnakesBoard, from: Square) -> Vec<f64> {
    let goal = usize::from(board.goal().0);
    let to = |square, face| NO_SIXES.step(board, Token::on(Square(square)), face).token.square.0;
    let moves: Vec<_> = (0..board.goal().0).map(|it| Face::ALL.map(|face| to(it, face))).collect();
    let (mut cloud, mut finishes) = (vec![0.0; goal], Vec::new());
    cloud[usize::from(from.0)] = 1.0;
    while cloud.iter().sum::<f64>() > 1e-13 {
        let mut next = vec![0.0; goal + 1];
        for (moves, chance) in moves.iter().zip(cloud).filter(|(_, chance)| *chance > 1e-99) {
            moves.iter().for_each(|&to| next[usize::from(to)] += chance / 6.0);
        }
        finishes.push(next.pop().unwrap());
        cloud = next;
    }
    finishes
}

fn first_of_two_wins(first: &[f64], second: &[f64]) -> f64 {
    let (mut wins, mut second_goes_on) = (0.0, 1.0);
    for (first, second) in first.iter().zip(second) {
        wins += first * second_goes_on;
        second_goes_on -= second;
    }
    wins
}

#[test]
fn a_mean_of_a_hundred_digits_is_right_to_twelve() {
    for depth in [10, 39, 170] {
        let odds = SnakesOdds::of(&pits(&[depth], 0), NO_SIXES).unwrap();
        let mean = (6_f64.powi(depth.into()) - 1.0) * 1.2;
        assert_close(odds.mean_turns(), mean, 1e-12);
        assert_close(odds.sd_turns(), mean, 1e-6);
        assert_close(odds.median_turns().unwrap(), mean * 2_f64.ln(), 1e-6);
        assert_close(odds.contest(2).unwrap().win_chances[0], 0.5, 1e-6);
        assert_eq!(odds.shortest_win().turns.len(), usize::from(depth));
    }
}

#[test]
fn thousands_of_turns_have_every_figure() {
    for board in [pits(&[4, 4], 8), pits(&[3, 4, 3], 8)] {
        let odds = SnakesOdds::of(&board, NO_SIXES).unwrap();
        let finishes = every_turn(&board, board.start());
        let within = |turns: f64| finishes[..turns as usize].iter().sum::<f64>();

        let median = odds.median_turns().unwrap();
        assert!(within(median - 1.0) < 0.5 && within(median) >= 0.5);
        let mode = (1..).zip(&finishes).max_by(|a, b| a.1.total_cmp(b.1)).unwrap().0;
        assert_eq!(odds.mode_turns(), Some(mode));
        assert_close(odds.chance_of_more_than(5000.0).unwrap(), 1.0 - within(5000.0), 1e-9);
        let first_wins = first_of_two_wins(&finishes, &finishes);
        assert_close(odds.contest(2).unwrap().win_chances[0], first_wins, 1e-10);
    }
}

#[test]
fn a_race_between_different_pits_has_its_odds() {
    let board = pits(&[4, 4], 8);
    let mut game = Snakes::new(board.clone(), NO_SIXES, 2, Box::new(RealDie)).unwrap();
    for pips in [6, 1, 6, 1, 6, 1, 6, 1] {
        game.apply(&Face::new(pips).unwrap()).unwrap();
    }
    let [ahead, behind] = [25, 1].map(|square| every_turn(&board, Square(square)));
    assert_close(win_chances(game.view()).unwrap()[0], first_of_two_wins(&ahead, &behind), 1e-10);
}

#[test]
fn the_most_players_on_the_longest_board_have_their_odds() {
    let mut game =
        Snakes::new(board(1, 1024, []), Rules::default(), 64, Box::new(RealDie)).unwrap();
    for seat in (0..5).flat_map(|_| 0..64) {
        game.apply(&Face::new(seat % 5 + 1).unwrap()).unwrap();
    }
    let chances = win_chances(game.view()).unwrap();
    assert_close(chances.iter().sum(), 1.0, 1e-12);
    assert!(chances[..5].is_sorted(), "{chances:?}");
}

#[test]
fn millions_of_turns_have_a_mean_and_no_figure_that_is_cut_short() {
    for depth in [8, 30] {
        let odds = SnakesOdds::of(&pits(&[depth, depth], 20), NO_SIXES).unwrap();
        assert_close(odds.mean_turns(), 2.4 * 6_f64.powi(depth.into()), 1e-3);
        assert_eq!((odds.median_turns(), odds.mode_turns()), (None, None));
        assert_eq!(odds.contest(2), Err(OddsError::OutOfReach));
    }
}
