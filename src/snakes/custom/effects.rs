//! What custom code has done to a game: skipped turns, counters, and a question that is waiting.

use std::collections::BTreeMap;

use super::roll::Waiting;
use super::{CustomHappening, CustomMove, Question};
use crate::engine::Seat;
use crate::snakes::{Race, Refusal};
#[cfg(feature = "app")]
use crate::snakes::{Rules, SnakesBoard, Square};

/// What custom code has done to a game. In the exercise, nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct CustomState {
    /// The effects that are active on each seat.
    pub(crate) effects: Vec<Effects>,
    /// The error that has stopped the game, if there is one.
    pub(crate) fault: Option<CustomHappening>,
    /// Whether custom code has read or changed anything besides the player who was moving.
    pub(in crate::snakes) players_interact: bool,
    /// The counters of [`Turn::shared_count`](super::Turn::shared_count).
    pub(super) shared_counts: BTreeMap<String, i64>,
    /// Whether the order of play is reversed.
    pub(super) is_reversed: bool,
    /// A hash of all the moves so far, like `hashCode()` of a Java list.
    pub(super) hash_of_moves: u64,
}

impl CustomState {
    pub(in crate::snakes) fn new(seats: usize) -> Self {
        Self { effects: vec![Effects::default(); seats], ..Self::default() }
    }

    /// Returns the seat that follows `seat` in the order of play.
    pub(super) fn seat_after(&self, seat: Seat) -> Seat {
        let seats = self.effects.len();
        if self.is_reversed { (seat + seats - 1) % seats } else { (seat + 1) % seats }
    }

    pub(super) fn add_to_hash(&mut self, mv: CustomMove) {
        let number = match mv {
            CustomMove::Roll(face) => u64::from(face.pips()),
            CustomMove::Answer(index) => index as u64 + 1,
        };
        self.hash_of_moves = self.hash_of_moves.wrapping_mul(31).wrapping_add(number);
    }
}

/// The effects that are active on one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effects {
    /// How many turns the player must still skip.
    pub(crate) turns_to_skip: u8,
    /// The counters of [`Turn::count`](super::Turn::count).
    pub(super) counts: BTreeMap<String, i64>,
    /// `Some` while a move has stopped to wait for the player.
    pub(super) waiting: Option<Waiting>,
}

impl Effects {
    /// Returns `true` if a move has stopped halfway, to wait for the player.
    pub(in crate::snakes) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Returns the question that is waiting for the player's answer, if there is one.
    pub(crate) fn question(&self) -> Option<&Question> {
        self.waiting.as_ref()?.question()
    }
}

impl Race {
    /// Returns the question that the current player must answer with [`Action::Answer`](crate::snakes::Action::Answer), if any.
    pub fn question(&self) -> Option<&Question> {
        if self.is_won() || self.must_skip_turn(self.turn) {
            return None;
        }
        self.custom.effects[self.turn].question()
    }

    /// Returns the counter called `name` of the player in `seat`. See [`Turn::count`](super::Turn::count).
    pub fn count(&self, seat: Seat, name: &str) -> i64 {
        let Some(effects) = self.custom.effects.get(seat) else { return 0 };
        effects.counts.get(name).copied().unwrap_or(0)
    }

    /// Returns the counter called `name` that all the players share. See [`Turn::shared_count`](super::Turn::shared_count).
    pub fn shared_count(&self, name: &str) -> i64 {
        self.custom.shared_counts.get(name).copied().unwrap_or(0)
    }

    /// Returns `true` if `seat` must skip its next turn.
    pub(crate) fn must_skip_turn(&self, seat: Seat) -> bool {
        self.custom.effects[seat].turns_to_skip > 0
    }

    /// Returns the effects that are active on each seat.
    #[cfg(feature = "app")]
    pub(crate) fn effects(&self) -> &[Effects] {
        &self.custom.effects
    }

    /// Returns a race in which the token that moves next is on `square`.
    #[cfg(feature = "app")]
    pub(crate) fn with_token_on(board: &SnakesBoard, square: Square) -> Self {
        let mut race = Self::new(board.clone(), Rules::default(), 2);
        race.tokens[0].square = square;
        race
    }

    /// Checks that `mv` is a valid answer if there is a question, and a roll if there is none.
    pub(super) fn check_move(&self, mv: CustomMove) -> Result<(), Refusal> {
        match (self.question(), mv) {
            (None, CustomMove::Roll(_)) => Ok(()),
            (None, CustomMove::Answer(_)) => Err(Refusal::NoQuestion),
            (Some(question), CustomMove::Answer(index)) if index < question.answers.len() => Ok(()),
            (Some(question), _) => Err(Refusal::AnswerNeeded(question.answers.len())),
        }
    }
}
