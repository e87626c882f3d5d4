//! The rules that `ludoteca check mines` marks.
//!
//! | File | Job |
//! |---|---|
//! | `generating` | The tests of `generarMapa` |
//! | `playing` | The tests of `empezarJuego` |
//! | `scenario` | One scripted game: its input, and the answers that are right |
//! | `drawing` | The random games of `whole-games` |

mod drawing;
mod generating;
mod playing;
mod scenario;
#[cfg(test)]
mod tests;

use crate::app::check::{Exercise, Fault, Rule, Submission};
use crate::app::console::view::ConsoleGame;
use crate::app::record::Recordable;
use crate::mines::Minesweeper;

pub(crate) const EXERCISE: Exercise = Exercise {
    id: Minesweeper::ID,
    title: Minesweeper::title,
    keyword: "lost",
    rules: &[
        Rule {
            name: "size",
            requires: &[],
            test: generating::size,
            spanish: "generarMapa llena una matriz con las filas y las columnas que se piden, en \
                      ese orden.",
            english: "generarMapa fills a matrix with the rows and the columns asked for, in that \
                      order.",
        },
        Rule {
            name: "mine-count",
            requires: &["size"],
            test: generating::mine_count,
            spanish: "El mapa tiene exactamente las minas (M) que se piden, cada una en su propia \
                      celda.",
            english: "The map has exactly the mines (M) asked for, each in a cell of its own.",
        },
        Rule {
            name: "numbers",
            requires: &["mine-count"],
            test: generating::numbers,
            spanish: "Cada celda sin mina dice cuántas minas la tocan, diagonales incluidas, o \
                      lleva O si no hay ninguna. Más allá del borde no hay vecinas.",
            english: "Every other cell holds the count of the mines that touch it, diagonals \
                      included, or O for none. There are no neighbours beyond an edge.",
        },
        Rule {
            name: "random",
            requires: &["mine-count"],
            test: generating::random,
            spanish: "Las minas se colocan al azar: pueden caer en cualquier celda, y cada mapa \
                      es distinto.",
            english: "The mines are laid at random: they can fall on any cell, and each map is \
                      new.",
        },
        Rule {
            name: "open-number",
            requires: &[],
            test: playing::open_number,
            spanish: "La cuadrícula empieza llena de X, y se imprime tras cada jugada. [03:09] es \
                      la fila 3, columna 9, desde 1. Un número se abre solo, y queda a la \
                      vista.",
            english: "The grid starts as X, and is printed after each move. [03:09] is row 3, \
                      column 9, from 1. A number opens alone, and stays open.",
        },
        Rule {
            name: "flood",
            requires: &["open-number"],
            test: playing::flood,
            spanish: "Una O abre toda su zona, diagonales incluidas, y los números que la \
                      rodean.",
            english: "An O opens its whole region, diagonals included, and the numbers around \
                      it.",
        },
        Rule {
            name: "explode",
            requires: &["open-number"],
            test: playing::explode,
            spanish: "Al abrir una mina se pierde la partida, que termina ahí.",
            english: "Opening a mine loses the game, which ends there.",
        },
        Rule {
            name: "win",
            requires: &["open-number"],
            test: playing::win,
            spanish: "Se gana cuando solo quedan minas ocultas, y no antes. La partida \
                      termina ahí.",
            english: "The game is won when only mines are still hidden, and no sooner. It ends \
                      there.",
        },
        Rule::whole_games(whole_games),
    ],
};

fn whole_games(program: &mut Submission) -> Result<(), Fault> {
    playing::drawn_games(program)?;
    generating::drawn_maps(program)
}
