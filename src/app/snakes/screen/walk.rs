//! The animation of one roll: the die tumbles, the token walks, and then it slides or climbs.

use std::collections::VecDeque;
use std::time::Duration;

use crate::app::snakes::lines::squares;
use crate::engine::{Board, Face, Position};
use crate::snakes::{Event, Happening, SnakesBoard, Square};

const TUMBLE: Duration = Duration::from_millis(60);
const STEP: Duration = Duration::from_millis(130);
const GLIDE: Duration = Duration::from_millis(80);
/// On the head of a snake or the foot of a ladder, long enough to see what is coming.
const BEFORE_JUMP: Duration = Duration::from_millis(400);
/// A chain of hundreds of jumps is legal, but nobody wants to watch it.
const MOST_JUMPS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    pub(super) face: Face,
    /// Where the token is drawn.
    pub(super) square: Square,
    pub(super) lasts: Duration,
}

pub(super) fn frames_of(event: &Event, board: &SnakesBoard) -> VecDeque<Frame> {
    let tumbles = Face::ALL.into_iter().cycle().skip(event.face.pips().into()).step_by(5).take(4);
    let mut frames: VecDeque<_> =
        tumbles.map(|face| Frame { face, square: event.from, lasts: TUMBLE }).collect();
    let mut show = |square, lasts| frames.push_back(Frame { face: event.face, square, lasts });
    let (mut at, goal) = (event.from, board.goal());
    show(at, STEP);
    for happening in event.rolled.happenings.iter().take(MOST_JUMPS + 2) {
        at = match *happening {
            Happening::Walked(to) => {
                (at.0 + 1..=to.0).for_each(|n| show(Square(n), STEP));
                to
            }
            Happening::Bounced(to) => {
                (at.0 + 1..=goal.0).chain((to.0..goal.0).rev()).for_each(|n| show(Square(n), STEP));
                to
            }
            Happening::Moved(seat, _) if seat != event.seat => at,
            Happening::Slid(to) | Happening::Climbed(to) | Happening::Moved(_, to) => {
                show(at, BEFORE_JUMP);
                straight(at, to, board).for_each(|square| show(square, GLIDE));
                to
            }
            _ => at,
        };
    }
    frames
}

/// The squares under a straight line that leaves `from` and ends on `to`.
fn straight(from: Square, to: Square, board: &SnakesBoard) -> impl Iterator<Item = Square> {
    let (from, to, squares) = (place_of(from, board), place_of(to, board), squares(board));
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    (1..=steps).filter_map(move |step| {
        let along = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
        squares[Position::new(along(from.row, to.row), along(from.col, to.col))]
    })
}

/// Where to look for a token on `square`. Square 0 is off the grid, beside square 1.
pub(super) fn place_of(square: Square, board: &SnakesBoard) -> Position {
    board.position(square.max(Square(1))).unwrap_or(board.size().centre())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snakes::{Finish, Rules, Token};

    fn squares_shown(from: u16, pips: u8) -> Vec<u16> {
        let (board, face) = (SnakesBoard::exercise(), Face::new(pips).unwrap());
        let rules = Rules { finish: Finish::Bounce, sixes: true };
        let rolled = rules.step(&board, Token::on(Square(from)), face);
        let event = Event { seat: 0, face, from: Square(from), rolled };
        let mut squares: Vec<_> =
            frames_of(&event, &board).iter().map(|frame| frame.square.0).collect();
        squares.dedup();
        squares
    }

    #[test]
    fn a_token_walks_each_square_and_then_climbs_straight_up() {
        assert_eq!(squares_shown(5, 3), [5, 6, 7, 8, 9, 24, 26, 39]);
    }

    #[test]
    fn a_bounce_touches_the_goal_and_walks_back() {
        assert_eq!(squares_shown(62, 5), [62, 63, 64, 63, 62, 61]);
    }
}
