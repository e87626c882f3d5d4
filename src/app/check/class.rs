//! Marking the program in each student's folder, which is found from the command and the files.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;
use once_cell::sync::OnceCell;
use rayon::prelude::*;

use super::fault::{Fault, FaultKind};
use super::folder::{self, ARCHIVES, Folder, has_extension, stem};
use super::java::{self, CompileError};
use super::marking::{Exercise, Marks};
use super::process::{Attempt, End, Program};
use super::sources::{self, Candidate, SourceFile};
use crate::app::console::progress_bar;
use crate::app::io::Source;
use crate::app::text::{Lang, Localized, messages, printable, shown};
use crate::engine::Seed;

/// A folder with more source files than this holds something other than one student's program.
const MAX_SOURCES: usize = 200;

/// How many of the programs in one folder are tried, as long as none passes a rule.
const MAX_CANDIDATES: usize = 5;

/// The extensions of some languages whose programs need a command.
const OTHER_LANGUAGES: [&str; 10] = ["rs", "c", "cc", "cpp", "cs", "go", "js", "kt", "rb", "ts"];

/// The beginnings of the options of `java` that have no effect on compiling.
const RUN_OPTIONS: [&str; 4] = ["-D", "-Xm", "-Xss", "-ea"];

/// The programs to mark, and how to run them.
pub(super) struct Class {
    pub(super) exercise: Exercise,
    /// One folder for each student.
    pub(super) folders: Vec<PathBuf>,
    /// `false` if this is one student's own check, rather than a teacher's.
    pub(super) is_class: bool,
    /// The program's name, followed by its arguments. If it is empty, a program is looked for.
    pub(super) command: Vec<OsString>,
    pub(super) timeout: Duration,
}

impl Class {
    /// Returns the marks of each student, in the order of the folders, which are marked in parallel.
    pub(super) fn mark(&self, seed: Seed, lang: Lang) -> Vec<Marks> {
        let folders = folder::one_for_each_student(self.folders.clone());
        let mut names: Vec<_> = folders.iter().map(|path| folder::name_of(path)).collect();
        if BTreeSet::from_iter(&names).len() < names.len() {
            names = folders.iter().map(|path| shown(path)).collect();
        }
        let template = lang.check_progress("{pos}/{len} {bar:20} {elapsed} {wide_msg}");
        let bar = &progress_bar(folders.len() as u64, &template);
        bar.enable_steady_tick(Duration::from_millis(250));

        // Each thread takes one folder at a time, so that a slow program delays no others.
        let students = folders.par_iter().zip(names).with_max_len(1);
        let marks = students.map(|(path, name)| {
            let marks = Folder::read(path, lang).and_then(|folder| {
                Student { class: self, name: &name, folder, seed, lang, bar }.mark()
            });
            bar.inc(1);
            Marks { name, ..marks.unwrap_or_else(|error| self.exercise.skip_all(seed, error)) }
        });
        let marks = marks.collect();
        bar.finish_and_clear();
        marks
    }
}

/// Which source files to look for, and what the teacher's command says about running them.
#[derive(Default)]
struct Search<'a> {
    extensions: &'a [&'a str],
    /// `java` or `python3`, with its options. If it is empty, the usual command is used.
    interpreter: &'a [OsString],
    /// The file or class to prefer. It is empty if there is no command.
    target: PathBuf,
    args: &'a [OsString],
}

/// One student's folder. A method's error is a sentence that says why there is nothing to run.
struct Student<'a> {
    class: &'a Class,
    name: &'a str,
    folder: Folder,
    seed: Seed,
    lang: Lang,
    bar: &'a ProgressBar,
}

impl Student<'_> {
    fn mark(&self) -> Result<Marks, String> {
        if self.is_copied() && self.folder.is_too_large_to_copy() {
            return Err(self.lang.check_too_large());
        }
        if let Some(search) = self.search() {
            return self.mark_best_candidate(&search);
        }
        let command = &self.class.command;
        let typed = printable(&command.join(" ".as_ref()).to_string_lossy());
        let marks = self.mark_program(&self.program(command));
        // A command may need no file from the folder, so only its failure shows that one is missing.
        let has_failed = !marks.as_ref().is_ok_and(|marks| marks.passed() > 0);
        let has_only_archives = self.folder.own_files().all(|file| has_extension(file, &ARCHIVES));
        match self.folder.why_empty(self.lang) {
            Some(reason) if has_failed && has_only_archives && self.class.is_class => Err(reason),
            _ => Ok(Marks { program: Some(typed), ..marks? }),
        }
    }

    /// Only a student's own check, of the current folder, runs in the folder itself.
    fn is_copied(&self) -> bool {
        self.class.is_class || self.folder.path != Path::new(".")
    }

    /// Returns the search that the command asks for, or `None` if it must run as it was typed.
    fn search(&self) -> Option<Search<'_>> {
        let command = self.class.command.as_slice();
        let Some((name, rest)) = command.split_first() else {
            return Some(Search { extensions: &["java", "py"], ..Search::default() });
        };
        let is_run_option = |arg: &&OsString| {
            RUN_OPTIONS.iter().any(|option| arg.to_string_lossy().starts_with(option))
        };
        let option_count = rest.iter().take_while(is_run_option).count();
        let (interpreter, [target, args @ ..]) = command.split_at(1 + option_count) else {
            return None;
        };
        let parts = Path::new(target).components();
        let target: PathBuf = parts.filter(|&part| part != Component::CurDir).collect();
        let exists = self.folder.path.join(&target).is_file();

        let name = stem(Path::new(name));
        if name == "java" && !shown(&target).starts_with(['-', '@']) {
            let sources = self.folder.files_with(&["java"]);
            let is_elsewhere = exists && !sources.contains(&target.as_path());
            // Beside any source, a `.class` file may be out of date.
            let has_only_classes =
                sources.is_empty() && !self.folder.files_with(&["class"]).is_empty();
            let search = Search { extensions: &["java"], interpreter, target, args };
            (!is_elsewhere && !has_only_classes).then_some(search)
        } else if (name.starts_with("python") || name == "py") && has_extension(&target, &["py"]) {
            (!exists).then_some(Search { extensions: &["py"], interpreter, target, args })
        } else {
            None
        }
    }

    /// Marks the most likely program. If it passes no rule, it may be a menu, a test or an unused
    /// starter, so the next one is tried.
    fn mark_best_candidate(&self, search: &Search) -> Result<Marks, String> {
        let keyword = self.class.exercise.keyword;
        let sources = self.read_sources(search)?;
        let candidates = sources::candidates(&sources, &search.target, keyword);
        let Some((first, others)) = candidates.split_first() else {
            let languages: Vec<_> = search.extensions.iter().map(|it| format!(".{it}")).collect();
            let no_source =
                self.lang.check_no_source(&languages.join(self.lang.pick(" ni ", " or ")));
            return Err(self.folder.why_empty(self.lang).unwrap_or(no_source));
        };
        let was_a_choice = others.iter().any(|other| other.main.is_some());
        let mark =
            |one| self.mark_candidate(one, search).map(|marks| Marks { was_a_choice, ..marks });

        let mut result = mark(first);
        let earns_a_mark =
            |result: &Result<Marks, _>| result.as_ref().is_ok_and(|it| it.passed() > 0);
        for other in others.iter().filter(|other| other.may_answer()).take(MAX_CANDIDATES - 1) {
            if !earns_a_mark(&result) {
                let next = mark(other);
                // A program that could not be tried may be the right one, so there is no zero then.
                if earns_a_mark(&next) || (next.is_err() && result.is_ok()) {
                    result = next;
                }
            }
        }
        if !earns_a_mark(&result)
            && !first.contains(keyword)
            && let Some(file) = self.work_in_another_language()
        {
            return Err(self.lang.check_needs_a_command(&shown(file)));
        }
        result
    }

    /// Returns a file that seems to be the student's work, and that only a command can run.
    fn work_in_another_language(&self) -> Option<&Path> {
        let Exercise { keyword, placeholder, .. } = self.class.exercise;
        self.folder.files_with(&OTHER_LANGUAGES).into_iter().take(MAX_SOURCES).find(|path| {
            let Ok(source) = Source::from_path(&self.folder.path.join(path)) else { return false };
            let text = source.text();
            text.contains(keyword)
                || (sources::may_print_an_answer(text) && !text.contains(placeholder))
        })
    }

    fn read_sources(&self, search: &Search) -> Result<Vec<SourceFile>, String> {
        let paths = self.folder.files_with(search.extensions);
        if paths.len() > MAX_SOURCES && search.interpreter.is_empty() {
            return Err(self.lang.check_too_many_sources());
        }
        let mut sources = Vec::new();
        let mut unreadable = None;
        for path in paths.into_iter().take(MAX_SOURCES) {
            let outline =
                if has_extension(path, &["py"]) { sources::python_outline } else { java::outline };
            match Source::from_path(&self.folder.path.join(path)) {
                Ok(source) => {
                    let text = source.text().to_owned();
                    sources.push(SourceFile {
                        path: path.into(),
                        outline: outline(&stem(path), &text),
                        text,
                    });
                }
                Err(error) => unreadable = Some(error.text(self.lang)),
            }
        }
        unreadable.filter(|_| sources.is_empty()).map_or(Ok(sources), Err)
    }

    fn mark_candidate(&self, candidate: &Candidate, search: &Search) -> Result<Marks, String> {
        let path = &candidate.file.path;
        let is_python = has_extension(path, &["py"]);
        let mut program = match search.interpreter {
            [] if is_python => self.find_python()?,
            [] => self.program(&["java".into()]),
            typed => self.program(typed),
        };
        program.start_in = candidate.current_folder(&self.folder.path);
        let marks = if is_python {
            // With `./` in front, Python does not take a name such as `-x.py` for an option.
            let script = Path::new(".").join(path.strip_prefix(&program.start_in).unwrap_or(path));
            program.args.push(script.into());
            program.args.extend_from_slice(search.args);
            self.mark_program(&program)?
        } else {
            match java::compile(&mut program, candidate, self.lang) {
                // The classes are deleted when `_classes` is dropped.
                Ok(_classes) => {
                    program.args.extend_from_slice(search.args);
                    self.mark_program(&program)?
                }
                Err(CompileError::Source(errors)) => self.mark_runs(|input, _| {
                    (String::new(), Some(Fault::not_compiled(input, &errors, self.lang)))
                }),
                Err(CompileError::Other(reason)) => return Err(reason),
            }
        };
        let name = match candidate.main {
            Some(class) if candidate.file.outline.mains.len() > 1 => {
                format!("{} ({class})", shown(path))
            }
            _ => shown(path),
        };
        Ok(Marks { program: Some(name), ..marks })
    }

    /// Returns the command that starts Python, which has a different name on each system.
    fn find_python(&self) -> Result<Program<'_>, String> {
        static NAME: OnceCell<Option<&str>> = OnceCell::new();
        let works = |name: &&str| {
            let program =
                Program { is_copied: false, ..self.program(&[name.into(), "--version".into()]) };
            // A mere timeout shows that the command exists, so it is the marking that reports it.
            program
                .run("", Attempt::Normal)
                .is_ok_and(|run| matches!(run.end, End::Success | End::Hung))
        };
        let name = NAME.get_or_init(|| ["python3", "python", "py"].into_iter().find(works));
        Ok(self.program(&[name.ok_or_else(|| self.lang.check_no_python())?.into()]))
    }

    /// Returns the program that `command` starts. The command must not be empty.
    fn program(&self, command: &[OsString]) -> Program<'_> {
        let mut args = command[1..].to_vec();
        // Without `-3`, an older `py` follows a `python3` shebang to the Windows Store.
        if command[0] == "py" && args.first().is_none_or(|arg| has_extension(arg.as_ref(), &["py"]))
        {
            args.insert(0, "-3".into());
        }
        Program {
            folder: &self.folder,
            is_copied: self.is_copied(),
            start_in: PathBuf::new(),
            name: command[0].clone(),
            args,
            env: Vec::new(),
            timeout: self.class.timeout,
        }
    }

    fn mark_program(&self, program: &Program) -> Result<Marks, String> {
        let mut failure = None;
        let marks = self.mark_runs(|input, attempt| match program.run(input, attempt) {
            Ok(outcome) => {
                let fault = Fault::of_ending(input, &outcome, program.timeout, self.lang);
                (outcome.stdout, fault)
            }
            // That is no mistake of the student's, so these marks are thrown away.
            Err(error) => {
                failure = Some(error);
                (String::new(), Some(Fault::new(FaultKind::Start, input, String::new())))
            }
        });
        let name = shown(Path::new(&program.name));
        failure.map_or(Ok(marks), |error| {
            Err(self.lang.check_cannot_start(&name, &error.text(self.lang)))
        })
    }

    fn mark_runs(&self, mut runner: impl FnMut(&str, Attempt) -> (String, Option<Fault>)) -> Marks {
        let show_rule =
            |rule: &str| self.bar.set_message(format!("{}: {rule}", folder::student_of(self.name)));
        self.class.exercise.mark(&mut runner, self.seed, self.lang, show_rule)
    }
}

messages! {
    check_progress(bar: &str) { es: "Corrigiendo {bar}", en: "Marking {bar}", }
    check_no_source(extensions: &str) {
        es: "No hay ningún archivo {extensions}. Para otro lenguaje, escribe su comando tras --.",
        en: "There is no {extensions} file. For another language, give its command after --.",
    }
    check_needs_a_command(file: &str) {
        es: "El programa parece estar en {file}. Escribe tras -- el comando que lo arranca.",
        en: "The program seems to be in {file}. Give the command that starts it after --.",
    }
    check_too_many_sources() {
        es: "Hay más de {MAX_SOURCES} archivos de código. Escribe tras -- el comando del programa.",
        en: "There are over {MAX_SOURCES} source files. Give the program's command after --.",
    }
    check_no_python() {
        es: "No se encontró Python. Instálalo, con python3, python o py en el PATH.",
        en: "Python was not found. Install it, with python3, python or py on the PATH.",
    }
    check_cannot_start(program: &str, cause: &str) {
        es: "No se pudo arrancar '{program}': {cause}.",
        en: "Could not start '{program}': {cause}.",
    }
}
