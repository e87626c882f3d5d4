//! The messages of the menu.

use crate::app::text::messages;
use crate::engine::{Position, Size};
use crate::mines::MapPlan;

// The two pages
messages! {
    start_game_entry() { es: "Empezar juego", en: "Start game", }
    level_entry(level: &str) { es: "Nivel: {level}", en: "Level: {level}", }
    level_line(level: &str, plan: MapPlan) {
        es: "{level}: {}×{}, {} minas" [plan.size().rows, plan.size().cols, plan.mines()],
        en: "{level}: {}×{}, {} mines" [plan.size().rows, plan.size().cols, plan.mines()],
    }
    custom_level() { es: "personalizado", en: "custom", }
    loaded_map(name: &str) { es: "el mapa «{name}»", en: "the map '{name}'", }
    size_entry(size: Size) {
        es: "Tamaño del mapa: {}×{}" [size.rows, size.cols],
        en: "Map size: {}×{}" [size.rows, size.cols],
    }
    mines_entry(mines: usize) { es: "Número de minas: {mines}", en: "Number of mines: {mines}", }
    load_map_entry() { es: "Cargar un mapa", en: "Load a map", }
    player_entry(name: &str) { es: "Tu nombre: {name}", en: "Your name: {name}", }
    ask_name() { es: "Tu nombre", en: "Your name", }
    review_entry() { es: "Revisar los errores de una partida", en: "Review a game's mistakes", }
    more_entry() { es: "Más opciones y herramientas", en: "More options and tools", }
    more_title() { es: "Opciones y herramientas", en: "Options and tools", }
    ask_rows() { es: "Filas", en: "Rows", }
    ask_cols() { es: "Columnas", en: "Columns", }
    ask_mines() { es: "Minas", en: "Mines", }
    start_rule_title() { es: "Primera apertura", en: "First opening", }
    see_map_entry() { es: "Ver un mapa con sus minas", en: "See a map with its mines", }
    make_map_entry() { es: "Generar un mapa y guardarlo", en: "Generate a map and save it", }
    default_map_file() { es: "mi-mapa.txt", en: "my-map.txt", }
    no_guess_entry(answer: &str) { es: "Mapas sin adivinar: {answer}", en: "No-guess maps: {answer}", }
    without_guesses(level: &str) { es: "{level}, sin adivinar", en: "{level}, no-guess", }
    position_odds_entry() { es: "Probabilidades de una posición guardada", en: "Odds for a position file", }
    position_hint_entry() { es: "Pista para una posición guardada", en: "Hint for a position file", }
    position_file_is() {
        es: "Vale un archivo .mine, o una cuadrícula copiada de este juego.",
        en: "It may be a .mine file, or a grid copied from this game.",
    }
    ask_mines_in_all() { es: "Minas en total", en: "Total mines", }
    watch_entry() { es: "Ver jugar a la computadora", en: "Watch the computer play", }
    measure_entry() { es: "Medir cuánto gana la computadora", en: "Measure how often the computer wins", }
    ask_games() { es: "Partidas", en: "Games", }
}

// No-guess maps
messages! {
    no_guess_is_off() {
        es: "Los mapas sin adivinar quedan desactivados: empiezan siempre sin minas alrededor.",
        en: "No-guess maps are now off: they always begin with no mine around the cell.",
    }
    difficulty_entry(logic: &str) { es: "Dificultad de los mapas sin adivinar: {logic}", en: "Difficulty of no-guess maps: {logic}", }
    difficulty_title() { es: "Dificultad de los mapas sin adivinar", en: "Difficulty of no-guess maps", }
    any_difficulty() { es: "cualquiera", en: "any", }
    easy_line() { es: "Fácil: basta con un número cada vez", en: "Easy: one number at a time is enough", }
    medium_line() { es: "Media: hace falta comparar dos números", en: "Medium: two numbers have to be compared", }
    hard_line() { es: "Difícil: hace falta una cadena, o contar las minas", en: "Hard: it takes a chain, or the count of mines", }
    use_an_ordinary_map() { es: "¿Usar un mapa normal?", en: "Use an ordinary map?", }
    no_guess_from(first: Position) {
        es: "Se resuelve solo con lógica si se empieza por {first}.",
        en: "Logic alone clears it, if it is first opened at {first}.",
    }
}

// Training
messages! {
    training_entry() { es: "Tutorial y ejercicios", en: "Tutorial and drills", }
    training_title() { es: "Entrenamiento", en: "Training", }
    tutorial_entry() { es: "Tutorial: aprende a jugar en cinco minutos", en: "Tutorial: learn to play in five minutes", }
    all_patterns_entry() { es: "Ejercicios de todos los patrones", en: "Drills on every pattern", }
    one_pattern_entry() { es: "Ejercicios de un patrón", en: "Drills on one pattern", }
    own_mistakes_entry() { es: "Ejercicios de tus propios errores", en: "Drills from your own mistakes", }
}

// The computer player
messages! {
    computer_name() { es: "Computadora", en: "Computer", }
    measured_on_ordinary_maps() {
        es: "Se mide con mapas normales sacados al azar.",
        en: "It is measured on ordinary random maps.",
    }
}
