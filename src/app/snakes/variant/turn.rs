//! What a cell of your own can do in Snakes and Ladders, beyond what the exercise's cells do.

use crate::engine::{Face, Seat, Words};
use crate::snakes::{Happening, Players, Square, Token, Turn};

/// These, like those that move the token, touch no other, and so leave the odds exact.
impl Turn<'_> {
    /// Tells the players something, in Spanish and in English. `{player}` stands for whoever landed.
    pub fn say(&mut self, spanish: impl Into<String>, english: impl Into<String>) {
        self.rolled.happenings.push(Happening::Said(self.rolled.said.len()));
        self.rolled.said.push(Words::new(spanish, english));
    }

    /// Ends the player's turn, and makes them lose so many more.
    pub fn lose_turns(&mut self, turns: u8) {
        self.effects().turns_lost = turns;
        self.rolled.happenings.push(Happening::Held(self.players.turn, turns));
    }

    /// A roll of the die, for the cell's own use.
    ///
    /// At first it gives `None`, and the cell should return. The player then rolls, and the cell
    /// acts again from its start, this time with the face. So change nothing before you have all
    /// the rolls that you need. What was said before them is not said twice.
    pub fn roll_die(&mut self) -> Option<Face> {
        let effects = self.effects();
        effects.rolls_asked += 1;
        let face = *effects.answers.as_ref()?.get(effects.rolls_asked - 1)?;
        self.rolled.happenings.clear();
        Some(face)
    }

    /// A number that the game keeps for this player under `name`. It begins at 0.
    pub fn count(&mut self, name: impl Into<String>) -> &mut i64 {
        self.effects().counts.entry(name.into()).or_default()
    }
}

/// These see or change other tokens. Where a cell calls one, the odds say that they do not apply.
/// A seat past the last one counts on from the first.
impl Turn<'_> {
    /// The seat of whoever landed.
    pub fn seat(&mut self) -> Seat {
        self.everybody().turn
    }

    /// Every token, by seat.
    pub fn tokens(&mut self) -> Vec<Token> {
        self.everybody().tokens.clone()
    }

    /// Moves the token of `seat` to `square`, whose cell does not act.
    pub fn place(&mut self, seat: Seat, square: Square) {
        let seats = self.everybody().tokens.len();
        self.put(seat % seats, square);
    }

    /// Makes `seat` lose so many `turns`, in place of any that it was to lose. None frees it.
    pub fn hold(&mut self, seat: Seat, turns: u8) {
        let seat = seat % self.everybody().tokens.len();
        self.players.effects[seat].turns_lost = turns;
        self.rolled.happenings.push(Happening::Held(seat, turns));
    }

    /// Ends this turn, and gives the next to `seat`.
    pub fn play_next(&mut self, seat: Seat) {
        self.players.next = Some(seat % self.everybody().tokens.len());
    }

    /// Makes the die go round the other way from now on.
    pub fn reverse_order(&mut self) {
        self.everybody().go_backwards ^= true;
    }

    /// A number that the game keeps for all the players under `name`. It begins at 0.
    pub fn shared_count(&mut self, name: impl Into<String>) -> &mut i64 {
        self.everybody().counts.entry(name.into()).or_default()
    }

    /// The one way to the other players, so that the odds know when a cell has taken it.
    fn everybody(&mut self) -> &mut Players {
        self.rolled.is_shared = true;
        self.players
    }
}
