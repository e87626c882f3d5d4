//! Boards and comparisons that the tests share.

use ludoteca::Cell;
use ludoteca::snakes::{BoardPlan, Finish, Jump, Landing, Rules, SnakesBoard, Square};

pub const NO_SIXES: Rules = Rules { finish: Finish::Reach, sixes: false };

pub fn all_rules() -> impl Iterator<Item = Rules> {
    Finish::ALL.into_iter().flat_map(|finish| [true, false].map(|sixes| Rules { finish, sixes }))
}

/// A board on which each pair is a snake or a ladder, as its direction says.
pub fn board(start: u16, goal: u16, pairs: impl IntoIterator<Item = (u16, u16)>) -> SnakesBoard {
    try_board(start, goal, pairs).unwrap()
}

pub fn try_board(
    start: u16,
    goal: u16,
    pairs: impl IntoIterator<Item = (u16, u16)>,
) -> Option<SnakesBoard> {
    let jump = |(from, to)| if to < from { Jump::snake(from, to) } else { Jump::ladder(from, to) };
    let jumps = pairs.into_iter().map(jump).collect();
    SnakesBoard::new(&BoardPlan { start: Square(start), goal: Square(goal), jumps }).ok()
}

pub fn classic() -> SnakesBoard {
    let from = [1, 4, 9, 21, 28, 36, 51, 71, 80, 16, 47, 49, 56, 62, 64, 87, 93, 95, 98];
    let to = [38, 14, 31, 42, 84, 44, 67, 91, 100, 6, 26, 11, 53, 19, 60, 24, 73, 75, 78];
    board(0, 100, from.into_iter().zip(to))
}

/// A cell from outside the crate.
#[derive(Clone, Debug)]
pub struct RollAgain;

impl Cell for RollAgain {
    type Effect = Landing;

    fn activate(&self) -> Landing {
        Landing::RollAgain
    }

    fn symbol(&self) -> char {
        '+'
    }
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, relative: f64) {
    assert!((found - expected).abs() <= relative * expected.abs(), "{found} is not {expected}");
}
