//! Collecting the problems and the notices that a reader finds in a file.

use std::mem::discriminant;

use super::lines::{EMPTY_CELL, Line};
use super::notice::{Doubt, Notice, Remark, quote_line};
use super::problem::Problem;
use crate::app::io::FileError;
use crate::app::text::{Lang, Localized, clipped, count, printable};

/// A value that was read from a file, together with any warnings about how it was read.
#[derive(Clone, Debug)]
pub struct Loaded<T> {
    /// The board, the map or the position.
    pub value: T,
    /// The warnings to show to the user. There are usually none.
    pub notices: Vec<Notice>,
}

/// The problems and the remarks that one attempt at reading a file has found so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Report {
    problems: Vec<LineProblem>,
    /// How many more problems were found, but left out to keep the message short.
    unlisted: usize,
    remarks: Vec<Remark>,
    has_skipped_text: bool,
}

/// A problem, and the line on which it was found.
#[derive(Clone, Debug)]
struct LineProblem {
    number: u32,
    text: String,
    problem: Problem,
}

impl Report {
    /// The most broken rules that are listed for a board. A longer list would not help.
    const MAX_BOARD_FAULTS: usize = 200;

    /// The most problems or doubts of any other kind that are listed. More are likely to come from
    /// one mistake.
    const MAX_OF_A_KIND: usize = 3;

    /// Creates a report of a single problem.
    pub fn with_problem(line: Line, problem: Problem) -> Self {
        let mut report = Self::default();
        report.add_problem(line, problem);
        report
    }

    /// Adds a reason to refuse the file. The message will quote the text of `line`.
    pub fn add_problem(&mut self, line: Line, problem: Problem) {
        let kind = discriminant(&problem);
        let of_this_kind = self.problems.iter().filter(|old| discriminant(&old.problem) == kind);
        let limit = match problem {
            Problem::Board(_) => Self::MAX_BOARD_FAULTS,
            _ => Self::MAX_OF_A_KIND,
        };
        if of_this_kind.count() < limit {
            self.problems.push(LineProblem { number: line.number, text: excerpt(line), problem });
        } else {
            self.unlisted += 1;
        }
    }

    pub fn add_remark(&mut self, remark: Remark) {
        self.remarks.push(remark);
    }

    /// Adds a remark on how an ambiguous line was read.
    pub fn add_doubt(&mut self, line: Line, doubt: Doubt) {
        let is_same = |remark: &&Remark| matches!(remark, Remark::Doubt(.., old) if *old == doubt);
        if self.remarks.iter().filter(is_same).count() < Self::MAX_OF_A_KIND {
            self.add_remark(Remark::Doubt(line.number, excerpt(line), doubt));
        }
    }

    /// Notes that a line outside the grids was skipped. Only the first such line gets a remark.
    pub fn add_skipped_text(&mut self, line: Line) {
        if !self.has_skipped_text {
            self.has_skipped_text = true;
            self.add_doubt(line, Doubt::TextAround);
        }
    }

    /// Moves the remarks of `other` to the end of this report.
    pub fn take_remarks(&mut self, other: &mut Self) {
        self.remarks.append(&mut other.remarks);
    }

    pub fn has_remarks(&self) -> bool {
        !self.remarks.is_empty()
    }

    pub fn has_problems(&self) -> bool {
        self.problem_count() > 0
    }

    /// Returns the problem that was found first.
    pub fn first_problem(&self) -> Option<&Problem> {
        self.problems.first().map(|found| &found.problem)
    }

    pub fn problem_count(&self) -> usize {
        self.problems.len() + self.unlisted
    }

    /// Returns `value` with its notices, or an error if any problem was found.
    pub fn into_result<T>(self, file: &str, value: T) -> Result<Loaded<T>, FileError> {
        if self.has_problems() {
            return Err(self.into_error(file));
        }
        Ok(Loaded { value, notices: self.into_notices(file) })
    }

    pub fn into_notices(self, file: &str) -> Vec<Notice> {
        self.remarks.into_iter().map(|remark| Notice { file: file.to_owned(), remark }).collect()
    }

    /// Returns an error that lists the problems, and then the remarks that may explain them.
    pub fn into_error(mut self, file: &str) -> FileError {
        self.problems.sort_by_key(|problem| problem.number);
        // Of all the doubts, only a skipped title can explain why a file is refused.
        self.remarks.retain(|remark| match remark {
            Remark::Doubt(.., doubt) => *doubt == Doubt::Title,
            _ => true,
        });
        FileError::from_message(|lang| self.message(&printable(file), lang))
    }

    fn message(&self, file: &str, lang: Lang) -> String {
        let mut lines = Vec::new();
        for LineProblem { number, text, problem } in &self.problems {
            let line = quote_line(*number, &printable(text), lang);
            lines.push(format!("{file}, {line}: {}", problem.text(lang)));
        }
        if self.unlisted > 0 {
            lines.push(lang.pick(
                format!("{file}: y {} más", count(self.unlisted, "error", "errores")),
                format!("{file}: and {}", count(self.unlisted, "more fault", "more faults")),
            ));
        }
        for remark in &self.remarks {
            lines.push(format!("{file}: {}", remark.text(lang)));
        }
        lines.join("\n")
    }
}

/// Returns an error for a single problem on one line of a file.
pub(super) fn line_error(file: &str, line: Line, problem: Problem) -> FileError {
    Report::with_problem(line, problem).into_error(file)
}

/// Returns as much of the line's text as fits in a message.
fn excerpt(line: Line) -> String {
    clipped(line.text, 73).replace('\t', " ").replace(EMPTY_CELL, "")
}
