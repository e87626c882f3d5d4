//! What the tools say.

use crate::shell::text::{count, messages};

messages! {
    in_position(file: &str, number: usize, cause: &str) {
        es: "{file}{}: {cause}" [if number > 1 { format!(", posición {number}") } else { String::new() }],
        en: "{file}{}: {cause}" [if number > 1 { format!(", position {number}") } else { String::new() }],
    }
    games_so_far(done: &str, games: &str, percent: &str) {
        es: "Partidas: {done} de {games} ({percent}%)",
        en: "Games: {done} of {games} ({percent}%)",
    }
    computer_won(wins: u64, games: u64, rate: &str, low: &str, high: &str) {
        es: "La computadora ganó {wins} de {}: {rate}%.\nIntervalo de confianza del 95%: de {low}% a {high}%."
            [count(games, "partida", "partidas")],
        en: "The computer won {wins} of {}: {rate}%.\n95% confidence interval: {low}% to {high}%."
            [count(games, "game", "games")],
    }
}
