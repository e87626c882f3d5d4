//! The command line: its help and its usage errors.

use std::fmt::Display;

// Help
messages! {
    about_ludoteca() {
        es: "Serpientes y Escaleras y Buscaminas para la consola. Sin comando, abre el menú.",
        en: "Snakes and Ladders and Minesweeper for the console. With no command, it opens the menu.",
    }
    help_examples() {
        es: "Ejemplos:\n  ludoteca snakes play --players Ana,Luis\n  ludoteca mines play --level expert\n  ludoteca snakes new --squares 100 > tablero.txt",
        en: "Examples:\n  ludoteca snakes play --players Ana,Luis\n  ludoteca mines play --level expert\n  ludoteca snakes new --squares 100 > board.txt",
    }
    usage_heading() { es: "Uso", en: "Usage", }
    commands_heading() { es: "Comandos", en: "Commands", }
    arguments_heading() { es: "Argumentos", en: "Arguments", }
    options_heading() { es: "Opciones", en: "Options", }
    general_heading() { es: "Opciones generales", en: "General options", }
    command_word() { es: "COMANDO", en: "COMMAND", }
    file_word() { es: "ARCHIVO", en: "FILE", }
    rule_word() { es: "REGLA", en: "RULE", }
    about_help() { es: "Muestra esta ayuda", en: "Show this help", }
    about_version() { es: "Muestra la versión", en: "Show the version", }
    about_lang() { es: "El idioma: es (español) o en (English)", en: "The language: es (español) or en (English)", }
    about_seed() { es: "Fija el azar, para repetir una partida", en: "Fix all chance, to repeat a game", }
    about_json() { es: "Escribe un objeto JSON por línea", en: "Print one JSON object a line", }
    about_scores() { es: "Muestra los tres mejores de cada juego", en: "Show each game's top three", }
    about_play() { es: "Juega una partida", en: "Play a game", }
    about_snakes_show() { es: "Comprueba un tablero y lo dibuja", en: "Check a board and draw it", }
    about_snakes_new() { es: "Escribe un tablero al azar, o a la medida", en: "Print a random board, or one made to order", }
    about_board_file(built_in: &str) {
        es: "Una ruta, - (entrada estándar), {built_in}",
        en: "A path, - (standard input), {built_in}",
    }
    about_players() { es: "Los nombres, separados por comas", en: "The names, separated by commas", }
    about_bots() { es: "Cuántos jugadores pone la computadora", en: "How many computer players join", }
    about_finish() {
        es: "Pasarse de la meta: reach (gana; por defecto), exact (se queda) o bounce (rebota)",
        en: "Going past the goal: reach (wins; the default), exact (stays) or bounce (walks back)",
    }
    about_no_sixes() { es: "El 6 no repite ni bloquea", en: "A 6 neither rolls again nor locks", }
    about_dice() {
        es: "Tiradas preparadas, o ask para usar un dado de verdad",
        en: "Scripted rolls, or ask to use a real die",
    }
    about_auto() { es: "Tira sin esperar a Enter", en: "Roll without waiting for Enter", }
    about_squares() { es: "Casillas, hasta 1024 (por defecto, 64)", en: "Squares, up to 1024 (default: 64)", }
    about_snakes() { es: "Serpientes (por defecto, una cada 16 casillas)", en: "Snakes (default: one for every 16 squares)", }
    about_ladders() { es: "Escaleras (por defecto, una cada 16 casillas)", en: "Ladders (default: one for every 16 squares)", }
    about_mines_show() { es: "Comprueba un mapa y lo muestra destapado", en: "Check a map and show it face up", }
    about_mines_new() { es: "Escribe mapas al azar", en: "Print random maps", }
    about_level() {
        es: "beginner (9×9, 10 minas; por defecto), intermediate (16×16, 40) o expert (16×30, 99)",
        en: "beginner (9×9, 10 mines; the default), intermediate (16×16, 40) or expert (16×30, 99)",
    }
    about_rows() { es: "Filas, hasta 1000; con --cols y --mines", en: "Rows, up to 1000; with --cols and --mines", }
    about_cols() { es: "Columnas, hasta 1000", en: "Columns, up to 1000", }
    about_mines() { es: "Minas; debe quedar una celda libre", en: "Mines; one cell must be safe", }
    about_start() {
        es: "Qué protege la primera apertura: opening (la celda y sus vecinas; por defecto), safe (la celda) o any (nada)",
        en: "What the first opening protects: opening (the cell and its neighbours; the default), safe (the cell) or any (nothing)",
    }
    about_player() { es: "Tu nombre, para el ranking", en: "Your name, for the ranking", }
    about_first() { es: "La primera celda que se abrirá (por defecto, el centro)", en: "The first cell to be opened (default: the centre)", }
    about_count() { es: "Cuántos mapas (por defecto, 1)", en: "How many maps (default: 1)", }
}

// Errors
messages! {
    see_help() { es: "Más información con --help.", en: "Try --help for more.", }
    unknown_argument(word: &str) { es: "no se esperaba «{word}»", en: "'{word}' was not expected", }
    unknown_command(word: &str) { es: "el comando «{word}» no existe", en: "there is no command '{word}'", }
    did_you_mean(word: &str) { es: "¿Querías decir «{word}»?", en: "Did you mean '{word}'?", }
    command_missing(commands: &str) { es: "falta un comando: {commands}", en: "a command is missing: {commands}", }
    argument_missing(argument: &str) { es: "falta {argument}", en: "missing {argument}", }
    value_missing(argument: &str) { es: "falta el valor de {argument}", en: "the value of {argument} is missing", }
    value_refused(value: &str, argument: &str, cause: &str) {
        es: "«{value}» no vale para {argument}. {cause}",
        en: "'{value}' is not valid for {argument}. {cause}",
    }
    value_unexpected(argument: &str) { es: "{argument} no lleva valor", en: "{argument} takes no value", }
    argument_repeated(argument: &str) { es: "{argument} aparece más de una vez", en: "{argument} is given more than once", }
    arguments_conflict(one: &str, other: &str) {
        es: "{one} no se puede usar con {other}",
        en: "{one} cannot be used with {other}",
    }
    argument_not_text() { es: "un argumento no es texto UTF-8", en: "an argument is not UTF-8 text", }
    arguments_not_understood() { es: "no se entienden los argumentos", en: "the arguments make no sense", }
    type_one_of(words: &dyn Display) { es: "Escribe {words}.", en: "Type {words}.", }
    type_row_and_column() { es: "Escribe fila:columna, desde 1, como 3:9.", en: "Type row:column, from 1, such as 3:9.", }
    json_needs_a_command() { es: "--json necesita un comando: el menú es para personas", en: "--json needs a command: the menu is for people", }
    standard_input() { es: "entrada estándar", en: "standard input", }
    output_failed(cause: &str) { es: "no se pudo escribir la salida: {cause}", en: "could not write the output: {cause}", }
}
