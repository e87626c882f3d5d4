//! What can be wrong with a file in our own format.

use crate::shell::text::{Lang, Localized, messages, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SpecialProblem {
    /// The first line is for another kind of file, or for a later version.
    Header,
    /// The line should look like this.
    Expected(&'static str),
    Repeated,
    /// The game knows only the cells with these names.
    UnknownCell(Vec<String>),
    MapOfAVariant,
    /// The board was printed by a variant, and what is printed leaves its cells out.
    PrintedVariant,
}

messages! {
    special_header() {
        es: "el archivo es de otro juego, o de una versión más reciente de Ludoteca",
        en: "the file is for another game, or from a newer version of Ludoteca",
    }
    special_expected(example: &str) {
        es: "se esperaba una línea como «{example}», dentro de los límites del tablero",
        en: "a line such as '{example}' was expected, within the limits of the board",
    }
    special_repeated() { es: "eso ya se indicó antes", en: "that has already been given", }
    cell_of_a_variant() {
        es: "esa casilla es de una variante: abre el archivo desde su juego",
        en: "that cell belongs to a variant: open the file from its own game",
    }
    cell_unknown(known: &str) {
        es: "este juego no tiene esa casilla; tiene {known}",
        en: "this game has no such cell; it has {known}",
    }
    printed_variant() {
        es: "el tablero es de una variante, y así no se puede leer entero: guárdalo desde el menú de su juego",
        en: "the board belongs to a variant, and cannot be read whole like this: save it from its game's menu",
    }
    map_of_a_variant() {
        es: "el mapa es de una variante: ábrelo desde su juego",
        en: "the map belongs to a variant: open it from its own game",
    }
}

impl Localized for SpecialProblem {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Header => lang.special_header(),
            Self::Expected(example) => lang.special_expected(example),
            Self::Repeated => lang.special_repeated(),
            Self::UnknownCell(known) if known.is_empty() => lang.cell_of_a_variant(),
            Self::UnknownCell(known) => lang.cell_unknown(&printable(&lang.list(known))),
            Self::PrintedVariant => lang.printed_variant(),
            Self::MapOfAVariant => lang.map_of_a_variant(),
        }
    }
}
