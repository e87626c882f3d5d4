//! The messages that all games share during play, replay and review.

use crate::app::text::{count, messages};

// Any view
messages! {
    turn_of(name: &str) { es: "Turno de {name}.", en: "It is {name}'s turn.", }
    wins(name: &str) { es: "¡{name} gana la partida!", en: "{name} wins the game!", }
    game_drawn() { es: "La partida termina en empate.", en: "The game is a draw.", }
    game_stalled() { es: "La partida queda sin terminar.", en: "The game stops unfinished.", }
    given_up_here() { es: "Aquí se abandonó la partida.", en: "The game was given up here.", }
    no_such_advice() { es: "Este juego no ofrece esa ayuda.", en: "This game offers no such help.", }
    undone(moves: usize) {
        es: "Deshacer: se {} {}." [if moves == 1 { "retira" } else { "retiran" }, count(moves, "jugada", "jugadas")],
        en: "Undo: {} taken back." [count(moves, "move", "moves")],
    }
    unranked() { es: "fuera del ranking", en: "unranked", }
    help_in_game(moves: &str) {
        es: "{moves}\n\
             - deshacer: retira tu última jugada; la partida ya no cuenta para el ranking.\n\
             - reglas: muestra las reglas.\n\
             - salir: deja la partida.",
        en: "{moves}\n\
             - undo: takes back your last move; the game no longer counts for the ranking.\n\
             - rules: shows the rules.\n\
             - quit: leaves the game.",
    }
}

// Playing by lines
messages! {
    help_is_there() {
        es: "Escribe «ayuda» cuando quieras, o «salir» para dejar la partida.",
        en: "Type 'help' at any time, or 'quit' to leave the game.",
    }
    no_longer_ranked() { es: "Esta partida ya no cuenta para el ranking.", en: "This game no longer counts for the ranking.", }
    undo_or_end() {
        es: "Pulsa Enter para terminar, o escribe «deshacer»:",
        en: "Press Enter to finish, or type 'undo':",
    }
    undo_review_or_end() {
        es: "Pulsa Enter para terminar, o escribe «deshacer», «revisar» o «mismo»:",
        en: "Press Enter to finish, or type 'undo', 'review' or 'same':",
    }
    help_after_loss() {
        es: "«deshacer» retira la jugada que perdió y sigue la partida, fuera del ranking. Enter o «salir» la terminan.",
        en: "'undo' takes back the losing move and plays on, outside the ranking. Enter or 'quit' ends the game.",
    }
    sequels_help(same: &str) {
        es: "«revisar» (r) muestra tus errores. «mismo» (m) juega otra vez, como práctica: {same}.",
        en: "'review' (r) shows your mistakes. 'same' (m) plays again, as practice: {same}.",
    }
    ask_next_move() {
        es: "Enter avanza una jugada, «todo» va hasta el final, «salir» sale",
        en: "Enter plays one move, 'all' goes to the end, 'quit' leaves",
    }
    how_to_watch() { es: "Pulsa Enter, o escribe «todo» o «salir».", en: "Press Enter, or type 'all' or 'quit'.", }
}

// Playing in full screen
messages! {
    game_has_no_screen() {
        es: "Este juego no tiene pantalla completa, así que se sigue por líneas.",
        en: "This game has no full screen, so this goes on by lines.",
    }
    unrank_the_game(is_undo: bool) {
        es: "{} deja la partida fuera del ranking. ¿Seguir?" [if is_undo { "Deshacer" } else { "Esa ayuda" }],
        en: "{} takes the game out of the ranking. Go on?" [if is_undo { "An undo" } else { "That help" }],
    }
    give_up_the_game() {
        es: "Si empiezas otra partida, pierdes esta. ¿Abandonarla?",
        en: "If you start another game, you lose this one. Give it up?",
    }
    how_to_confirm() { es: "Sí: s. No: cualquier otra tecla.", en: "Yes: y. No: any other key.", }
    space_key() { es: "Espacio", en: "Space", }
    any_key() { es: "Cualquier tecla", en: "Any key", }
    key_continue() { es: "para seguir", en: "to continue", }
    key_new_game() { es: "nueva partida", en: "new game", }
    key_review() { es: "revisar", en: "review", }
    key_hints() { es: "pista", en: "hint", }
    key_shows_odds() { es: "probabilidades", en: "odds", }
    screen_help(game: &str, gives_up: bool) {
        es: "{game}\n\
             - u: deshace tu última jugada; la partida ya no cuenta para el ranking.\n\
             - p: pausa. Oculta el juego y detiene el reloj, si lo hay.\n\
             - n: empieza otra partida igual.{}\n\
             - q, Esc: sale. Una partida sin terminar queda guardada."
            [if gives_up { " Si ya abriste una celda, pierdes esta." } else { "" }],
        en: "{game}\n\
             - u: takes back your last move; the game no longer counts for the ranking.\n\
             - p: pauses. It hides the game and stops any clock.\n\
             - n: starts another game like this one.{}\n\
             - q, Esc: leaves. An unfinished game stays saved."
            [if gives_up { " Once a cell is open, that is a loss." } else { "" }],
    }
    screen_help_after_game(same: &str) {
        es: "\n- Al terminar: r revisa la partida, y m la juega otra vez como práctica ({same}).",
        en: "\n- At the end: r reviews the game, and m plays it again as practice ({same}).",
    }
    screen_help_watching() {
        es: "Juega la computadora.\n\n\
             - Espacio, Enter o clic: siguiente jugada.\n\
             - a: la deja avanzar sola, o la detiene.\n\
             - Flechas: recorren el tablero.\n\
             - Tab: pasa la página de un texto largo.\n\
             - q, Esc: sale.",
        en: "The computer is playing.\n\n\
             - Space, Enter or click: the next move.\n\
             - a: lets it play on by itself, or stops it.\n\
             - Arrows: look around the board.\n\
             - Tab: turns the page of a long text.\n\
             - q, Esc: leaves.",
    }
}

// Replay and review by lines
messages! {
    review_of(game: &str) { es: "{game}: revisión", en: "{game}: review", }
    mistake_title(number: usize, mistakes: usize, step: usize) {
        es: "Error {number} de {mistakes}, en el paso {step}",
        en: "Mistake {number} of {mistakes}, at step {step}",
    }
    ask_step(step: usize, last: usize) {
        es: "Paso {step} de {last}. Enter {}, «-» retrocede, un número salta, «salir» sale"
            [if step < last { "avanza" } else { "termina" }],
        en: "Step {step} of {last}. Enter {}, '-' goes back, a number jumps, 'quit' leaves"
            [if step < last { "goes on" } else { "ends" }],
    }
    ask_in_review(step: usize, last: usize, has_more: bool) {
        es: "Paso {step} de {last}. Enter {}; «pista», «probar», «ayuda» o «salir»"
            [if has_more { "va al siguiente error" } else { "termina" }],
        en: "Step {step} of {last}. Enter {}; 'hint', 'try', 'help' or 'quit'"
            [if has_more { "goes to the next mistake" } else { "ends" }],
    }
    replay_offers_more() {
        es: "En cualquier paso valen «pista», «probabilidades», «probar» (juega desde ahí) y «revisar».",
        en: "At any step you can type 'hint', 'odds', 'try' (to play on from there) or 'review'.",
    }
    how_to_step(last: usize) {
        es: "Pulsa Enter, o escribe «-», un paso del 0 al {last} o «salir».",
        en: "Press Enter, or type '-', a step from 0 to {last}, or 'quit'.",
    }
    how_to_review(last: usize) {
        es: "- Enter: el siguiente error. «anterior»: el anterior.\n\
             - «+» y «-»: un paso adelante o atrás. Un número del 0 al {last} salta a ese paso.",
        en: "- Enter: the next mistake. 'previous': the one before.\n\
             - '+' and '-': a step forward or back. A number from 0 to {last} jumps to that step.",
    }
    how_to_replay_finished(same: &str) {
        es: "- «pista» y «probabilidades»: las de esta posición.\n\
             - «probar»: juega desde aquí, como práctica. «mismo»: desde el principio, {same}.\n\
             - «revisar»: el resumen de la partida, y sus errores.",
        en: "- 'hint' and 'odds': those of this position.\n\
             - 'try': plays on from here, as practice. 'same': from the start, {same}.\n\
             - 'review': the summary of the game, and its mistakes.",
    }
    already_at_start() { es: "Ya estás al principio de la partida.", en: "This is already the start of the game.", }
    no_earlier_mistake() { es: "No hay ningún error antes de este paso.", en: "There is no mistake before this step.", }
    advice_once_finished() {
        es: "Esta partida aún se puede continuar, así que no hay ayudas hasta que termine.",
        en: "This game can still be resumed, so there is no advice until it is finished.",
    }
}

// Replay and review in full screen
messages! {
    screen_help_replay() {
        es: "Esta es la repetición de una partida. Verla no cambia nada.\n\n\
             - → o l, Espacio, Enter o clic: un paso adelante.\n\
             - ← o h, o clic derecho: un paso atrás.\n\
             - ↓ y ↑: diez pasos adelante o atrás. AvPág y RePág: cien.\n\
             - Inicio y Fin: al principio y al final.\n\
             - Tab: pasa la página de un texto largo.\n\
             - q, Esc: sale.",
        en: "This is the replay of a game. Watching it changes nothing.\n\n\
             - → or l, Space, Enter or click: one step forward.\n\
             - ← or h, or right click: one step back.\n\
             - ↓ and ↑: ten steps forward or back. Page Down and Page Up: a hundred.\n\
             - Home and End: to the start and to the end.\n\
             - Tab: turns the page of a long text.\n\
             - q, Esc: leaves.",
    }
    screen_help_review() {
        es: "La revisión se detiene justo antes de cada error.\n\n\
             - Espacio o Enter: el siguiente error. b: el anterior.\n\
             - → y ←: un paso adelante o atrás. ↓ y ↑: diez.\n\
             - Inicio y Fin: al principio y al final.\n\
             - Tab: pasa la página de un texto largo.\n\
             - q, Esc: sale.",
        en: "The review stops just before each mistake.\n\n\
             - Space or Enter: the next mistake. b: the one before.\n\
             - → and ←: one step forward or back. ↓ and ↑: ten.\n\
             - Home and End: to the start and to the end.\n\
             - Tab: turns the page of a long text.\n\
             - q, Esc: leaves.",
    }
    screen_help_finished(same: &str) {
        es: "\n- i, o: la pista y las probabilidades de esta posición.\n\
             - t: juega desde aquí, como práctica. m: desde el principio, {same}.\n\
             - r: el resumen de la partida, y sus errores.",
        en: "\n- i, o: the hint and the odds for this position.\n\
             - t: plays on from here, as practice. m: from the start, {same}.\n\
             - r: the summary of the game, and its mistakes.",
    }
}
