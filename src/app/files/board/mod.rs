//! Reading and writing Snakes and Ladders boards.
//!
//! This file picks the lines that describe the board. Each line becomes a `statement`, which is a
//! label and some squares. The statements become a `draft`, which is checked against the rules.

mod draft;
mod statement;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use self::draft::Draft;
use self::statement::Statement;
use super::lines::{
    HEAD_BYTES, Line, Lines, Loaded, Notice, file_error, first_line, is_json, is_separator,
};
use super::special;
use crate::app::io::{FileError, Source};
use crate::app::text::{Lang, Localized};
use crate::engine::Size;
use crate::snakes::{CustomSquare, Jump, JumpKind, Rules, SnakesBoard, Square};

/// How the summary that `snakes show` prints begins. It is labelled lines, as in any board file.
const SUMMARY_STARTS: [&str; 2] = ["De la casilla ", "From square "];
/// How the sentences begin that appear only in the summary of a variant's board.
const VARIANT_STARTS: [&str; 4] =
    ["Casillas especiales", "Special squares", "Recorrido propio", "A path of its own"];

/// Parses a Snakes and Ladders board, in any of the supported formats.
///
/// Returns an error if the text is not a valid board, or if a game on the board could go on
/// forever under `rules`.
///
/// In Java: `ArchivoTablero.cargar`.
pub fn read_board(source: &Source, rules: Rules) -> Result<Loaded<SnakesBoard>, FileError> {
    read_board_with_cells(source, rules, &[])
}

/// Like [`read_board`], but the board may have any of the `known` custom cells.
pub(crate) fn read_board_with_cells(
    source: &Source,
    rules: Rules,
    known: &[Box<dyn CustomSquare>],
) -> Result<Loaded<SnakesBoard>, FileError> {
    let top = first_line(source)?;
    // The lines `grid`, `path` and `cells`, by their first word.
    let mut layout = BTreeMap::new();
    let (draft, size) = if is_json(source) {
        read_json(source, top)?
    } else {
        (read_text(source, &mut layout)?, None)
    };
    draft.check()?;
    let value = |key: &str| layout.get(key).map(|line| special::split_key(line.text).1);
    let board = special::lay_out(&draft.plan, size, value, known).map_err(|(key, problem)| {
        layout.get(key).unwrap_or(&draft.first_line).error(|lang| problem.text(lang))
    })?;
    rules.check(&board).map_err(|trap| draft.error(&[trap]))?;
    Ok(Loaded { value: board, notices: [draft.hints, draft.notices].concat() })
}

/// Reads a board from lines of text, and moves the lines about its shape and its cells to `layout`.
fn read_text<'a>(
    source: &'a Source,
    layout: &mut BTreeMap<&'static str, Line<'a>>,
) -> Result<Draft<'a>, FileError> {
    let header = special::find_header(source, "board")?;
    let is_printed = Lines::head(source).any(|line| begins_drawing(&line));
    // A transcript may go on for many turns, but the summary is near its top.
    let all = if is_printed { Lines::head(source) } else { Lines::new(source) };
    let mut lines = Vec::new();
    let mut bytes = 0;
    let mut empty_rows = 0;
    for line in all {
        if begins(&line, &VARIANT_STARTS) {
            return Err(line.error(Lang::printed_variant));
        }
        let is_above_header = header.is_some_and(|header| line.number < header.number);
        if is_above_header
            && line.text.starts_with(char::is_numeric)
            && !line.text.contains(char::is_alphabetic)
        {
            return Err(line.error(Lang::data_above_header));
        }
        if let Some(key) = special::layout_key(line.text, header.is_some()) {
            if layout.insert(key, line).is_some() && !is_printed {
                return Err(line.error(Lang::already_given));
            }
            continue;
        }
        bytes += line.text.len() + line.gap as usize + 1;
        if bytes > HEAD_BYTES + 1 {
            return Err(file_error(source.name(), Lang::too_long_for_a_board));
        }
        if line.text.chars().all(is_separator) {
            // A spreadsheet's empty row counts as a blank line.
            empty_rows += 1;
        } else if !special::is_header(line, "board")? {
            lines.push(Line { gap: line.gap + empty_rows, ..line });
            empty_rows = 0;
        } else if header.is_none_or(|first| first.number != line.number) {
            return Err(line.error(Lang::several_boards));
        }
    }
    let mut notices = Vec::new();
    let lines = if is_printed { summary(&lines, &mut notices)? } else { &lines };
    let mut draft = Draft::read(source.name(), lines, header.is_some())?;
    draft.notices.extend(notices);
    Ok(draft)
}

fn begins(line: &Line, starts: &[&str]) -> bool {
    starts.iter().any(|start| line.text.starts_with(start))
}

fn begins_drawing(line: &Line) -> bool {
    line.text.starts_with('┌')
}

/// Returns the lines of the summary that goes with a drawing of the board.
fn summary<'a, 'b>(
    lines: &'b [Line<'a>],
    notices: &mut Vec<Notice>,
) -> Result<&'b [Line<'a>], FileError> {
    let mut starts = (0..lines.len()).filter(|&index| begins(&lines[index], &SUMMARY_STARTS));
    let start = starts.next().ok_or_else(|| lines[0].error(Lang::only_a_drawing))?;
    if let Some(second) = starts.next() {
        return Err(lines[second].error(Lang::several_boards));
    }
    if !begins_drawing(&lines[0]) {
        lines[0].note(notices, Lang::text_around_skipped);
    }
    let summary = &lines[start..];
    // In a transcript, the game follows the three sentences of the summary.
    let mut sentence_ends = (0..summary.len()).filter(|&index| summary[index].text.ends_with('.'));
    match sentence_ends.nth(2) {
        Some(end) if summary.iter().any(begins_drawing) => Ok(&summary[..=end]),
        _ => Ok(summary),
    }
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

/// Reads the output of `snakes show --json`, which begins on `line`, and the size of its grid.
fn read_json<'a>(source: &Source, line: Line<'a>) -> Result<(Draft<'a>, Option<Size>), FileError> {
    if source.text().len() > HEAD_BYTES {
        return Err(line.error(Lang::is_other_json));
    }
    let mut lines = Lines::new(source);
    lines.skip_comments();
    // JSON that was pasted from a chat may end with a Markdown fence.
    let json = lines.rest().trim_end_matches(['`', '\n']);
    let mut boards = serde_json::Deserializer::from_str(json).into_iter::<BoardJson>();
    let board = match (boards.next(), boards.next()) {
        (Some(Ok(board)), None) => board,
        (Some(Ok(_)), Some(Ok(_))) => return Err(line.error(Lang::several_boards)),
        _ => return Err(line.error(Lang::is_other_json)),
    };
    let mut draft = Draft::new(Square(board.start), Square(board.goal), line);
    for (kind, jumps) in [(JumpKind::Snake, board.snakes), (JumpKind::Ladder, board.ladders)] {
        for [from, to] in jumps {
            draft.add_jump(Jump { kind, from: Square(from), to: Square(to) }, line);
        }
    }
    for key in board.other_keys.keys() {
        if key == "cells" || key == "path" {
            return Err(line.error(Lang::printed_variant));
        }
        Line { text: key, ..line }.note(&mut draft.notices, Lang::label_skipped);
    }
    Ok((draft, board.grid.map(|[rows, cols]| Size::new(rows, cols))))
}

/// Returns the text of a file from which [`read_board`] reads the same board.
///
/// A board that lies within squares 1 to 64 is written in the exercise's `<row,column>` syntax,
/// and any other board with square numbers. A board with a custom shape or custom cells is written
/// in Ludoteca's own format, which keeps them.
///
/// In Java: `ArchivoTablero.guardar`.
pub fn write_board(board: &SnakesBoard) -> String {
    if let Some(text) = special::write_special_board(board) {
        return text;
    }
    let plan = board.plan();
    let position = |square: Square| square.position(SnakesBoard::EXERCISE_SIDE);
    let fits_grid = position(plan.start).is_some() && position(plan.goal).is_some();
    let name = |square: Square| match position(square) {
        Some(at) if fits_grid => format!("<{},{}>", at.row, at.col),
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
    let statement = Statement::parse(Line::new("", 1, line), &mut Vec::new());
    if statement.has_doubtful_label { None } else { statement.squares() }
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
