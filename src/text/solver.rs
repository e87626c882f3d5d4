//! Why a position has no odds.

use super::{Lang, Localized};
use crate::analysis::Impossible;
use crate::engine::Position;

english_errors!(Impossible);

messages! {
    clue_cannot_be_met(at: Position) {
        es: "la posición es imposible: el número de {at} no cuadra con las celdas que lo rodean",
        en: "the position is impossible: the number at {at} does not fit the cells around it",
    }
    mine_count_cannot_be_met() {
        es: "la posición es imposible: los números no cuadran con el total de minas",
        en: "the position is impossible: the numbers do not fit the total of mines",
    }
}

impl Localized for Impossible {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::Clue(at) => lang.clue_cannot_be_met(at),
            Self::MineCount => lang.mine_count_cannot_be_met(),
        }
    }
}
