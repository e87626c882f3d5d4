//! What a reader guessed or skipped in order to accept a file, and the message for each case.

use super::problem::{row_and_column, rows_and_columns};
use crate::app::text::{Lang, Localized, printable};
use crate::engine::{Position, Size};
use crate::snakes::Square;

/// A warning about a file that was read successfully: the reader guessed or skipped something.
///
/// [`Localized::text`] returns the message, which names the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub(super) file: String,
    pub(super) remark: Remark,
}

impl Localized for Notice {
    fn text(&self, lang: Lang) -> String {
        format!("{}: {}", printable(&self.file), self.remark.text(lang))
    }
}

/// A notice without the name of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    /// The number and the text of an ambiguous line, and how the line was read.
    Doubt(u32, String, Doubt),
    Counted(Square, Square),
    ColumnFirst,
    /// The numbers of two lines of jumps, in ascending order.
    Swapped(u32, u32),
    EmptyCells(Size),
    SeveralMaps(usize),
    JoinedBlocks(usize),
    SeveralPositions(usize),
    JoinedPosition(usize),
    HiddenSigns,
}

/// How an ambiguous line was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    Title,
    TextAround,
    Comment,
    Label,
    Ends,
    LikeEnds,
    Counts,
    Direction,
    Pairs,
    Players,
    Header,
    Numbering,
    Loss,
    Mine(char),
    Unnumbered(Position),
}

impl Localized for Remark {
    fn text(&self, lang: Lang) -> String {
        let pick = |spanish: &str, english: &str| lang.pick(spanish, english).to_owned();
        match *self {
            Self::Doubt(line, ref text, doubt) => doubt.message(line, &printable(text), lang),
            Self::Counted(start, goal) => lang.pick(
                format!(
                    "el archivo da cantidades y saltos, sin los extremos: el tablero se toma de \
                     {start} a {goal}"
                ),
                format!(
                    "the file gives counts and jumps, but no ends: the board is taken to run \
                     from {start} to {goal}"
                ),
            ),
            Self::ColumnFirst => pick(
                "las posiciones se leen como <columna,fila>, porque como <fila,columna> no \
                 encajan",
                "the positions are read as <column,row>, because as <row,column> they do not fit",
            ),
            Self::Swapped(first, second) => lang.pick(
                format!(
                    "las líneas {first} y {second} parecen intercambiadas: las serpientes suben \
                     y las escaleras bajan"
                ),
                format!(
                    "lines {first} and {second} look swapped: the snakes go up and the ladders \
                     go down"
                ),
            ),
            Self::EmptyCells(size) => {
                let size = rows_and_columns(size, lang);
                lang.pick(
                    format!(
                        "la hoja tiene celdas vacías, y se lee con {size}; si no es así, escribe \
                         0 en cada celda sin número"
                    ),
                    format!(
                        "the sheet has empty cells, and is read as {size}; if that is wrong, \
                         write 0 in every cell without a number"
                    ),
                )
            }
            Self::SeveralMaps(maps) => lang.pick(
                format!("el archivo contiene {maps} mapas"),
                format!("the file holds {maps} maps"),
            ),
            Self::JoinedBlocks(blocks) => lang.pick(
                format!(
                    "los {blocks} bloques de filas se leen como un solo mapa; si son varios, pon \
                     una línea «filas columnas» sobre cada uno"
                ),
                format!(
                    "the {blocks} blocks of rows are read as one map; if they are several, put a \
                     line 'rows cols' above each"
                ),
            ),
            Self::SeveralPositions(positions) => lang.pick(
                format!("el archivo contiene {positions} posiciones"),
                format!("the file holds {positions} positions"),
            ),
            Self::JoinedPosition(blocks) => lang.pick(
                format!(
                    "los {blocks} bloques de filas se leen como una sola posición; si son \
                     varias, pon una línea COLUMNASxFILASxMINAS sobre cada una"
                ),
                format!(
                    "the {blocks} blocks of rows are read as one position; if they are several, \
                     put a line COLSxROWSxMINES above each"
                ),
            ),
            Self::HiddenSigns => pick(
                "las celdas ocultas llevan signos distintos: cada H, X, ? y # se lee como una",
                "the hidden cells have different signs: each H, X, ? and # is read as one",
            ),
        }
    }
}

impl Doubt {
    fn message(self, line: u32, text: &str, lang: Lang) -> String {
        let pick = |spanish: &str, english: &str| lang.pick(spanish, english).to_owned();
        let explanation = match self {
            Self::Title => {
                return lang.pick(
                    format!("se omite la línea {line}, que parece un título: «{text}»"),
                    format!("skipped line {line}, which looks like a title: '{text}'"),
                );
            }
            Self::TextAround => pick(
                "desde aquí se omite el texto que rodea lo dibujado",
                "from here, the text around what is drawn is skipped",
            ),
            Self::Comment => pick(
                "lo que sigue a # se omite como comentario, aunque podría ser un dato",
                "what follows the # is skipped as a comment, though it could be data",
            ),
            Self::Label => pick(
                "se omite una etiqueta que no se entiende del todo",
                "a label that is not fully understood is skipped",
            ),
            Self::Ends => pick(
                "se lee como la salida y la meta, y no como un salto",
                "read as the start and the goal, and not as a jump",
            ),
            Self::LikeEnds => pick(
                "se lee como una escalera; si aquí empieza otro tablero, guárdalo en su propio \
                 archivo",
                "read as a ladder; if another board begins here, save it in a file of its own",
            ),
            Self::Counts => pick(
                "se lee como las cantidades de saltos de las dos líneas siguientes, no como un \
                 salto",
                "read as the counts of the jumps on the next two lines, and not as a jump",
            ),
            Self::Direction => pick(
                "desde aquí, un salto que baja se toma por serpiente y uno que sube, por \
                 escalera; para que se compruebe, escribe delante «Serpientes:» o «Escaleras:»",
                "from here, a jump down is taken for a snake and a jump up for a ladder; to have \
                 that checked, write 'Snakes:' or 'Ladders:' in front",
            ),
            Self::Pairs => pick(
                "las posiciones se leen de dos en dos, aunque los separadores las agrupan de \
                 otro modo",
                "the positions are read two at a time, though the separators group them otherwise",
            ),
            Self::Players => pick(
                "desde aquí vienen los jugadores, que se omiten",
                "the players come from here on, and are skipped",
            ),
            Self::Header => pick(
                "se lee como el tamaño del mapa, no como su primera fila",
                "read as the size of the map, and not as its first row",
            ),
            Self::Numbering => pick(
                "los números de las filas o de las columnas se omiten",
                "the numbers of the rows or of the columns are skipped",
            ),
            Self::Loss => pick(
                "es una partida perdida: se lee el mapa que revela, o la posición antes de la \
                 explosión",
                "this is a lost game: what is read is the map that it reveals, or the position \
                 before the explosion",
            ),
            Self::Mine(cell) => lang.pick(
                format!("no hay ninguna M ni *, así que cada «{cell}» se lee como una mina"),
                format!("there is no M or *, so each '{cell}' is read as a mine"),
            ),
            Self::Unnumbered(at) => {
                let place = row_and_column(at, lang);
                lang.pick(
                    format!(
                        "la celda de la {place} toca una mina y no lleva su número, aunque otras \
                         sí; los números se calculan a partir de las minas"
                    ),
                    format!(
                        "the cell at {place} touches a mine but lacks its number, though others \
                         have theirs; the numbers are worked out from the mines"
                    ),
                )
            }
        };
        format!("{}: {explanation}", quote_line(line, text, lang))
    }
}

/// Returns text such as "line 3: 'abc'".
pub(super) fn quote_line(number: u32, text: &str, lang: Lang) -> String {
    lang.pick(format!("línea {number}: «{text}»"), format!("line {number}: '{text}'"))
}
