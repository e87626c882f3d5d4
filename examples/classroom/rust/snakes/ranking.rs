//! In Java: `Ranking`.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::console;

/// The best players. The file has a line for each game, with the name of the winner.
pub struct Ranking {
    file: String,
}

impl Ranking {
    pub fn new(file: &str) -> Self {
        Self { file: file.to_string() }
    }

    pub fn record(&self, winner: &str) -> Result<(), String> {
        let error = |_| format!("No se pudo escribir en {}.", self.file);
        let mut file = File::options().create(true).append(true).open(&self.file).map_err(error)?;
        writeln!(file, "{winner}").map_err(error)
    }

    pub fn show(&self) -> Result<(), String> {
        let winners = self.read()?;
        if winners.is_empty() {
            console::write("Todavía no ha ganado nadie.");
        }
        for name in Self::top_three(&winners) {
            console::write(&format!("{name}, partidas ganadas: {}", Self::wins(&winners, &name)));
        }
        Ok(())
    }

    fn read(&self) -> Result<Vec<String>, String> {
        if !Path::new(&self.file).exists() {
            return Ok(Vec::new());
        }
        match fs::read_to_string(&self.file) {
            Ok(text) => Ok(text.lines().map(String::from).collect()),
            Err(_) => Err(format!("No se pudo leer {}.", self.file)),
        }
    }

    fn top_three(winners: &[String]) -> Vec<String> {
        let mut names = Vec::new();
        for winner in winners {
            if Self::wins(&names, winner) == 0 {
                names.push(winner.clone());
            }
        }
        names.sort_by_key(|name| Reverse(Self::wins(winners, name)));
        names.truncate(3);
        names
    }

    /// Counts the times that a name appears, in upper or lower case.
    fn wins(winners: &[String], name: &str) -> usize {
        winners.iter().filter(|winner| winner.to_lowercase() == name.to_lowercase()).count()
    }
}
