//! The lines of a file in our own format.

pub(super) use crate::files::parsing::parse_position as parse_place;
use crate::files::report::line_error;
use crate::files::{FileError, Problem, Source, lines};

use super::problem::SpecialProblem;

/// A line that is not blank, after its number.
pub(super) type Line<'a> = (u32, &'a str);

/// The lines of each board or map in `source`, each beginning with its `header`. `None` if the
/// file is in some other format.
pub(super) fn sections<'a>(
    source: &'a Source,
    header: &str,
) -> Option<Result<Vec<Vec<Line<'a>>>, FileError>> {
    let lines = (1..).zip(source.text().lines().map(str::trim));
    let mut lines =
        lines.filter(|(_, text)| !text.is_empty() && !text.starts_with("//")).peekable();
    let is_header =
        |text: &str| text.starts_with("ludoteca board ") || text.starts_with("ludoteca map ");
    lines.peek().filter(|(_, text)| is_header(text))?;

    let mut sections: Vec<Vec<Line>> = Vec::new();
    for line in lines {
        match sections.last_mut() {
            Some(section) if !is_header(line.1) => section.push(line),
            _ if line.1 == header => sections.push(vec![line]),
            _ => return Some(Err(refusal(source, line, Problem::Special(SpecialProblem::Header)))),
        }
    }
    Some(Ok(sections))
}

pub(super) fn refusal(source: &Source, (number, text): Line, problem: Problem) -> FileError {
    line_error(source.name(), lines::Line { number, gap: 0, text }, problem)
}
