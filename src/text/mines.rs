//! Buscaminas: its narration and its menu.

use super::{Lang, Localized, count};
use crate::engine::{Position, Size};
use crate::mines::{Level, MapPlan, Refusal, Start};

english_errors!(Refusal);

// Narration
messages! {
    mines_title() { es: "Buscaminas", en: "Minesweeper", }
    map_summary(plan: MapPlan) {
        es: "Mapa de {}×{} con {}." [plan.size().rows, plan.size().cols, count(plan.mines(), "mina", "minas")],
        en: "Map of {}×{} with {}." [plan.size().rows, plan.size().cols, count(plan.mines(), "mine", "mines")],
    }
    map_difficulty(bbbv: usize, openings: usize) {
        es: "3BV: {bbbv}. Aperturas: {openings}.",
        en: "3BV: {bbbv}. Openings: {openings}.",
    }
    how_to_open() {
        es: "«3 9» abre la fila 3, columna 9; «f 3 9» pone ahí una bandera.",
        en: "'3 9' opens row 3, column 9; 'f 3 9' puts a flag there.",
    }
    ask_cell() { es: "Celda [fila:columna]:", en: "Cell [row:column]:", }
    type_a_cell(size: Size) {
        es: "Escribe la fila (1 a {}) y la columna (1 a {}), como «1 1» o «[01:01]»; o escribe «ayuda»."
            [size.rows, size.cols],
        en: "Type the row (1 to {}) and the column (1 to {}), such as '1 1' or '[01:01]'; or type 'help'."
            [size.rows, size.cols],
    }
    mines_left(mines: i64) { es: "Minas restantes: {mines}", en: "Mines left: {mines}", }
    loss_legend() {
        es: "* mina que explotó   M mina   F bandera correcta   ! bandera equivocada",
        en: "* mine that went off   M mine   F right flag   ! wrong flag",
    }
    laid_without_guesses() {
        es: "Este mapa se resuelve solo con lógica.",
        en: "This map can be cleared by logic alone.",
    }
    opened(at: Position, cells: usize) {
        es: "{at} descubre {}." [count(cells, "celda", "celdas")],
        en: "{at} opens {}." [count(cells, "cell", "cells")],
    }
    flagged(at: Position) { es: "Bandera puesta en {at}.", en: "Flag put on {at}.", }
    unflagged(at: Position) { es: "Bandera quitada de {at}.", en: "Flag taken off {at}.", }
    stepped_on(mine: Position) { es: "En {mine} había una mina.", en: "There was a mine at {mine}.", }
    misled_by(number: Position, mine: Position, flags: &[Position]) {
        es: "Abrir alrededor de {number} destapó la mina de {mine}. {} {}."
            [if flags.len() == 1 { "Bandera equivocada:" } else { "Banderas equivocadas:" }, Lang::Es.list(flags)],
        en: "Opening around {number} uncovered the mine at {mine}. {} {}."
            [if flags.len() == 1 { "Wrong flag:" } else { "Wrong flags:" }, Lang::En.list(flags)],
    }
    exploded() { es: "¡Has explotado una mina! ¡Perdiste!", en: "You set off a mine! You lost!", }
    cleared() {
        es: "Descubriste todas las celdas sin explotar una mina. ¡Felicitaciones!",
        en: "You uncovered every cell without setting off a mine. Congratulations!",
    }
    time_and_bbbv(seconds: u64, bbbv: usize) {
        es: "Tiempo: {seconds} s. 3BV (las jugadas mínimas para despejar el mapa): {bbbv}.",
        en: "Time: {seconds} s. 3BV (the fewest moves that clear the map): {bbbv}.",
    }
    mines_help() {
        es: "- 3 9: abre la fila 3, columna 9. También valen [03:09], 03:09 y 3,9.\n\
             - f 3 9: pone o quita una bandera.\n\
             - Abrir un número que ya tiene todas sus banderas abre sus otras vecinas.\n\
             - pista: dice qué celda abrir, y por qué.\n\
             - probabilidades: muestra el riesgo de cada celda.\n\
             - adivinar: solo dice si hace falta adivinar, sin desvelar nada.\n\
             - Con cualquiera de esas tres ayudas, la partida no cuenta para el ranking.",
        en: "- 3 9: opens row 3, column 9. [03:09], 03:09 and 3,9 work too.\n\
             - f 3 9: puts a flag, or takes it off.\n\
             - Opening a number that has all its flags opens its other neighbours.\n\
             - hint: says which cell to open, and why.\n\
             - odds: shows each cell's risk.\n\
             - guess: only says whether you must guess, and gives nothing away.\n\
             - With any of those three, the game no longer counts for the ranking.",
    }
}

// Refusals
messages! {
    cell_off_the_map(at: Position, size: Size) {
        es: "{at} está fuera del mapa: las filas van de 1 a {} y las columnas de 1 a {}." [size.rows, size.cols],
        en: "{at} is off the map: rows run from 1 to {} and columns from 1 to {}." [size.rows, size.cols],
    }
    cell_is_flagged(at: Position) {
        es: "{at} tiene una bandera. Para abrirla, quítala antes con «f {} {}»." [at.row + 1, at.col + 1],
        en: "{at} has a flag. To open it, first take that off with 'f {} {}'." [at.row + 1, at.col + 1],
    }
    cell_is_open(at: Position) { es: "{at} ya está abierta.", en: "{at} is already open.", }
    flags_differ(at: Position, number: u8, flags: usize) {
        es: "{at} ya está abierta. Para abrir sus vecinas necesita {} alrededor, y tiene {flags}."
            [count(number, "bandera", "banderas")],
        en: "{at} is already open. To open its neighbours it needs {} around it, and it has {flags}."
            [count(number, "flag", "flags")],
    }
    no_map_found(at: Position) {
        es: "No se encontró ningún mapa que se resuelva sin adivinar.\nPara jugar uno normal, escribe «normal {} {}»."
            [at.row + 1, at.col + 1],
        en: "No map was found that needs no guess.\nTo play an ordinary one, type 'ordinary {} {}'."
            [at.row + 1, at.col + 1],
    }
    move_has_wrong_map() {
        es: "Solo la primera apertura lleva el mapa, con el tamaño y las minas de la partida.",
        en: "The first opening, and no other, carries the map, with the game's size and mines.",
    }
}

// Menu
messages! {
    start_game_entry() { es: "Empezar juego", en: "Start game", }
    level_title() { es: "Nivel", en: "Level", }
    level_entry(level: &str) { es: "Nivel: {level}", en: "Level: {level}", }
    level_line(level: &str, plan: MapPlan) {
        es: "{level}: {}×{}, {} minas" [plan.size().rows, plan.size().cols, plan.mines()],
        en: "{level}: {}×{}, {} mines" [plan.size().rows, plan.size().cols, plan.mines()],
    }
    custom_level() { es: "personalizado", en: "custom", }
    loaded_map(name: &str) { es: "mapa cargado ({name})", en: "loaded map ({name})", }
    size_entry(size: Size) {
        es: "Tamaño del mapa: {}×{}" [size.rows, size.cols],
        en: "Map size: {}×{}" [size.rows, size.cols],
    }
    mines_entry(mines: usize) { es: "Número de minas: {mines}", en: "Number of mines: {mines}", }
    load_map_entry() { es: "Cargar un mapa", en: "Load a map", }
    player_entry(name: &str) { es: "Tu nombre: {name}", en: "Your name: {name}", }
    more_entry() { es: "Más opciones y herramientas", en: "More options and tools", }
    more_title() { es: "Opciones y herramientas", en: "Options and tools", }
    top_three_and_times_entry() { es: "Los tres mejores y los mejores tiempos", en: "Top three and best times", }
    ask_rows() { es: "Filas", en: "Rows", }
    ask_cols() { es: "Columnas", en: "Columns", }
    ask_mines() { es: "Minas", en: "Mines", }
    start_rule_title() { es: "Primera apertura", en: "First opening", }
    start_rule_entry(rule: &str) { es: "Primera apertura: {rule}", en: "First opening: {rule}", }
    see_map_entry() { es: "Ver un mapa destapado", en: "See a map face up", }
    make_map_entry() { es: "Generar un mapa y guardarlo", en: "Generate a map and save it", }
    default_map_file() { es: "mi-mapa.txt", en: "my-map.txt", }
}

impl Localized for Level {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Beginner => lang.pick("principiante", "beginner"),
            Self::Intermediate => lang.pick("intermedio", "intermediate"),
            Self::Expert => lang.pick("experto", "expert"),
        }
        .to_owned()
    }
}

impl Localized for Start {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Opening => {
                lang.pick("sin minas en la celda ni alrededor", "no mine in the cell or around it")
            }
            Self::Safe => lang.pick("sin mina en la celda", "no mine in the cell"),
            Self::Any => {
                lang.pick("puede perder, como en el ejercicio", "it can lose, as in the exercise")
            }
        }
        .to_owned()
    }
}

impl Localized for Refusal {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::Outside(at, size) => lang.cell_off_the_map(at, size),
            Self::Flagged(at) => lang.cell_is_flagged(at),
            Self::AlreadyOpen(at) => lang.cell_is_open(at),
            Self::FlagsDiffer { at, number, flags } => lang.flags_differ(at, number, flags),
            Self::NoMap(at) => lang.no_map_found(at),
            Self::WrongMap => lang.move_has_wrong_map(),
            Self::GameOver => lang.game_is_over(),
        }
    }
}
