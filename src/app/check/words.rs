//! What the checker says, whatever the game.

use crate::shell::text::messages;

// The command and the menu.
messages! {
    about_check() {
        es: "Corrige el programa de un estudiante, regla por regla",
        en: "Mark a student's program, rule by rule",
    }
    about_check_game() { es: "El ejercicio", en: "The exercise", }
    about_check_command() {
        es: "Lo que arranca el programa, como java Main.java",
        en: "What starts the program, such as java Main.java",
    }
    about_check_each() {
        es: "Corrige una clase: ejecuta el comando en cada carpeta",
        en: "Mark a class: run the command in each folder",
    }
    about_check_csv() { es: "Escribe CSV, para una hoja de cálculo", en: "Print CSV, for a spreadsheet", }
    about_check_timeout(usual: u64) {
        es: "Lo que puede durar cada ejecución ({usual} por defecto)",
        en: "How long each run may take ({usual} by default)",
    }
    check_folder_word() { es: "CARPETA", en: "FOLDER", }
    check_seconds_word() { es: "SEGUNDOS", en: "SECONDS", }
    check_command_word() { es: "COMANDO", en: "COMMAND", }
    check_type_seconds(most: f64) {
        es: "Escribe un número de segundos mayor que 0, hasta {most}.",
        en: "Type a number of seconds above 0, up to {most}.",
    }
    check_how_it_works() {
        es: "El programa recibe cada caso por su entrada estándar, y solo se leen las líneas de su \
             salida que empiezan por @. El estado es 0 si cumple todas las reglas, y 1 si no. Los \
             enunciados están en docs/es.",
        en: "The program gets each scenario on its standard input, and only the lines of its \
             output that begin with @ are read. The status is 0 if every rule passes, and 1 if \
             not. The statements are in docs/en.",
    }
    check_no_sandbox() {
        es: "Esto no es un entorno aislado (sandbox): el programa se ejecuta con todos tus \
             permisos, y puede leer o borrar tus archivos.",
        en: "This is no sandbox: the program runs with all your rights, and can read or delete \
             your files.",
    }
    check_entry() { es: "Corregir el programa de un estudiante", en: "Check a student's program", }
    check_ask_if_class() { es: "¿Una clase entera?", en: "A whole class?", }
    check_ask_folder() { es: "Carpeta del programa", en: "The program's folder", }
    check_ask_class_folder() {
        es: "Carpeta que contiene una carpeta por estudiante",
        en: "The folder that holds a folder for each student",
    }
    check_ask_command() { es: "Comando que lo arranca", en: "The command that starts it", }
    check_no_students(folder: &str) {
        es: "No hay ninguna carpeta dentro de {folder}.",
        en: "There is no folder inside {folder}.",
    }
    check_so_far(bar: &str) { es: "Corrigiendo {bar}", en: "Marking {bar}", }
}

// Why a run fails.
messages! {
    check_no_folder(folder: &str) { es: "No existe la carpeta {folder}.", en: "There is no folder {folder}.", }
    check_cannot_start(program: &str, cause: &str) {
        es: "No se pudo arrancar '{program}': {cause}.",
        en: "Could not start '{program}': {cause}.",
    }
    check_hung(seconds: &str) {
        es: "El programa se cuelga: se agotó el tiempo ({seconds} s) y no había terminado.",
        en: "The program hangs: it had not ended at the timeout ({seconds} s).",
    }
    check_flooded(mebibytes: usize) {
        es: "El programa inunda su salida: imprimió más de {mebibytes} MiB.",
        en: "The program floods its output: it printed over {mebibytes} MiB.",
    }
    check_not_compiled() { es: "El programa no compila.", en: "The program does not compile.", }
    check_crashed(status: i32) {
        es: "El programa terminó con un error, con estado {status}.",
        en: "The program crashed, with status {status}.",
    }
    check_killed() {
        es: "El programa terminó con un error: lo detuvo una señal.",
        en: "The program crashed: a signal ended it.",
    }
    check_left_children() {
        es: "El programa terminó, pero dejó procesos hijos en marcha.",
        en: "The program ended, but left child processes running.",
    }
    check_no_marked_line() {
        es: "El programa no imprimió ninguna línea que empiece por @.",
        en: "The program printed no line that begins with @.",
    }
    check_line_differs(line: usize) {
        es: "La línea con @ número {line} es distinta.",
        en: "Line {line} of those with @ differs.",
    }
}

// The marks.
messages! {
    check_pass() { es: "bien", en: "pass", }
    check_fail() { es: "FALLA", en: "FAIL", }
    check_skipped() { es: "omitida", en: "skipped", }
    check_signs() { es: "ok: cumple. NO: falla. -: omitida.", en: "ok: passes. NO: fails. -: skipped.", }
    check_input_heading() {
        es: "Para repetirlo, dale al programa esta entrada:",
        en: "To run it again, give the program this input:",
    }
    check_printed_heading() { es: "El programa imprimió:", en: "The program printed:", }
    check_expected_and_got(expected: &str, got: &str) {
        es: "  Se esperaba: {expected}\n  Se obtuvo:   {got}",
        en: "  Expected: {expected}\n  Got:      {got}",
    }
    check_brief_difference(expected: &str, got: &str) {
        es: "Se esperaba: {expected}. Se obtuvo: {got}.",
        en: "Expected: {expected}. Got: {got}.",
    }
    check_no_line() { es: "(ninguna línea)", en: "(no line)", }
    check_total(passed: usize, rules: usize) {
        es: "Reglas cumplidas: {passed} de {rules}.",
        en: "Rules passed: {passed} of {rules}.",
    }
    check_why_skipped() {
        es: "Una regla se omite cuando un fallo anterior impide probarla.",
        en: "A rule is skipped when an earlier failure keeps it from being tried.",
    }
    check_where_detail_is() {
        es: "Para ver la entrada de un fallo, corrige esa carpeta sola: desde dentro, sin --each.",
        en: "To see the input of a failure, check that folder alone: from inside, without --each.",
    }
}
