//! Why a file is refused, or what was guessed in order to read it, in both languages.

use crate::app::text::{Lang, Localized, count, messages};
use crate::engine::{Position, Size};
use crate::mines::{MapError, MapPlan};
use crate::snakes::{BoardFault, BoardFaults, Jump, JumpKind, Snakes, Square, StartError, ranges};

// Any file
messages! {
    quoted_line(file: &str, number: u32, text: &str) {
        es: "{file}, línea {number}: «{text}»",
        en: "{file}, line {number}: '{text}'",
    }
    file_is_empty() {
        es: "el archivo está vacío o solo tiene comentarios",
        en: "the file is empty or has only comments",
    }
    file_begins_empty() {
        es: "el archivo empieza con demasiados comentarios o líneas en blanco",
        en: "the file begins with too many comments or blank lines",
    }
    is_a_link() {
        es: "es un enlace, y no se abre; copia en un archivo de texto lo que muestra la página",
        en: "this is a link, which is not opened; copy what the page shows into a text file",
    }
    is_a_tatham_game() {
        es: "es una partida de los puzles de Simon Tatham, que no se lee; escribe sus filas",
        en: "this is a game of Simon Tatham's puzzles, which is not read; write out its rows",
    }
    is_a_record() {
        es: "es el registro de una partida; ábrelo con «ludoteca replay» o «ludoteca resume»",
        en: "this is the record of a game; open it with 'ludoteca replay' or 'ludoteca resume'",
    }
    is_a_web_page() {
        es: "es una página web o un documento con formato; guárdalo como texto (.txt o .csv)",
        en: "this is a web page or a formatted document; save it as plain text (.txt or .csv)",
    }
    is_other_json() {
        es: "este JSON no es como el que escribe «show --json»; dale esa forma, o usa texto",
        en: "this JSON is not what 'show --json' prints; give it that form, or use plain text",
    }
    title_skipped() { es: "se omite: parece un título", en: "skipped: it looks like a title", }
    text_around_skipped() {
        es: "desde aquí se omite el texto que rodea lo dibujado",
        en: "from here, the text around what is drawn is skipped",
    }
    comment_skipped() {
        es: "lo que sigue a # se omite como comentario, aunque podría ser un dato",
        en: "what follows the # is skipped as a comment, though it could be data",
    }
}

// Boards
messages! {
    form_of_a_board() {
        es: "Un tablero tiene tres líneas: la salida y la meta (1,64), las serpientes (31,3|41,22) y las escaleras (8,39)",
        en: "A board has three lines: the start and the goal (1,64), the snakes (31,3|41,22) and the ladders (8,39)",
    }
    too_long_for_a_board() {
        es: "el archivo es demasiado largo para un tablero. {}" [Self::Es.form_of_a_board()],
        en: "the file is too long for a board. {}" [Self::En.form_of_a_board()],
    }
    not_the_ends() {
        es: "esta línea no se entiende como la salida y la meta. {}" [Self::Es.form_of_a_board()],
        en: "this line is not understood as the start and the goal. {}" [Self::En.form_of_a_board()],
    }
    counts_do_not_fit() {
        es: "no es la salida y la meta, ni una cantidad de saltos que cuadre con lo que sigue. {}" [Self::Es.form_of_a_board()],
        en: "this is neither the start and the goal, nor a count that fits the lines below. {}" [Self::En.form_of_a_board()],
    }
    not_a_square() {
        es: "no es un número de casilla. {}" [Self::Es.form_of_a_board()],
        en: "this is not a square number. {}" [Self::En.form_of_a_board()],
    }
    ends_missing(ends: &str) {
        es: "parece que falta la primera línea, con la salida y la meta; añade encima de esta una como {ends}",
        en: "the first line, with the start and the goal, seems to be missing; add one such as {ends} above this line",
    }
    odd_count_of_ends(found: usize) {
        es: "en la primera línea van dos posiciones, la salida y la meta, y hay {found}, un número impar",
        en: "the first line takes two positions, the start and the goal, and has {found}, an odd count",
    }
    several_boards() {
        es: "el archivo contiene varios tableros; guarda cada uno en su propio archivo",
        en: "the file holds several boards; save each in a file of its own",
    }
    only_a_drawing() {
        es: "el dibujo no dice adónde lleva cada salto; usa todo lo que escribe «snakes show»",
        en: "the drawing does not say where each jump leads; use all that 'snakes show' prints",
    }
    not_a_position() {
        es: "no es una posición <fila,columna>, que es la notación de la primera línea",
        en: "this is not a position <row,column>, which is the notation of the first line",
    }
    position_off_the_board() {
        es: "la posición está fuera del tablero: las filas y las columnas van de 0 a 7",
        en: "the position is off the board: rows and columns run from 0 to 7",
    }
    square_past_limit() {
        es: "la casilla está fuera del tablero: los números van de 0 al límite de {}" [Square::MAX],
        en: "the square is off the board: numbers run from 0 to the limit of {}" [Square::MAX],
    }
    unpaired_square(square: Square) {
        es: "la línea tiene un número impar de posiciones, y la casilla {square} queda sin pareja",
        en: "the line has an odd count of positions, and square {square} has no partner",
    }
    more_faults(more: usize) {
        es: "y {} más" [count(more, "error", "errores")],
        en: "and {}" [count(more, "more fault", "more faults")],
    }
    lines_look_swapped(first: u32, second: u32) {
        es: "las líneas {first} y {second} parecen intercambiadas: las serpientes suben y las escaleras bajan",
        en: "lines {first} and {second} look swapped: the snakes go up and the ladders go down",
    }
    label_skipped() {
        es: "se omite una etiqueta que no se entiende del todo",
        en: "a label that is not fully understood is skipped",
    }
    read_as_the_ends() {
        es: "se lee como la salida y la meta, y no como un salto",
        en: "read as the start and the goal, and not as a jump",
    }
    read_as_a_ladder() {
        es: "se lee como una escalera; si aquí empieza otro tablero, guárdalo aparte",
        en: "read as a ladder; if another board begins here, save it in a file of its own",
    }
    read_as_counts() {
        es: "se lee como las cantidades de saltos de las dos líneas siguientes",
        en: "read as the counts of the jumps on the next two lines",
    }
    read_in_pairs() {
        es: "las posiciones se leen de dos en dos, aunque están agrupadas de otro modo",
        en: "the positions are read two at a time, though they are grouped otherwise",
    }
    read_column_first() {
        es: "las posiciones se leen como <columna,fila>, porque como <fila,columna> no encajan",
        en: "the positions are read as <column,row>, because as <row,column> they do not fit",
    }
    players_skipped() {
        es: "desde aquí vienen los jugadores, que se omiten",
        en: "the players come from here on, and are skipped",
    }
    direction_decides() {
        es: "desde aquí, un salto que baja se toma por serpiente y uno que sube, por escalera; \
             para que se compruebe, escribe delante «Serpientes:» o «Escaleras:»",
        en: "from here, a jump down is taken for a snake and a jump up for a ladder; \
             to have that checked, write 'Snakes:' or 'Ladders:' in front",
    }
    counted_board(start: Square, goal: Square) {
        es: "el archivo da cantidades y saltos, sin los extremos: el tablero se toma de {start} a {goal}",
        en: "the file gives counts and jumps, but no ends: the board is taken to run from {start} to {goal}",
    }
}

// Maps and positions
messages! {
    form_of_a_grid() {
        es: "Se espera una cuadrícula de hasta {0}×{0}, con una línea por fila, como M1O en un mapa o X1O en una partida en curso" [MapPlan::MAX_SIDE],
        en: "A grid of up to {0}×{0} is expected, with a line for each row, such as M1O in a map or X1O in a game in progress" [MapPlan::MAX_SIDE],
    }
    not_a_row() {
        es: "no es una fila de celdas. {}" [Self::Es.form_of_a_grid()],
        en: "this is not a row of cells. {}" [Self::En.form_of_a_grid()],
    }
    rows_missing() {
        es: "faltan las filas. {}" [Self::Es.form_of_a_grid()],
        en: "the rows are missing. {}" [Self::En.form_of_a_grid()],
    }
    numbers_without_mines() {
        es: "hay números, pero ninguna mina. {}" [Self::Es.form_of_a_grid()],
        en: "there are numbers, but no mines. {}" [Self::En.form_of_a_grid()],
    }
    row_and_column(at: Position) { es: "fila {}, columna {}" [at.row + 1, at.col + 1], en: "row {}, column {}" [at.row + 1, at.col + 1], }
    rows_and_columns(size: Size) {
        es: "{} y {}" [count(size.rows, "fila", "filas"), count(size.cols, "columna", "columnas")],
        en: "{} and {}" [count(size.rows, "row", "rows"), count(size.cols, "column", "columns")],
    }
    grid_past_limit(limit: usize) {
        es: "la cuadrícula es demasiado grande: las filas y las columnas van de 1 a {limit}",
        en: "the grid is too large: rows and columns run from 1 to {limit}",
    }
    short_row(row: usize, found: usize, cols: usize) {
        es: "la fila {row} tiene {} en vez de {cols}: falta la columna {}" [count(found, "celda", "celdas"), found + 1],
        en: "row {row} has {} instead of {cols}: column {} is missing" [count(found, "cell", "cells"), found + 1],
    }
    long_row(row: usize, found: usize, cols: usize) {
        es: "la fila {row} tiene {found} celdas en vez de {cols}: sobra la columna {}" [cols + 1],
        en: "row {row} has {found} cells instead of {cols}: column {} is extra" [cols + 1],
    }
    header_size_differs(stated: Size, found: Size) {
        es: "la cabecera indica {}, pero el mapa tiene {}" [Self::Es.rows_and_columns(stated), Self::Es.rows_and_columns(found)],
        en: "the header says {}, but the map has {}" [Self::En.rows_and_columns(stated), Self::En.rows_and_columns(found)],
    }
    header_mines_differ(stated: usize, found: usize) {
        es: "la cabecera indica {}, pero el mapa tiene {found}" [count(stated, "mina", "minas")],
        en: "the header says {}, but the map has {found}" [count(stated, "mine", "mines")],
    }
    given_mines_differ(stated: usize, given: usize) {
        es: "la cabecera indica {}, pero --mines indica {given}" [count(stated, "mina", "minas")],
        en: "the header says {}, but --mines says {given}" [count(stated, "mine", "mines")],
    }
    mine_count_needed() {
        es: "falta el número total de minas: indícalo con --mines",
        en: "the total number of mines is missing: give it with --mines",
    }
    bad_column_numbers() {
        es: "los números de las columnas deben ir seguidos, desde el 1",
        en: "the column numbers must count up from 1",
    }
    row_belongs_here(row: usize) {
        es: "aquí va la fila {row}, con su número delante",
        en: "row {row} belongs here, with its number in front",
    }
    not_a_map_cell(at: Position, cell: &str) {
        es: "«{cell}», en la {}, no es una celda: una mina es M o *, y las demás son O, un punto o una cifra de 0 a 8" [Self::Es.row_and_column(at)],
        en: "'{cell}' at {} is not a cell: a mine is M or *, and the rest are O, a dot or a digit from 0 to 8" [Self::En.row_and_column(at)],
    }
    hidden_in_map(at: Position, cell: &str) {
        es: "la «{cell}» de la {} es una celda oculta o una bandera: esto es una partida en curso, no un mapa" [Self::Es.row_and_column(at)],
        en: "the '{cell}' at {} is a hidden cell or a flag: this is a game in progress, not a map" [Self::En.row_and_column(at)],
    }
    not_a_tile(at: Position, cell: &str) {
        es: "«{cell}», en la {}, no es una celda de una partida en curso: una oculta es H, X, ? o #, \
             una bandera es F, y las abiertas son O o una cifra de 0 a 8" [Self::Es.row_and_column(at)],
        en: "'{cell}' at {} is not a cell of a game in progress: a hidden one is H, X, ? or #, \
             a flag is F, and an open one is O or a digit from 0 to 8" [Self::En.row_and_column(at)],
    }
    opens_a_position() {
        es: "así empieza una posición (.mine): es una partida en curso, no un mapa",
        en: "this opens a position (.mine): it is a game in progress, not a map",
    }
    outside_position() {
        es: "la línea queda fuera de toda posición: cada una es una cabecera COLUMNASxFILASxMINAS y tantas filas como esta indica",
        en: "the line is outside any position: each is a header COLSxROWSxMINES and as many rows as that says",
    }
    only_one_map(maps: usize) {
        es: "el archivo contiene {maps} mapas, y aquí hace falta uno solo",
        en: "the file holds {maps} maps, and only one can be used here",
    }
    only_bad_maps(maps: usize) {
        es: "ninguno de los primeros {maps} mapas es válido, así que no se lee el resto",
        en: "none of the first {maps} maps is valid, so the rest is not read",
    }
    read_as_the_size() {
        es: "se lee como el tamaño del mapa, no como su primera fila",
        en: "read as the size of the map, and not as its first row",
    }
    numbering_skipped() {
        es: "los números de las filas o de las columnas se omiten",
        en: "the numbers of the rows or of the columns are skipped",
    }
    read_lost_game() {
        es: "es una partida perdida: se lee su mapa, o la posición antes de la explosión",
        en: "this is a lost game: its map is read, or the position before the explosion",
    }
    mixed_hidden_signs() {
        es: "las celdas ocultas llevan signos distintos: cada H, X, ? y # se lee como una",
        en: "the hidden cells have different signs: each H, X, ? and # is read as one",
    }
    other_mine_sign(sign: &str) {
        es: "no hay ninguna M ni *, así que cada «{sign}» se lee como una mina",
        en: "there is no M or *, so each '{sign}' is read as a mine",
    }
    unnumbered_cell(at: Position) {
        es: "la celda de la {} toca una mina y no lleva su número, aunque otras sí; \
             los números se calculan a partir de las minas" [Self::Es.row_and_column(at)],
        en: "the cell at {} touches a mine but lacks its number, though others have theirs; \
             the numbers are worked out from the mines" [Self::En.row_and_column(at)],
    }
    sheet_with_empty_cells(size: Size) {
        es: "la hoja tiene celdas vacías, y se lee con {}; si no es así, escribe 0 en cada celda sin número" [Self::Es.rows_and_columns(size)],
        en: "the sheet has empty cells, and is read as {}; if that is wrong, write 0 in every cell without a number" [Self::En.rows_and_columns(size)],
    }
    joined_map(blocks: usize) {
        es: "los {blocks} bloques de filas se leen como un solo mapa; si son varios, pon una línea «filas columnas» sobre cada uno",
        en: "the {blocks} blocks of rows are read as one map; if they are several, put a line 'rows cols' above each",
    }
    joined_position(blocks: usize) {
        es: "los {blocks} bloques de filas se leen como una sola posición; si son varias, pon una línea COLUMNASxFILASxMINAS sobre cada una",
        en: "the {blocks} blocks of rows are read as one position; if they are several, put a line COLSxROWSxMINES above each",
    }
    file_holds_maps(maps: usize) { es: "el archivo contiene {maps} mapas", en: "the file holds {maps} maps", }
    file_holds_positions(positions: usize) { es: "el archivo contiene {positions} posiciones", en: "the file holds {positions} positions", }
}

// Ludoteca's own format
messages! {
    other_header() {
        es: "el archivo es de otro juego, o de una versión más reciente de Ludoteca",
        en: "the file is for another game, or from a newer version of Ludoteca",
    }
    data_above_header() { es: "los datos van debajo de la cabecera", en: "the data belongs below the header", }
    line_expected(example: &str) {
        es: "se esperaba una línea como «{example}», dentro de los límites del tablero",
        en: "a line such as '{example}' was expected, within the limits of the board",
    }
    already_given() { es: "eso ya se indicó antes", en: "that has already been given", }
    grid_too_small(cells: usize, goal: Square) {
        es: "la meta es la casilla {goal}, y en la cuadrícula solo caben {cells}",
        en: "the goal is square {goal}, and the grid has room for only {cells}",
    }
    unknown_cell(known: &str) {
        es: "este juego no tiene esa casilla; tiene {known}",
        en: "this game has no such cell; it has {known}",
    }
    cell_of_a_variant() {
        es: "esa casilla es de una variante: abre el archivo desde su juego",
        en: "that cell belongs to a variant: open the file from its own game",
    }
    map_of_a_variant() {
        es: "el mapa es de una variante: ábrelo desde su juego",
        en: "the map belongs to a variant: open it from its own game",
    }
    printed_variant() {
        es: "el tablero es de una variante, y así no está entero: guárdalo desde su juego",
        en: "the board belongs to a variant, and is not whole here: save it from its own game",
    }
}

// The Spanish for the errors of the core, which has the English.

impl Localized for Jump {
    fn text(&self, lang: Lang) -> String {
        match (lang, self.kind) {
            (Lang::En, _) => self.to_string(),
            (Lang::Es, JumpKind::Snake) => format!("la serpiente {}→{}", self.from, self.to),
            (Lang::Es, JumpKind::Ladder) => format!("la escalera {}→{}", self.from, self.to),
        }
    }
}

impl Localized for BoardFault {
    fn text(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        let the = |jump: &Jump| jump.text(lang);
        match self {
            Self::TooManySquares(goal) => {
                format!("la meta es la casilla {goal}, y el límite es de {} casillas", Square::MAX)
            }
            Self::StartNotBelowGoal(start, goal) => {
                format!("la salida ({start}) debe ser menor que la meta ({goal})")
            }
            Self::WrongWay(jump) => match jump.kind {
                JumpKind::Snake => format!("{} no baja, y una serpiente debe bajar", the(jump)),
                JumpKind::Ladder => format!("{} no sube, y una escalera debe subir", the(jump)),
            },
            Self::FromStart(jump) => format!("{} empieza en la casilla de salida", the(jump)),
            Self::FromGoal(jump) => format!("{} empieza en la meta", the(jump)),
            Self::Outside(jump) => {
                format!("{} queda fuera del tablero, que va de la salida a la meta", the(jump))
            }
            Self::SameSquare(first, second) => {
                format!("{} empieza en la misma casilla que {}", the(second), the(first))
            }
            Self::Loop(jumps) => {
                format!("{} forman un bucle sin fin", lang.list(jumps.iter().map(the)))
            }
            Self::CellOutside(square) => {
                format!("la casilla {square} no está entre la salida y la meta")
            }
            Self::Trap(squares) => {
                let noun = if squares.len() == 1 { "la casilla" } else { "las casillas" };
                let list = lang.list(ranges(squares));
                format!(
                    "con estas reglas, una ficha puede llegar a {noun} {list} y no terminar nunca"
                )
            }
            Self::Endless(square) => format!(
                "la casilla {square} forma parte de una cadena de casillas que no termina nunca"
            ),
            Self::BadPath => "el recorrido debe pasar una vez por cada casilla sin salirse de la \
                              cuadrícula, que tiene 4096 celdas como máximo"
                .into(),
        }
    }
}

impl Localized for BoardFaults {
    fn text(&self, lang: Lang) -> String {
        let lines: Vec<String> = self.0.iter().map(|fault| fault.text(lang)).collect();
        lines.join("\n")
    }
}

impl Localized for StartError {
    fn text(&self, lang: Lang) -> String {
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (Lang::Es, Self::Seats(seats)) => lang.wrong_seats(*seats, &(2..=Snakes::MAX_PLAYERS)),
            (Lang::Es, Self::Board(fault)) => fault.text(lang),
            (Lang::Es, Self::CustomSquares) => {
                "un tablero con casillas propias necesita `CustomSnakes::new`".to_owned()
            }
        }
    }
}

impl Localized for MapError {
    fn text(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        match *self {
            Self::Size(size) => format!(
                "un mapa de {}×{} no es posible: las filas y las columnas van de 1 a {}",
                size.rows,
                size.cols,
                MapPlan::MAX_SIDE
            ),
            Self::TooManyMines(mines, size) => format!(
                "en un mapa de {}×{} el máximo es de {}, no {mines}: debe quedar una celda sin mina",
                size.rows,
                size.cols,
                count(size.area().saturating_sub(1), "mina", "minas")
            ),
            Self::Outside(at) => format!("{at} está fuera del mapa"),
            Self::WrongNumber(at, actual) => format!(
                "el número de la fila {}, columna {} no coincide con el mapa: tiene {} alrededor",
                at.row + 1,
                at.col + 1,
                count(actual, "mina", "minas")
            ),
        }
    }
}
