//! The messages of the drills and the tutorial.

use crate::app::text::{count, messages};
use crate::engine::Position;

// Drills
messages! {
    reduced_form(pattern: &str) { es: "{pattern} reducido", en: "reduced {pattern}", }
    drill_of(n: usize, all: usize) { es: "Ejercicio {n} de {all}", en: "Drill {n} of {all}", }
    right_of(right: usize, answered: usize) { es: "Aciertos: {right} de {answered}", en: "Right: {right} of {answered}", }
    find_a_safe_cell(mines: usize) {
        es: "Encuentra una celda que sea segura con certeza. Hay {} en total." [count(mines, "mina", "minas")],
        en: "Find a cell that is certainly safe. There {} in all." [if mines == 1 { "is 1 mine".to_owned() } else { format!("are {mines} mines") }],
    }
    no_mistakes_yet() {
        es: "todavía no hay errores que practicar: salen de las partidas terminadas en las que adivinaste habiendo una celda segura",
        en: "there are no mistakes to practise yet: they come from finished games in which you guessed while a cell was safe",
    }
    no_mistakes_of(name: &str) {
        es: "{name} no tiene errores que practicar: salen de las partidas terminadas en las que adivinó habiendo una celda segura",
        en: "{name} has no mistakes to practise: they come from finished games with a guess while a cell was safe",
    }
    right_answer() { es: "¡Bien!", en: "Right!", }
    wrong_answer() { es: "No:", en: "No:", }
    may_be_a_mine(at: Position, risk: &str) {
        es: "No: los números permiten una mina en {at}. Su riesgo es del {risk}.",
        en: "No: the numbers allow a mine at {at}. Its risk is {risk}.",
    }
    training_help() {
        es: "Un número cuenta las minas de sus ocho vecinas. X es una celda oculta, y O no toca ninguna mina.\n\
             - 1 2: abre la fila 1, columna 2. Vale cualquier celda que se pueda probar segura.\n\
             - f 1 2: pone o quita ahí una bandera.\n\
             - pista: dice dónde mirar.\n\
             - salir: deja el entrenamiento.",
        en: "A number counts the mines among its eight neighbours. X is a hidden cell, and O touches no mine.\n\
             - 1 2: opens row 1, column 2. Any cell that can be proved safe is right.\n\
             - f 1 2: puts a flag there, or takes it off.\n\
             - hint: says where to look.\n\
             - quit: leaves the training.",
    }
    training_help_on_screen() {
        es: "Un número cuenta las minas de sus ocho vecinas.\n\n\
             - Flechas o h j k l: mueven el cursor [ ].\n\
             - Espacio, Enter o clic izquierdo: abre la celda. Vale cualquiera que se pueda probar segura.\n\
             - f o clic derecho: pone o quita una bandera (F).\n\
             - i: dice dónde mirar.\n\
             - En una explicación, ? es la celda, ( ) los números y M las minas; m y s son minas y celdas seguras supuestas.\n\
             - q: sale.",
        en: "A number counts the mines among its eight neighbours.\n\n\
             - Arrows or h j k l: move the cursor [ ].\n\
             - Space, Enter or left click: opens the cell. Any that can be proved safe is right.\n\
             - f or right click: puts a flag (F), or takes it off.\n\
             - i: says where to look.\n\
             - In an explanation, ? is the cell, ( ) the numbers and M the mines; m and s are supposed mines and safe cells.\n\
             - q: leaves.",
    }
    key_continues() { es: "seguir", en: "go on", }
    key_tries_once_more() { es: "probar otra vez", en: "try again", }
}

// The tutorial
messages! {
    lesson_of(n: usize, all: usize) { es: "Lección {n} de {all}", en: "Lesson {n} of {all}", }
    type_a_flag() {
        es: "X es una celda oculta, y O es un cero. Para poner una bandera, escribe f, la fila y la columna, como «f 1 2».",
        en: "X is a hidden cell, and O is a zero. To put a flag, type f, the row and the column, such as 'f 1 2'.",
    }
    type_an_opening() {
        es: "Para abrir una celda, escribe su fila y su columna, como «4 1». «pista» dice dónde mirar.",
        en: "To open a cell, type its row and its column, such as '4 1'. 'hint' says where to look.",
    }
    press_for_a_flag() {
        es: "Lleva ahí el cursor [ ] con las flechas y pulsa f, o haz clic derecho. Una celda en blanco es un cero.",
        en: "Take the cursor [ ] there with the arrows and press f, or right-click. A blank cell is a zero.",
    }
    press_for_an_opening() {
        es: "Para abrir una celda, lleva ahí el cursor y pulsa Espacio, o haz clic.",
        en: "To open a cell, take the cursor there and press Space, or click.",
    }
    try_once_more() { es: "Prueba otra vez.", en: "Try again.", }
    flag_it_instead(at: Position) {
        es: "{at} es la mina, sí, pero abrirla perdería la partida. Ponle una bandera, con f.",
        en: "{at} is a mine indeed, but opening it would lose the game. Put a flag on it, with f.",
    }
    not_a_certain_mine(at: Position) {
        es: "No: nada prueba que {at} sea una mina. En cambio,",
        en: "No: nothing shows that {at} is a mine. But",
    }
    look_for_a_full_number() {
        es: "Busca un número que toque justo tantas celdas ocultas como su valor.",
        en: "Look for a number that touches just as many hidden cells as its value.",
    }
}
