//! The words that mean the same at every prompt, in either language.

use crate::engine::Advice;

/// Something typed that is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyword {
    Help,
    Rules,
    Undo,
    Quit,
    Advice(Advice),
}

impl Keyword {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let line = line.trim().to_lowercase();
        if line == "?" {
            return Some(Self::Help);
        }
        Some(match line.trim_matches(['¿', '?']) {
            "help" | "ayuda" => Self::Help,
            "rules" | "reglas" => Self::Rules,
            "undo" | "deshacer" => Self::Undo,
            "quit" | "salir" | "exit" | "q" => Self::Quit,
            "hint" | "pista" => Self::Advice(Advice::Hint),
            "odds" | "probabilidades" => Self::Advice(Advice::Odds),
            "guess" | "must i guess" | "adivinar" | "debo adivinar" => {
                Self::Advice(Advice::MustGuess)
            }
            _ => return None,
        })
    }
}

pub(crate) fn parse_yes_no(line: &str) -> Option<bool> {
    match line.to_lowercase().as_str() {
        "s" | "si" | "sí" | "y" | "yes" => Some(true),
        "n" | "no" | "0" => Some(false),
        _ => None,
    }
}
