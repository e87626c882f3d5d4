//! In Java: `Persona`.

use crate::console;
use crate::player::Player;

/// A player who uses the keyboard.
pub struct Person {
    name: String,
}

impl Person {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_string() }
    }
}

impl Player for Person {
    fn name(&self) -> &str {
        &self.name
    }

    fn wait(&self) {
        console::ask("Pulsa Enter para tirar");
    }
}
