//! Each reason for refusing a Snakes and Ladders board.

use ludoteca::snakes::BoardFault::{self, *};
use ludoteca::snakes::{Finish, Jump, Rules, Snakes, SnakesBoard, Square, StartError};
use ludoteca::{RealDie, SnakeHead};
use proptest::prelude::*;

use crate::support::{plan, seeded, track};

fn faults(start: u16, goal: u16, jumps: &[Jump]) -> Vec<BoardFault> {
    SnakesBoard::new(&plan(start, goal, jumps)).err().map_or(vec![], |faults| faults.0)
}

/// Six snakes in a row, from `first` up, which no roll gets past.
fn wall(first: u16) -> Vec<Jump> {
    (first..first + 6).map(|head| Jump::snake(head, 1)).collect()
}

#[test]
fn a_board_has_at_most_1024_squares() {
    assert_eq!(faults(0, 1024, &[]), []);
    assert_eq!(faults(1, 1025, &[]), [TooManySquares(Square(1025))]);
}

#[test]
fn the_start_must_be_below_the_final_square() {
    assert_eq!(faults(0, 0, &[]), [StartNotBelowGoal(Square(0), Square(0))]);
    assert_eq!(faults(64, 1, &[Jump::snake(9, 2)]), [StartNotBelowGoal(Square(64), Square(1))]);
}

#[test]
fn a_snake_must_go_down_and_a_ladder_up() {
    for jump in [Jump::snake(5, 9), Jump::snake(5, 5), Jump::ladder(9, 5), Jump::ladder(5, 5)] {
        assert_eq!(faults(1, 30, &[jump]), [WrongWay(jump)]);
    }
}

#[test]
fn no_jump_leaves_from_the_start() {
    assert_eq!(faults(1, 30, &[Jump::ladder(1, 9)]), [FromStart(Jump::ladder(1, 9))]);
    assert_eq!(faults(0, 30, &[Jump::ladder(1, 9)]), []);
}

#[test]
fn no_jump_leaves_from_the_final_square() {
    assert_eq!(faults(1, 30, &[Jump::snake(30, 9)]), [FromGoal(Jump::snake(30, 9))]);
}

#[test]
fn a_jump_may_end_on_the_start_or_the_final_square_but_not_beyond() {
    assert_eq!(faults(5, 30, &[Jump::snake(9, 5), Jump::ladder(8, 30)]), []);
    for jump in [Jump::snake(9, 4), Jump::snake(31, 9), Jump::ladder(9, 31), Jump::ladder(4, 9)] {
        assert_eq!(faults(5, 30, &[jump]), [Outside(jump)]);
    }
}

#[test]
fn two_jumps_cannot_leave_from_one_square() {
    let (snake, ladder) = (Jump::snake(9, 2), Jump::ladder(9, 20));
    assert_eq!(faults(1, 30, &[snake, ladder]), [SameSquare(snake, ladder)]);
}

#[test]
fn a_loop_is_reported_once_without_the_jumps_that_lead_into_it() {
    let (up, down) = (Jump::ladder(5, 20), Jump::snake(20, 5));
    let feeders = [Jump::ladder(2, 5), Jump::snake(25, 20)];
    assert_eq!(faults(1, 30, &[feeders, [down, up]].concat()), [Loop(vec![up, down])]);
}

#[test]
fn every_fault_is_reported_and_not_only_the_first() {
    let (a, b) = (Jump::snake(1, 9), Jump::ladder(7, 40));
    assert_eq!(faults(1, 30, &[a, b]), [WrongWay(a), FromStart(a), Outside(b)]);
}

#[test]
fn an_added_cell_is_checked_like_any_other() {
    let add = |square| track(30, &[]).with_cell(Square(square), SnakeHead { tail: Square(9) });
    assert_eq!(add(30).unwrap_err().0, [CellOutside(Square(30))]);
    assert_eq!(add(5).unwrap_err().0, [WrongWay(Jump::snake(5, 9))]);
}

#[test]
fn no_game_begins_where_a_token_could_never_finish() {
    let game = Snakes::new(track(30, &wall(4)), Rules::default(), 2, Box::new(RealDie));
    assert_eq!(game.unwrap_err(), StartError::Board(Trap([1, 2, 3].map(Square).into())));
}

#[test]
fn whether_a_square_is_a_trap_depends_on_the_rules() {
    // A ladder leads over the wall, but a snake drops below it, where only three sixes lead out.
    let wall = (20..26).map(|head| Jump::snake(head, 19));
    let jumps: Vec<_> = wall.chain([Jump::ladder(7, 27), Jump::snake(28, 19)]).collect();
    let check = |sixes| Rules { finish: Finish::Reach, sixes }.check(&track(30, &jumps));
    assert_eq!(check(true), Ok(()));
    assert!(matches!(check(false), Err(Trap(squares)) if squares.contains(&Square(19))));
}

#[test]
fn a_trap_that_no_token_can_reach_is_no_fault() {
    let shortcuts = (2..8).map(|start| Jump::ladder(start, 30));
    let wall = (20..26).map(|head| Jump::snake(head, 19));
    let board = track(30, &shortcuts.chain(wall).collect::<Vec<_>>());
    assert_eq!(Rules { sixes: false, ..Rules::default() }.check(&board), Ok(()));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_valid_board_gives_back_the_plan_it_was_built_from(
        ends in prop::collection::btree_map(2..40u16, 1..=40u16, 0..8),
    ) {
        let jump = |(from, to)|
            if to < from { Jump::snake(from, to) } else { Jump::ladder(from, to) };
        let plan = plan(1, 40, &ends.into_iter().map(jump).collect::<Vec<_>>());
        prop_assume!(plan.faults().is_empty());
        prop_assert_eq!(SnakesBoard::new(&plan).unwrap().plan(), plan);
    }
}
