//! The game's narration, rules and refusals, and whatever else several of its parts say.

use crate::app::analysis::{Impossible, Logic};
use crate::app::text::{Lang, Localized, count, english_errors, messages};
use crate::engine::{Position, Size};
use crate::mines::{Level, MapPlan, Refusal, Start};

// The rules
messages! {
    mines_rules() {
        es: "Abre todas las celdas sin mina. Si juegas escribiendo, una celda se nombra por fila y columna, desde 1: \
             «1 2» o «[01:02]». X es una celda oculta, y O una vacía. «f 1 2» pone o quita una bandera, F.\n\
             1. Un número dice cuántas minas hay en sus ocho vecinas.\n\
             2. Una celda vacía no tiene minas alrededor, y abre toda su zona, diagonales incluidas, hasta los números que la rodean.\n\
             3. Si abres una mina, pierdes. Ganas cuando solo quedan minas ocultas.\n\
             4. Las minas se colocan al azar en la primera apertura, que no se puede deshacer. Normalmente \
             dejan libres esa celda y sus vecinas; en Opciones puedes proteger solo la celda, o nada. Un mapa \
             cargado se juega tal cual.\n\
             5. Una bandera es solo una nota: no hace falta para ganar, y la celda no se \
             abre mientras la tenga.\n\
             6. Abrir un número con tantas banderas alrededor como su valor abre sus otras vecinas. Si una bandera \
             está mal, pierdes.\n\
             El reloj corre desde la primera apertura. No cuentan para el ranking las partidas con deshacer, pistas \
             o probabilidades. Los mejores tiempos son de mapas al azar de los tres niveles, sin semilla y jugados de una vez; \
             los mapas sin adivinar tienen los suyos, por dificultad. El 3BV son los clics necesarios para despejar el mapa, y la eficiencia, \
             el 3BV resuelto entre todos los clics, sirvan o no. En pantalla completa, cambiar de partida con «n» tras abrir una celda es una derrota.",
        en: "Open every cell that has no mine. If you play by typing, a cell is named by row and column, from 1: \
             '1 2' or '[01:02]'. X is a hidden cell, and O an empty one. 'f 1 2' adds or removes a flag, F.\n\
             1. A number tells how many mines its eight neighbours hold.\n\
             2. An empty cell has no mine around it, and opens its whole region, diagonals included, up to the numbers around it.\n\
             3. If you open a mine, you lose. You win when only mines are still hidden.\n\
             4. The mines are laid at random at the first opening, which cannot be undone. They usually keep clear \
             of that cell and its neighbours; under Options you can protect only the cell, or nothing. A loaded \
             map is played as it is.\n\
             5. A flag is only a note: winning needs none, and its cell will not \
             open while it is there.\n\
             6. Opening a number with as many flags around it as its value opens its other neighbours. If a flag \
             is wrong, you lose.\n\
             The clock runs from the first opening. Games with an undo, a hint or a look at the odds do not count \
             for the ranking. Best times come from random maps of the three levels, with no seed, played at one \
             sitting; no-guess maps have their own, by difficulty. The 3BV counts the clicks needed to clear the map, and efficiency is \
             the 3BV solved over all the clicks, useful or not. In full screen, starting a new game with 'n' after opening a cell is a loss.",
    }
}

// Narration
messages! {
    mines_title() { es: "Buscaminas", en: "Minesweeper", }
    map_summary(plan: MapPlan) {
        es: "Mapa de {}×{} con {}." [plan.size().rows, plan.size().cols, count(plan.mines(), "mina", "minas")],
        en: "Map of {}×{} with {}." [plan.size().rows, plan.size().cols, count(plan.mines(), "mine", "mines")],
    }
    how_to_open(row: usize, col: usize) {
        es: "«{row} {col}» abre la fila {row}, columna {col}; «f {row} {col}» pone ahí una bandera.",
        en: "'{row} {col}' opens row {row}, column {col}; 'f {row} {col}' puts a flag there.",
    }
    ask_cell() { es: "Celda [fila:columna]:", en: "Cell [row:column]:", }
    type_a_cell(size: Size) {
        es: "Escribe la fila (1 a {}) y la columna (1 a {}), como «1 1» o «[01:01]»; o escribe «ayuda»."
            [size.rows, size.cols],
        en: "Type the row (1 to {}) and the column (1 to {}), such as '1 1' or '[01:01]'; or type 'help'."
            [size.rows, size.cols],
    }
    mines_left(mines: i64) { es: "Minas restantes: {mines}", en: "Mines left: {mines}", }
    laid_without_guesses() {
        es: "Este mapa se resuelve solo con lógica.",
        en: "This map can be cleared by logic alone.",
    }
    opened(at: Position, cells: usize) {
        es: "{at} abre {}." [count(cells, "celda", "celdas")],
        en: "{at} opens {}." [count(cells, "cell", "cells")],
    }
    flagged(at: Position) { es: "Bandera puesta en {at}.", en: "Flag put on {at}.", }
    unflagged(at: Position) { es: "Bandera quitada de {at}.", en: "Flag taken off {at}.", }
    stepped_on(mine: Position) { es: "En {mine} había una mina.", en: "There was a mine at {mine}.", }
    misled_by(number: Position, mine: Position, flags: &[Position]) {
        es: "Abrir alrededor de {number} hizo explotar la mina de {mine}. {} {}."
            [if flags.len() == 1 { "Bandera equivocada:" } else { "Banderas equivocadas:" }, Lang::Es.list(flags)],
        en: "Opening around {number} set off the mine at {mine}. {} {}."
            [if flags.len() == 1 { "Wrong flag:" } else { "Wrong flags:" }, Lang::En.list(flags)],
    }
    exploded() { es: "¡Has explotado una mina! ¡Perdiste!", en: "You set off a mine! You lost!", }
    cleared() {
        es: "Descubriste todas las celdas sin explotar una mina. ¡Felicitaciones!",
        en: "You uncovered every cell without setting off a mine. Congratulations!",
    }
    time_and_clicks(time: &str, clicks: usize) {
        es: "Tiempo: {time}. Clics: {clicks}.",
        en: "Time: {time}. Clicks: {clicks}.",
    }
    kind_of_map(level: &str, no_guess: bool) {
        es: "{level}{}" [if no_guess { " sin adivinar" } else { "" }],
        en: "{level}{}" [if no_guess { " no-guess" } else { "" }],
    }
    with_difficulty(name: &str, difficulty: &str) {
        es: "{name} (dificultad {difficulty})",
        en: "{name} ({difficulty})",
    }
    mines_help(at: Position, row: usize, col: usize) {
        es: "- {row} {col}: abre la fila {row}, columna {col}. También valen {at}, {row:02}:{col:02} y {row},{col}.\n\
             - f {row} {col}: pone o quita una bandera.\n\
             - En una línea caben varias celdas: «1 1 {row} {col}» abre dos, y «f 1 1 {row} {col}» les pone bandera.\n\
             - Abrir un número que ya tiene todas sus banderas abre sus otras vecinas.",
        en: "- {row} {col}: opens row {row}, column {col}. {at}, {row:02}:{col:02} and {row},{col} work too.\n\
             - f {row} {col}: puts a flag, or takes it off.\n\
             - A line takes several cells: '1 1 {row} {col}' opens two, and 'f 1 1 {row} {col}' flags them.\n\
             - Opening a number that has all its flags opens its other neighbours.",
    }
    advice_help() {
        es: "- pista: dice dónde mirar. Otra vez, qué celda abrir y por qué.\n\
             - probabilidades: muestra el riesgo de cada celda.\n\
             - adivinar: solo dice si hace falta adivinar, sin desvelar nada.\n\
             - Con cualquiera de esas tres ayudas, la partida no cuenta para el ranking.",
        en: "- hint: says where to look. Once more, which cell to open and why.\n\
             - odds: shows each cell's risk.\n\
             - guess: only says whether you must guess, and gives nothing away.\n\
             - With any of those three, the game no longer counts for the ranking.",
    }
}

// Refusals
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

// Menu
messages! {
    level_title() { es: "Nivel", en: "Level", }
    start_rule_entry(rule: &str) { es: "Primera apertura: {rule}", en: "First opening: {rule}", }
}

// Odds
messages! {
    risk_far_away(risk: &str) {
        es: "Cada celda que no toca ningún número: {risk}.",
        en: "Each cell that touches no number: {risk}.",
    }
}

// No-guess maps
messages! {
    none_so_difficult(logic: &str) {
        es: "Se buscaba uno de dificultad {logic}: puede que los haya de otra.",
        en: "The search was for one of {logic} difficulty: there may be others.",
    }
    none_without_guesses(plan: MapPlan, first: Position) {
        es: "no se encontró ningún mapa de {}×{} con {} que se resuelva sin adivinar desde {first}"
            [plan.size().rows, plan.size().cols, count(plan.mines(), "mina", "minas")],
        en: "no map of {}×{} with {} was found that needs no guess from {first}"
            [plan.size().rows, plan.size().cols, count(plan.mines(), "mine", "mines")],
    }
}

// The computer player
messages! {
    computer_explains() {
        es: "La computadora explica cada jugada antes de hacerla.",
        en: "The computer explains each move before it makes it.",
    }
    computer_cleared() { es: "La computadora despejó el mapa.", en: "The computer cleared the map.", }
    computer_exploded() {
        es: "La computadora tuvo que adivinar, y perdió.",
        en: "The computer had to guess, and lost.",
    }
}

// Variants
messages! {
    solver_does_not_apply() {
        es: "las pistas, las probabilidades y los mapas sin adivinar no valen para esta variante, que tiene otras celdas u otras vecinas",
        en: "hints, odds and no-guess maps do not apply to this variant, which has other cells or other neighbours",
    }
    found(at: Position, mines: u8) {
        es: "{at} tiene {} alrededor." [count(mines, "mina", "minas")],
        en: "{at} has {} around it." [count(mines, "mine", "mines")],
    }
    spared(at: Position) {
        es: "En {at} había una mina, pero gastas una vida y sigues.",
        en: "There was a mine at {at}, but you spend a life and go on.",
    }
    points(score: i64) { es: "Puntos: {score}", en: "Points: {score}", }
    spare_lives(lives: u32) { es: "Vidas extra: {lives}", en: "Extra lives: {lives}", }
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

impl Localized for Logic {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Easy => lang.pick("fácil", "easy"),
            Self::Medium => lang.pick("media", "medium"),
            Self::Hard => lang.pick("difícil", "hard"),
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
            Self::Any => lang.pick(
                "puede haber una mina, como en el ejercicio original",
                "it can be a mine, as in the original exercise",
            ),
        }
        .to_owned()
    }
}

impl Localized for Refusal {
    fn text(&self, lang: Lang) -> String {
        // The core has the English messages.
        if lang == Lang::En {
            return self.to_string();
        }
        match *self {
            Self::Outside(at, Size { rows, cols }) => format!(
                "{at} está fuera del mapa: las filas van de 1 a {rows} y las columnas de 1 a {cols}."
            ),
            Self::Flagged(at) => format!(
                "{at} tiene una bandera. Para abrirla, quítala antes con «f {} {}».",
                at.row + 1,
                at.col + 1
            ),
            Self::AlreadyOpen(at) => format!("{at} ya está abierta."),
            Self::FlagsDiffer { at, number, flags } => format!(
                "{at} ya está abierta. Para abrir sus vecinas necesita {} alrededor, y tiene {flags}.",
                count(number, "bandera", "banderas")
            ),
            Self::NoMap(at) => format!(
                "No se encontró ningún mapa que se resuelva sin adivinar.\n\
                 Para jugar uno normal, escribe «normal {} {}».",
                at.row + 1,
                at.col + 1
            ),
            Self::BadMap(error) => lang.sentence(&error.text(lang)),
            Self::WrongMap => {
                "Solo la primera apertura lleva el mapa, con el tamaño y las minas de la partida."
                    .into()
            }
            Self::GameOver => lang.game_is_over(),
        }
    }
}

impl Localized for Impossible {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::Clue(at) => lang.clue_cannot_be_met(at),
            Self::MineCount => lang.mine_count_cannot_be_met(),
            Self::NotStandard => lang.solver_does_not_apply(),
        }
    }
}

english_errors!(Impossible);
