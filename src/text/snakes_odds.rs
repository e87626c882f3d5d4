//! The odds of Serpientes y Escaleras.

use super::{Lang, Localized, count};
use crate::analysis::OddsError;

english_errors!(OddsError);

// The report
messages! {
    about_snakes_odds() {
        es: "Calcula cuánto dura una partida en un tablero, y quién gana",
        en: "Work out how long a game on a board lasts, and who wins",
    }
    about_seats() { es: "Jugadores, de 1 a 64 (por defecto, 2)", en: "Players, from 1 to 64 (default: 2)", }
    odds_entry() { es: "Probabilidades del tablero", en: "The board's odds", }
    ask_seats() { es: "Número de jugadores", en: "Number of players", }
    expected_length(mean: f64) {
        es: "Una ficha tarda {} turnos de media." [Lang::Es.figure(mean)],
        en: "One token takes {} turns on average." [Lang::En.figure(mean)],
    }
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
    chances_from_here() { es: "Probabilidad de ganar desde aquí:", en: "Chance of winning from here:", }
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
    games_too_long_to_count() {
        es: "las partidas en este tablero terminan, pero pueden durar más de 10^300 turnos, \
             y eso ya no cabe en los números de la computadora",
        en: "games on this board do end, but can last more than 10^300 turns, \
             which is more than the computer's numbers can hold",
    }
    odds_out_of_reach() {
        es: "las partidas en este tablero son demasiado largas para calcular con exactitud quién gana",
        en: "games on this board are too long to work out exactly who wins",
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

impl Localized for OddsError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Board(fault) => fault.text(lang),
            Self::TooLong => lang.games_too_long_to_count(),
            Self::OutOfReach => lang.odds_out_of_reach(),
        }
    }
}
