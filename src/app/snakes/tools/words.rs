//! What the tools say.

use crate::analysis::snakes::DesignError;
use crate::shell::text::{Lang, Localized, count, messages};

// Creating a board
messages! {
    at_random() { es: "Al azar", en: "At random", }
    by_hand() { es: "A mano", en: "By hand", }
    ask_squares() { es: "Número de casillas, o filas y columnas (como 5x6)", en: "Number of squares, or rows and columns (such as 5x6)", }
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
    length_out_of_reach(wanted: &str, nearest: &str, longer: bool) {
        es: "no se encontró ningún tablero con una media de {wanted} turnos: la más cercana fue de \
             {nearest}; prueba con {}"
            [if longer { "más casillas o más serpientes" } else { "menos casillas o más escaleras" }],
        en: "no board was found with a mean of {wanted} turns: the nearest was {nearest}; try {}"
            [if longer { "more squares or more snakes" } else { "fewer squares or more ladders" }],
    }
    wrong_grid() {
        es: "un tablero tiene de 2 a 1024 casillas, y deben caber en sus filas por sus columnas, que tampoco pasan de 1024",
        en: "a board has from 2 to 1024 squares, and they must fit in its rows times its columns, which come to 1024 at most",
    }
    type_squares_or_size() {
        es: "Escribe un número de casillas del 2 al 1024, o filas y columnas, como 5x6.",
        en: "Type a number of squares from 2 to 1024, or rows and columns, such as 5x6.",
    }
    always_trapped() {
        es: "con tantas serpientes no se encontró ningún tablero que se pueda terminar",
        en: "with so many snakes, no board was found that can be finished",
    }
}

// The report
messages! {
    turns_of_one_token() {
        es: "Turnos que tarda una ficha (un turno incluye sus tiradas extra)",
        en: "Turns that one token takes (a turn includes its extra rolls)",
    }
    mean_label() { es: "Media", en: "Mean", }
    deviation_label() { es: "Desviación estándar", en: "Standard deviation", }
    median_label() { es: "Mediana", en: "Median", }
    mode_label() { es: "Moda (lo más probable)", en: "Mode (the likeliest)", }
    fewest_label() { es: "Mínimo", en: "Fewest", }
    figure_unknown() { es: "sin calcular", en: "not known", }
    shortest_win(turns: &str) {
        es: "Una victoria así de rápida, turno a turno: {turns}",
        en: "A win that quick, turn by turn: {turns}",
    }
    histogram_title() { es: "Partidas de una ficha, según sus turnos", en: "One token's games, by their turns", }
    a_lost_turn() { es: "turno perdido", en: "lost turn", }
    any_longer() { es: "más", en: "more", }
    game_of(seats: usize) {
        es: "Una partida de {}" [count(seats, "jugador", "jugadores")],
        en: "A game of {}" [count(seats, "player", "players")],
    }
    game_length(rounds: &str, turns: &str) {
        es: "Dura {rounds} rondas de media: {turns} turnos en total.\nProbabilidad de ganar, por orden de juego:",
        en: "It lasts {rounds} rounds on average: {turns} turns in all.\nChance of winning, in the order of play:",
    }
    snakes_taken() {
        es: "Veces que una ficha baja por cada serpiente, de media por partida",
        en: "Times that one token slides down each snake, in an average game",
    }
    ladders_taken() {
        es: "Veces que una ficha sube por cada escalera, de media por partida",
        en: "Times that one token climbs each ladder, in an average game",
    }
    heat_map_title() {
        es: "Veces que una ficha llega a cada casilla, de media por partida",
        en: "Times that one token arrives at each square, in an average game",
    }
    up_to(visits: &str) { es: "hasta {visits}", en: "up to {visits}", }
    most_visited(squares: &str) { es: "Las más visitadas: {squares}.", en: "Most visited: {squares}.", }
}

// What cannot be had
messages! {
    median_out_of_reach() {
        es: "Las partidas son demasiado largas para calcular con exactitud la mediana.",
        en: "Games are too long to work out the median exactly.",
    }
    mode_out_of_reach() {
        es: "Las partidas son tan largas que no se puede distinguir la duración más probable.",
        en: "Games are so long that the likeliest length cannot be told from the others.",
    }
    histogram_out_of_reach() {
        es: "Las partidas son demasiado largas para calcular con exactitud cómo se reparten.",
        en: "Games are too long to work out exactly how their lengths are spread.",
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
            Self::WrongGrid => lang.wrong_grid(),
            Self::AlwaysTrapped => lang.always_trapped(),
        }
    }
}

impl Lang {
    /// A mean: with two decimals, or as a power of ten where it would be too long to read.
    pub(crate) fn figure(self, value: f64) -> String {
        match value {
            1e9.. => format!("{value:.4e}").replace('.', self.pick(",", ".")).replace('e', "×10^"),
            ..0.005 if value > 0.0 => format!("<{}", self.decimal(0.01, 2)),
            _ => self.decimal(value, 2),
        }
    }

    /// A whole number of turns, of any size.
    pub(crate) fn whole_figure(self, value: f64) -> String {
        if value < 1e9 { self.decimal(value, 0) } else { self.figure(value) }
    }
}
