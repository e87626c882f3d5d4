//! Explaining a file whose first line does not have the start and the final square.
//!
//! Such a file may be a plain list of jumps, which needs only one more line. But more often it is in
//! the private format of another program, and one more line would turn its header into a false
//! ladder. So the advice to add a line is tested before it is given.

use super::statement::Statement;
use super::{read_lines, split_titles, statements};
use crate::app::files::Problem;
use crate::app::files::lines::Line;
use crate::app::files::report::Report;
use crate::snakes::Rules;

/// The first lines that may be suggested, in order of preference.
const USUAL_ENDS: [&str; 3] = ["1,100", "0,100", "<7,0>,<0,0>"];

/// If `problem` is about the first line of `text`, returns a more helpful problem and its line.
pub(super) fn explain<'a>(
    text: &'a str,
    problem: &Problem,
    rules: Rules,
) -> Option<(Line<'a>, Problem)> {
    if !matches!(problem, Problem::UnknownForm | Problem::EndsCount(_)) {
        return None;
    }
    let all = statements(text, &mut Report::default()).ok()?;
    let (titles, lines) = split_titles(&all);
    // A title with a number, such as `ROWS=4`, may be part of another program's header.
    let numbered_title =
        titles.iter().find(|title| title.rest.iter().any(|token| token.number().is_some()));
    let first = numbered_title.or(lines.first())?.line;
    if numbered_title.is_none()
        && are_written_alike(lines)
        && let Some(ends) =
            USUAL_ENDS.into_iter().find(|ends| is_valid_with(ends, first, text, rules))
    {
        return Some((first, Problem::EndsMissing(ends)));
    }
    if *problem == Problem::UnknownForm { Some((first, Problem::UnknownForm)) } else { None }
}

/// Returns `true` if the first of `lines` is written like the jumps below it.
fn are_written_alike(lines: &[Statement]) -> bool {
    let Some((first, below)) = lines.split_first() else { return false };
    if first.labels_jumps() {
        return true;
    }
    let has_same_style = below.iter().all(|line| style(line) == style(first));
    // A header often has a blank line below it, or more numbers than the other lines.
    let stands_apart = match below {
        [second, third, ..] => {
            let are_regular = below.iter().all(|line| line.value_count() == second.value_count());
            second.line.gap > third.line.gap
                || (are_regular && first.value_count() != second.value_count())
        }
        _ => false,
    };
    has_same_style && !stands_apart
}

/// Returns the text before the first number of `line`, and the text between its first two numbers.
fn style<'a>(line: &Statement<'a>) -> Option<(&'a str, &'a str)> {
    let mut numbers = line.rest.iter().filter(|token| token.number().is_some());
    let first = &numbers.next()?.span;
    let second = &numbers.next()?.span;
    let text = line.line.text;
    Some((text[..first.start].trim(), text[first.end..second.start].trim()))
}

/// Returns `true` if `text` becomes a valid board with jumps when `ends` is added above `line`.
fn is_valid_with(ends: &str, line: Line, text: &str, rules: Rules) -> bool {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.insert(line.number as usize - 1, ends);
    let edited = lines.join("\n");
    read_lines(&edited).is_ok_and(|draft| !draft.jumps.is_empty() && draft.check("", rules).is_ok())
}
