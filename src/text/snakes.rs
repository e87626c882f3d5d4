//! Serpientes y Escaleras: its narration and its menu.

use super::{Lang, Localized, count};
use crate::analysis::snakes::DesignError;
use crate::engine::Face;
use crate::record::Dice;
use crate::snakes::{Finish, Landing, Refusal, Rules, Square};

english_errors!(Refusal);

// Narration
messages! {
    snakes_title() { es: "Serpientes y Escaleras", en: "Snakes and Ladders", }
    board_summary(start: Square, goal: Square, snakes: &str, ladders: &str) {
        es: "De la casilla {start} a la {goal}.\nSerpientes: {snakes}.\nEscaleras: {ladders}.",
        en: "From square {start} to square {goal}.\nSnakes: {snakes}.\nLadders: {ladders}.",
    }
    no_jumps() { es: "ninguna", en: "none", }
    finish_and_sixes(finish: &str, sixes: bool) {
        es: "Final: {finish}.{}" [if sixes { "" } else { " El 6 es un número más." }],
        en: "Finish: {finish}.{}" [if sixes { "" } else { " A 6 is just a number." }],
    }
    goal_legend(goal: Square) { es: "meta: {goal}", en: "goal: {goal}", }
    press_enter_to_roll() { es: "Pulsa Enter para tirar el dado:", en: "Press Enter to roll the die:", }
    ask_real_die() { es: "Tira el dado. ¿Qué salió? (1-6):", en: "Roll the die. What does it show? (1-6):", }
    type_a_face() { es: "Escribe lo que salió en el dado, del 1 al 6.", en: "Type what the die shows, from 1 to 6.", }
    only_enter_rolls() {
        es: "Pulsa Enter sin escribir nada para tirar, o escribe «ayuda».",
        en: "Press Enter on an empty line to roll, or type 'help'.",
    }
    rolls(name: &str, face: Face) { es: "{name} saca un {face}.", en: "{name} rolls a {face}.", }
    walks(from: Square, to: Square) { es: "Avanza de la casilla {from} a la {to}.", en: "Moves from square {from} to {to}.", }
    bounces(to: Square) {
        es: "Se pasa de la meta y rebota hasta la casilla {to}.",
        en: "Overshoots the goal and bounces back to square {to}.",
    }
    overshoots(needed: u16, on: Square) {
        es: "Necesita un {needed} exacto, así que se queda en la casilla {on}.",
        en: "Needs exactly {needed}, so stays on square {on}.",
    }
    slides(to: Square) { es: "¡Una serpiente! Baja hasta la casilla {to}.", en: "A snake! Slides down to square {to}.", }
    climbs(to: Square) { es: "¡Una escalera! Sube hasta la casilla {to}.", en: "A ladder! Climbs up to square {to}.", }
    is_locked(start: Square) {
        es: "¡Tres seises seguidos! Su ficha vuelve a la casilla {start} y queda bloqueada hasta que saque un 6.",
        en: "Three sixes in a row! The token goes back to square {start}, locked until it rolls a 6.",
    }
    stays_locked() { es: "Su ficha sigue bloqueada: necesita un 6.", en: "The token stays locked: it needs a 6.", }
    is_unlocked() { es: "¡Su ficha se desbloquea!", en: "The token is unlocked!", }
    rolls_again() { es: "Vuelve a tirar.", en: "Rolls again.", }
    dice_ran_out() {
        es: "Se acabaron las tiradas preparadas: la partida queda sin terminar.",
        en: "The scripted rolls have run out: the game stops unfinished.",
    }
    luck_needs_no_hint() {
        es: "Aquí no hay nada que decidir: todo depende del dado. «probabilidades» dice quién va mejor.",
        en: "There is nothing to decide here: it is all down to the die. 'odds' tells who is ahead.",
    }
    snakes_help() {
        es: "- Enter: tira el dado. Con un dado de verdad, escribe lo que salió.\n\
             - probabilidades: dice qué probabilidad de ganar tiene cada jugador; no afecta al ranking.",
        en: "- Enter: rolls the die. With a real die, type what it shows.\n\
             - odds: tells each player's chance of winning; it does not affect the ranking.",
    }
}

// Menu
messages! {
    create_board_entry() { es: "Crear un tablero", en: "Create a board", }
    load_board_entry() { es: "Cargar un tablero", en: "Load a board", }
    see_board_entry(name: &str) { es: "Ver el tablero ({name})", en: "See the board ({name})", }
    save_board_entry() { es: "Guardar el tablero", en: "Save the board", }
    snakes_options_entry() { es: "Opciones", en: "Options", }
    exercise_board() { es: "ejercicio", en: "exercise", }
    unsaved_board() { es: "sin guardar", en: "not saved", }
    default_board_file() { es: "mi-tablero.txt", en: "my-board.txt", }
    play_it_now() { es: "¿Jugarlo ahora?", en: "Play it now?", }
    finish_title() { es: "Cómo se llega a la meta", en: "How to finish", }
    finish_entry(finish: &str) { es: "Final: {finish}", en: "Finish: {finish}", }
    sixes_entry(on: &str) {
        es: "El 6 repite, y tres seguidos bloquean: {on}",
        en: "A 6 rolls again, and three in a row lock: {on}",
    }
    die_title() { es: "Dado", en: "Die", }
    die_entry(die: &str) { es: "Dado: {die}", en: "Die: {die}", }
    auto_entry(on: &str) { es: "Tirar sin esperar a Enter: {on}", en: "Roll without waiting for Enter: {on}", }
    ask_script() { es: "Tiradas, en orden (como 3,6,2)", en: "Rolls, in order (such as 3,6,2)", }
    type_a_script() {
        es: "Escribe números del 1 al 6 separados por comas, como 3,6,2.",
        en: "Type numbers from 1 to 6 with commas between them, such as 3,6,2.",
    }
}

// Creating a board
messages! {
    at_random() { es: "Al azar", en: "At random", }
    by_hand() { es: "A mano", en: "By hand", }
    ask_squares() { es: "Número de casillas", en: "Number of squares", }
    ask_snakes() { es: "Número de serpientes", en: "Number of snakes", }
    ask_ladders() { es: "Número de escaleras", en: "Number of ladders", }
    ask_turns() {
        es: "Turnos que debe durar, de media (Enter: los que salgan)",
        en: "Turns it should last, on average (Enter: any number)",
    }
    type_turns() {
        es: "Escribe un número de turnos mayor que 0, como 25 o 12,5.",
        en: "Type a number of turns above 0, such as 25 or 12.5.",
    }
    about_turns() {
        es: "Turnos que tarda una ficha, de media, con un margen del 1%",
        en: "Turns that one token takes on average, to within 1%",
    }
    how_to_type_jumps() {
        es: "Escribe dos casillas: dónde empieza y dónde termina, como «31 3» o «<4,1>,<7,2>». \
             «deshacer» quita la última, y Enter a solas termina la lista.",
        en: "Type two squares: where it begins and where it ends, such as '31 3' or '<4,1>,<7,2>'. \
             'undo' removes the last one, and Enter alone ends the list.",
    }
    ask_snake() { es: "Serpiente (cabeza y cola)", en: "Snake (head and tail)", }
    ask_ladder() { es: "Escalera (inicio y final)", en: "Ladder (start and top)", }
    jump_added(jump: &str) { es: "Se añadió {jump}.", en: "Added {jump}.", }
    jump_removed(jump: &str) { es: "Se quitó {jump}.", en: "Removed {jump}.", }
    no_jump_to_remove() { es: "Todavía no hay nada que quitar.", en: "There is nothing to remove yet.", }
    no_room_for_jumps(room: usize) {
        es: "en ese tablero hay sitio para {} como máximo, entre serpientes y escaleras"
            [count(room, "salto", "saltos")],
        en: "that board has room for at most {}, snakes and ladders together"
            [count(room, "jump", "jumps")],
    }
    too_crowded_to_tune() {
        es: "para ajustar la duración, cada salto necesita dos casillas propias en filas distintas, \
             y no se encontró sitio para tantos; pide menos saltos, más casillas o ninguna duración",
        en: "to tune the length, each jump needs two squares of its own in different rows, \
             and no room was found for so many; ask for fewer jumps, more squares or no length",
    }
    crowded_board() {
        es: "Aviso: hay tan poco sitio que los saltos pueden compartir casilla o quedarse en su fila.",
        en: "Notice: there is so little room that jumps may share a square or stay in their row.",
    }
    length_out_of_reach(wanted: &str, nearest: &str, longer: bool) {
        es: "no se encontró ningún tablero con una media de {wanted} turnos: la más cercana fue de \
             {nearest}; prueba con {}"
            [if longer { "más casillas o más serpientes" } else { "menos casillas o más escaleras" }],
        en: "no board was found with a mean of {wanted} turns: the nearest was {nearest}; try {}"
            [if longer { "more squares or more snakes" } else { "fewer squares or more ladders" }],
    }
    always_trapped() {
        es: "con tantas serpientes no se encontró ningún tablero que se pueda terminar",
        en: "with so many snakes, no board was found that can be finished",
    }
}

impl Lang {
    pub(crate) fn rules_in_force(self, rules: Rules) -> String {
        self.finish_and_sixes(&rules.finish.text(self), rules.sixes)
    }

    pub(crate) fn token_place(self, square: Square, locked: bool) -> String {
        let place = match square {
            Square(0) => self.pick("fuera del tablero", "off the board").to_owned(),
            _ => square.to_string(),
        };
        if locked { place + self.pick(", ficha bloqueada", ", locked") } else { place }
    }

    /// What the legend calls a cell with this effect.
    pub(crate) fn landing_name(self, landing: Landing) -> Option<&'static str> {
        match landing {
            Landing::Rest => None,
            Landing::Slide(_) => Some(self.pick("cabeza de serpiente", "snake's head")),
            Landing::Climb(_) => Some(self.pick("inicio de escalera", "ladder's start")),
            Landing::RollAgain => Some(self.pick("vuelve a tirar", "roll again")),
        }
    }
}

impl Localized for Finish {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Reach => {
                lang.pick("basta con llegar a la meta o pasarse", "reach the goal, or go past it")
            }
            Self::Exact => lang.pick("hace falta el número exacto", "the exact number is needed"),
            Self::Bounce => lang.pick("quien se pasa, rebota", "going past bounces back"),
        }
        .to_owned()
    }
}

impl Localized for Dice {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Fair => lang.pick("el de la computadora", "the computer's"),
            Self::Real => lang
                .pick("uno de verdad, escribiendo lo que sale", "a real one, typing what it shows"),
            Self::Script(_) => lang.pick("tiradas preparadas", "scripted rolls"),
        }
        .to_owned()
    }
}

impl Localized for Refusal {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::FaceNeeded => lang.type_a_face(),
            Self::FaceNotAllowed => lang.only_enter_rolls(),
            Self::RanOut => lang.dice_ran_out(),
            Self::GameOver => lang.game_is_over(),
        }
    }
}

impl Localized for DesignError {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::NoRoom(room) => lang.no_room_for_jumps(room),
            Self::TooCrowdedToTune => lang.too_crowded_to_tune(),
            Self::OutOfReach { wanted, nearest } => lang.length_out_of_reach(
                &lang.figure(wanted),
                &lang.figure(nearest),
                wanted > nearest,
            ),
            Self::AlwaysTrapped => lang.always_trapped(),
        }
    }
}
