//! The command `check` and its entry in the main menu. Both build a [`Request`] and run it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use rayon::prelude::*;

use super::java;
use super::marking::{Exercise, Marks};
use super::process::Program;
use super::report::{self, Format};
use super::submission::Submission;
use crate::engine::{Leave, Seed};
use crate::shell::console::{App, Failure, flag, option, path, word};
use crate::shell::term::progress_bar;
use crate::shell::text::{Lang, messages, shown};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

/// Describes the arguments of `ludoteca check`.
pub(crate) fn command(exercises: &'static [Exercise], lang: Lang) -> Command {
    let ids: Vec<_> = exercises.iter().map(|exercise| exercise.id).collect();
    let about_game = lang.about_check_game();
    let game = word("game", &ids.join("|"), about_game, exercises, |exercise| exercise.id, lang);
    let each = path("each", lang.about_check_each(), lang).value_name(lang.check_folder_word());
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
        .arg(each.long("each").num_args(1..).action(ArgAction::Append))
        .arg(flag("csv", lang.about_check_csv()))
        .arg(timeout.allow_negative_numbers(true))
        .arg(program.num_args(1..).last(true).required(true))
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
    let each = args.get_many::<PathBuf>("each");
    let format = match (args.get_flag("csv"), app.wants_json()) {
        (true, true) => return Err(Failure::Usage(lang.arguments_conflict("--csv", "--json"))),
        (true, false) => Format::Csv,
        (false, true) => Format::Json,
        (false, false) if each.is_some() => Format::Table,
        (false, false) => Format::Detail,
    };
    let request = Request {
        exercise: *exercise,
        folders: each.map_or_else(|| vec![".".into()], |each| each.cloned().collect()),
        command: args.get_many("command").into_iter().flatten().cloned().collect(),
        timeout: args.get_one("timeout").copied().unwrap_or(DEFAULT_TIMEOUT),
        format,
    };
    let all_passed = request.run(app)?;
    if all_passed { Ok(()) } else { Err(Failure::Reported) }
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
    let folders = loop {
        let folder = console.ask_path(&question, ".")?;
        if !folder.is_dir() {
            console.warn(&lang.check_no_folder(&shown(&folder)));
            continue;
        }
        if !is_class {
            break vec![folder];
        }
        let students = subfolders(&folder);
        if !students.is_empty() {
            break students;
        }
        console.warn(&lang.check_no_students(&shown(&folder)));
    };
    let command =
        console.ask(&lang.check_ask_command(), "java Main.java", |line| Ok(split_command(line)))?;

    let format = if is_class { Format::Table } else { Format::Detail };
    Request { exercise, folders, command, timeout: DEFAULT_TIMEOUT, format }.run(app)?;
    Ok(())
}

/// Returns the folders inside `class`, sorted, without hidden ones such as `.git`.
fn subfolders(class: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(class) else { return Vec::new() };
    let mut folders: Vec<_> = entries
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .filter(|path| path.is_dir())
        .collect();
    folders.sort();
    folders
}

/// Splits a command line at spaces, except between double quotes.
fn split_command(line: &str) -> Vec<OsString> {
    let mut words = Vec::new();
    for (index, part) in line.split('"').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            words.push(part.into());
        } else {
            words.extend(part.split_whitespace().map(OsString::from));
        }
    }
    words
}

/// Which programs to mark, and how to print their marks.
struct Request {
    exercise: Exercise,
    /// One folder for each student.
    folders: Vec<PathBuf>,
    /// The program's name, followed by its arguments.
    command: Vec<OsString>,
    timeout: Duration,
    format: Format,
}

impl Request {
    /// Marks every folder and prints the marks. Returns `true` if every rule passed.
    fn run(&self, app: &mut App) -> Result<bool, Leave> {
        let rules = self.exercise.rules;
        let class = self.mark_all(app.next_seed(), app.lang());
        report::print(&mut app.console, self.format, rules, &class)?;
        Ok(class.iter().all(|marks| marks.passed() == rules.len()))
    }

    fn mark_all(&self, seed: Seed, lang: Lang) -> Vec<Marks> {
        let template = lang.check_progress("{pos}/{len} {wide_bar}");
        let bar = progress_bar(self.folders.len() as u64, &template);
        let class = self
            .folders
            .par_iter()
            .zip(student_names(&self.folders))
            // Each thread takes one folder at a time, so that a slow program delays no others.
            .with_max_len(1)
            .map(|(folder, name)| {
                let marks = self.mark(name, folder, seed, lang);
                bar.inc(1);
                marks
            })
            .collect();
        bar.finish_and_clear();
        class
    }

    fn mark(&self, name: String, folder: &Path, seed: Seed, lang: Lang) -> Marks {
        if !folder.is_dir() {
            return self.exercise.skip_all(name, seed, lang.check_no_folder(&shown(folder)));
        }
        let program = self.program_in(folder);
        // The classes are deleted when `_classes` is dropped, at the end of this function.
        let (compiled, _classes) = java::compile(&program).unzip();
        self.exercise.mark(name, Submission::new(compiled.unwrap_or(program), seed, lang))
    }

    fn program_in(&self, folder: &Path) -> Program {
        let mut words = self.command.iter().cloned();
        let name = words.next().unwrap_or_default();
        Program { folder: folder.to_owned(), name, args: words.collect(), timeout: self.timeout }
    }
}

/// Returns the name of each folder, or the whole paths if two folders have the same name.
fn student_names(folders: &[PathBuf]) -> Vec<String> {
    let names: Vec<_> = folders.iter().map(|folder| folder_name(folder)).collect();
    let are_unique = BTreeSet::from_iter(&names).len() == names.len();
    if are_unique { names } else { folders.iter().map(|folder| shown(folder)).collect() }
}

fn folder_name(folder: &Path) -> String {
    // `.` and `..` have a name only in their canonical form.
    let canonical = folder.canonicalize().unwrap_or_default();
    match folder.file_name().or(canonical.file_name()) {
        Some(name) => shown(Path::new(name)),
        None => shown(folder),
    }
}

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
    check_ask_command() { es: "Comando que lo arranca", en: "The command that starts it", }
    check_no_students(folder: &str) {
        es: "No hay ninguna carpeta dentro de {folder}.",
        en: "There is no folder inside {folder}.",
    }
    check_progress(bar: &str) { es: "Corrigiendo {bar}", en: "Marking {bar}", }
}
