//! The animation of one roll: the die tumbles, the token walks, and then it slides or climbs.

use std::collections::VecDeque;
use std::time::Duration;

use crate::app::snakes::lines::squares;
use crate::engine::{Board, Face, Position};
use crate::snakes::{Event, Happening, SnakesBoard, Square};

const TUMBLE: Duration = Duration::from_millis(60);
const STEP: Duration = Duration::from_millis(130);
const GLIDE: Duration = Duration::from_millis(80);
/// The pause on a snake's head or a ladder's foot, so that the players see what is coming.
const BEFORE_JUMP: Duration = Duration::from_millis(400);
/// A chain of hundreds of jumps is legal, but nobody wants to watch it.
const MAX_JUMPS: usize = 6;

/// One picture of the animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    pub(super) face: Face,
    /// Where the token is drawn.
    pub(super) square: Square,
    pub(super) duration: Duration,
}

/// Returns the frames that animate the roll in `event`.
pub(super) fn frames_of(event: &Event, board: &SnakesBoard) -> VecDeque<Frame> {
    let mut frames = VecDeque::new();
    // The die tumbles through four faces, counting backwards from the one after the result.
    let result = usize::from(event.face.pips());
    for tumble in 0..4 {
        let face = Face::ALL[(result + 6 - tumble) % 6];
        frames.push_back(Frame { face, square: event.from, duration: TUMBLE });
    }

    let mut show =
        |square, duration| frames.push_back(Frame { face: event.face, square, duration });
    let goal = board.goal();
    let mut at = event.from;
    show(at, STEP);
    for happening in event.rolled.happenings.iter().take(MAX_JUMPS + 2) {
        match *happening {
            Happening::Walked(to) => {
                for number in at.0 + 1..=to.0 {
                    show(Square(number), STEP);
                }
                at = to;
            }
            Happening::Bounced(to) => {
                let forwards = at.0 + 1..=goal.0;
                let backwards = (to.0..goal.0).rev();
                for number in forwards.chain(backwards) {
                    show(Square(number), STEP);
                }
                at = to;
            }
            // Only the token that rolled is animated.
            Happening::Moved(seat, _) if seat != event.seat => {}
            Happening::Slid(to) | Happening::Climbed(to) | Happening::Moved(_, to) => {
                show(at, BEFORE_JUMP);
                for square in straight_line(at, to, board) {
                    show(square, GLIDE);
                }
                at = to;
            }
            _ => {}
        }
    }
    frames
}

/// Returns the squares under a straight line from `from` to `to`, without `from` itself.
fn straight_line(from: Square, to: Square, board: &SnakesBoard) -> impl Iterator<Item = Square> {
    let from = position_of(from, board);
    let to = position_of(to, board);
    let squares = squares(board);
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    (1..=steps).filter_map(move |step| {
        // Adding half of the divisor rounds to the nearest row or column.
        let between = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
        squares[Position::new(between(from.row, to.row), between(from.col, to.col))]
    })
}

/// Returns the position of `square`. Square 0 is off the grid, so it gets the position of square 1.
pub(super) fn position_of(square: Square, board: &SnakesBoard) -> Position {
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
