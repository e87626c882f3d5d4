//! The full-screen view: its keys, its help and its notices.

use crate::engine::{Position, Size};
use crate::snakes::Square;

// Choosing it
messages! {
    about_screen() { es: "A pantalla completa, con teclas y ratón", en: "On the whole screen, with keys and mouse", }
    about_no_screen() {
        es: "Por líneas, aunque el menú tenga elegida la pantalla completa",
        en: "By lines, even if full screen is chosen in the menu",
    }
    screen_entry(on: &str) {
        es: "Pantalla completa, con teclas y ratón: {on}",
        en: "Full screen, with keys and mouse: {on}",
    }
    screen_needs_a_terminal() {
        es: "La pantalla completa necesita un terminal que pueda mover el cursor, así que se sigue por líneas.",
        en: "Full screen needs a terminal that can move its cursor, so this goes on by lines.",
    }
    screen_failed(cause: &str) {
        es: "No se pudo abrir la pantalla completa ({cause}), así que se sigue por líneas.",
        en: "Full screen could not be opened ({cause}), so this goes on by lines.",
    }
    terminal_too_small(has: Size, needs: Size) {
        es: "Terminal demasiado pequeño: necesita {} columnas y {} filas, y tiene {} y {}.\nAgrándalo, o sal con q."
            [needs.cols, needs.rows, has.cols, has.rows],
        en: "Terminal too small: it needs {} columns and {} rows, and has {} and {}.\nEnlarge it, or leave with q."
            [needs.cols, needs.rows, has.cols, has.rows],
    }
}

// Keys
messages! {
    space_key() { es: "Espacio", en: "Space", }
    any_key() { es: "Cualquier tecla", en: "Any key", }
    home_and_end_keys() { es: "Inicio/Fin", en: "Home/End", }
    key_helps() { es: "ayuda", en: "help", }
    key_quits() { es: "salir", en: "quit", }
    key_goes_on() { es: "para seguir", en: "to continue", }
    key_skips() { es: "para adelantar", en: "to skip", }
    key_undoes() { es: "deshacer", en: "undo", }
    key_starts_anew() { es: "nueva partida", en: "new game", }
    key_pauses() { es: "pausa", en: "pause", }
    key_moves() { es: "mover", en: "move", }
    key_opens() { es: "abrir", en: "open", }
    key_flags() { es: "bandera", en: "flag", }
    key_hints() { es: "pista", en: "hint", }
    key_shows_odds() { es: "probabilidades", en: "odds", }
    key_settles() { es: "mapa normal", en: "ordinary map", }
    key_rolls() { es: "tirar", en: "roll", }
    key_reports() { es: "lo que salió", en: "what the die shows", }
    key_steps() { es: "siguiente jugada", en: "next move", }
    key_runs() { es: "avanzar sola", en: "play on by itself", }
    key_stops() { es: "detener", en: "stop", }
    key_steps_either_way() { es: "un paso", en: "one step", }
    key_leaps() { es: "diez", en: "ten", }
    key_goes_to_the_ends() { es: "principio/final", en: "start/end", }
    key_turns_page(page: usize, pages: usize) { es: "más ({page}/{pages})", en: "more ({page}/{pages})", }
}

// Play
messages! {
    paused() { es: "En pausa", en: "Paused", }
    step_of(step: usize, steps: usize) { es: " · paso {step}/{steps}", en: " · step {step}/{steps}", }
    unflag_with_key(at: Position) {
        es: "{at} tiene una bandera. Para abrirla, quítala antes con f.",
        en: "{at} has a flag. To open it, first take that off with f.",
    }
    no_map_on_screen() {
        es: "No se encontró ningún mapa que se resuelva sin adivinar. Pulsa m para abrir aquí en uno normal.",
        en: "No map was found that needs no guess. Press m to open here on an ordinary one.",
    }
    odds_overlay(exact: bool) {
        es: "Cada celda junto a un número muestra su probabilidad{} de ser mina, en %. S es segura, y M es mina. Pulsa o para quitarlas."
            [if exact { "" } else { " aproximada" }],
        en: "Each cell beside a number shows its {}chance of being a mine, in %. S is safe, and M is a mine. Press o to hide them."
            [if exact { "" } else { "estimated " }],
    }
    is_rolling(name: &str) { es: "Tira {name}…", en: "{name} rolls…", }
    chances_heading() { es: "Probabilidad de ganar", en: "Chance of winning", }
    off_the_board() { es: "por entrar", en: "not in yet", }
    on_square(square: Square) { es: "en {square}", en: "on {square}", }
    locked_on(square: Square) { es: "bloqueada en {square}", en: "locked on {square}", }
    more_players(players: usize) { es: "y {players} más", en: "and {players} more", }
    marks_legend() { es: " $ serpiente   # escalera ", en: " $ snake   # ladder ", }
}

// Help
messages! {
    screen_help(game: &str) {
        es: "{game}\n\
             - u: deshace tu última jugada; la partida ya no cuenta para el ranking.\n\
             - p: pausa. Oculta el juego y detiene el reloj, si lo hay.\n\
             - n: empieza otra partida igual.\n\
             - q: sale. Una partida sin terminar queda guardada.",
        en: "{game}\n\
             - u: takes back your last move; the game no longer counts for the ranking.\n\
             - p: pauses. It hides the game and stops any clock.\n\
             - n: starts another game like this one.\n\
             - q: leaves. An unfinished game stays saved.",
    }
    screen_help_mines() {
        es: "Abre todas las celdas sin mina. Un número cuenta las minas que lo rodean.\n\n\
             - Flechas o h j k l: mueven el cursor [ ]. Con Mayús, de diez en diez.\n\
             - Espacio, Enter o clic izquierdo: abre la celda. Sobre un número que ya tiene todas sus banderas, abre sus otras vecinas.\n\
             - f o clic derecho: pone o quita una bandera (F).\n\
             - i: pista. Marca con ? la celda, con ( ) los números que lo prueban y con M las minas deducidas.\n\
             - o: muestra u oculta la probabilidad de mina de cada celda.\n\
             - g: solo dice si hace falta adivinar. Si usas «i», «o» o «g», la partida ya no cuenta para el ranking.\n\
             - Tab: pasa la página de un texto largo.",
        en: "Open every cell that has no mine. A number counts the mines around it.\n\n\
             - Arrows or h j k l: move the cursor [ ]. With Shift, ten cells at a time.\n\
             - Space, Enter or left click: opens the cell. On a number that has all its flags, it opens the other neighbours.\n\
             - f or right click: puts a flag (F), or takes it off.\n\
             - i: a hint. It marks the cell with ?, the numbers that prove it with ( ), and the mines they show with M.\n\
             - o: shows or hides each cell's chance of being a mine.\n\
             - g: tells only whether you must guess. After 'i', 'o' or 'g' the game no longer counts for the ranking.\n\
             - Tab: turns the page of a long text.",
    }
    screen_help_snakes() {
        es: "Gana la primera ficha que llega a la meta (★). Una serpiente ($) baja a la casilla que indica ↓, y una escalera (#) sube a la que indica ↑.\n\
             Cada barra es la probabilidad de que ese jugador gane desde aquí. × señala una ficha bloqueada, y + que hay más fichas en la casilla.\n\n\
             - Espacio, Enter o clic: tira el dado.\n\
             - 1 a 6: con un dado de verdad, dice lo que salió.\n\
             - Cualquier tecla: se salta la animación.\n\
             - Flechas: recorren un tablero que no cabe entero.",
        en: "The first token to reach the goal (★) wins. A snake ($) goes down to the square after ↓, and a ladder (#) up to the one after ↑.\n\
             Each bar is that player's chance of winning from here. × marks a locked token, and + a square with more tokens than fit.\n\n\
             - Space, Enter or click: rolls the die.\n\
             - 1 to 6: with a real die, tells what it shows.\n\
             - Any key: skips the animation.\n\
             - Arrows: look around a board that does not fit.",
    }
    screen_help_watching() {
        es: "Juega la computadora.\n\n\
             - Espacio, Enter o clic: siguiente jugada.\n\
             - a: la deja avanzar sola, o la detiene.\n\
             - Flechas: recorren el tablero.\n\
             - Tab: pasa la página de un texto largo.\n\
             - q: sale.",
        en: "The computer is playing.\n\n\
             - Space, Enter or click: the next move.\n\
             - a: lets it play on by itself, or stops it.\n\
             - Arrows: look around the board.\n\
             - Tab: turns the page of a long text.\n\
             - q: leaves.",
    }
    screen_help_replay() {
        es: "Esta es una partida grabada. Repasarla no cambia nada.\n\n\
             - → o l, Espacio, Enter o clic: un paso adelante.\n\
             - ← o h, o clic derecho: un paso atrás.\n\
             - ↓ y ↑: diez pasos adelante o atrás. AvPág y RePág: cien.\n\
             - Inicio y Fin: al principio y al final.\n\
             - Tab: pasa la página de un texto largo.\n\
             - q: sale.",
        en: "This is a recorded game. Replaying it changes nothing.\n\n\
             - → or l, Space, Enter or click: one step forward.\n\
             - ← or h, or right click: one step back.\n\
             - ↓ and ↑: ten steps forward or back. Page Down and Page Up: a hundred.\n\
             - Home and End: to the start and to the end.\n\
             - Tab: turns the page of a long text.\n\
             - q: leaves.",
    }
}
