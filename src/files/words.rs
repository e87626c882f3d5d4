//! What the file readers say.

use super::foreign::Foreign;
use super::report::Doubt;
use super::{Cause, FileError, Notice, Problem, Remark, Source};
use crate::engine::{Position, Size};
use crate::snakes::Square;
use crate::text::{Lang, Localized, count, english_errors, messages, printable};

english_errors!(FileError);

// Any file.
messages! {
    file_line(line: u32, text: &str) {
        es: "línea {line}: «{text}»",
        en: "line {line}: '{text}'",
    }
    file_more_faults(more: usize) {
        es: "y {} más" [count(more, "error", "errores")],
        en: "and {}" [count(more, "more fault", "more faults")],
    }
    file_missing() {
        es: "el archivo no existe",
        en: "there is no such file",
    }
    file_is_folder() {
        es: "es una carpeta, no un archivo",
        en: "this is a folder, not a file",
    }
    file_forbidden() {
        es: "no hay permiso para leer el archivo",
        en: "there is no permission to read the file",
    }
    file_unreadable(reason: &str) {
        es: "no se pudo leer el archivo ({reason})",
        en: "the file could not be read ({reason})",
    }
    file_too_large(mebibytes: usize) {
        es: "el archivo supera el límite de {mebibytes} MiB",
        en: "the file is over the limit of {mebibytes} MiB",
    }
    file_not_text() {
        es: "no es un archivo de texto; guarda un documento como .txt, una hoja de cálculo como .csv, \
             y una repetición binaria (.avf, .mvf, .rmv, .evf) como RAWVF",
        en: "this is not a text file; save a document as .txt, a spreadsheet as .csv, \
             and a binary replay (.avf, .mvf, .rmv, .evf) as RAWVF",
    }
    file_title_skipped(line: u32, text: &str) {
        es: "se omite la línea {line}, que parece un título: «{text}»",
        en: "skipped line {line}, which looks like a title: '{text}'",
    }
    file_text_around() {
        es: "desde aquí se omite el texto que rodea lo dibujado",
        en: "from here, the text around what is drawn is skipped",
    }
    file_comment_skipped() {
        es: "lo que sigue a # se omite como comentario, aunque podría ser un dato",
        en: "what follows the # is skipped as a comment, though it could be data",
    }
    file_is_link() {
        es: "es un enlace, y no se abre; copia en un archivo de texto lo que muestra la página",
        en: "this is a link, which is not opened; copy what the page shows into a text file",
    }
    file_is_tatham() {
        es: "es una partida de los puzles de Simon Tatham, que no se lee; escribe sus filas de celdas",
        en: "this is a game ID or a save of Simon Tatham's puzzles, which is not read; \
             write out its rows of cells",
    }
    file_is_record() {
        es: "es el registro de una partida; ábrelo con «ludoteca replay» o «ludoteca resume»",
        en: "this is the record of a game; open it with 'ludoteca replay' or 'ludoteca resume'",
    }
    file_is_markup() {
        es: "es una página web o un documento con formato; guárdalo como texto (.txt o .csv)",
        en: "this is a web page or a formatted document; save it as plain text (.txt or .csv)",
    }
    file_is_json() {
        es: "este JSON es de otro programa o de otra cosa, o está dañado; \
             solo se lee el que escribe «show --json»: dale esa forma, o usa texto",
        en: "this JSON is of another program or another thing, or is damaged; \
             only what 'show --json' prints is read: give it that form, or use plain text",
    }
}

// Board files.
messages! {
    board_file_empty() {
        es: "el archivo está vacío o solo tiene comentarios: no hay ningún tablero",
        en: "the file is empty or has only comments: there is no board in it",
    }
    board_file_too_long(limit: Square) {
        es: "el archivo es demasiado largo para un tablero, cuyo límite es de {limit} casillas",
        en: "the file is too long for a board, whose limit is {limit} squares",
    }
    board_file_ends_missing() {
        es: "faltan la salida y la casilla final, que van en la primera línea: <7,0>,<0,0> o 1,64",
        en: "the start and the final square are missing; they go on the first line: <7,0>,<0,0> or 1,64",
    }
    board_file_ends_count(found: usize) {
        es: "en la primera línea van dos posiciones, la salida y la casilla final, y hay {found}{}"
            [if found % 2 == 1 { ", un número impar" } else { "" }],
        en: "the first line takes two positions, the start and the final square, and has {found}{}"
            [if found % 2 == 1 { ", an odd count" } else { "" }],
    }
    board_file_not_the_ends(start: Square, goal: Square) {
        es: "los saltos no caben en un tablero de {start} a {goal}: parece que falta \
             la primera línea, con la salida y la casilla final; añade una como 1,100",
        en: "the jumps do not fit a board from {start} to {goal}: the first line, with the start \
             and the final square, seems to be missing; add one such as 1,100",
    }
    board_file_several() {
        es: "el archivo contiene varios tableros; guarda cada uno en su propio archivo",
        en: "the file holds several boards; save each in a file of its own",
    }
    board_file_only_a_drawing() {
        es: "el dibujo no dice adónde lleva cada salto; usa todo lo que escribe «snakes show»",
        en: "the drawing does not say where each jump leads; use all that 'snakes show' prints",
    }
    board_file_count_expected() {
        es: "el archivo empieza con una cantidad de saltos, y aquí debería ir otra cantidad; \
             corrígelas, o pon en la primera línea la salida y la casilla final, como 1,100",
        en: "the file opens with a count of jumps, so another count belongs here; \
             mend the counts, or put the start and the final square on the first line, as 1,100",
    }
    board_file_wrong_count(stated: usize, found: usize) {
        es: "anuncia {}, pero tras {found} no sigue; corrige la cantidad, \
             o pon en la primera línea la salida y la casilla final, como 1,100"
            [count(stated, "salto", "saltos")],
        en: "it announces {}, but they stop after {found}; mend the count, \
             or put the start and the final square on the first line, as 1,100"
            [count(stated, "jump", "jumps")],
    }
    board_file_counted(start: Square, goal: Square) {
        es: "el archivo da cantidades y saltos, sin los extremos: el tablero se toma de {start} a {goal}",
        en: "the file gives counts and jumps, but no ends: the board is taken to run from {start} to {goal}",
    }
    board_file_label() {
        es: "se omite una etiqueta que no se entiende del todo",
        en: "a label that is not fully understood is passed over",
    }
    board_file_ends() {
        es: "se lee como la salida y la casilla final; si es un salto, pon encima una línea como 1,100",
        en: "read as the start and the final square; if it is a jump, put a line such as 1,100 above it",
    }
    board_file_like_ends() {
        es: "se lee como una escalera; si aquí empieza otro tablero, guárdalo en su propio archivo",
        en: "read as a ladder; if another board begins here, save it in a file of its own",
    }
    board_file_counts() {
        es: "se lee como las cantidades de saltos de las dos líneas siguientes, no como un salto",
        en: "read as the counts of the jumps on the next two lines, and not as a jump",
    }
    board_file_direction() {
        es: "desde aquí, un salto que baja se toma por serpiente y uno que sube, por escalera; \
             para que se compruebe, escribe delante «Serpientes:» o «Escaleras:»",
        en: "from here, a jump down is taken for a snake and a jump up for a ladder; \
             to have that checked, write 'Snakes:' or 'Ladders:' in front",
    }
    board_file_pairs() {
        es: "las posiciones se leen de dos en dos, aunque los separadores las agrupan de otro modo",
        en: "the positions are read two at a time, though the separators group them otherwise",
    }
    board_file_players() {
        es: "desde aquí vienen los jugadores, que se omiten",
        en: "the players come from here on, and are skipped",
    }
    board_file_not_a_square() {
        es: "no es un número de casilla",
        en: "this is not a square number",
    }
    board_file_not_a_position() {
        es: "no es una posición <fila,columna>, que es la notación de la primera línea",
        en: "this is not a position <row,column>, which is the notation of the first line",
    }
    board_file_off_the_grid() {
        es: "la posición está fuera del tablero: las filas y las columnas van de 0 a 7",
        en: "the position is off the board: rows and columns run from 0 to 7",
    }
    board_file_no_such_square(limit: Square) {
        es: "la casilla está fuera del tablero: los números van de 0 al límite de {limit}",
        en: "the square is off the board: numbers run from 0 to the limit of {limit}",
    }
    board_file_unpaired(square: Option<Square>) {
        es: "la línea tiene un número impar de posiciones, y {} queda sin pareja"
            [square.map_or("esta".into(), |square| format!("la casilla {square}"))],
        en: "the line has an odd count of positions, and {} has no partner"
            [square.map_or("this one".into(), |square| format!("square {square}"))],
    }
    board_file_column_first() {
        es: "las posiciones se leen como <columna,fila>, porque como <fila,columna> no encajan",
        en: "the positions are read as <column,row>, because as <row,column> they do not fit",
    }
    board_file_swapped(snakes: u32, ladders: u32) {
        es: "las líneas {} y {} parecen intercambiadas: las serpientes suben y las escaleras bajan"
            [snakes.min(ladders), snakes.max(ladders)],
        en: "lines {} and {} look swapped: the snakes go up and the ladders go down"
            [snakes.min(ladders), snakes.max(ladders)],
    }
}

// Map files.
messages! {
    map_file_empty() {
        es: "el mapa está vacío: no hay ninguna fila de celdas",
        en: "the map is empty: there are no rows of cells",
    }
    map_file_several(maps: usize) {
        es: "el archivo contiene {maps} mapas",
        en: "the file holds {maps} maps",
    }
    map_file_wants_one(maps: usize) {
        es: "el archivo contiene {maps} mapas, y aquí hace falta uno solo",
        en: "the file holds {maps} maps, and only one can be used here",
    }
    map_file_joined(blocks: usize) {
        es: "los {blocks} bloques de filas se leen como un solo mapa; \
             si son varios, pon una línea «filas columnas» sobre cada uno",
        en: "the {blocks} blocks of rows are read as one map; \
             if they are several, put a line 'rows cols' above each",
    }
    map_file_empty_cells(size: Size) {
        es: "la hoja tiene celdas vacías, y se lee con {} y {}; \
             si no es así, escribe 0 en cada celda sin número"
            [count(size.rows, "fila", "filas"), count(size.cols, "columna", "columnas")],
        en: "the sheet has empty cells, and is read as {} and {}; \
             if that is wrong, write 0 in every cell without a number"
            [count(size.rows, "row", "rows"), count(size.cols, "column", "columns")],
    }
    map_file_header() {
        es: "se lee como el tamaño del mapa, no como su primera fila",
        en: "read as the size of the map, and not as its first row",
    }
    map_file_numbering() {
        es: "los números de las filas o de las columnas se omiten",
        en: "the numbers of the rows or of the columns are skipped",
    }
    map_file_loss() {
        es: "es una partida perdida: se lee el mapa que revela, o la posición antes de la explosión",
        en: "this is a lost game: what is read is the map that it reveals, \
             or the position before the explosion",
    }
    map_file_mine(cell: &str) {
        es: "no hay ninguna M ni *, así que cada «{cell}» se lee como una mina",
        en: "there is no M or *, so each '{cell}' is read as a mine",
    }
    map_file_unnumbered(at: Position) {
        es: "la celda de la fila {}, columna {} toca una mina y no lleva su número, aunque otras \
             sí; los números se calculan a partir de las minas" [at.row + 1, at.col + 1],
        en: "the cell at row {}, column {} touches a mine but lacks its number, though others have \
             theirs; the numbers are worked out from the mines" [at.row + 1, at.col + 1],
    }
    map_file_no_mines() {
        es: "hay números, pero ninguna mina: escribe cada mina como M o *",
        en: "there are numbers, but no mines: write each mine as M or *",
    }
    map_file_position_header() {
        es: "así empieza una posición (.mine): es una partida en curso, no un mapa",
        en: "this opens a position (.mine): it is a game in progress, not a map",
    }
    map_file_in_progress(at: Position, cell: &str) {
        es: "la «{cell}» de la fila {}, columna {} es una celda oculta o una bandera: \
             esto es una partida en curso, no un mapa" [at.row + 1, at.col + 1],
        en: "the '{cell}' at row {}, column {} is a hidden cell or a flag: \
             this is a game in progress, not a map" [at.row + 1, at.col + 1],
    }
    map_file_not_a_cell(at: Position, cell: &str) {
        es: "«{cell}», en la fila {}, columna {}, no es una celda: \
             una mina es M o *, y las demás son O, un punto o una cifra de 0 a 8"
            [at.row + 1, at.col + 1],
        en: "'{cell}' at row {}, column {} is not a cell: \
             a mine is M or *, and the rest are O, a dot or a digit from 0 to 8"
            [at.row + 1, at.col + 1],
    }
    map_file_not_a_row() {
        es: "no es una fila del mapa; un comentario empieza con # o //",
        en: "this is not a row of the map; a comment begins with # or //",
    }
    map_file_ragged(row: usize, found: usize, expected: usize) {
        es: "la fila {} tiene {} en vez de {expected}: {} la columna {}"
            [row + 1, count(found, "celda", "celdas"),
             if found < expected { "falta" } else { "sobra" }, found.min(expected) + 1],
        en: "row {} has {} instead of {expected}: column {} is {}"
            [row + 1, count(found, "cell", "cells"),
             found.min(expected) + 1, if found < expected { "missing" } else { "extra" }],
    }
    map_file_wrong_size(stated: Size, found: Size) {
        es: "la cabecera indica {} y {}, pero el mapa tiene {} y {}"
            [count(stated.rows, "fila", "filas"), count(stated.cols, "columna", "columnas"),
             count(found.rows, "fila", "filas"), count(found.cols, "columna", "columnas")],
        en: "the header says {} and {}, but the map has {} and {}"
            [count(stated.rows, "row", "rows"), count(stated.cols, "column", "columns"),
             count(found.rows, "row", "rows"), count(found.cols, "column", "columns")],
    }
    map_file_wrong_mines(stated: usize, found: usize) {
        es: "la cabecera indica {}, pero el mapa tiene {found}" [count(stated, "mina", "minas")],
        en: "the header says {}, but the map has {found}" [count(stated, "mine", "mines")],
    }
    map_file_column_numbers() {
        es: "los números de las columnas deben ir seguidos, desde el 1",
        en: "the column numbers must count up from 1",
    }
    map_file_row_number(expected: usize) {
        es: "aquí va la fila {expected}, con su número delante",
        en: "row {expected} belongs here, with its number in front",
    }
}

// Position files.
messages! {
    position_file_empty() {
        es: "el archivo está vacío o solo tiene comentarios: no hay ninguna posición",
        en: "the file is empty or has only comments: there is no position in it",
    }
    position_file_mines_needed() {
        es: "falta el número total de minas: indícalo con --mines",
        en: "the total number of mines is missing: give it with --mines",
    }
    position_file_mines_differ(stated: usize, given: usize) {
        es: "la cabecera indica {}, pero --mines indica {given}" [count(stated, "mina", "minas")],
        en: "the header says {}, but --mines says {given}" [count(stated, "mine", "mines")],
    }
    position_file_not_a_tile(at: Position, cell: &str) {
        es: "«{cell}», en la fila {}, columna {}, no es una celda: \
             una oculta es H, X, ? o #, una bandera es F, y las abiertas son O o una cifra de 0 a 8"
            [at.row + 1, at.col + 1],
        en: "'{cell}' at row {}, column {} is not a cell: \
             a hidden one is H, X, ? or #, a flag is F, and an open one is O or a digit from 0 to 8"
            [at.row + 1, at.col + 1],
    }
    position_file_shows_mine(at: Position, cell: &str) {
        es: "«{cell}», en la fila {}, columna {}, es una mina a la vista: \
             esto es un mapa o una partida perdida, no una partida en curso"
            [at.row + 1, at.col + 1],
        en: "'{cell}' at row {}, column {} is a mine in plain view: \
             this is a map or a lost game, not a game in progress" [at.row + 1, at.col + 1],
    }
    position_file_hidden_signs() {
        es: "las celdas ocultas llevan signos distintos: cada H, X, ? y # se lee como una",
        en: "the hidden cells have different signs: each H, X, ? and # is read as one",
    }
    position_file_outside() {
        es: "la línea queda fuera de toda posición: cada una es una cabecera \
             COLUMNASxFILASxMINAS y tantas filas como esta indica",
        en: "the line is outside any position: each is a header \
             COLSxROWSxMINES and as many rows as that says",
    }
    position_file_several(positions: usize) {
        es: "el archivo contiene {positions} posiciones",
        en: "the file holds {positions} positions",
    }
    position_file_joined(blocks: usize) {
        es: "los {blocks} bloques de filas se leen como una sola posición; \
             si son varias, pon una línea COLUMNASxFILASxMINAS sobre cada una",
        en: "the {blocks} blocks of rows are read as one position; \
             if they are several, put a line COLSxROWSxMINES above each",
    }
}

// The built-in boards and maps.
messages! {
    about_exercise_board() {
        es: "el del ejercicio, de 64 casillas",
        en: "the exercise's own, of 64 squares",
    }
    about_classic_board() {
        es: "el de toda la vida, de 100 casillas",
        en: "the traditional one, of 100 squares",
    }
    about_kids_board() {
        es: "para los más pequeños, de 24 casillas",
        en: "for small children, of 24 squares",
    }
    about_exercise_map() {
        es: "10×10, como el ejemplo del ejercicio: empieza por [03:09]",
        en: "10×10, like the exercise's example: begin at [03:09]",
    }
    about_first_map() {
        es: "5×5, para aprender: empieza por [01:05]",
        en: "5×5, to learn on: begin at [01:05]",
    }
    about_islands_map() {
        es: "9×12, islas en mar abierto: empieza por [05:06]",
        en: "9×12, islands in an open sea: begin at [05:06]",
    }
    about_heart_map() {
        es: "9×11, con un dibujo escondido: empieza por [01:01]",
        en: "9×11, with a hidden picture: begin at [01:01]",
    }
}

impl Localized for FileError {
    fn text(&self, lang: Lang) -> String {
        let file = printable(&self.file);
        let causes = self.causes.iter().map(|Cause { place, problem }| match place {
            Some((line, text)) => {
                format!(
                    "{file}, {}: {}",
                    lang.file_line(*line, &printable(text)),
                    problem.text(lang)
                )
            }
            None => format!("{file}: {}", problem.text(lang)),
        });
        let more = (self.unlisted > 0).then(|| lang.file_more_faults(self.unlisted));
        let remarks = self.remarks.iter().map(|remark| remark.text(lang));
        let notes = more.into_iter().chain(remarks).map(|note| format!("{file}: {note}"));
        causes.chain(notes).collect::<Vec<_>>().join("\n")
    }
}

impl Localized for Notice {
    fn text(&self, lang: Lang) -> String {
        format!("{}: {}", printable(&self.file), self.remark.text(lang))
    }
}

impl Localized for Remark {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::Doubt(line, ref text, doubt) => doubt.about(line, &printable(text), lang),
            Self::Counted(start, goal) => lang.board_file_counted(start, goal),
            Self::EmptyCells(size) => lang.map_file_empty_cells(size),
            Self::HiddenSigns => lang.position_file_hidden_signs(),
            Self::ColumnFirst => lang.board_file_column_first(),
            Self::Swapped { snakes, ladders } => lang.board_file_swapped(snakes, ladders),
            Self::SeveralMaps(maps) => lang.map_file_several(maps),
            Self::JoinedBlocks(blocks) => lang.map_file_joined(blocks),
            Self::SeveralPositions(positions) => lang.position_file_several(positions),
            Self::JoinedPosition(blocks) => lang.position_file_joined(blocks),
        }
    }
}

impl Doubt {
    fn about(self, line: u32, text: &str, lang: Lang) -> String {
        let role = match self {
            Self::Title => return lang.file_title_skipped(line, text),
            Self::TextAround => lang.file_text_around(),
            Self::Comment => lang.file_comment_skipped(),
            Self::Label => lang.board_file_label(),
            Self::Ends => lang.board_file_ends(),
            Self::LikeEnds => lang.board_file_like_ends(),
            Self::Counts => lang.board_file_counts(),
            Self::Direction => lang.board_file_direction(),
            Self::Pairs => lang.board_file_pairs(),
            Self::Header => lang.map_file_header(),
            Self::Numbering => lang.map_file_numbering(),
            Self::Loss => lang.map_file_loss(),
            Self::Mine(cell) => lang.map_file_mine(&cell.to_string()),
            Self::Unnumbered(at) => lang.map_file_unnumbered(at),
            Self::Players => lang.board_file_players(),
        };
        format!("{}: {role}", lang.file_line(line, text))
    }
}

impl Localized for Problem {
    fn text(&self, lang: Lang) -> String {
        let shown = |cell: char| printable(&cell.to_string());
        match *self {
            Self::Missing => lang.file_missing(),
            Self::Folder => lang.file_is_folder(),
            Self::Forbidden => lang.file_forbidden(),
            Self::Unreadable(ref reason) => lang.file_unreadable(&printable(reason)),
            Self::TooLarge => lang.file_too_large(Source::MAX_BYTES >> 20),
            Self::NotText => lang.file_not_text(),
            Self::Special(ref problem) => problem.text(lang),
            Self::Foreign(Foreign::Link) => lang.file_is_link(),
            Self::Foreign(Foreign::Tatham) => lang.file_is_tatham(),
            Self::Foreign(Foreign::Record) => lang.file_is_record(),
            Self::Foreign(Foreign::Markup) => lang.file_is_markup(),
            Self::Foreign(Foreign::Json) => lang.file_is_json(),
            Self::NotTheEnds(start, goal) => lang.board_file_not_the_ends(start, goal),
            Self::SeveralBoards => lang.board_file_several(),
            Self::OnlyADrawing => lang.board_file_only_a_drawing(),
            Self::CountExpected => lang.board_file_count_expected(),
            Self::WrongCount { stated, found } => lang.board_file_wrong_count(stated, found),
            Self::NoBoard => lang.board_file_empty(),
            Self::TooLongForABoard => lang.board_file_too_long(Square::MAX),
            Self::EndsMissing => lang.board_file_ends_missing(),
            Self::EndsCount(found) => lang.board_file_ends_count(found),
            Self::NotASquare => lang.board_file_not_a_square(),
            Self::NotAPosition => lang.board_file_not_a_position(),
            Self::OffTheGrid => lang.board_file_off_the_grid(),
            Self::NoSuchSquare => lang.board_file_no_such_square(Square::MAX),
            Self::Unpaired(square) => lang.board_file_unpaired(square),
            Self::Board(ref fault) => fault.text(lang),
            Self::NoMines => lang.map_file_no_mines(),
            Self::NoMap => lang.map_file_empty(),
            Self::SeveralMaps(maps) => lang.map_file_wants_one(maps),
            Self::PositionHeader => lang.map_file_position_header(),
            Self::InProgress(at, cell) => lang.map_file_in_progress(at, &shown(cell)),
            Self::NotACell(at, cell) => lang.map_file_not_a_cell(at, &shown(cell)),
            Self::NotARow => lang.map_file_not_a_row(),
            Self::Ragged { row, found, expected } => lang.map_file_ragged(row, found, expected),
            Self::WrongSize { stated, found } => lang.map_file_wrong_size(stated, found),
            Self::WrongMines { stated, found } => lang.map_file_wrong_mines(stated, found),
            Self::ColumnNumbers => lang.map_file_column_numbers(),
            Self::RowNumber(expected) => lang.map_file_row_number(expected),
            Self::Map(error) => error.text(lang),
            Self::NoPosition => lang.position_file_empty(),
            Self::MinesNeeded => lang.position_file_mines_needed(),
            Self::MinesDiffer { stated, given } => lang.position_file_mines_differ(stated, given),
            Self::NotATile(at, cell) => lang.position_file_not_a_tile(at, &shown(cell)),
            Self::ShowsMine(at, cell) => lang.position_file_shows_mine(at, &shown(cell)),
            Self::OutsidePosition => lang.position_file_outside(),
        }
    }
}
