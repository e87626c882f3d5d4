//! Reading a board back from the output of `snakes show`: a drawing with a summary, or JSON.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::draft::{Draft, Ends};
use crate::app::files::foreign::Foreign;
use crate::app::files::lines::{Line, is_separator, without_case_or_accents};
use crate::app::files::notice::Doubt;
use crate::app::files::report::Report;
use crate::app::files::special::SpecialProblem;
use crate::app::files::{Problem, parse_size};
use crate::engine::Size;
use crate::snakes::{JumpKind, Square};

/// How the summary begins. The rest of the summary is labelled lines, as in any board file.
const SUMMARY_STARTS: [&str; 2] = ["De la casilla ", "From square "];
/// How the sentences begin that appear only in the summary of a variant's board.
const VARIANT_STARTS: [&str; 4] =
    ["Casillas especiales", "Special squares", "Recorrido propio", "A path of its own"];

fn starts_with_any(line: &Line, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| line.text.starts_with(prefix))
}

fn begins_drawing(line: &Line) -> bool {
    line.text.starts_with('┌')
}

/// Returns only the lines of the summary, or all the lines if there is no drawing.
pub(super) fn summary<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    report: &mut Report,
) -> Result<impl Iterator<Item = Line<'a>>, Problem> {
    let mut kept = 0..=u32::MAX;
    if lines.clone().any(|line| begins_drawing(&line)) {
        let mut summaries = lines.clone().filter(|line| starts_with_any(line, &SUMMARY_STARTS));
        let first = summaries.next().ok_or(Problem::OnlyADrawing)?.number;
        if summaries.next().is_some() {
            return Err(Problem::SeveralBoards);
        }
        kept = first..=u32::MAX;
        // In a transcript, the game follows the three sentences of the summary.
        let below = lines.clone().filter(|line| line.number >= first);
        if below.clone().any(|line| begins_drawing(&line))
            && let Some(last) = below.filter(|line| line.text.ends_with('.')).nth(2)
        {
            kept = first..=last.number;
        }
        let mut above_drawing = lines.clone().take_while(|line| !begins_drawing(line));
        if let Some(line) = above_drawing.find(|line| !kept.contains(&line.number)) {
            report.add_doubt(line, Doubt::TextAround);
        }
    }
    Ok(lines.filter(move |line| kept.contains(&line.number)))
}

/// Parses a line such as `Grid: 5×6.`
pub(super) fn grid_size(line: Line) -> Option<Size> {
    let text = without_case_or_accents(line.text);
    let size = text.strip_prefix("grid").or(text.strip_prefix("cuadricula"))?;
    let before_comment = size.split(['#', '/']).next()?;
    parse_size(before_comment.trim_matches(|c| is_separator(c) || c == ':' || c == '.'))
}

/// Returns `lines` without the line that gives the size of the grid.
///
/// A variant's board is refused, because the printed text does not say what its cells are.
pub(super) fn without_grid_line<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<impl Iterator<Item = Line<'a>> + Clone, Problem> {
    if lines.clone().any(|line| starts_with_any(&line, &VARIANT_STARTS)) {
        return Err(Problem::Special(SpecialProblem::PrintedVariant));
    }
    let grid_line = lines.clone().find(|&line| grid_size(line).is_some()).map(|line| line.number);
    Ok(lines.filter(move |line| Some(line.number) != grid_line))
}

#[derive(Deserialize)]
struct BoardJson {
    start: u16,
    #[serde(rename = "final")]
    goal: u16,
    snakes: Vec<[u16; 2]>,
    ladders: Vec<[u16; 2]>,
    grid: Option<[usize; 2]>,
    #[serde(flatten)]
    other_keys: BTreeMap<String, IgnoredAny>,
}

/// Reads the output of `snakes show --json`. Messages quote `line`, on which the JSON begins.
pub(super) fn read_json<'a>(json: &str, line: Line<'a>) -> Draft<'a> {
    // JSON that was pasted from a chat may end with a Markdown fence.
    let json = json.trim_end_matches(['`', '\n']);
    let mut boards = serde_json::Deserializer::from_str(json).into_iter::<BoardJson>();
    let board = match (boards.next(), boards.next()) {
        (Some(Ok(board)), None) => board,
        (Some(Ok(_)), Some(Ok(_))) => return Draft::refused(line, Problem::SeveralBoards),
        _ => return Draft::refused(line, Problem::Foreign(Foreign::Json)),
    };
    if board.other_keys.contains_key("cells") || board.other_keys.contains_key("path") {
        return Draft::refused(line, Problem::Special(SpecialProblem::PrintedVariant));
    }
    let mut draft = Draft {
        ends: Some(Ends { start: Square(board.start), goal: Square(board.goal), line }),
        size: board.grid.map(|[rows, cols]| Size::new(rows, cols)),
        ..Draft::default()
    };
    for (kind, jumps) in [(JumpKind::Snake, board.snakes), (JumpKind::Ladder, board.ladders)] {
        for [from, to] in jumps {
            draft.add_jump(Some(kind), Square(from), Square(to), line);
        }
    }
    for key in board.other_keys.keys() {
        draft.report.add_doubt(Line { text: key, ..line }, Doubt::Label);
    }
    draft
}
