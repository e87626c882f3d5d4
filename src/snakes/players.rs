//! Where the players stand, and what the cells have done to them.

use std::collections::BTreeMap;

use super::Square;
use crate::engine::{Face, Seat};

/// All that the exercise's rules need to know about one player.
///
/// In Java: `Jugador`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token {
    /// Where it rests.
    pub square: Square,
    /// How many sixes in a row it has rolled in this turn.
    pub sixes: u8,
    /// Whether it needs a six to move.
    pub locked: bool,
}

impl Token {
    /// A free token on `square`, at the start of a turn.
    pub fn on(square: Square) -> Self {
        Self { square, sixes: 0, locked: false }
    }
}

/// What cells have left on one player. With the exercise's cells, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effects {
    pub(crate) turns_lost: u8,
    pub(crate) counts: BTreeMap<String, i64>,
    pub(super) rolls_again: bool,
    /// How many rolls the acting cell has asked for.
    pub(crate) rolls_asked: usize,
    /// While a cell waits for a roll, the rolls that it has had so far.
    pub(crate) answers: Option<Vec<Face>>,
}

/// One player, as far as a roll of theirs can tell.
pub(crate) type State = (Token, Effects);

/// All that a roll can change.
#[derive(Clone, Debug, Default)]
pub(crate) struct Players {
    pub(crate) tokens: Vec<Token>,
    pub(crate) effects: Vec<Effects>,
    pub(crate) counts: BTreeMap<String, i64>,
    pub(crate) turn: Seat,
    /// Who plays next, where a cell has chosen.
    pub(crate) next: Option<Seat>,
    pub(crate) go_backwards: bool,
}

impl Players {
    pub(super) fn new(tokens: Vec<Token>) -> Self {
        Self { effects: vec![Effects::default(); tokens.len()], tokens, ..Self::default() }
    }

    pub(super) fn after(&self, seat: Seat) -> Seat {
        let seats = self.tokens.len();
        (seat + if self.go_backwards { seats - 1 } else { 1 }) % seats
    }
}
