//! One student's program, as the rules see it: an input goes in, and the `@` lines come out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::answer::{answer_lines, line_with_prompt};
use super::crash::ErrorOutput;
use super::fault::{Fault, FaultKind};
use super::launch::Launch;
use super::process::{MAX_OUTPUT_MIB, Program, RunError};
use crate::app::text::{Lang, Localized, clipped, messages, printable, shown};
use crate::engine::Seed;

/// How much of the cause of a crash is quoted in the sentence about it.
const MAX_CAUSE_COLUMNS: usize = 200;

/// The lines that begin with `@`, without the `@` and with one space between their words.
type Answer = Result<Vec<String>, Fault>;

/// A function that runs a program on an input, and returns all that the program printed.
type Run = Box<dyn FnMut(&str) -> Result<String, Fault>>;

/// A student's program, and what the rules have found out about it so far.
pub(crate) struct Submission {
    pub(crate) lang: Lang,
    /// The seed of the games that are drawn at random. A whole class gets the same seed.
    pub(crate) seed: Seed,
    program: Run,
    /// The answer to each input so far. Several rules use one input, and a run is slow.
    answers: BTreeMap<String, Answer>,
    /// For each input, the first line of the output where a prompt hid an `@`.
    pub(super) prompts: BTreeMap<String, String>,
    /// The names of the rules that have passed.
    pub(super) passed: BTreeSet<&'static str>,
    /// Whether any run has ended normally and printed an `@` line.
    pub(super) has_answered: bool,
    /// The faults of the runs that have timed out.
    hangs: Vec<Fault>,
}

impl Submission {
    pub(super) fn new(launch: Launch, seed: Seed, lang: Lang) -> Self {
        Self::from_fn(Box::new(move |input| run_process(&launch, input, lang)), seed, lang)
    }

    /// Creates a submission whose program is a function. With it, the tests need no process.
    pub(super) fn from_fn(program: Run, seed: Seed, lang: Lang) -> Self {
        Self {
            lang,
            seed,
            program,
            answers: BTreeMap::new(),
            prompts: BTreeMap::new(),
            passed: BTreeSet::new(),
            has_answered: false,
            hangs: Vec::new(),
        }
    }

    /// Returns `true` if the earlier `rule` passed, so that a scenario may rely on it.
    pub(crate) fn has_passed(&self, rule: &str) -> bool {
        self.passed.contains(rule)
    }

    /// Returns the program's answer to `input`. The program runs only once for each input.
    pub(crate) fn answer(&mut self, input: &str) -> Answer {
        if let Some(cached) = self.answers.get(input) {
            return cached.clone();
        }
        let answer = self.run(input);
        self.answers.insert(input.to_owned(), answer.clone());
        answer
    }

    /// Runs the program and returns its answer, even if it has had this `input` before.
    pub(crate) fn run(&mut self, input: &str) -> Answer {
        // A program that has worked before may hang on a single rule, so it gets a second chance.
        let max_hangs = if self.has_answered { 2 } else { 1 };
        if let Some(last_hang) = self.hangs.get(max_hangs - 1) {
            return Err(Fault { is_early: true, ..last_hang.clone() });
        }
        let output = (self.program)(input).inspect_err(|fault| {
            if fault.kind == FaultKind::Hang {
                self.hangs.push(fault.clone());
            }
        })?;
        if let Some(line) = line_with_prompt(&output) {
            self.prompts.insert(input.to_owned(), line);
        }
        let lines = answer_lines(&output);
        if !lines.is_empty() {
            self.has_answered = true;
        }
        Ok(lines)
    }
}

fn run_process(launch: &Launch, input: &str, lang: Lang) -> Result<String, Fault> {
    if let Some(stderr) = &launch.compile_errors {
        let fault = Fault::new(FaultKind::Compile, input, lang.check_not_compiled());
        return Err(with_cause(fault, &ErrorOutput::new(stderr)));
    }
    launch.program.run(input).map_err(|error| explain(error, &launch.program, input, lang))
}

/// Converts a failed run into a fault that the student can read.
fn explain(error: RunError, program: &Program, input: &str, lang: Lang) -> Fault {
    let Program { folder, name, timeout, .. } = program;
    let fault = |kind, reason| Fault::new(kind, input, reason);
    match error {
        RunError::CannotStart(_) if !folder.is_dir() => {
            fault(FaultKind::Start, lang.check_no_folder(&shown(folder)))
        }
        RunError::CannotStart(error) => {
            let name = shown(Path::new(name));
            fault(FaultKind::Start, lang.check_cannot_start(&name, &error.text(lang)))
        }
        RunError::Hung => {
            let seconds = timeout.as_secs_f64().to_string().replace('.', lang.pick(",", "."));
            fault(FaultKind::Hang, lang.check_hung(&seconds))
        }
        RunError::TooMuchOutput => fault(FaultKind::Output, lang.check_flooded(MAX_OUTPUT_MIB)),
        RunError::LeftChildren => fault(FaultKind::Children, lang.check_left_children()),
        RunError::Crashed { status, stderr } => {
            let errors = ErrorOutput::new(&stderr);
            let fault = if errors.is_from_a_compiler() {
                fault(FaultKind::Compile, lang.check_not_compiled())
            } else if let Some(code) = status.code() {
                fault(FaultKind::Crash, lang.check_crashed(code))
            } else {
                fault(FaultKind::Crash, lang.check_killed())
            };
            with_cause(fault, &errors)
        }
    }
}

/// Adds the cause of a crash to the reason of `fault`, and attaches the lines around that cause.
fn with_cause(mut fault: Fault, errors: &ErrorOutput) -> Fault {
    if let Some(cause) = errors.cause() {
        fault.reason =
            format!("{} {}", fault.reason, printable(&clipped(cause, MAX_CAUSE_COLUMNS)));
    }
    fault.with_output(errors.lines_near_cause().iter())
}

messages! {
    check_no_folder(folder: &str) { es: "No existe la carpeta {folder}.", en: "There is no folder {folder}.", }
    check_cannot_start(program: &str, cause: &str) {
        es: "No se pudo arrancar '{program}': {cause}.",
        en: "Could not start '{program}': {cause}.",
    }
    check_hung(seconds: &str) {
        es: "El programa se cuelga: en dos intentos, no terminó en {seconds} s. Si solo es lento, \
             dale más tiempo con --timeout.",
        en: "The program hangs: in two tries, it did not end within {seconds} s. If it is only \
             slow, give it longer with --timeout.",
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
}
