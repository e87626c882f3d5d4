//! The methods through which custom code reads and changes the game.

use super::{CustomHappening, CustomState, Effects};
use crate::engine::{Face, Seat, Words};
use crate::snakes::rules::land;
use crate::snakes::{Happening, Landing, Rolled, Rules, SnakesBoard, Square, Token};

/// One move in progress. A [`CustomSquare`](super::CustomSquare) receives it when a token lands.
///
/// "The player" is the player who is moving. If a method receives a square outside the board, it
/// uses the nearest end of the board.
//
// The lifetime `'a` says that a turn borrows the board, the tokens and the state from the game.
#[derive(Debug)]
pub struct Turn<'a> {
    /// The board.
    pub board: &'a SnakesBoard,
    /// The face of the roll that began this move.
    pub face: Face,
    pub(super) rules: Rules,
    pub(super) seat: Seat,
    pub(super) previous_square: Square,
    pub(super) tokens: &'a mut [Token],
    pub(super) state: &'a mut CustomState,
    /// What has happened so far.
    pub(super) rolled: Rolled,
    /// Whether the token has arrived at a square whose cell has not acted yet.
    pub(super) has_arrived: bool,
    /// What the code that is running wants from the player.
    pub(super) request: Option<Input>,
    /// The seat that has been chosen to play next.
    pub(super) next_seat: Option<Seat>,
}

/// What custom code can wait for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Input {
    Answer(Question),
    Rolls { wanted: usize, received: Vec<Face> },
}

/// A question that has been asked with [`Turn::ask`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Question {
    /// The question itself.
    pub text: Words,
    /// The answers. The player sees them numbered from 1.
    pub answers: Vec<Words>,
}

/// These methods affect only the player who is moving.
impl Turn<'_> {
    /// A number of turns to skip that never runs out. Only [`hold`](Self::hold) can free the player.
    pub const FOREVER: u8 = u8::MAX;

    /// Returns the square that the player's token is on.
    pub fn square(&self) -> Square {
        self.tokens[self.seat].square
    }

    /// Returns the square that the token was on before this move.
    pub fn previous_square(&self) -> Square {
        self.previous_square
    }

    /// Moves the token to `square`. The cell on that square then acts too.
    pub fn jump_to(&mut self, square: Square) {
        self.move_to(square);
        self.has_arrived = true;
    }

    /// Moves the token to `square`. The cell on that square does not act, unless the same code has
    /// already made the token jump.
    pub fn move_to(&mut self, square: Square) {
        self.move_token(self.seat, square);
    }

    /// Applies the effect of a cell, as the exercise does. A square that wraps a snake calls
    /// `turn.apply(snake.activate())` to let the snake bite.
    pub fn apply(&mut self, landing: Landing) {
        let landing = match landing {
            Landing::Slide(tail) => Landing::Slide(self.on_board(tail)),
            Landing::Climb(top) => Landing::Climb(self.on_board(top)),
            Landing::Rest | Landing::RollAgain => landing,
        };
        if land(landing, &mut self.rolled) {
            self.tokens[self.seat].square = self.rolled.token.square;
            self.has_arrived = true;
        }
    }

    /// Gives the player an extra roll.
    pub fn roll_again(&mut self) {
        self.apply(Landing::RollAgain);
    }

    /// Makes the player skip their next `turns` turns. Unless that is 0, this turn ends too.
    pub fn lose_turns(&mut self, turns: u8) {
        self.effects().turns_to_skip = turns;
        self.report(CustomHappening::Held(self.seat, turns));
    }

    /// Returns the player's counter called `name`, to read or change. A counter starts at 0.
    pub fn count(&mut self, name: impl Into<String>) -> &mut i64 {
        self.effects().counts.entry(name.into()).or_default()
    }

    /// Shows a message, given in Spanish and in English. `{player}` is replaced by the player's name.
    pub fn say(&mut self, spanish: impl Into<String>, english: impl Into<String>) {
        self.report(CustomHappening::Said(Words::new(spanish, english)));
    }

    /// Returns a placeholder for the name of the player in `seat`. Put it in a message, a question
    /// or an answer, and the players see the name there.
    pub fn name(&self, seat: Seat) -> String {
        format!("{{player:{}}}", seat % self.tokens.len())
    }

    /// Asks the player a `question`, which needs at least one answer. This method returns at once.
    /// The answer arrives later, at a square's [`on_answer`](super::CustomSquare::on_answer), or at
    /// a variant's `steps_after_answer`.
    ///
    /// The game waits for one thing at a time, so this replaces any earlier question or request.
    pub fn ask(&mut self, question: Words, answers: Vec<Words>) {
        self.request = Some(Input::Answer(Question { text: question, answers }));
    }

    /// Asks the player to roll the die `count` more times, and at least once. This method returns
    /// at once. The faces arrive later, at a square's [`on_rolls`](super::CustomSquare::on_rolls),
    /// or at a variant's `steps_after_rolls`.
    ///
    /// The game waits for one thing at a time, so this replaces any earlier question or request.
    pub fn request_rolls(&mut self, count: usize) {
        self.request = Some(Input::Rolls { wanted: count, received: Vec::new() });
    }

    pub(super) fn effects(&mut self) -> &mut Effects {
        &mut self.state.effects[self.seat]
    }

    pub(super) fn report(&mut self, happening: CustomHappening) {
        self.rolled.report(Happening::Custom(happening));
    }

    fn on_board(&self, square: Square) -> Square {
        square.clamp(self.board.start(), self.board.goal())
    }

    fn move_token(&mut self, seat: Seat, square: Square) {
        let square = self.on_board(square);
        self.tokens[seat].square = square;
        self.report(CustomHappening::Moved(seat, square));
    }
}

/// These methods read or change other players. They all take `&mut self` to record that the players
/// interact, because the probabilities of such a game cannot be calculated.
///
/// A seat after the last one wraps around to the first.
impl Turn<'_> {
    /// Returns the seat of the player who is moving.
    pub fn seat(&mut self) -> Seat {
        self.state.players_interact = true;
        self.seat
    }

    /// Returns every token. The index of each token is its seat.
    pub fn tokens(&mut self) -> Vec<Token> {
        self.state.players_interact = true;
        self.tokens.to_vec()
    }

    /// Moves the token of `seat` to `square`. The cell on that square does not act.
    pub fn place(&mut self, seat: Seat, square: Square) {
        let seat = self.other_seat(seat);
        self.move_token(seat, square);
    }

    /// Makes `seat` skip its next `turns` turns, replacing any earlier number. Pass 0 to free it.
    pub fn hold(&mut self, seat: Seat, turns: u8) {
        let seat = self.other_seat(seat);
        self.state.effects[seat].turns_to_skip = turns;
        self.report(CustomHappening::Held(seat, turns));
    }

    /// Ends the player's turn, and gives the next turn to `seat`.
    pub fn play_next(&mut self, seat: Seat) {
        self.next_seat = Some(self.other_seat(seat));
    }

    /// Reverses the order in which the players take their turns.
    pub fn reverse_order(&mut self) {
        self.state.players_interact = true;
        self.state.is_reversed = !self.state.is_reversed;
    }

    /// Returns the counter called `name` that all the players share. A counter starts at 0.
    pub fn shared_count(&mut self, name: impl Into<String>) -> &mut i64 {
        self.state.players_interact = true;
        self.state.shared_counts.entry(name.into()).or_default()
    }

    /// Notes that the players interact, and returns `seat`, wrapped around to a seat that exists.
    fn other_seat(&mut self, seat: Seat) -> Seat {
        self.state.players_interact = true;
        seat % self.tokens.len()
    }
}
