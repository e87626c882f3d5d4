//! What the summary of a review says.

use crate::engine::Position;
use crate::shell::text::{count, messages};

messages! {
    same_map() { es: "mismo mapa", en: "same map", }
    result_and_mistakes(is_won: bool, mistakes: usize) {
        es: "Partida {}, {}." [if is_won { "ganada" } else { "perdida" },
            if mistakes == 0 { "sin errores".to_owned() } else { format!("con {}", count(mistakes, "error", "errores")) }],
        en: "The game was {}, with {}." [if is_won { "won" } else { "lost" },
            if mistakes == 0 { "no mistake".to_owned() } else { count(mistakes, "mistake", "mistakes") }],
    }
    verdict_counts(certain: usize, forced: usize, poor: usize, needless: usize) {
        es: "Aperturas seguras: {certain}. Apuestas obligadas: {forced}, malas: {poor}, innecesarias: {needless}.",
        en: "Certain openings: {certain}. Forced guesses: {forced}, poor: {poor}, needless: {needless}.",
    }
    poor_guess() { es: "mala apuesta", en: "a poor guess", }
    needless_guess() { es: "apuesta innecesaria", en: "a needless guess", }
    certain_mine() { es: "mina deducible", en: "a provable mine", }
    listed_mistake(step: usize, cell: Position, kind: &str, risk: &str, survived: bool) {
        es: "- Paso {step}, {cell}: {kind}, con un riesgo del {risk}. {}." [if survived { "Salió bien" } else { "Explotó" }],
        en: "- Step {step}, {cell}: {kind}, with a risk of {risk}. {}." [if survived { "You survived" } else { "It went off" }],
    }
    more_mistakes(more: usize) { es: "- Y {more} más.", en: "- And {more} more.", }
    longest_stall(time: &str, step: usize) {
        es: "Pausa más larga: {time}, antes del paso {step}.",
        en: "Longest stall: {time}, before step {step}.",
    }
    no_stall() { es: "No hubo ninguna pausa.", en: "There was no stall.", }
    no_guess_taken() { es: "No hiciste ninguna apuesta.", en: "You took no guess.", }
    chance_of_surviving(guesses: usize, chance: &str) {
        es: "Probabilidad de sobrevivir a {}: {chance}."
            [if guesses == 1 { "tu única apuesta".to_owned() } else { format!("tus {guesses} apuestas") }],
        en: "Chance of surviving {}: {chance}."
            [if guesses == 1 { "your one guess".to_owned() } else { format!("your {guesses} guesses") }],
    }
}
