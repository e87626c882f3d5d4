//! The command `check` and its entry in the main menu.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::class::Class;
use super::folder::{self, ARCHIVES, has_extension};
use super::marking::Exercise;
use super::report::{self, MarksJson};
use super::report_folder;
use crate::app::console::{App, Console, Failure, flag, option, path, word};
use crate::app::text::{Lang, messages, shown};
use crate::engine::Leave;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

/// How the marks are printed.
#[derive(Clone, Copy)]
enum Format {
    /// Text for people: a table for a class, or each failure in full for one student.
    Text,
    Csv,
    Json,
}

/// Describes the arguments of `ludoteca check`.
pub(crate) fn command(exercises: &'static [Exercise], lang: Lang) -> Command {
    let ids: Vec<_> = exercises.iter().map(|exercise| exercise.id).collect();
    let about_game = lang.about_check_game();
    let game = word("game", &ids.join("|"), about_game, exercises, |exercise| exercise.id, lang);
    let folder =
        |name, help| path(name, help, lang).long(name).value_name(lang.check_folder_word());
    let about_timeout = lang.about_check_timeout(DEFAULT_TIMEOUT.as_secs());
    let timeout = option("timeout", &lang.check_seconds_word(), about_timeout, move |text| {
        parse_timeout(text).ok_or_else(|| lang.check_type_seconds(MAX_TIMEOUT_SECONDS))
    });
    let program = Arg::new("command")
        .value_name(lang.check_command_word())
        .help(lang.about_check_command())
        .value_parser(value_parser!(OsString));

    Command::new("check")
        .about(lang.about_check())
        .after_help(format!("{}\n\n{}", lang.check_how_it_works(), lang.check_no_sandbox()))
        .arg(game.long(None).required(true).display_order(0))
        .arg(folder("class", lang.about_check_class()))
        .arg(folder("each", lang.about_check_each()).num_args(1..).action(ArgAction::Append))
        .arg(folder("report", lang.about_check_report()))
        .arg(flag("csv", lang.about_check_csv()))
        .arg(timeout.allow_negative_numbers(true))
        .arg(program.num_args(1..).last(true))
}

/// Parses a number of seconds, with either decimal mark.
fn parse_timeout(text: &str) -> Option<Duration> {
    let seconds: f64 = text.replace(',', ".").parse().ok()?;
    let is_in_range = seconds > 0.0 && seconds <= MAX_TIMEOUT_SECONDS;
    is_in_range.then(|| Duration::from_secs_f64(seconds))
}

/// Runs `ludoteca check`. The command fails unless every rule passes.
pub(crate) fn run_command(app: &mut App, args: &ArgMatches) -> Result<(), Failure> {
    let lang = app.lang();
    let exercise =
        args.get_one("game").ok_or_else(|| Failure::Usage(lang.arguments_not_understood()))?;
    let format = match (args.get_flag("csv"), app.wants_json()) {
        (true, true) => return Err(Failure::Usage(lang.arguments_conflict("--csv", "--json"))),
        (true, false) => Format::Csv,
        (false, true) => Format::Json,
        (false, false) => Format::Text,
    };
    let report = args.get_one::<PathBuf>("report").map(PathBuf::as_path);
    let mut folders = args.get_many::<PathBuf>("each").map(|each| Vec::from_iter(each.cloned()));
    if let Some(class) = args.get_one::<PathBuf>("class") {
        let students = students_in(class, report, &mut app.console).map_err(Failure::Data)?;
        folders.get_or_insert_default().extend(students);
    }
    let class = Class {
        exercise: *exercise,
        is_class: folders.is_some(),
        folders: folders.unwrap_or_else(|| vec![".".into()]),
        command: args.get_many("command").into_iter().flatten().cloned().collect(),
        timeout: args.get_one("timeout").copied().unwrap_or(DEFAULT_TIMEOUT),
    };
    if let Some(report) = report {
        report_folder::create(report, lang).map_err(Failure::Data)?;
    }
    let succeeded = mark_and_report(app, &class, format, report)?;
    if succeeded { Ok(()) } else { Err(Failure::Reported) }
}

/// Asks for an exercise, a folder and a command, and then marks the programs.
pub(crate) fn run_from_menu(exercises: &[Exercise], app: &mut App) -> Result<(), Leave> {
    let lang = app.lang();
    let console = &mut app.console;
    let titles: Vec<_> = exercises.iter().map(|exercise| (exercise.title)(lang)).collect();
    let exercise = exercises[console.menu(&lang.check_entry(), &titles, 0)?];
    console.say(&lang.check_no_sandbox())?;

    let is_class = console.confirm(&lang.check_ask_if_class(), false)?;
    let question = if is_class { lang.check_ask_class_folder() } else { lang.check_ask_folder() };
    let mut folders = loop {
        let folder = console.ask_path(&question, ".")?;
        if !folder.is_dir() {
            console.warn(&lang.check_no_folder(&shown(&folder)));
        } else if !is_class {
            break vec![folder];
        } else {
            match students_in(&folder, None, console) {
                Ok(students) => break students,
                Err(message) => console.warn(&message),
            }
        }
    };

    let command = console.ask(&lang.check_ask_command(), "", |line| {
        // On Windows a backslash is part of a path, and escapes nothing.
        let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
        let words = shlex::split(&line).ok_or_else(|| lang.check_open_quote())?;
        Ok(words.into_iter().map(OsString::from).collect())
    })?;
    let report = if is_class { ask_report(console)? } else { None };
    folders.retain(|folder| !is_report(folder, report.as_deref()));

    let class = Class { exercise, folders, is_class, command, timeout: DEFAULT_TIMEOUT };
    // Marking draws a progress bar, and Ctrl-C must be able to stop it.
    console.share_terminal();
    mark_and_report(app, &class, Format::Text, report.as_deref())?;
    Ok(())
}

/// Asks whether to write a report, and where. Returns the folder, which then exists.
fn ask_report(console: &mut Console) -> Result<Option<PathBuf>, Leave> {
    let lang = console.lang;
    if !console.confirm(&lang.check_ask_if_report(), false)? {
        return Ok(None);
    }
    loop {
        let folder = console.ask_path(&lang.check_ask_report(), lang.pick("notas", "marks"))?;
        match report_folder::create(&folder, lang) {
            Ok(()) => return Ok(Some(folder)),
            Err(message) => console.warn(&message),
        }
    }
}

/// Returns the folders inside `class`, except `report`. Warns of any work that is in no folder.
fn students_in(
    class: &Path,
    report: Option<&Path>,
    console: &mut Console,
) -> Result<Vec<PathBuf>, String> {
    let lang = console.lang;
    if !class.is_dir() {
        return Err(lang.check_no_folder(&shown(class)));
    }
    let mut students = Vec::new();
    for path in folder::entries(class) {
        if path.is_dir() && !is_report(&path, report) {
            students.push(path);
        } else if has_extension(&path, &ARCHIVES) || has_extension(&path, &["java", "py"]) {
            console.warn(&lang.check_loose_file(&shown(&path)));
        }
    }
    if students.is_empty() { Err(lang.check_no_students(&shown(class))) } else { Ok(students) }
}

/// Returns `true` if `folder` is the folder of the report, which is no student's.
fn is_report(folder: &Path, report: Option<&Path>) -> bool {
    let report = report.and_then(|report| report.canonicalize().ok());
    report.is_some() && report == folder.canonicalize().ok()
}

/// Marks `class`, prints the marks and writes any `report`. Returns `true` if every rule passed and
/// every file was written.
fn mark_and_report(
    app: &mut App,
    class: &Class,
    format: Format,
    report: Option<&Path>,
) -> Result<bool, Leave> {
    let (lang, rules) = (app.lang(), class.exercise.rules);
    let all_marks = class.mark(app.next_seed(), lang);
    // The files come first, so that they are written even if the output has been closed.
    let saved =
        report.map(|folder| report_folder::write(folder, &class.exercise, &all_marks, lang));

    let console = &mut app.console;
    match format {
        Format::Csv => console.show(&report::csv(rules, &all_marks, lang))?,
        Format::Json => {
            all_marks.iter().try_for_each(|marks| console.json(&MarksJson::new(marks, lang)))?;
        }
        Format::Text if class.is_class => {
            report::print_table(console, rules, &all_marks)?;
            let has_failures = all_marks.iter().any(|marks| marks.faults().next().is_some());
            if has_failures && report.is_none() {
                console.say(&format!("\n{}", lang.check_where_detail_is()))?;
            }
        }
        Format::Text => {
            all_marks.iter().try_for_each(|marks| report::print_detail(console, marks))?
        }
    }
    let errors = match (saved, format) {
        (Some(Err(errors)), _) => errors,
        (Some(Ok(message)), Format::Text) => {
            console.say(&format!("\n{message}"))?;
            Vec::new()
        }
        _ => Vec::new(),
    };
    for error in &errors {
        console.warn(error);
    }
    Ok(errors.is_empty() && all_marks.iter().all(|marks| marks.passed() == rules.len()))
}

messages! {
    about_check() {
        es: "Corrige el programa de un estudiante, regla por regla",
        en: "Mark a student's program, rule by rule",
    }
    about_check_game() { es: "El ejercicio", en: "The exercise", }
    about_check_command() {
        es: "Lo que arranca el programa; si falta, se busca uno en Java o Python",
        en: "What starts the program; without it, Java or Python is looked for",
    }
    about_check_class() {
        es: "Corrige cada carpeta que hay dentro de esta",
        en: "Mark each folder that is inside this one",
    }
    about_check_each() { es: "Corrige estas carpetas", en: "Mark these folders", }
    about_check_report() {
        es: "Escribe o actualiza ahí marks.csv y una página por estudiante",
        en: "Write or update marks.csv and each student's page there",
    }
    about_check_csv() { es: "Escribe CSV, para otro programa", en: "Print CSV, for another program", }
    about_check_timeout(default: u64) {
        es: "Lo que puede durar cada ejecución ({default} por defecto)",
        en: "How long each run may take ({default} by default)",
    }
    check_folder_word() { es: "CARPETA", en: "FOLDER", }
    check_seconds_word() { es: "SEGUNDOS", en: "SECONDS", }
    check_command_word() { es: "COMANDO", en: "COMMAND", }
    check_type_seconds(max: f64) {
        es: "Escribe un número de segundos mayor que 0, hasta {max}.",
        en: "Type a number of seconds above 0, up to {max}.",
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
    check_open_quote() { es: "Falta cerrar unas comillas.", en: "A quotation mark is not closed.", }
    check_no_students(folder: &str) {
        es: "No hay ninguna carpeta dentro de {folder}.",
        en: "There is no folder inside {folder}.",
    }
    check_ask_command() {
        es: "Comando que lo arranca (Enter busca un programa en Java o Python)",
        en: "The command that starts it (Enter looks for a Java or Python program)",
    }
    check_ask_if_report() {
        es: "¿Guardar las notas y una página por estudiante?",
        en: "Save the marks and a page for each student?",
    }
    check_ask_report() { es: "Carpeta donde guardarlas", en: "The folder to save them in", }
    check_loose_file(file: &str) {
        es: "No se corrige {file}, porque no está en la carpeta de ningún estudiante.",
        en: "{file} is not marked, because it is in no student's folder.",
    }
    check_where_detail_is() {
        es: "Para ver cada fallo con su entrada, añade --report CARPETA.",
        en: "To see each failure with its input, add --report FOLDER.",
    }
}
