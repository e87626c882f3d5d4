//! The methods of [`Turn`] that a custom cell can call.

use crate::engine::{Seat, Words};
use crate::snakes::turn::Players;
use crate::snakes::{Happening, Square, Token, Turn};

/// These methods affect only the player who landed on the cell, so the odds stay exact.
impl Turn<'_> {
    /// A number of turns to skip that never runs out. Only another cell can free the player.
    pub const FOREVER: u8 = u8::MAX;

    /// Returns the square that the token came from: the one that it was on before this roll.
    pub fn previous_square(&self) -> Square {
        self.previous_square
    }

    /// Moves the token to `square`. The cell on that square then acts too.
    pub fn jump_to(&mut self, square: Square) {
        self.move_to(square);
        self.has_jumped = true;
    }

    /// Moves the token to `square`. The cell on that square does not act.
    pub fn move_to(&mut self, square: Square) {
        self.move_token(self.current_seat(), square);
    }

    /// Gives the player an extra roll.
    pub fn roll_again(&mut self) {
        self.effects().has_extra_roll = true;
    }

    /// Shows a message, given in Spanish and in English. `{player}` is replaced by the player's name.
    pub fn say(&mut self, spanish: impl Into<String>, english: impl Into<String>) {
        let index = self.rolled.said.len();
        self.rolled.said.push(Words::new(spanish, english));
        self.report(Happening::Said(index));
    }

    /// Ends the player's turn, and makes the player skip their next `turns` turns.
    pub fn lose_turns(&mut self, turns: u8) {
        self.effects().turns_to_skip = turns;
        self.report(Happening::Held(self.current_seat(), turns));
    }

    /// Returns the player's counter called `name`, to read or change. A counter starts at 0.
    pub fn count(&mut self, name: impl Into<String>) -> &mut i64 {
        self.effects().counts.entry(name.into()).or_default()
    }

    fn move_token(&mut self, seat: Seat, square: Square) {
        let square = square.clamp(self.board.start(), self.board.goal());
        self.players.tokens[seat].square = square;
        self.report(Happening::Moved(seat, square));
    }
}

/// These methods read or change other players. If a cell calls one, the odds do not apply to its
/// board. A seat after the last one wraps around to the first.
impl Turn<'_> {
    /// Returns the seat of the player who landed on the cell.
    pub fn seat(&mut self) -> Seat {
        self.all_players().current
    }

    /// Returns every token. The index of each token is its seat.
    pub fn tokens(&mut self) -> Vec<Token> {
        self.all_players().tokens.clone()
    }

    /// Moves the token of `seat` to `square`. The cell on that square does not act.
    pub fn place(&mut self, seat: Seat, square: Square) {
        let seat = self.wrap_around(seat);
        self.move_token(seat, square);
    }

    /// Makes `seat` skip its next `turns` turns, replacing any earlier number. Pass 0 to free it.
    pub fn hold(&mut self, seat: Seat, turns: u8) {
        let seat = self.wrap_around(seat);
        self.all_players().effects[seat].turns_to_skip = turns;
        self.report(Happening::Held(seat, turns));
    }

    /// Ends the player's turn, and gives the next turn to `seat`.
    pub fn play_next(&mut self, seat: Seat) {
        let seat = self.wrap_around(seat);
        self.all_players().shared.next_seat = Some(seat);
    }

    /// Reverses the order in which the players take their turns.
    pub fn reverse_order(&mut self) {
        let shared = &mut self.all_players().shared;
        shared.is_reversed = !shared.is_reversed;
    }

    /// Returns the counter called `name` that all the players share. A counter starts at 0.
    pub fn shared_count(&mut self, name: impl Into<String>) -> &mut i64 {
        self.all_players().shared.counts.entry(name.into()).or_default()
    }

    fn wrap_around(&mut self, seat: Seat) -> Seat {
        seat % self.all_players().tokens.len()
    }

    /// Returns all the players, and notes for the odds that a cell has used them.
    fn all_players(&mut self) -> &mut Players {
        self.rolled.touched_other_players = true;
        self.players
    }
}
