//! The lasting effects of custom cells, and how they change a roll.

use std::collections::BTreeMap;

use super::input::{Question, Requester, Waiting};
use crate::engine::{Face, Seat};
use crate::snakes::turn::{Next, Players};
use crate::snakes::{Happening, Race, Rolled, Rules, SnakesBoard, Token, Turn};

/// The effects that are active on one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effects {
    /// How many turns the player must still skip.
    pub(crate) turns_to_skip: u8,
    /// The counters of [`Turn::count`].
    pub(super) counts: BTreeMap<String, i64>,
    /// Whether a cell has given the player an extra roll.
    pub(super) has_extra_roll: bool,
    /// How many rolls and answers the code that is running has asked for.
    pub(super) requests: usize,
    /// `Some` while a roll has stopped to wait for the player.
    pub(super) waiting: Option<Waiting>,
}

impl Effects {
    /// Returns `true` if a roll has stopped halfway, to wait for the player.
    pub(in crate::snakes) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Returns the question that the player's next move answers, if there is one.
    pub(crate) fn question(&self) -> Option<&Question> {
        if self.turns_to_skip > 0 {
            return None;
        }
        self.waiting.as_ref()?.question.as_ref()
    }
}

/// The effects that are active on the whole game.
#[derive(Clone, Debug, Default)]
pub(in crate::snakes) struct SharedEffects {
    /// The counters of [`Turn::shared_count`].
    pub(super) counts: BTreeMap<String, i64>,
    /// The seat that a cell has chosen to play next.
    pub(super) next_seat: Option<Seat>,
    /// Whether the order of play is reversed.
    pub(super) is_reversed: bool,
    /// A hash of all the moves so far, like `hashCode()` of a Java list.
    pub(super) hash_of_moves: u64,
}

/// A token and the effects that are active on it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PlayerState {
    pub(crate) token: Token,
    pub(crate) effects: Effects,
}

impl PlayerState {
    /// Creates the state of `token` with no effects.
    pub(crate) fn new(token: Token) -> Self {
        Self { token, effects: Effects::default() }
    }
}

impl Rules {
    /// Returns what one roll of `face` does to `token`, as if no other player were in the game.
    ///
    /// It applies the same rules as a real game, and changes nothing.
    pub fn step(self, board: &SnakesBoard, token: Token, face: Face) -> Rolled {
        let (rolled, _) = self.step_with_effects(board, PlayerState::new(token), face);
        rolled
    }

    /// Like [`step`](Self::step), for a token with effects. Also returns the state after the roll.
    pub(crate) fn step_with_effects(
        self,
        board: &SnakesBoard,
        state: PlayerState,
        face: Face,
    ) -> (Rolled, PlayerState) {
        // A real game has at least two tokens, and a custom cell may rely on that.
        let mut players = Players::new(vec![state.token, Token::on(board.start())]);
        players.effects[0] = state.effects;
        let rolled = Turn::play(self, board, &mut players, face);
        let after = PlayerState { token: players.tokens[0], effects: players.effects.remove(0) };
        (rolled, after)
    }
}

impl Race {
    /// Returns the counter called `name` of the player in `seat`. See [`Turn::count`].
    pub fn count(&self, seat: Seat, name: &str) -> i64 {
        let Some(effects) = self.players.effects.get(seat) else { return 0 };
        effects.counts.get(name).copied().unwrap_or(0)
    }

    /// Returns the counter called `name` that all the players share. See [`Turn::shared_count`].
    pub fn shared_count(&self, name: &str) -> i64 {
        self.players.shared.counts.get(name).copied().unwrap_or(0)
    }

    /// Returns `true` if `seat` must skip its next turn.
    pub(crate) fn must_skip_turn(&self, seat: Seat) -> bool {
        self.players.effects[seat].turns_to_skip > 0
    }

    /// Returns `true` if the game continues with a turn that its player must skip.
    pub(in crate::snakes) fn next_turn_is_skipped(&self) -> bool {
        let has_ended = self.is_won() || self.has_fault || self.players.are_all_held_forever();
        !has_ended && self.must_skip_turn(self.turn())
    }

    /// Returns the effects that are active on each seat.
    #[cfg(feature = "app")]
    pub(crate) fn effects(&self) -> &[Effects] {
        &self.players.effects
    }
}

impl Players {
    /// Returns `true` if no player will ever move again.
    pub(in crate::snakes) fn are_all_held_forever(&self) -> bool {
        self.effects.iter().all(|effects| effects.turns_to_skip == Turn::FOREVER)
    }
}

impl Turn<'_> {
    /// Plays the roll if an effect replaces the exercise's rules. Otherwise returns `None`.
    pub(in crate::snakes) fn custom_roll(&mut self) -> Option<Next> {
        let hash = &mut self.players.shared.hash_of_moves;
        *hash = hash.wrapping_mul(31).wrapping_add(u64::from(self.face.pips()));

        if self.effects().turns_to_skip > 0 {
            return Some(self.skip_turn());
        }
        match self.receive_input() {
            Some(Requester::Cell) => Some(self.run_cell_again()),
            Some(Requester::Dice) | None => self.count_steps(),
        }
    }

    /// Returns the effects that are active on the current player.
    pub(super) fn effects(&mut self) -> &mut Effects {
        &mut self.players.effects[self.players.current]
    }

    fn skip_turn(&mut self) -> Next {
        if self.effects().turns_to_skip != Self::FOREVER {
            self.effects().turns_to_skip -= 1;
        }
        self.report(Happening::LostTurn);
        Next::Pass
    }

    /// Lets a variant decide how far the token walks. Returns `None` if the token walks now, by
    /// the exercise's rules. Otherwise returns what happens next.
    fn count_steps(&mut self) -> Option<Next> {
        let count = self.board.dice.steps?;
        let steps = count(self);
        if self.stops_for_input(Requester::Dice) {
            return Some(Next::Pass);
        }
        if let Some(steps) = steps
            && steps > 0
        {
            self.steps = steps;
            return None;
        }
        // The token does not walk, but the variant may have moved it.
        if self.has_jumped {
            self.activate_cells();
        }
        let has_won = self.square() == self.board.goal();
        Some(if has_won { Next::Win(self.current_seat()) } else { Next::Pass })
    }

    /// Runs the cell that was waiting for the player again, now with one more roll or answer.
    fn run_cell_again(&mut self) -> Next {
        self.activate_cells();

        if self.square() == self.board.goal() {
            Next::Win(self.current_seat())
        } else if self.token().sixes > 0 {
            // The token came here with a six, whose extra roll had to wait for the cell.
            Next::RollAgain
        } else {
            Next::Pass
        }
    }

    /// Returns what happens next, given what the exercise's rules say and what cells have done.
    pub(in crate::snakes) fn custom_next(&mut self, next: Next) -> Next {
        // A cell may have put another player's token on the final square.
        let goal = self.board.goal();
        if self.rolled.touched_other_players
            && let Some(seat) = self.players.tokens.iter().position(|token| token.square == goal)
        {
            return Next::Win(seat);
        }

        let is_next_seat_chosen = self.players.shared.next_seat.is_some();
        let effects = self.effects();
        let mut gets_a_roll = next == Next::RollAgain;
        if effects.waiting.is_some() {
            // The code that is waiting gets its input first. An extra roll is kept for later.
            gets_a_roll = true;
        } else if effects.has_extra_roll {
            effects.has_extra_roll = false;
            gets_a_roll = true;
        }
        let must_pass = effects.turns_to_skip > 0 || is_next_seat_chosen;

        match next {
            Next::Win(seat) => Next::Win(seat),
            _ if gets_a_roll && !must_pass => Next::RollAgain,
            _ => Next::Pass,
        }
    }

    /// Returns the seat that plays next, if a cell has changed the order of play.
    pub(in crate::snakes) fn custom_next_seat(&mut self) -> Option<Seat> {
        let seats = self.players.tokens.len();
        if let Some(chosen) = self.players.shared.next_seat.take() {
            Some(chosen)
        } else if self.players.shared.is_reversed {
            Some((self.players.current + seats - 1) % seats)
        } else {
            None
        }
    }

    /// Replaces the report of this roll, which may be thousands of jumps, with one `fault`.
    pub(in crate::snakes) fn report_fault(&mut self, fault: Happening) {
        self.rolled.happenings = vec![fault];
        self.rolled.question = None;
    }
}
