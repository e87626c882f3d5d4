//! What a cell of your own can do in Minesweeper, beyond what the exercise's cells do.

use crate::engine::Words;
use crate::mines::{Event, Field, Gains, Opening};

impl Opening<'_> {
    /// Tells the player something, in Spanish and in English. `{player}` stands for their name.
    pub fn say(&mut self, spanish: impl Into<String>, english: impl Into<String>) {
        self.events.push(Event::Said(Words::new(spanish, english)));
    }

    /// What the player sees.
    pub fn field(&self) -> &Field {
        self.field
    }

    /// The score and the lives, to read or change.
    pub fn gains(&mut self) -> &mut Gains {
        &mut self.field.gains
    }

    /// A number that the game keeps under `name`. It begins at 0.
    pub fn count(&mut self, name: impl Into<String>) -> &mut i64 {
        self.field.gains.counts.entry(name.into()).or_default()
    }
}
