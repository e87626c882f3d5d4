//! Reading grids back from the program's own output, as text or as JSON.
//!
//! The text has numbers along its borders, and `-` in its corner:
//!
//! ```text
//! - 1 2 3
//! 1 X 1 O
//! 2 X 1 O
//! ```

use serde::Deserialize;

use super::cells::{fields, is_all_cells, is_mostly_cells, without_comment};
use super::rows::{MAX_ROWS, Origin, Row, TextGrid};
use crate::app::files::Problem;
use crate::app::files::foreign::Foreign;
use crate::app::files::lines::{EMPTY_CELL, Line, Lines, is_separator};
use crate::app::files::report::Report;
use crate::engine::Size;

/// How the legend under the odds begins.
const ODDS_LEGENDS: [&str; 2] = ["Riesgo:", "Risk:"];
/// How the legend under a lost game begins.
const LOSS_LEGEND: &str = "* ";

/// Returns `true` for a line such as `- 1 2 3`.
pub(in crate::app::files) fn is_top_border(line: &Line) -> bool {
    let mut fields = fields(without_comment(line.text));
    fields.next() == Some("-")
        && fields.clone().count() > 0
        && fields.all(|number| number.parse::<u32>().is_ok())
}

/// Reads the next grid. Any text around the grid is noted in `between`.
pub(super) fn next_grid(lines: &mut Lines, between: &mut Report) -> Option<TextGrid> {
    let border = loop {
        match lines.next()? {
            line if is_top_border(&line) => break line,
            line if without_comment(line.text).is_empty() => {}
            line => between.add_skipped_text(line),
        }
    };
    let mut grid = TextGrid { origin: Origin::Game, ..TextGrid::default() };
    let Some(mut cols) = count_columns(border, lines, 1) else {
        grid.report.add_problem(border, Problem::ColumnNumbers);
        return Some(grid);
    };
    grid.rows = read_strip(lines, cols, &mut grid, between);
    // A map that is too wide for the terminal is printed in strips, one below the other.
    let mut ahead = lines.clone();
    while let Some(top) = ahead.next()
        && let Some(strip_cols) = count_columns(top, &mut ahead, cols + 1)
    {
        let strip = read_strip(&mut ahead, strip_cols, &mut grid, between);
        if strip.len() != grid.rows.len() {
            let stated = Size::new(grid.rows.len(), strip_cols);
            let found = Size::new(strip.len(), strip_cols);
            grid.report.add_problem(top, Problem::WrongSize { stated, found });
        }
        for (row, continuation) in grid.rows.iter_mut().zip(strip) {
            row.cells.extend(continuation.cells);
        }
        cols += strip_cols;
        *lines = ahead.clone();
    }
    if grid.origin == Origin::Advice {
        grid.replace_cells(|c| if matches!(c, 'O' | 'F' | '1'..='8') { c } else { 'X' });
    }
    grid.height = grid.rows.len();
    grid.size = Some((Size::new(grid.height.max(1), cols), Row::new(border)));
    Some(grid)
}

/// Returns the number of columns in `border`, or `None` if they do not count up from `first`.
///
/// The compact layout writes each number downwards. The other digits are then taken from `lines`.
fn count_columns(border: Line, lines: &mut Lines, first: usize) -> Option<usize> {
    const MAX_DIGITS: usize = 4;
    let digits = fields(without_comment(border.text)).skip(1).take(MAX_ROWS);
    let mut numbers: Vec<String> = digits.map(String::from).collect();
    for _ in 0..MAX_DIGITS {
        if numbers.iter().zip(first..).all(|(number, col)| number.parse() == Ok(col)) {
            return Some(numbers.len());
        }
        let line = next_unless_border(lines)?;
        for (number, digit) in numbers.iter_mut().zip(fields(line.text)) {
            number.push_str(digit);
        }
    }
    None
}

fn next_unless_border<'a>(lines: &mut Lines<'a>) -> Option<Line<'a>> {
    if is_top_border(&lines.clone().next()?) { None } else { lines.next() }
}

/// Returns the rows under a border of `cols` columns, and skips on to the next border.
fn read_strip(
    lines: &mut Lines,
    cols: usize,
    grid: &mut TextGrid,
    between: &mut Report,
) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut follows_row = true;
    while let Some(line) = next_unless_border(lines) {
        let (number, text) = split_row_number(line.text);
        let mut row = Row::new(Line { text: text.trim_start(), ..line });
        if text.contains('%') {
            // A chance such as `12%` is one cell.
            row.cells = fields(text).filter_map(|field| field.chars().next_back()).collect();
        }

        // A row with a typo is still a row if it has the right number and two of these signs.
        let signs = [follows_row, row.cells.len() == cols, is_mostly_cells(text)];
        let has_right_number = number.parse() == Ok(rows.len() + 1);
        let is_numbered_row = has_right_number && signs.iter().filter(|&&sign| sign).count() >= 2;
        let is_loss_legend = line.text.starts_with(LOSS_LEGEND);
        let looks_like_row =
            follows_row && !row.cells.is_empty() && is_all_cells(text) && !is_loss_legend;

        if rows.len() < MAX_ROWS && (is_numbered_row || looks_like_row) {
            if !has_right_number {
                grid.report.add_problem(line, Problem::RowNumber(rows.len() + 1));
            }
            if text.contains(['%', '[', '(', '{']) {
                grid.origin = Origin::Advice;
            }
            rows.push(row);
            follows_row = true;
        } else if !without_comment(line.text).is_empty() {
            if follows_row && ODDS_LEGENDS.iter().any(|legend| line.text.starts_with(legend)) {
                grid.origin = Origin::Advice;
            } else if follows_row && is_loss_legend {
                grid.origin = Origin::LostGame;
            }
            follows_row = false;
            between.add_skipped_text(line);
        }
    }
    rows
}

/// Splits a line into the digits that it begins with and the rest, leaving out any comment.
fn split_row_number(text: &str) -> (&str, &str) {
    let text = without_comment(text).trim_start_matches(|c| is_separator(c) && c != EMPTY_CELL);
    let digits = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    text.split_at(digits)
}

/// A map or a position as the program prints it with `--json`.
#[derive(Deserialize)]
struct GridJson {
    #[serde(alias = "grid")]
    map: Option<Vec<String>>,
    rows: Option<usize>,
    cols: Option<usize>,
    mines: Option<usize>,
    state: Option<String>,
}

/// Reads the next JSON object that has a grid. Other objects, such as hints, are noted in `between`.
pub(super) fn next_json_grid(lines: &mut Lines, between: &mut Report) -> Option<TextGrid> {
    let mut grid = TextGrid::default();
    loop {
        let (line, text) = lines.peek_past_comments()?;
        let mut objects = serde_json::Deserializer::from_str(text).into_iter::<GridJson>();
        let Some(Ok(json)) = objects.next() else {
            // The next object of a batch may be valid, so skip to the next line that begins one.
            lines.next();
            while lines.peek_past_comments().is_some_and(|(_, text)| !text.starts_with("{\"")) {
                lines.next();
            }
            grid.report.add_problem(line, Problem::Foreign(Foreign::Json));
            return Some(grid);
        };
        lines.skip_bytes(objects.byte_offset());
        let Some(rows) = json.map.filter(|rows| !rows.is_empty()) else {
            between.add_skipped_text(line);
            continue;
        };
        for text in &rows {
            grid.push(Line { text, gap: 0, ..line });
        }
        if let (Some(rows), Some(cols)) = (json.rows, json.cols) {
            grid.size = Some((Size::new(rows, cols), Row::new(line)));
        }
        grid.mines = json.mines.map(|mines| (mines, Row::new(line)));
        grid.origin = match json.state.as_deref() {
            Some("lost") => Origin::LostGame,
            Some(_) => Origin::Game,
            None => Origin::Other,
        };
        return Some(grid);
    }
}
