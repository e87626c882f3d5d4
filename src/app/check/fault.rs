//! What was wrong with one run of a program.

use serde::Serialize;

use crate::shell::text::{clipped, printable};

/// The kinds of failure, as JSON names them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Cause {
    /// The program ended well, with a wrong answer.
    #[default]
    Wrong,
    Start,
    Compile,
    Crash,
    Hang,
    Output,
    Children,
}

/// Why a rule fails, with all that a student needs to see it again.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Fault {
    pub(super) cause: Cause,
    /// A sentence for people.
    pub(super) reason: String,
    pub(super) input: String,
    #[serde(flatten)]
    pub(super) difference: Option<Box<Difference>>,
    /// Lines that the program printed: its errors, or an answer that another run will not repeat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) printed: Vec<String>,
    /// The run went wrong before it came to the rule, so an earlier mistake may be to blame.
    #[serde(skip)]
    pub(crate) is_early: bool,
}

impl Fault {
    pub(crate) fn wrong(input: &str, reason: String, difference: Option<Difference>) -> Self {
        let (input, difference) = (input.to_owned(), difference.map(Box::new));
        Self { reason, input, difference, ..Self::default() }
    }

    /// The number of the first line that differs, if that is what was wrong.
    pub(crate) fn line(&self) -> Option<usize> {
        self.difference.as_ref().map(|difference| difference.line)
    }

    /// Adds the first of the `lines` that the program printed.
    pub(crate) fn quoting(self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self {
            printed: lines.into_iter().take(20).map(|line| quoted(line.as_ref())).collect(),
            ..self
        }
    }
}

/// The first `@` line that is not as it should be. `None` stands for no line at all.
#[derive(Clone, Serialize)]
pub(crate) struct Difference {
    /// Counted from 1.
    pub(crate) line: usize,
    pub(super) expected: Option<String>,
    pub(super) got: Option<String>,
}

impl Difference {
    pub(crate) fn between(expected: &[String], got: &[String]) -> Option<Self> {
        let index = (0..expected.len().max(got.len())).find(|&n| expected.get(n) != got.get(n))?;
        let line = |lines: &[String]| lines.get(index).map(|text| quoted(&format!("@ {text}")));
        Some(Self { line: index + 1, expected: line(expected), got: line(got) })
    }

    /// Nothing if `got` is one of the `fair` answers, or else its difference from the nearest.
    pub(crate) fn from_nearest(fair: &[Vec<String>], got: &[String]) -> Option<Self> {
        let all: Option<Vec<_>> = fair.iter().map(|answer| Self::between(answer, got)).collect();
        // Backwards, because the last of equals is taken, and the first answer is the engine's own.
        all?.into_iter().rev().max_by_key(|difference| difference.line)
    }
}

fn quoted(line: &str) -> String {
    printable(&clipped(line, 160).replace('\t', "    "))
}
