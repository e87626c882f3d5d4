//! The messages of prompts, menus and the console itself.

use crate::app::text::messages;
use crate::engine::Size;

messages! {
    yes_or_no(question: &str) { es: "{question} (s/n)", en: "{question} (y/n)", }
    yes_no(yes: bool) {
        es: "{}" [if yes { "sí" } else { "no" }],
        en: "{}" [if yes { "yes" } else { "no" }],
    }
    type_yes_or_no() { es: "Escribe «s» para sí o «n» para no.", en: "Type 'y' for yes or 'n' for no.", }
    endless_line(mib: usize) {
        es: "Se deja de leer la entrada, porque una línea supera el límite de {mib} MiB.",
        en: "The input is no longer read, because a line is over the limit of {mib} MiB.",
    }
    line_too_long(kib: usize) {
        es: "La línea es demasiado larga: el límite es de {kib} KiB.",
        en: "That line is too long: the limit is {kib} KiB.",
    }
    line_is_not_utf8() {
        es: "La línea no es texto UTF-8, quizá por un acento borrado a medias. Escríbela otra vez.",
        en: "That line is not UTF-8 text, perhaps because an accent was half erased. Type it again.",
    }
    type_a_path() { es: "Escribe la ruta de un archivo, o 0 para volver.", en: "Type the path of a file, or 0 to go back.", }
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
    press_enter() { es: "— Pulsa Enter para seguir —", en: "— Press Enter to continue —", }
    exit_program() { es: "salir", en: "exit", }
    exit_to_main_menu() { es: "salir al menú principal", en: "exit to the main menu", }
    back_to(menu: &str) { es: "volver a {menu}", en: "back to {menu}", }
    key_back() { es: "volver", en: "back", }
    key_change() { es: "cambiar", en: "change", }
    key_choose() { es: "elegir", en: "choose", }
    key_scroll() { es: "desplazar", en: "scroll", }
    key_turns_page(page: usize, pages: usize) { es: "más ({page}/{pages})", en: "more ({page}/{pages})", }
}
