//! The counted format, which interview exercises and online judges use.
//!
//! It gives the number of jumps of one kind, those jumps, the same for the other kind, and perhaps
//! the players. It does not give the start or the final square.

use super::draft::{Draft, Ends};
use super::statement::Statement;
use crate::app::files::Problem;
use crate::app::files::lines::Line;
use crate::app::files::notice::{Doubt, Remark};
use crate::app::files::report::Report;
use crate::snakes::{JumpKind, Square};

/// A line that does not agree with the counts above it, and the reason.
type Mismatch<'a> = (Line<'a>, Problem);

/// Returns the number on a line that has one count and nothing else.
pub(super) fn single_count(statement: &Statement) -> Option<usize> {
    match counts(statement)?[..] {
        [count] => Some(count),
        _ => None,
    }
}

fn counts(statement: &Statement) -> Option<Vec<usize>> {
    if !statement.label.is_empty() {
        return None;
    }
    statement.numbers()?.into_iter().map(|number| number.try_into().ok()).collect()
}

/// Reads a board from `lines`, the first of which has only the number `first`.
pub(super) fn read<'a>(first: usize, lines: &[Statement<'a>], report: Report) -> Draft<'a> {
    let has_jumps = |rest: &[Statement]| {
        rest.iter().any(|line| line.value_count() > 1 && line.label.is_empty())
    };
    // The first number may not be a count of jumps, so try both with and without the first line.
    let (mut draft, rest, start, goal) = match (read_jumps(lines), read_jumps(&lines[1..])) {
        (Ok((draft, rest)), _) if !has_jumps(rest) => (draft, rest, 0, 100),
        (Ok((_, [next, ..])), _) if single_count(next).is_none() => {
            return Draft::refused(next.line, Problem::CountExpected);
        }
        // An online judge first gives the number of boards. Other programs give the final square.
        (_, Ok((draft, rest))) if !has_jumps(rest) => match first {
            1 => (draft, rest, 1, 100),
            goal => (draft, rest, 0, goal.try_into().unwrap_or(u16::MAX)),
        },
        (Err((line, problem)), Err(_)) => return Draft::refused(line, problem),
        _ => return Draft::refused(lines[0].line, Problem::SeveralBoards),
    };
    let (start, goal) = (Square(start), Square(goal));
    draft.ends = Some(Ends { start, goal, line: lines[0].line });
    draft.report = report;
    draft.report.add_remark(Remark::Counted(start, goal));
    if let Some(players) = rest.first() {
        draft.report.add_doubt(players.line, Doubt::Players);
    }
    draft
}

/// Reads two counted groups of jumps, and returns them with the lines that follow.
fn read_jumps<'a, 'b>(
    mut lines: &'b [Statement<'a>],
) -> Result<(Draft<'a>, &'b [Statement<'a>]), Mismatch<'a>> {
    let mut draft = Draft::default();
    let mut groups = 0;
    let mut count_line = Line { number: 1, gap: 0, text: "" };
    while groups < 2 {
        let heading = lines.split_off_first().ok_or((count_line, Problem::CountExpected))?;
        count_line = heading.line;
        // Both counts may share the first line.
        let counts = counts(heading).filter(|counts| groups + counts.len() <= 2);
        for count in counts.ok_or((count_line, Problem::CountExpected))? {
            let mut kind: Option<JumpKind> = None;
            let before = draft.jumps.len();
            while draft.jumps.len() - before < count {
                let found = draft.jumps.len() - before;
                let fits = |next: &&Statement| {
                    next.value_count().is_multiple_of(2) && found + next.value_count() / 2 <= count
                };
                let Some(next) = lines.split_off_first().filter(fits) else {
                    return Err((count_line, Problem::WrongCount { stated: count, found }));
                };
                let squares = next.squares().ok_or((next.line, Problem::NotASquare))?;
                for &[from, to] in squares.as_chunks().0 {
                    // Either kind may come first, so the first jump of a group sets its kind.
                    draft.add_jump(kind, from, to, next.line);
                    kind = draft.jumps.last().map(|(jump, _)| jump.kind);
                }
            }
            groups += 1;
        }
    }
    Ok((draft, lines))
}
