//! Buscaminas: the odds, no-guess maps and the computer player, in the menu and as commands.

use super::count;
use crate::engine::Position;
use crate::mines::MapPlan;

// Odds
messages! {
    odds_legend(safe: char, shades: &str, mine: char) {
        es: "Riesgo:  {safe} segura   {shades}{mine} mina",
        en: "Risk:  {safe} safe   {shades}{mine} mine",
    }
    odds_are_estimated() {
        es: "Es una estimación: la posición es demasiado enredada para contarla. Solo las celdas seguras y las minas son ciertas.",
        en: "This is an estimate: the position is too tangled to count. Only the safe cells and the mines are certain.",
    }
    risk_at(risk: &str, cells: &str) { es: "{risk} en {cells}", en: "{risk} at {cells}", }
    lowest_risks(risks: &str) {
        es: "Lo más bajo junto a los números: {risks}.",
        en: "Lowest beside the numbers: {risks}.",
    }
    risk_far_away(risk: &str) {
        es: "Cada celda que no toca ningún número: {risk}.",
        en: "Each cell that touches no number: {risk}.",
    }
    in_position(file: &str, number: usize, cause: &str) {
        es: "{file}{}: {cause}" [if number > 1 { format!(", posición {number}") } else { String::new() }],
        en: "{file}{}: {cause}" [if number > 1 { format!(", position {number}") } else { String::new() }],
    }
}

// No-guess maps
messages! {
    none_without_guesses(plan: MapPlan, first: Position) {
        es: "no se encontró ningún mapa de {}×{} con {} que se resuelva sin adivinar desde {first}"
            [plan.size().rows, plan.size().cols, count(plan.mines(), "mina", "minas")],
        en: "no map of {}×{} with {} was found that needs no guess from {first}"
            [plan.size().rows, plan.size().cols, count(plan.mines(), "mine", "mines")],
    }
    try_an_ordinary_map() {
        es: "Prueba con otro número de minas u otro --first, o quita --no-guess para obtener un mapa normal.",
        en: "Try another number of mines or another --first, or leave out --no-guess for an ordinary map.",
    }
    two_lines_need_even_mines() {
        es: "Con dos filas o dos columnas, el número de minas tiene que ser par.",
        en: "With two rows or two columns, the number of mines has to be even.",
    }
    no_guess_is_off() {
        es: "Los mapas sin adivinar quedan desactivados: empiezan siempre sin minas alrededor.",
        en: "No-guess maps are now off: they always begin with no mine around the cell.",
    }
    use_an_ordinary_map() { es: "¿Usar un mapa normal?", en: "Use an ordinary map?", }
    no_guess_from(first: Position) {
        es: "Se resuelve solo con lógica si se empieza por {first}.",
        en: "Logic alone clears it, if it is first opened at {first}.",
    }
    no_guess_needs_protection() {
        es: "--no-guess no se puede usar con --start any: una primera apertura que puede perder ya es adivinar",
        en: "--no-guess cannot be used with --start any: a first opening that can lose is a guess already",
    }
}

// The computer player
messages! {
    computer_name() { es: "Computadora", en: "Computer", }
    computer_explains() {
        es: "La computadora explica cada jugada antes de hacerla.",
        en: "The computer explains each move before it makes it.",
    }
    computer_cleared() { es: "La computadora despejó el mapa.", en: "The computer cleared the map.", }
    computer_exploded() {
        es: "La computadora tuvo que adivinar, y perdió.",
        en: "The computer had to guess, and lost.",
    }
    measured_on_ordinary_maps() {
        es: "Se mide con mapas normales sacados al azar.",
        en: "It is measured on ordinary random maps.",
    }
    games_so_far(done: u64, games: u64, percent: u64) {
        es: "Partidas: {done} de {games} ({percent}%)",
        en: "Games: {done} of {games} ({percent}%)",
    }
    computer_won(wins: u64, games: u64, rate: &str, low: &str, high: &str) {
        es: "La computadora ganó {wins} de {}: {rate}%.\nIntervalo de confianza del 95%: de {low}% a {high}%."
            [count(games, "partida", "partidas")],
        en: "The computer won {wins} of {}: {rate}%.\n95% confidence interval: {low}% to {high}%."
            [count(games, "game", "games")],
    }
}

// Menu
messages! {
    no_guess_entry(answer: &str) { es: "Mapas sin adivinar: {answer}", en: "No-guess maps: {answer}", }
    without_guesses(level: &str) { es: "{level}, sin adivinar", en: "{level}, no guessing", }
    position_odds_entry() { es: "Probabilidades de una posición guardada", en: "Odds for a position file", }
    position_hint_entry() { es: "Pista para una posición guardada", en: "Hint for a position file", }
    position_file_is() {
        es: "Vale un archivo .mine, o una cuadrícula copiada de este juego.",
        en: "It may be a .mine file, or a grid copied from this game.",
    }
    ask_mines_in_all() { es: "Minas en total", en: "Mines in all", }
    watch_entry() { es: "Ver jugar a la computadora", en: "Watch the computer play", }
    measure_entry() { es: "Medir cuánto gana la computadora", en: "Measure how often the computer wins", }
    ask_games() { es: "Partidas", en: "Games", }
}

// Help
messages! {
    about_no_guess() { es: "Un mapa que se resuelve solo con lógica", en: "A map that logic alone clears", }
    about_mines_odds() {
        es: "Da la probabilidad de mina de cada celda de una posición",
        en: "Give each cell's chance of a mine in a position",
    }
    about_mines_hint() {
        es: "Dice qué celda abrir en una posición, y por qué",
        en: "Say which cell to open in a position, and why",
    }
    about_position_file() {
        es: "Posiciones .mine o una cuadrícula de este juego: una ruta o - (entrada estándar)",
        en: "Positions as .mine, or a grid from this game: a path or - (standard input)",
    }
    about_mines_in_all() {
        es: "Las minas en total, para una cuadrícula de este juego",
        en: "The mines in all, for a grid from this game",
    }
    about_mines_bot() { es: "Mide cuánto gana la computadora", en: "Measure how often the computer wins", }
    about_games(usual: u64) { es: "Cuántas partidas (por defecto, {usual})", en: "How many games (default: {usual})", }
    about_threads() { es: "Cuántos hilos (por defecto, uno por núcleo)", en: "How many threads (default: one for each core)", }
}
