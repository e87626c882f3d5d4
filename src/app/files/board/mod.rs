//! Reading and writing Snakes and Ladders boards.
//!
//! A file is split into `tokens`, and each line becomes a `statement`: a label, and squares in some
//! `notation`. The statements are read in the `listed` or the `counted` format, while `printed`
//! handles the program's own output. The result is a `draft`, which is checked against the rules.
//! If the first line does not have the start and the final square, `first_line` explains what to do.

mod counted;
mod draft;
mod first_line;
mod listed;
mod notation;
mod printed;
mod statement;
mod tokens;

use self::draft::Draft;
use self::notation::{Notation, grid_position};
use self::statement::Statement;
use self::tokens::{Word, tokens};
use super::foreign::{Foreign, is_json};
use super::lines::{Line, Lines};
use super::notice::Doubt;
use super::report::{Report, line_error};
use super::special::{SpecialProblem, read_special_board, write_special_board};
use super::{FileError, Loaded, Problem, Source, sheet};
use crate::snakes::{BoardPlan, CustomSquare, JumpKind, Rules, SnakesBoard, Square};

/// Enough tokens for a labelled jump from every square. A longer file is refused.
const MAX_TOKENS: usize = 16 * Square::MAX.0 as usize;

/// Parses a Snakes and Ladders board, in any of the supported formats.
///
/// Returns an error if the text is not a valid board, or if a game on the board could go on
/// forever under `rules`.
#[doc(alias = "LeerDatos")]
pub fn read_board(source: &Source, rules: Rules) -> Result<Loaded<SnakesBoard>, FileError> {
    read_board_with_cells(source, rules, &Vec::new())
}

/// Like [`read_board`], but the board may have any of the `known` custom cells.
pub(crate) fn read_board_with_cells(
    source: &Source,
    rules: Rules,
    known: &[Box<dyn CustomSquare>],
) -> Result<Loaded<SnakesBoard>, FileError> {
    if let Some(board) = read_special_board(source, rules, known)? {
        return Ok(board);
    }
    let (name, text) = (source.name(), source.text());
    let top = Lines::new(text).peek_past_comments();
    if let Some((first, _)) = top
        && let Some(foreign) = Foreign::detect(first.text)
    {
        return Err(line_error(name, first, Problem::Foreign(foreign)));
    }
    let converted = sheet::to_plain_text(text, false);
    let plain_text = converted.as_deref().unwrap_or(text);
    let mut draft = match top {
        Some((first, rest)) if is_json(rest) => printed::read_json(rest, first),
        _ => read_lines(plain_text).map_err(|problem| FileError::new(name, problem))?,
    };
    if let Some(problem) = draft.report.first_problem()
        && let Some((line, better)) = first_line::explain(plain_text, problem, rules)
    {
        return Err(line_error(name, line, better));
    }
    draft.size = draft.size.or_else(|| Lines::new(text).find_map(printed::grid_size));
    draft.check(name, rules)
}

/// Parses the start, the final square and the jumps of a board in Ludoteca's own format. `text` has
/// those lines, and an error about a missing line points to the `header`.
pub(super) fn read_plan(
    file: &str,
    text: &str,
    header: Line,
) -> Result<Loaded<BoardPlan>, FileError> {
    let no_ends = || line_error(file, header, SpecialProblem::Expected("board 1-30").into());
    let converted = sheet::to_plain_text(text, false);
    match read_lines(converted.as_deref().unwrap_or(text)) {
        Ok(draft) if draft.report.first_problem() == Some(&Problem::UnknownForm) => Err(no_ends()),
        Ok(draft) => draft.check_plan(file),
        Err(Problem::NoBoard) => Err(no_ends()),
        Err(problem) => Err(FileError::new(file, problem)),
    }
}

fn read_lines(text: &str) -> Result<Draft<'_>, Problem> {
    let mut report = Report::default();
    let all = statements(text, &mut report)?;
    let (titles, lines) = split_titles(&all);
    let Some(first) = lines.first() else {
        let title = titles.first().ok_or(Problem::NoBoard)?;
        return Ok(Draft::refused(title.line, Problem::UnknownForm));
    };
    for title in titles {
        // A row of column names, such as `Start,End`, needs no notice.
        if title.value_count() > 0 || !has_only_words_for_ends(title) {
            report.add_doubt(title.line, Doubt::Title);
        }
    }

    if lines.len() > 1
        && let Some(count) = counted::single_count(first)
    {
        return Ok(counted::read(count, lines, report));
    }
    let draft = listed::read(lines, first.notation(), report.clone());
    if draft.mistake_count() == 0 || first.notation() == Notation::Numbers {
        return Ok(draft);
    }
    let column_first = listed::read(lines, Notation::ColumnFirst, report);
    Ok(if column_first.mistake_count() < draft.mistake_count() { column_first } else { draft })
}

/// Splits `text` into statements, leaving out horizontal rules and any drawing of the board.
fn statements<'a>(text: &'a str, report: &mut Report) -> Result<Vec<Statement<'a>>, Problem> {
    let is_horizontal_rule = |line: &Line| line.text.chars().all(|c| "-=_* ".contains(c));
    let lines = Lines::new(text).filter(|line| !is_horizontal_rule(line));
    let lines = printed::without_grid_line(lines)?;
    let lines: Vec<_> = printed::summary(lines, report)?.take(MAX_TOKENS + 1).collect();
    let mut all_tokens = lines.iter().flat_map(|line| tokens(line.text));
    if lines.len() > MAX_TOKENS || all_tokens.nth(MAX_TOKENS).is_some() {
        return Err(Problem::TooLongForABoard);
    }
    Ok(lines.iter().flat_map(|&line| Statement::parse_line(line, report)).collect())
}

/// Splits `all` into the titles at the top and the other statements.
fn split_titles<'a, 'b>(all: &'b [Statement<'a>]) -> (&'b [Statement<'a>], &'b [Statement<'a>]) {
    let title_count = (0..all.len()).take_while(|&i| is_title(&all[i], all.get(i + 1))).count();
    all.split_at(title_count)
}

/// Returns `true` if `line` is a title, given that all the lines above it are titles.
fn is_title(line: &Statement, next: Option<&Statement>) -> bool {
    if line.words().next().is_none() {
        return false;
    }
    let has_other_words = !has_only_words_for_ends(line);
    match (line.squares().as_deref(), next.and_then(likely_ends)) {
        (Some([]), ends_below) => {
            let next_has_no_values = next.is_some_and(|next| next.value_count() == 0);
            !line.labels_jumps() || ends_below.is_some() || next_has_no_values
        }
        // With `Tablero de 0 a 100` above `1,100`, the real ends are on the second line.
        (Some(&[start, goal]), Some((start_below, goal_below)))
            if !line.has_word(Word::Ends) && !line.labels_jumps() =>
        {
            start_below <= start || goal_below >= goal
        }
        (Some([_]), _) => has_other_words,
        (Some(squares), _) if squares.len().is_multiple_of(2) => {
            has_other_words && next.and_then(counted::single_count).is_some()
        }
        (_, Some(_)) => true,
        _ => {
            // `1,64,note` is not a title, but a first line with a mistake in it.
            let begins_with_pair = line.label.is_empty()
                && line.rest.iter().take(2).all(|token| token.number().is_some());
            has_other_words && !line.labels_jumps() && !begins_with_pair
        }
    }
}

/// Returns the start and the final square, if `line` looks like the first line of a board.
fn likely_ends(line: &Statement) -> Option<(Square, Square)> {
    match line.squares()?[..] {
        [start @ Square(0 | 1), goal] if !line.labels_jumps() => Some((start, goal)),
        _ => None,
    }
}

fn has_only_words_for_ends(line: &Statement) -> bool {
    line.words().all(|word| matches!(word, Word::Ends | Word::Filler))
}

/// Returns the text of a file from which [`read_board`] reads the same board.
///
/// A board that lies within squares 1 to 64 is written in the exercise's `<row,column>` syntax,
/// and any other board with square numbers. A board with a custom shape or custom cells is written
/// in Ludoteca's own format, which keeps them.
#[doc(alias = "EscribirDatos")]
pub fn write_board(board: &SnakesBoard) -> String {
    if let Some(text) = write_special_board(board) {
        return text;
    }
    let plan = board.plan();
    let fits_grid = grid_position(plan.start).is_some() && grid_position(plan.goal).is_some();
    let name = |square: Square| match grid_position(square) {
        Some(position) if fits_grid => position,
        _ => square.to_string(),
    };
    let pair = |from, to| format!("{},{}", name(from), name(to));
    let line_of = |kind| {
        let jumps = plan.jumps.iter().filter(|jump| jump.kind == kind);
        jumps.map(|jump| pair(jump.from, jump.to)).collect::<Vec<_>>().join("|")
    };
    let ends = pair(plan.start, plan.goal);
    format!("{ends}\n{}\n{}\n", line_of(JumpKind::Snake), line_of(JumpKind::Ladder))
}

/// Parses the squares on a typed line, such as `31 3`, `31->3` or `<4,1>,<7,2>`.
pub(crate) fn read_squares(line: &str) -> Option<Vec<Square>> {
    let tokens: Vec<_> = tokens(line).collect();
    Notation::detect(line, &tokens).squares(&tokens)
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
