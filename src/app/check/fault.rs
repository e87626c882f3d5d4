//! What was wrong with one run of a program.

use serde::Serialize;

use crate::app::text::{Lang, clipped, printable};

/// How much of a program's output a fault quotes.
const MAX_QUOTED_LINES: usize = 20;
const MAX_QUOTED_COLUMNS: usize = 160;

/// The kinds of fault. The JSON output uses these names, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum FaultKind {
    /// The program ended normally, with a wrong answer.
    Wrong,
    Start,
    Compile,
    Crash,
    Hang,
    Output,
    Children,
}

/// Why a rule failed, with everything that a student needs to reproduce the failure.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Fault {
    #[serde(rename = "cause")]
    pub(super) kind: FaultKind,
    /// A sentence that explains the fault.
    pub(super) reason: String,
    pub(crate) input: String,
    #[serde(flatten)]
    pub(super) difference: Option<Box<Difference>>,
    /// Lines that the program printed: its errors, or an answer that another run will not repeat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) printed: Vec<String>,
    /// The run failed before it reached the rule being tested, so an earlier mistake may be the
    /// cause.
    #[serde(skip)]
    pub(crate) is_early: bool,
}

impl Fault {
    pub(super) fn new(kind: FaultKind, input: &str, reason: String) -> Self {
        let input = input.to_owned();
        Self { kind, reason, input, difference: None, printed: Vec::new(), is_early: false }
    }

    /// Creates the fault for a wrong answer to `input`.
    pub(crate) fn wrong(input: &str, reason: String, difference: Option<Difference>) -> Self {
        Self { difference: difference.map(Box::new), ..Self::new(FaultKind::Wrong, input, reason) }
    }

    /// Returns the number of the first wrong line, if the fault is about a line.
    pub(crate) fn line(&self) -> Option<usize> {
        self.difference.as_ref().map(|difference| difference.line)
    }

    /// Attaches the first few `lines` that the program printed.
    pub(crate) fn with_output(self, lines: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let printed = lines.take(MAX_QUOTED_LINES).map(|line| quote(line.as_ref())).collect();
        Self { printed, ..self }
    }
}

/// The first `@` line that differs from the expected one. `None` means that there is no such line.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Difference {
    /// The line's number, counted from 1.
    pub(crate) line: usize,
    pub(super) expected: Option<String>,
    pub(super) got: Option<String>,
}

impl Difference {
    /// Returns the first difference between two answers, or `None` if they are equal.
    pub(crate) fn between(expected: &[String], got: &[String]) -> Option<Self> {
        let longest = expected.len().max(got.len());
        let index = (0..longest).find(|&index| expected.get(index) != got.get(index))?;
        let line_of = |lines: &[String]| lines.get(index).map(|text| quote(&format!("@ {text}")));
        Some(Self { line: index + 1, expected: line_of(expected), got: line_of(got) })
    }

    /// Returns a sentence that names the line, for a rule that has nothing more precise to say.
    pub(crate) fn default_reason(&self, lang: Lang) -> String {
        match lang {
            Lang::Es => format!("La línea con @ número {} es distinta.", self.line),
            Lang::En => format!("Line {} of those with @ differs.", self.line),
        }
    }
}

/// Makes a line of a student's output short and safe to print.
pub(super) fn quote(line: &str) -> String {
    printable(&clipped(line, MAX_QUOTED_COLUMNS).replace('\t', "    "))
}
