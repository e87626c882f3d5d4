//! Board files. [`read_board`] recognises the form, which is then read strictly into a draft:
//! `json`, `counted`, or `listed` for all the rest.

mod counted;
mod draft;
mod json;
mod listed;
mod notation;
mod printed;
mod statement;
mod tokens;
mod words;

use self::draft::Draft;
use self::notation::{Notation, grid_position};
use self::statement::Statement;
use self::tokens::{Word, tokens};
use super::foreign::{Foreign, is_json};
use super::lines::Line;
use super::report::{Doubt, Report};
use super::special::{read_special_board, write_special_board};
use super::{FileError, Loaded, Problem, Source, sheet};
use crate::snakes::{JumpKind, Rules, SnakesBoard, Square};

/// Room for a labelled jump from every square. A longer file is refused without being read.
const MOST_TOKENS: usize = 16 * Square::MAX.0 as usize;

/// Reads a board on which every game can end under `rules`.
#[doc(alias = "LeerDatos")]
pub fn read_board(source: &Source, rules: Rules) -> Result<Loaded<SnakesBoard>, FileError> {
    if let Some(board) = read_special_board(source, rules, &Vec::new()) {
        return Ok(Loaded { value: board?, notices: Vec::new() });
    }
    let text = source.text();
    let unpacked = sheet::unpacked(text, false);
    let top = Line::all(text).onward().map(|(first, rest)| (first, rest, Foreign::of(first)));
    let mut draft = match top {
        Some((first, _, Some(foreign))) => Draft::refused(first, Problem::Foreign(foreign)),
        Some((first, rest, _)) if is_json(rest) => {
            json::read(rest.trim_end_matches(['`', '\n']), first)
        }
        _ => read_lines(unpacked.as_deref().unwrap_or(text))
            .map_err(|problem| FileError::new(source.name(), problem))?,
    };
    draft.size = draft.size.or(Line::all(text).find_map(printed::grid));
    draft.check(source.name(), rules)
}

fn read_lines(text: &str) -> Result<Draft<'_>, Problem> {
    let mut report = Report::default();
    let lines = Line::all(text).filter(|line| !line.text.chars().all(|c| "-=_* ".contains(c)));
    let lines = printed::without_grid(lines)?;
    let lines: Vec<_> = printed::summary(lines, &mut report)?.take(MOST_TOKENS + 1).collect();
    let mut tokens = lines.iter().flat_map(|line| tokens(line.text));
    if lines.len() > MOST_TOKENS || tokens.nth(MOST_TOKENS).is_some() {
        return Err(Problem::TooLongForABoard);
    }
    let all: Vec<_> = lines.iter().flat_map(|&line| Statement::all_in(line, &mut report)).collect();
    let titles = (0..all.len()).take_while(|&at| is_title(&all[at], all.get(at + 1))).count();
    let (titles, lines) = all.split_at(titles);
    let Some(first) = lines.first() else {
        return Ok(Draft::refused(all.first().ok_or(Problem::NoBoard)?.line, Problem::EndsMissing));
    };
    let is_heading = |title: &Statement| {
        title.values() == 0 && title.words().all(|word| matches!(word, Word::Ends | Word::Filler))
    };
    for title in titles.iter().filter(|title| !is_heading(title)) {
        report.doubt(title.line, Doubt::Title);
    }

    if let Some(count) = counted::count_in(first).filter(|_| lines.len() > 1) {
        return Ok(counted::read(count, lines, report));
    }
    let draft = listed::read(lines, first.notation(), report.clone());
    if draft.mistakes() == 0 || first.notation() == Notation::Numbers {
        return Ok(draft);
    }
    let turned = listed::read(lines, Notation::ColumnFirst, report);
    Ok(if turned.mistakes() < draft.mistakes() { turned } else { draft })
}

/// Whether `line`, above which there are only titles, is one too.
fn is_title(line: &Statement, next: Option<&Statement>) -> bool {
    let is_count = next.and_then(counted::count_in).is_some();
    let ends_below = next.filter(|next| !next.labels_jumps()).and_then(Statement::squares);
    let ends_below = ends_below.filter(|ends| matches!(ends[..], [Square(0 | 1), _]));
    let is_plain = line.words().all(|word| matches!(word, Word::Ends | Word::Filler));
    let opens_with_pair =
        line.label.is_empty() && line.rest.iter().take(2).all(|token| token.number().is_some());
    match (line.squares().as_deref(), ends_below) {
        _ if line.words().next().is_none() => false,
        (Some([]), ends_below) => {
            !line.labels_jumps() || ends_below.is_some() || next.is_some_and(|n| n.values() == 0)
        }
        // In `Tablero de 0 a 100` over `1,100`, the ends are on the second line.
        (Some(&[start, goal]), Some(below)) if !line.says(Word::Ends) && !line.labels_jumps() => {
            below[0] <= start || below[1] >= goal
        }
        (Some([_]), _) => !is_plain,
        (Some(squares), _) if squares.len().is_multiple_of(2) => is_count && !is_plain,
        (_, Some(_)) => true,
        // `1,64,note` is a first line with a mistake in it.
        _ => !is_plain && !line.labels_jumps() && !opens_with_pair,
    }
}

/// The board as a file: in the exercise's syntax if it lies within 1 to 64, or else in numbers.
///
/// A board of another shape, or with cells of your own, is written in a format that keeps them.
#[doc(alias = "EscribirDatos")]
pub fn write_board(board: &SnakesBoard) -> String {
    if let Some(text) = write_special_board(board) {
        return text;
    }
    let plan = board.plan();
    let on_grid = grid_position(plan.start).and(grid_position(plan.goal)).is_some();
    let name = |square: Square| {
        grid_position(square).filter(|_| on_grid).unwrap_or_else(|| square.to_string())
    };
    let pair = |from, to| format!("{},{}", name(from), name(to));
    let [snakes, ladders] = [JumpKind::Snake, JumpKind::Ladder].map(|kind| {
        let jumps = plan.jumps.iter().filter(|jump| jump.kind == kind);
        jumps.map(|jump| pair(jump.from, jump.to)).collect::<Vec<_>>().join("|")
    });
    format!("{}\n{snakes}\n{ladders}\n", pair(plan.start, plan.goal))
}

/// The squares on a typed line, such as `31 3`, `31->3` or `<4,1>,<7,2>`.
pub(crate) fn read_squares(line: &str) -> Option<Vec<Square>> {
    let tokens: Vec<_> = tokens(line).collect();
    Notation::of(line, &tokens).squares(&tokens)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_jump_may_be_in_either_notation() {
        for line in ["31 3", " 31,3 ", "31->3", "31-3", "(31,3)", "<4,1>,<7,2>", "(4,1) (7,2)"] {
            assert_eq!(read_squares(line), Some(vec![Square(31), Square(3)]), "{line}");
        }
    }

    #[test]
    fn a_typed_line_with_anything_but_squares_gives_none() {
        for line in ["31 x", "-31 3", "31 99999", "<4,1>,<8,2>"] {
            assert_eq!(read_squares(line), None, "{line}");
        }
    }
}
