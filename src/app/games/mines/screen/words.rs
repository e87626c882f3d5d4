//! The messages of the full screen.

use crate::app::text::messages;
use crate::engine::Position;

messages! {
    review_legend() {
        es: "× tu jugada  ? mejor  ( ) prueba  M mina",
        en: "× your move  ? better  ( ) proof  M mine",
    }
    unflag_with_key(at: Position) {
        es: "{at} tiene una bandera. Para abrirla, quítala antes con f.",
        en: "{at} has a flag. To open it, first take that off with f.",
    }
    no_map_on_screen() {
        es: "No se encontró ningún mapa que se resuelva sin adivinar. Pulsa m para abrir aquí en uno normal.",
        en: "No map was found that needs no guess. Press m to open here on an ordinary one.",
    }
    odds_overlay(exact: bool) {
        es: "Probabilidad{} de mina, en %: S es segura, y M es mina. Pulsa o para quitarla."
            [if exact { "" } else { " aproximada" }],
        en: "{} of a mine, in %: S is safe, and M is a mine. Press o to hide it."
            [if exact { "The chance" } else { "The estimated chance" }],
    }
    press_for_the_answer() { es: "Pulsa i otra vez para ver la respuesta.", en: "Press i again for the answer.", }
    press_for_steps(steps: usize) {
        es: "Pulsa i para ver por qué: {steps} pasos, uno a uno.",
        en: "Press i to see why: {steps} steps, one at a time.",
    }
    proof_step(step: usize, steps: usize) { es: "Paso {step} de {steps}:", en: "Step {step} of {steps}:", }
    key_next_step() { es: "paso siguiente", en: "next step", }
    key_restarts_proof() { es: "repetir", en: "from the start", }
    supposed_legend() { es: "m sería mina  s sería segura", en: "m would be a mine  s would be safe", }
    short_loss_legend() {
        es: "* explotó  M mina  ! bandera equivocada",
        en: "* went off  M mine  ! wrong flag",
    }
    aim_of_mines() {
        es: "Abre todas las celdas sin mina. Un número cuenta las minas que lo rodean.",
        en: "Open every cell that has no mine. A number counts the mines around it.",
    }
    advice_keys_help() {
        es: "- i: dice dónde mirar ( ). Otra vez, da la celda (?) y sus minas (M), y luego cada paso de una prueba larga.\n\
             - o: muestra u oculta la probabilidad de mina de cada celda.\n\
             - g: solo dice si hace falta adivinar. Si usas «i», «o» o «g», la partida ya no cuenta para el ranking.\n",
        en: "- i: says where to look ( ). Once more, it gives the cell (?) and its mines (M), and then each step of a long proof.\n\
             - o: shows or hides each cell's chance of being a mine.\n\
             - g: tells only whether you must guess. After 'i', 'o' or 'g' the game no longer counts for the ranking.\n",
    }
    screen_help_mines(aim: &str, advice: &str) {
        es: "{aim}\n\n\
             - Flechas o h j k l: mueven el cursor [ ]. Mayús y flecha: de diez en diez.\n\
             - Espacio, Enter o clic izquierdo: abre la celda. En un número con todas sus banderas abre sus vecinas, igual que el botón central o los dos a la vez.\n\
             - f o clic derecho: pone o quita una bandera (F).\n\
             {advice}\
             - Tab: pasa la página de un texto largo.",
        en: "{aim}\n\n\
             - Arrows or h j k l: move the cursor [ ]. Shift and an arrow: ten cells.\n\
             - Space, Enter or left click: opens the cell. On a number with all its flags it opens the neighbours, as the middle button does, or both together.\n\
             - f or right click: puts a flag (F), or takes it off.\n\
             {advice}\
             - Tab: turns the page of a long text.",
    }
}
