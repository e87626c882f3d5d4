//! The counted form, which interview exercises and online judges use: how many jumps of one kind,
//! those jumps, the same for the other kind, and perhaps the players. It does not state the ends.

use super::draft::Draft;
use super::statement::Statement;
use crate::files::lines::Line;
use crate::files::report::{Doubt, Problem, Remark, Report};
use crate::snakes::{JumpKind, Square};

/// A line that is not as the counts above it promised, and how.
type Mismatch<'a> = (Line<'a>, Problem);

/// The count on a line that has nothing else.
pub(super) fn count_in(statement: &Statement) -> Option<usize> {
    counts_in(statement).filter(|counts| counts.len() == 1)?.pop()
}

fn counts_in(statement: &Statement) -> Option<Vec<usize>> {
    let numbers = statement.numbers().filter(|_| statement.label.is_empty())?;
    numbers.into_iter().map(|number| number.try_into().ok()).collect()
}

/// Reads `lines`, the first of which has only the number `first`.
pub(super) fn read<'a>(first: usize, lines: &[Statement<'a>], report: Report) -> Draft<'a> {
    let has_jumps =
        |rest: &[Statement]| rest.iter().any(|line| line.values() > 1 && line.label.is_empty());
    let (mut draft, rest, ends) = match (board(lines), board(&lines[1..])) {
        (Ok((draft, rest)), _) if !has_jumps(rest) => (draft, rest, (0, 100)),
        (Ok((_, [next, ..])), _) if count_in(next).is_none() => {
            return Draft::refused(next.line, Problem::CountExpected);
        }
        // A judge first says how many boards follow. Others give the final square there.
        (_, Ok((draft, rest))) if !has_jumps(rest) => match first {
            1 => (draft, rest, (1, 100)),
            goal => (draft, rest, (0, goal.try_into().unwrap_or(u16::MAX))),
        },
        (Err((line, problem)), Err(_)) => return Draft::refused(line, problem),
        _ => return Draft::refused(lines[0].line, Problem::SeveralBoards),
    };
    let (start, goal) = (Square(ends.0), Square(ends.1));
    (draft.ends, draft.report) = (Some((start, goal, lines[0].line)), report);
    draft.report.remark(Remark::Counted(start, goal));
    if let Some(players) = rest.first() {
        draft.report.doubt(players.line, Doubt::Players);
    }
    draft
}

/// The jumps of the board that opens `lines`, and the lines after it.
fn board<'a, 'b>(
    mut lines: &'b [Statement<'a>],
) -> Result<(Draft<'a>, &'b [Statement<'a>]), Mismatch<'a>> {
    let mut draft = Draft::default();
    let mut groups = 0;
    let mut line = Line { number: 1, gap: 0, text: "" };
    while groups < 2 {
        let heading = lines.split_off_first().ok_or((line, Problem::CountExpected))?;
        line = heading.line;
        // Both counts may share the first line.
        let counts = counts_in(heading).filter(|counts| groups + counts.len() <= 2);
        for count in counts.ok_or((line, Problem::CountExpected))? {
            let mut kind: Option<JumpKind> = None;
            let before = draft.jumps.len();
            while draft.jumps.len() - before < count {
                let found = draft.jumps.len() - before;
                let short = (line, Problem::WrongCount { stated: count, found });
                let next = lines.split_off_first().filter(|next| next.values() % 2 == 0);
                let next = next.filter(|next| found + next.values() / 2 <= count).ok_or(short)?;
                let squares = next.squares().ok_or((next.line, Problem::NotASquare))?;
                for &[from, to] in squares.as_chunks().0 {
                    // Either kind may come first, so the first jump of a group sets its kind.
                    draft.add(kind, from, to, next.line);
                    kind = draft.jumps.last().map(|(jump, _)| jump.kind);
                }
            }
            groups += 1;
        }
    }
    Ok((draft, lines))
}
