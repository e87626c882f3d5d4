//! The help and the error messages of the commands.

use crate::app::text::messages;

// Help
messages! {
    about_mines_show() { es: "Comprueba un mapa y lo muestra con sus minas", en: "Check a map and show it with its mines", }
    about_mines_new() { es: "Escribe mapas al azar", en: "Print random maps", }
    about_level() {
        es: "beginner (9×9, 10 minas; por defecto), intermediate (16×16, 40) o expert (16×30, 99)",
        en: "beginner (9×9, 10 mines; the default), intermediate (16×16, 40) or expert (16×30, 99)",
    }
    about_rows() { es: "Filas, hasta 1000; con --cols y --mines", en: "Rows, up to 1000; with --cols and --mines", }
    about_cols() { es: "Columnas, hasta 1000", en: "Columns, up to 1000", }
    about_mines() { es: "Minas; debe quedar una celda sin mina", en: "Mines; one cell must be safe", }
    about_start() {
        es: "Qué protege la primera apertura: opening (la celda y sus vecinas; por defecto), safe (la celda) o any (nada)",
        en: "What the first opening protects: opening (the cell and its neighbours; the default), safe (the cell) or any (nothing)",
    }
    about_player() { es: "Tu nombre, para el ranking", en: "Your name, for the ranking", }
    about_first() { es: "La primera celda que se abrirá (por defecto, el centro)", en: "The first cell to be opened (default: the centre)", }
    about_count() { es: "Cuántos mapas (por defecto, 1)", en: "How many maps (default: 1)", }
    about_no_guess() { es: "Un mapa que se resuelve solo con lógica", en: "A map that logic alone clears", }
    logic_word() { es: "LÓGICA", en: "LOGIC", }
    about_difficulty() {
        es: "Con --no-guess, lo más difícil que hará falta: easy (un número), medium (dos juntos) o hard (una cadena o contar minas)",
        en: "With --no-guess, the hardest thing needed: easy (one number), medium (two together) or hard (a chain, or counting mines)",
    }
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
        en: "The total number of mines, for a grid from this game",
    }
    about_mines_bot() { es: "Mide cuánto gana la computadora", en: "Measure how often the computer wins", }
    about_games(default: u64) { es: "Cuántas partidas (por defecto, {default})", en: "How many games (default: {default})", }
    about_threads() { es: "Cuántos hilos (por defecto, uno por núcleo)", en: "How many threads (default: one for each core)", }
}

// Training
messages! {
    about_train() { es: "Entrena con ejercicios, o aprende a jugar", en: "Train on drills, or learn to play", }
    pattern_word() { es: "PATRÓN", en: "NAME", }
    about_pattern(names: &str) { es: "Solo un patrón: {names}", en: "Only one pattern: {names}", }
    about_mistakes() { es: "Ejercicios sacados de tus propios errores", en: "Drills from your own mistakes", }
    about_tutorial() { es: "Cinco minutos para quien nunca ha jugado", en: "Five minutes for somebody who has never played", }
    about_drills(default: usize) { es: "Cuántos ejercicios (por defecto, {default})", en: "How many drills (default: {default})", }
    about_trainee() { es: "De quién son los errores", en: "Whose mistakes", }
}

// Errors
messages! {
    bad_maps(bad: usize, all: usize) {
        es: "mapas que no se pudieron leer: {bad} de {all}",
        en: "maps that could not be read: {bad} of {all}",
    }
    type_row_and_column() { es: "Escribe fila:columna, desde 1, como 3:9.", en: "Type row:column, from 1, such as 3:9.", }
}

// No-guess maps
messages! {
    try_an_ordinary_map() {
        es: "Prueba con otro número de minas u otro --first, o quita --no-guess para obtener un mapa normal.",
        en: "Try another number of mines or another --first, or leave out --no-guess for an ordinary map.",
    }
    two_lines_need_even_mines() {
        es: "Con dos filas o dos columnas, el número de minas tiene que ser par.",
        en: "With two rows or two columns, the number of mines has to be even.",
    }
    no_guess_needs_protection() {
        es: "--no-guess no se puede usar con --start any: una primera apertura que puede perder ya es adivinar",
        en: "--no-guess cannot be used with --start any: a first opening that can lose is a guess already",
    }
}

// The review and the statistics
messages! {
    about_review() { es: "Juzga cada apertura de una partida terminada", en: "Judge every opening of a finished game", }
    about_reviewed_record() {
        es: "El registro de la partida (por defecto, la última terminada)",
        en: "The game's record (default: the latest that is finished)",
    }
    no_game_to_review() {
        es: "no hay ninguna partida terminada: juega una, o indica su archivo",
        en: "there is no finished game: play one, or name its file",
    }
    how_to_review_a_win(command: &str) {
        es: "Revísala, o juega otra vez su mapa, con:\n  {command}",
        en: "Review it, or play its map again, with:\n  {command}",
    }
    about_stats() { es: "Muestra las estadísticas de cada jugador y nivel", en: "Show the statistics of each player and level", }
    about_stats_player() { es: "Solo las de este jugador", en: "Only those of this player", }
    about_stats_csv() { es: "Escribe el historial como CSV, con una línea por partida", en: "Print the history as CSV, with a line for each game", }
    csv_is_not_json() { es: "--csv no se puede usar con --json", en: "--csv cannot be used with --json", }
}
