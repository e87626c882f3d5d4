//! The animation of one roll: the die tumbles, the token walks, and then it slides or climbs.
//! The winning roll ends with confetti.

use std::collections::VecDeque;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::app::screen::{Area, Canvas, ink, on};
use crate::engine::{Board, Face, Position, Seat};
use crate::snakes::{
    CustomEvent, CustomHappening, CustomMove, Happening, Jump, JumpKind, SnakesBoard, Square,
};

const TUMBLE: Duration = Duration::from_millis(60);
const STEP: Duration = Duration::from_millis(130);
const GLIDE: Duration = Duration::from_millis(50);
/// The most frames that one jump takes.
const MAX_GLIDES: usize = 32;
/// The pause on a snake's head or a ladder's foot, so that the players see what is coming.
const BEFORE_JUMP: Duration = Duration::from_millis(400);
/// A chain of hundreds of jumps is legal, but nobody wants to watch it.
const MAX_JUMPS: usize = 6;

/// The animation of a roll that the rules have already played.
pub(super) struct Animation {
    pub(super) seat: Seat,
    /// The square from which the token rolled.
    pub(super) from: Square,
    /// Whether the move is the answer to a question, and so does not roll the die.
    pub(super) is_answer: bool,
    pub(super) current: Option<Frame>,
    /// The frames that are still to come.
    frames: VecDeque<Frame>,
    /// What is added to the log when the animation ends.
    pub(super) narration: Vec<String>,
}

impl Animation {
    pub(super) fn new(event: &CustomEvent, board: &SnakesBoard, narration: Vec<String>) -> Self {
        Self {
            seat: event.seat,
            from: event.from,
            is_answer: matches!(event.mv, Some(CustomMove::Answer(_))),
            current: None,
            frames: frames_of(event, board),
            narration,
        }
    }

    /// Moves on to the next frame and returns it. Returns `None` after the last one.
    pub(super) fn advance(&mut self) -> Option<Frame> {
        self.current = self.frames.pop_front();
        self.current
    }
}

/// One picture of the animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    /// What the die shows, or `None` if this move does not roll it.
    pub(super) face: Option<Face>,
    /// The square that the token is on.
    pub(super) square: Square,
    /// Set while the token travels from `square` to another square.
    pub(super) ride: Option<Ride>,
    pub(super) duration: Duration,
}

/// A token on its way between two squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ride {
    pub(super) from: Square,
    pub(super) to: Square,
    /// `None` if a custom cell moves the token.
    pub(super) kind: Option<JumpKind>,
    /// From 0 at the start of the way to 1 at its end.
    pub(super) progress: f64,
}

impl Ride {
    /// Returns the snake or the ladder that carries the token.
    pub(super) fn jump(self) -> Option<Jump> {
        Some(Jump { kind: self.kind?, from: self.from, to: self.to })
    }

    /// Returns the position on the grid that the token is passing.
    pub(super) fn position(self, board: &SnakesBoard) -> Position {
        let from = position_of(self.from, board);
        let to = position_of(self.to, board);
        let between = |from: usize, to: usize| {
            (from as f64 + (to as f64 - from as f64) * self.progress).round() as usize
        };
        Position::new(between(from.row, to.row), between(from.col, to.col))
    }
}

/// Returns the frames that animate the roll in `event`.
fn frames_of(event: &CustomEvent, board: &SnakesBoard) -> VecDeque<Frame> {
    let mut frames = VecDeque::new();
    let face = match event.mv {
        Some(CustomMove::Roll(face)) => Some(face),
        _ => None,
    };
    // The die tumbles through four faces, counting backwards from the one after the result.
    if let Some(result) = face {
        for tumble in 0..4 {
            let face = Some(Face::ALL[(usize::from(result.pips()) + 6 - tumble) % 6]);
            frames.push_back(Frame { face, square: event.from, ride: None, duration: TUMBLE });
        }
    }

    let mut show = |square, ride, duration| {
        frames.push_back(Frame { face, square, ride, duration });
    };
    let goal = board.goal();
    let mut at = event.from;
    show(at, None, STEP);
    for happening in event.rolled.happenings.iter().take(MAX_JUMPS + 2) {
        match *happening {
            Happening::Walked(to) => {
                for number in at.0 + 1..=to.0 {
                    show(Square(number), None, STEP);
                }
                at = to;
            }
            Happening::Bounced(to) => {
                let forwards = at.0 + 1..=goal.0;
                let backwards = (to.0..goal.0).rev();
                for number in forwards.chain(backwards) {
                    show(Square(number), None, STEP);
                }
                at = to;
            }
            // Only the token that rolled is animated.
            Happening::Custom(CustomHappening::Moved(seat, _)) if seat != event.seat => {}
            Happening::Slid(to)
            | Happening::Climbed(to)
            | Happening::Custom(CustomHappening::Moved(_, to)) => {
                let kind = match happening {
                    Happening::Slid(_) => Some(JumpKind::Snake),
                    Happening::Climbed(_) => Some(JumpKind::Ladder),
                    // A custom cell may move the token along a jump that its variant draws.
                    _ => board.jump(at).filter(|jump| jump.to == to).map(|jump| jump.kind),
                };
                show(at, None, BEFORE_JUMP);
                for ride in rides(at, to, kind, board) {
                    show(at, Some(ride), GLIDE);
                }
                show(to, None, STEP);
                at = to;
            }
            _ => {}
        }
    }
    frames
}

/// Returns the places through which a token travels from `from` to `to`. A longer way has more.
fn rides(from: Square, to: Square, kind: Option<JumpKind>, board: &SnakesBoard) -> Vec<Ride> {
    let start = position_of(from, board);
    let end = position_of(to, board);
    let distance = start.row.abs_diff(end.row).max(start.col.abs_diff(end.col));
    let steps = (4 + 4 * distance).min(MAX_GLIDES);
    (0..=steps).map(|step| Ride { from, to, kind, progress: step as f64 / steps as f64 }).collect()
}

/// Returns the position of `square`. Square 0 is off the grid, so it gets the position of square 1.
pub(super) fn position_of(square: Square, board: &SnakesBoard) -> Position {
    board.position(square.max(Square(1))).unwrap_or(board.size().centre())
}

pub(super) const CONFETTI_FRAMES: usize = 24;
pub(super) const CONFETTI_FRAME: Duration = Duration::from_millis(80);
const CONFETTI: [(&str, u8); 5] = [("*", 203), ("♦", 45), ("*", 220), ("♥", 213), ("♦", 83)];

/// Paints the confetti over `area`. It falls as `frames_left` goes down to 0.
pub(super) fn paint_confetti(canvas: &mut Canvas, area: Area, frames_left: usize) {
    // The same seed gives the same pieces in every frame.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    // The cloud is as tall as the area. It starts above the area, and ends below it.
    let fallen = 2 * area.rows * (CONFETTI_FRAMES - frames_left) / CONFETTI_FRAMES;
    for piece in 0..area.rows * area.cols / 12 {
        let col = random.random_range(0..area.cols);
        let height = random.random_range(0..area.rows);
        if let Some(row) = fallen.checked_sub(height)
            && row < area.rows
        {
            let (shape, colour) = CONFETTI[piece % CONFETTI.len()];
            canvas.put(area.top + row, area.left + col, shape, on(colour, ink(16)).bold());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snakes::{Event, Finish, Rules, Token};

    fn squares_shown(from: u16, pips: u8) -> Vec<u16> {
        let (board, face) = (SnakesBoard::exercise(), Face::new(pips).unwrap());
        let rules = Rules { finish: Finish::Bounce, sixes: true };
        let rolled = rules.step(&board, Token::on(Square(from)), face);
        let event = Event { seat: 0, face, from: Square(from), rolled };
        let mut squares: Vec<_> =
            frames_of(&event.into(), &board).iter().map(|frame| frame.square.0).collect();
        squares.dedup();
        squares
    }

    #[test]
    fn a_token_walks_each_square_and_then_climbs() {
        assert_eq!(squares_shown(5, 3), [5, 6, 7, 8, 39]);
    }

    #[test]
    fn a_bounce_touches_the_goal_and_walks_back() {
        assert_eq!(squares_shown(62, 5), [62, 63, 64, 63, 62, 61]);
    }
}
