//! The right result of a roll. The core's rules play it, and a [`Reading`] changes only the points
//! that the handout leaves open.

use super::scenario::Scenario;
use crate::engine::Face;
use crate::snakes::{Happening, Rules, SnakesBoard, Token};

/// One way to settle the open points. In the core, every field is `true`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reading {
    third_six_ends_the_turn: bool,
    freeing_six_moves: bool,
    freeing_six_rolls_again: bool,
    /// Whether the six that frees a token is the first of the next three.
    freeing_six_counts: bool,
    /// Whether a six that goes past the final square, under `exact`, ends the turn.
    overshooting_six_ends_the_turn: bool,
    /// Whether a ladder that ends on a snake's head takes that snake too.
    snake_follows_ladder: bool,
    /// Whether a snake that ends on a ladder's start takes that ladder too.
    ladder_follows_snake: bool,
}

impl Reading {
    /// Returns all the combinations, beginning with the core's.
    pub(super) fn all() -> Vec<Self> {
        // Each of the seven bits of a number decides one field.
        let from_bits = |bits: u8| {
            let is_zero = |bit: u8| bits & (1 << bit) == 0;
            Self {
                third_six_ends_the_turn: is_zero(0),
                freeing_six_moves: is_zero(1),
                freeing_six_rolls_again: is_zero(2),
                freeing_six_counts: is_zero(3),
                overshooting_six_ends_the_turn: is_zero(4),
                snake_follows_ladder: is_zero(5),
                ladder_follows_snake: is_zero(6),
            }
        };
        (0..128).map(from_bits).collect()
    }
}

/// One roll and its result.
pub(super) struct Roll {
    pub(super) seat: usize,
    pub(super) face: Face,
    pub(super) before: Token,
    pub(super) after: Token,
    /// What happened under the core's reading, apart from the walk.
    pub(super) happenings: Vec<Happening>,
    pub(super) wins: bool,
    rolls_again: bool,
}

impl Roll {
    /// Returns the square that the die points to, which may be past the final square.
    pub(super) fn target(&self) -> u16 {
        self.before.square.0 + u16::from(self.face.pips())
    }
}

/// A game in progress.
#[derive(Clone)]
pub(super) struct Play<'a> {
    board: &'a SnakesBoard,
    rules: Rules,
    reading: Reading,
    tokens: Vec<Token>,
    seat: usize,
}

impl<'a> Play<'a> {
    /// Starts the game of `scenario`, whose board is `board`.
    pub(super) fn new(scenario: &Scenario, board: &'a SnakesBoard, reading: Reading) -> Self {
        let rules = Rules { finish: scenario.finish, ..Rules::default() };
        let tokens = vec![Token::on(board.start()); scenario.names.len()];
        Self { board, rules, reading, tokens, seat: 0 }
    }

    /// Returns what would happen if the current player rolled `face`.
    pub(super) fn preview(&self, face: Face) -> Roll {
        let reading = self.reading;
        let before = self.tokens[self.seat];
        let rolled = self.rules.step(self.board, before, face);
        let mut after = rolled.token;
        let mut happenings = rolled.happenings;
        happenings.retain(|happening| !matches!(happening, Happening::Walked(_)));

        match happenings[..] {
            [Happening::Unlocked, ..] if !reading.freeing_six_moves => after.square = before.square,
            [.., Happening::Climbed(top), Happening::Slid(_)] if !reading.snake_follows_ladder => {
                after.square = top;
            }
            [.., Happening::Slid(tail), Happening::Climbed(_)] if !reading.ladder_follows_snake => {
                after.square = tail;
            }
            _ => {}
        }
        let is_six = face == Face::SIX;
        let rolls_again = match happenings[..] {
            [Happening::Locked] => !reading.third_six_ends_the_turn,
            [Happening::Unlocked, ..] => reading.freeing_six_rolls_again,
            [Happening::Overshot(_)] => is_six && !reading.overshooting_six_ends_the_turn,
            _ => is_six,
        };
        after.sixes = match happenings[..] {
            [Happening::Locked] => 0,
            [Happening::Unlocked, ..] => u8::from(reading.freeing_six_counts),
            _ if rolls_again => before.sixes + 1,
            _ => 0,
        };
        let wins = after.square == self.board.goal();
        Roll { seat: self.seat, face, before, after, happenings, wins, rolls_again }
    }

    /// Makes a roll that [`preview`](Self::preview) returned.
    pub(super) fn apply(&mut self, roll: &Roll) {
        self.tokens[self.seat] = roll.after;
        if !roll.rolls_again {
            self.seat = (self.seat + 1) % self.tokens.len();
        }
    }

    /// Rolls the `dice` until they run out or a player wins.
    pub(super) fn roll_all(mut self, dice: &[Face]) -> Vec<Roll> {
        let mut rolls = Vec::new();
        for &face in dice {
            let roll = self.preview(face);
            self.apply(&roll);
            let is_over = roll.wins;
            rolls.push(roll);
            if is_over {
                break;
            }
        }
        rolls
    }
}
