//! In Java: `Persona`.

use crate::console;
use crate::player::Player;
use crate::position::Position;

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

    fn choose(&self, rows: usize, cols: usize) -> Position {
        loop {
            let text = console::ask("Celda [fila:columna]");
            if let Some(position) = Position::parse(&text, rows, cols) {
                return position;
            }
            let last = Position::new(rows - 1, cols - 1);
            console::write(&format!("Escribe una celda entre [01:01] y {last}."));
        }
    }
}
