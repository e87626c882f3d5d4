//! In Java: `Computadora`.

use crate::player::Player;

/// A player who rolls without waiting.
pub struct Computer {
    name: String,
}

impl Computer {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_string() }
    }
}

impl Player for Computer {
    fn name(&self) -> &str {
        &self.name
    }

    fn wait(&self) {}
}
