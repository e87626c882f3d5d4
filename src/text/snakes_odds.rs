//! The odds of Serpientes y Escaleras.

use super::{Lang, Localized};
use crate::analysis::OddsError;

english_errors!(OddsError);

messages! {
    games_too_long_to_count() {
        es: "las partidas en este tablero terminan, pero pueden durar más de 10^300 turnos, \
             y eso ya no cabe en los números de la computadora",
        en: "games on this board do end, but can last more than 10^300 turns, \
             which is more than the computer's numbers can hold",
    }
    odds_out_of_reach() {
        es: "las partidas en este tablero son demasiado largas para calcular con exactitud quién gana",
        en: "games on this board are too long to work out exactly who wins",
    }
}

impl Localized for OddsError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Board(fault) => fault.text(lang),
            Self::TooLong => lang.games_too_long_to_count(),
            Self::OutOfReach => lang.odds_out_of_reach(),
        }
    }
}
