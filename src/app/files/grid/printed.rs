//! Grids as programs print them: with numbered borders, as JSON, or in a RAWVF replay.
//!
//! The game's own grid is known by the `-` in its corner:
//!
//! ```text
//! - 1 2 3
//! 1 X 1 O
//! 2 X 1 O
//! ```

use serde::Deserialize;

use super::row::{Row, are_all_cells, are_mostly_cells, without_comment, words};
use super::text_grid::{Origin, TextGrid};
use crate::app::files::lines::{Line, Lines, Notice, is_separator};
use crate::app::io::{FileError, Source};
use crate::app::text::Lang;
use crate::engine::Size;

/// How the legend under the odds begins.
const ODDS_LEGENDS: [&str; 2] = ["Riesgo:", "Risk:"];
/// How the legend under a lost game begins.
const LOSS_LEGEND: &str = "* ";

type NextGrid<'a> = Result<Option<TextGrid<'a>>, FileError>;

/// Returns `true` for a line such as `- 1 2 3`.
pub(in crate::app::files) fn is_top_border(line: Line) -> bool {
    let Some(rest) = line.text.trim_start_matches(is_separator).strip_prefix('-') else {
        return false;
    };
    let mut numbers = words(without_comment(rest)).map(str::parse::<u32>);
    rest.starts_with(is_separator)
        && matches!(numbers.next(), Some(Ok(_)))
        && numbers.all(|n| n.is_ok())
}

/// Reads the next grid that has borders. The text around it is noted in `notices`.
pub(super) fn next_grid<'a>(lines: &mut Lines<'a>, notices: &mut Vec<Notice>) -> NextGrid<'a> {
    let border = loop {
        match lines.next() {
            Some(line) if is_top_border(line) => break line,
            Some(line) => skip(line, notices),
            None => return Ok(None),
        }
    };
    let mut cols =
        count_columns(border, lines, 1).ok_or_else(|| border.error(Lang::bad_column_numbers))?;
    let mut grid = read_strip(lines, cols, notices)?;
    // A map that is too wide for the terminal is printed in strips, one below the other.
    let mut below = lines.clone();
    while let Some(top) = below.next()
        && let Some(strip_cols) = count_columns(top, &mut below, cols + 1)
    {
        let strip = read_strip(&mut below, strip_cols, notices)?;
        *lines = below.clone();
        if strip.rows.len() != grid.rows.len() {
            let [stated, found] =
                [&grid, &strip].map(|part| Size::new(part.rows.len(), strip_cols));
            return Err(top.error(|lang| lang.header_size_differs(stated, found)));
        }
        for (row, continuation) in grid.rows.iter_mut().zip(strip.rows) {
            row.cells += &continuation.cells;
        }
        if strip.origin != Origin::Game {
            grid.origin = strip.origin;
        }
        cols += strip_cols;
    }
    if grid.origin == Origin::Advice {
        grid.replace_cells(|c| if matches!(c, 'O' | 'F' | '1'..='8') { c } else { 'X' });
    }
    grid.size = Some((Size::new(grid.rows.len().max(1), cols), border));
    Ok(Some(grid))
}

/// Notes that `line` is skipped, if it is the first line around the grids that has any text.
pub(super) fn skip(line: Line, notices: &mut Vec<Notice>) {
    if notices.is_empty() && words(without_comment(line.text)).next().is_some() {
        line.note(notices, Lang::text_around_skipped);
    }
}

/// Returns the number of columns in `border`, or `None` if they do not count up from `first`.
///
/// The compact layout writes each number downwards. The other digits are then taken from `lines`.
fn count_columns(border: Line, lines: &mut Lines, first: usize) -> Option<usize> {
    const MAX_DIGITS: usize = 4;
    let digits = words(without_comment(border.text)).skip(1);
    let mut numbers: Vec<String> = digits.map(String::from).collect();
    for _ in 0..MAX_DIGITS {
        if numbers.iter().zip(first..).all(|(number, col)| number.parse() == Ok(col)) {
            return Some(numbers.len());
        }
        let line = next_unless_border(lines)?;
        for (number, digit) in numbers.iter_mut().zip(words(line.text)) {
            number.push_str(digit);
        }
    }
    None
}

fn next_unless_border<'a>(lines: &mut Lines<'a>) -> Option<Line<'a>> {
    let mut below = lines.clone();
    let line = below.next().filter(|&line| !is_top_border(line))?;
    *lines = below;
    Some(line)
}

/// Returns the rows under a border of `cols` columns, and skips on to the next border.
fn read_strip<'a>(
    lines: &mut Lines<'a>,
    cols: usize,
    notices: &mut Vec<Notice>,
) -> Result<TextGrid<'a>, FileError> {
    let mut strip = TextGrid { origin: Origin::Game, ..TextGrid::default() };
    let mut follows_row = true;
    while let Some(line) = next_unless_border(lines) {
        if !follows_row && !line.text.starts_with(|c: char| c.is_ascii_digit() || c == '"') {
            continue;
        }
        let text = without_comment(line.text);
        let (number, mut row) = Row::numbered(line);
        if text.contains('%') {
            // A chance such as `12%` is one cell.
            row.cells = words(text).skip(1).filter_map(|word| word.chars().next_back()).collect();
        }
        // A row with a typo is still a row if it has the right number and two of these signs.
        let has_cells = are_mostly_cells(&row.cells.replace('%', "X"));
        let signs = [follows_row, row.width() == cols, has_cells];
        let expected = strip.rows.len() + 1;
        if number == Some(expected) && signs.iter().filter(|&&sign| sign).count() >= 2 {
            if text.contains(['%', '[', '(', '{']) {
                strip.origin = Origin::Advice;
            }
            strip.push(row)?;
            follows_row = true;
        } else if follows_row && words(text).next().is_some() {
            if line.text.starts_with(LOSS_LEGEND) {
                strip.origin = Origin::LostGame;
            } else if ODDS_LEGENDS.iter().any(|legend| line.text.starts_with(legend)) {
                strip.origin = Origin::Advice;
            } else if !row.is_empty() && are_all_cells(&row.cells) {
                return Err(line.error(|lang| lang.row_belongs_here(expected)));
            }
            follows_row = false;
            skip(line, notices);
        }
    }
    Ok(strip)
}

/// A map or a position as the program prints it with `--json`.
#[derive(Deserialize)]
struct GridJson<'a> {
    #[serde(borrow, alias = "grid")]
    map: Option<Vec<&'a str>>,
    rows: Option<usize>,
    cols: Option<usize>,
    mines: Option<usize>,
    state: Option<String>,
}

/// Reads the next JSON object that has a grid. Other objects, such as hints, are noted in `notices`.
pub(super) fn next_json_grid<'a>(lines: &mut Lines<'a>, notices: &mut Vec<Notice>) -> NextGrid<'a> {
    /// More than this without a grid is not from this program.
    const MAX_OBJECTS: usize = 1000;
    for _ in 0..MAX_OBJECTS {
        let Some(line) = lines.skip_comments() else { return Ok(None) };
        let mut objects = serde_json::Deserializer::from_str(lines.rest()).into_iter::<GridJson>();
        let Some(Ok(json)) = objects.next() else {
            // The next object of a batch may be valid, so skip to the next line that begins one.
            lines.skip_bytes(lines.rest().find("\n{\"").map_or(lines.rest().len(), |end| end + 1));
            return Err(line.error(Lang::is_other_json));
        };
        lines.skip_bytes(objects.byte_offset());
        let Some(rows) = json.map.filter(|rows| !rows.is_empty()) else {
            skip(line, notices);
            continue;
        };
        let mut grid = TextGrid::default();
        for text in &rows {
            grid.push(Row { line: Line { gap: 0, ..line }, cells: words(text).collect() })?;
        }
        let found = Size::new(rows.len(), grid.width().unwrap_or(0));
        grid.size = Some((
            Size::new(json.rows.unwrap_or(found.rows), json.cols.unwrap_or(found.cols)),
            line,
        ));
        grid.mines = json.mines.map(|mines| (mines, line));
        grid.origin = match json.state.as_deref() {
            Some("lost") => Origin::LostGame,
            Some(_) => Origin::Game,
            None => Origin::Other,
        };
        return Ok(Some(grid));
    }
    let line = lines.skip_comments();
    lines.skip_bytes(lines.rest().len());
    line.map_or(Ok(None), |line| Err(line.error(Lang::is_other_json)))
}

/// Returns the value on a line `key: value` of a replay, or `None` if the line has another key.
fn value_of<'a>(line: Line<'a>, key: &str) -> Option<&'a str> {
    let (name, value) = line.text.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}

/// Returns `true` if `source` has `Board:` and another field. On its own, `Board:` is only a title.
pub(super) fn is_replay(source: &Source) -> bool {
    let mut fields = Lines::head(source).filter(|line| line.text.contains(':'));
    fields.clone().count() > 1 && fields.any(|line| value_of(line, "Board") == Some(""))
}

/// Reads the `Board:` block of the next RAWVF replay, and ignores the player's moves.
pub(super) fn next_replay_grid<'a>(lines: &mut Lines<'a>) -> NextGrid<'a> {
    let mut grid = TextGrid::default();
    let (mut height, mut width) = (None, None);
    let heading = loop {
        let Some(line) = lines.next() else { return Ok(None) };
        let number = |key| value_of(line, key)?.parse().ok();
        if value_of(line, "Board") == Some("") {
            break line;
        }
        height = height.or(number("Height"));
        width = width.or(number("Width"));
        grid.mines = grid.mines.or(number("Mines").map(|mines| (mines, line)));
    };
    grid.size = height.zip(width).map(|(rows, cols)| (Size::new(rows, cols), heading));
    for row in lines.clone().map(Row::new) {
        // A row beyond the stated height is kept, so that the wrong size is reported.
        let is_row = if grid.is_full() {
            Some(row.width()) == width && !row.cells.contains(['.', ':'])
        } else {
            !row.cells.contains(':') || are_mostly_cells(&row.cells)
        };
        if !is_row {
            break;
        }
        grid.push(row)?;
    }
    if grid.rows.is_empty() { Err(heading.error(Lang::rows_missing)) } else { Ok(Some(grid)) }
}
