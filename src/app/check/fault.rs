//! What was wrong with one run of a program.

use std::time::Duration;

use serde::Serialize;

use super::process::{End, MAX_OUTPUT_MIB, Outcome};
use crate::app::text::{Lang, clipped, messages, printable};

/// How much of a program's output a fault quotes.
const MAX_QUOTED_LINES: usize = 20;
const MAX_QUOTED_COLUMNS: usize = 160;

/// What javac, java, cargo, rustc, gcc and Python print when the source code has an error.
const COMPILER_ERRORS: [&str; 8] = [
    ": error: ",
    "compilation failed",
    "could not compile",
    "error[E",
    "error: aborting",
    "SyntaxError",
    "IndentationError",
    "TabError",
];

/// How the lines begin with which Java announces the options that it found in the environment.
const JAVA_BANNERS: [&str; 2] = ["Picked up ", "NOTE: Picked up "];

/// How Java begins its report of an exception that nothing caught.
const JAVA_EXCEPTION: &str = "Exception in thread \"";

/// How many lines before the cause are worth quoting.
const LINES_BEFORE_CAUSE: usize = 14;

/// The kinds of fault. The JSON output uses these names, in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum FaultKind {
    #[default]
    Wrong,
    Start,
    Compile,
    Crash,
    Hang,
    Output,
}

/// Why a rule failed, with everything that a student needs to reproduce the failure.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Fault {
    #[serde(rename = "cause")]
    pub(super) kind: FaultKind,
    /// A sentence that explains the fault.
    pub(super) reason: String,
    pub(super) input: String,
    #[serde(flatten)]
    pub(super) difference: Option<Box<Difference>>,
    /// Lines that the program printed: its errors, or an answer that another run will not repeat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) printed: Vec<String>,
    /// The run failed before it reached the rule being tested, so an earlier mistake may be the
    /// cause.
    #[serde(skip)]
    pub(super) is_early: bool,
    /// The answer stops too soon, so a crash or a hang may be the cause.
    #[serde(skip)]
    pub(super) is_incomplete: bool,
    /// The answer was complete, and this is about what the program did afterwards.
    #[serde(skip)]
    pub(super) is_late: bool,
}

impl Fault {
    pub(super) fn new(kind: FaultKind, input: &str, reason: String) -> Self {
        Self { kind, reason, input: input.to_owned(), ..Self::default() }
    }

    /// Creates the fault for a wrong answer to `input`.
    pub(super) fn wrong(input: &str, reason: String, difference: Option<Difference>) -> Self {
        let is_incomplete = difference.as_ref().is_some_and(|difference| difference.got.is_none());
        let difference = difference.map(Box::new);
        Self { difference, is_incomplete, ..Self::new(FaultKind::Wrong, input, reason) }
    }

    /// Returns the fault in how a run ended, or `None` if it ended well.
    pub(super) fn of_ending(
        input: &str,
        run: &Outcome,
        timeout: Duration,
        lang: Lang,
    ) -> Option<Self> {
        let fault = match run.end {
            End::Success => return None,
            End::Hung => {
                let seconds = timeout.as_secs_f64().to_string().replace('.', lang.pick(",", "."));
                Self::new(FaultKind::Hang, input, lang.check_hung(&seconds))
            }
            End::TooMuchOutput => Self::new(FaultKind::Output, input, lang.check_flooded()),
            End::Crashed(_) if is_from_a_compiler(&run.stderr) => {
                Self::not_compiled(input, &run.stderr, lang)
            }
            End::Crashed(status) => {
                let reason = status.code().map_or(lang.check_killed(), |it| lang.check_crashed(it));
                Self::new(FaultKind::Crash, input, reason).with_cause(&run.stderr)
            }
        };
        Some(fault)
    }

    /// Creates the fault of a program for which the compiler printed `errors`.
    pub(super) fn not_compiled(input: &str, errors: &str, lang: Lang) -> Self {
        Self::new(FaultKind::Compile, input, lang.check_not_compiled()).with_cause(errors)
    }

    /// Adds the line of `stderr` that says what went wrong, and attaches the lines around it.
    fn with_cause(mut self, stderr: &str) -> Self {
        let is_banner = |line: &str| JAVA_BANNERS.iter().any(|banner| line.starts_with(banner));
        let lines: Vec<_> =
            stderr.lines().filter(|line| !line.trim().is_empty() && !is_banner(line)).collect();
        let Some(index) = cause_index(&lines) else { return self };
        let exception = match lines[index].split_once(JAVA_EXCEPTION) {
            Some((_, thread)) => thread.split_once("\" ").map(|(_, exception)| exception),
            None => lines[index].strip_prefix("Caused by: "),
        };
        self.reason += &format!(" {}", quote(exception.unwrap_or(lines[index]).trim()));
        self.with_output(lines[index.saturating_sub(LINES_BEFORE_CAUSE)..].iter())
    }

    /// Returns this fault as one that came after a complete answer.
    pub(super) fn into_late(self, lang: Lang) -> Self {
        Self {
            is_late: true,
            reason: format!("{} {}", lang.check_late_fault(), self.reason),
            ..self
        }
    }

    /// Returns the number of the first wrong line, if the fault is about a line.
    pub(super) fn line(&self) -> Option<usize> {
        self.difference.as_ref().map(|difference| difference.line)
    }

    /// Attaches the first few `lines` that the program printed.
    pub(super) fn with_output(self, lines: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let printed = lines.take(MAX_QUOTED_LINES).map(|line| quote(line.as_ref())).collect();
        Self { printed, ..self }
    }
}

/// The first `@` line that differs from the expected one. `None` means that there is no such line.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Difference {
    /// The line's number, counted from 1.
    pub(super) line: usize,
    pub(super) expected: Option<String>,
    pub(super) got: Option<String>,
}

impl Difference {
    /// Returns the first difference between two answers, or `None` if they are equal.
    pub(super) fn between(expected: &[String], got: &[String]) -> Option<Self> {
        let longest = expected.len().max(got.len());
        let index = (0..longest).find(|&index| expected.get(index) != got.get(index))?;
        let line_of = |lines: &[String]| lines.get(index).map(|text| quote(&format!("@ {text}")));
        Some(Self { line: index + 1, expected: line_of(expected), got: line_of(got) })
    }

    /// Returns a sentence that names the line, for a rule that has nothing more precise to say.
    pub(super) fn default_reason(&self, lang: Lang) -> String {
        match self.expected {
            Some(_) => lang.check_line_differs(self.line),
            None => lang.check_surplus_line(),
        }
    }
}

/// Makes a line of a student's output short and safe to print.
fn quote(line: &str) -> String {
    printable(&clipped(line, MAX_QUOTED_COLUMNS).replace('\t', "    "))
}

/// Returns `true` if a compiler or an interpreter refused the source code.
fn is_from_a_compiler(stderr: &str) -> bool {
    // The message of an exception may contain any words.
    COMPILER_ERRORS.iter().any(|error| stderr.contains(error)) && !stderr.contains(JAVA_EXCEPTION)
}

/// Returns the index of the line that names the cause of a crash, or `None` if there are no lines.
fn cause_index(lines: &[&str]) -> Option<usize> {
    let last = lines.len().checked_sub(1)?;
    // Java names the first cause last.
    let is_java_exception =
        |line: &&str| line.starts_with("Caused by: ") || line.contains(JAVA_EXCEPTION);
    if let Some(index) = lines.iter().rposition(is_java_exception) {
        return Some(index);
    }
    // After `printStackTrace`, only the list of calls shows which line is the exception.
    if let Some(call) = lines.iter().position(|line| line.starts_with("\tat ")) {
        return Some(call.saturating_sub(1));
    }
    // Python names the error after the list of calls, which is indented.
    if let Some(call) = lines.iter().rposition(|line| line.starts_with("  File \"")) {
        return (call..=last).find(|&index| !lines[index].starts_with(' ')).or(Some(last));
    }
    // Rust gives the place of a panic on one line, and its message on the next.
    if let Some(place) = lines.iter().position(|line| line.contains(" panicked at ")) {
        return Some(last.min(place + 1));
    }
    let names_an_error =
        |line: &&str| ["error:", "error[", "Error:"].iter().any(|word| line.contains(word));
    lines.iter().position(names_an_error).or(Some(last))
}

messages! {
    check_line_differs(line: usize) {
        es: "La línea con @ número {line} es distinta.",
        en: "Line {line} of those with @ differs.",
    }
    check_surplus_line() { es: "Sobra una línea con @.", en: "There is an @ line too many.", }
    check_late_fault() {
        es: "El programa dio su respuesta completa, pero no terminó bien, y eso cuesta un punto \
             como mucho.",
        en: "The program gave its whole answer, but did not end well, which costs one mark at most.",
    }
    check_hung(seconds: &str) {
        es: "El programa se cuelga: en dos intentos, no terminó en {seconds} s. Si solo es lento, \
             dale más tiempo con --timeout.",
        en: "The program hangs: in two tries, it did not end within {seconds} s. If it is only \
             slow, give it longer with --timeout.",
    }
    check_flooded() {
        es: "El programa inunda su salida: imprimió más de {MAX_OUTPUT_MIB} MiB.",
        en: "The program floods its output: it printed over {MAX_OUTPUT_MIB} MiB.",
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
}

#[cfg(test)]
mod tests {
    use super::*;

    fn crash(stderr: &str) -> Fault {
        Fault::default().with_cause(stderr)
    }

    #[test]
    fn the_cause_is_found_in_each_language() {
        let java =
            "Picked up JAVA_TOOL_OPTIONS: -Xmx1g\nException in thread \"main\" Outer: x\n\tat A";
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 1\n    x[9]\n";
        for (stderr, cause) in [
            (java.to_owned(), "Outer: x"),
            (format!("{java}\nCaused by: Inner\n\t... 1 more"), "Inner"),
            ("debug\nCaught: y\n\tat A\n\tat B".into(), "Caught: y"),
            (format!("Error: my own\n{python}IndexError: 9\nmore"), "IndexError: 9"),
            ("\nthread 'main' panicked at a.rs:2:5:\noverflow\nnote: run".into(), "overflow"),
            ("a.c: In main:\na.c:1: error: x\na.c:2: error: y".into(), "a.c:1: error: x"),
            ("reading\nno such player\n\n".into(), "no such player"),
            ("NOTE: Picked up JDK_JAVA_OPTIONS: -ea\n".into(), ""),
        ] {
            assert_eq!(crash(&stderr).reason.trim(), cause, "{stderr}");
        }
    }

    #[test]
    fn an_exception_that_says_error_is_no_compiler_error() {
        let stderr = "Exception in thread \"main\" java.lang.Exception: error: dado";
        assert!(!is_from_a_compiler(stderr));
    }

    #[test]
    fn a_long_output_is_quoted_from_near_its_cause() {
        let stderr = "debug\n".repeat(100) + "ValueError: 7";
        assert_eq!(crash(&stderr).printed.len(), LINES_BEFORE_CAUSE + 1);
    }
}
