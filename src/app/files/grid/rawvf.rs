//! The `Board:` block of a RAWVF replay, which is the text format for Minesweeper videos.

use super::cells::{is_mostly_cells, width};
use super::rows::{Row, TextGrid};
use crate::app::files::Problem;
use crate::app::files::lines::{Line, Lines};
use crate::engine::Size;

/// Returns the value on a line `key: value`, or `None` if the line has another key.
fn value_of<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
    let (name, value) = line.text.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}

fn is_board_heading(line: &Line) -> bool {
    value_of(line, "Board") == Some("")
}

/// Returns `true` if `text` has `Board:` and another field. On its own, `Board:` is only a title.
pub(super) fn is_replay(text: &str) -> bool {
    let mut fields = Lines::new(text).filter(|line| line.text.contains(':'));
    fields.clone().count() > 1 && fields.any(|line| is_board_heading(&line))
}

/// Reads the map of the next replay, and ignores the player's moves.
pub(super) fn next_grid(lines: &mut Lines) -> Option<TextGrid> {
    let fields = lines.clone().take_while(|line| !is_board_heading(line));
    let number_field = |key| {
        fields.clone().find_map(|line| {
            let number: usize = value_of(&line, key)?.parse().ok()?;
            Some((number, Row::new(line)))
        })
    };
    let heading = lines.find(is_board_heading)?;
    let size = match (number_field("Height"), number_field("Width")) {
        (Some((rows, _)), Some((cols, _))) => Some(Size::new(rows, cols)),
        _ => None,
    };
    let mut grid = TextGrid { mines: number_field("Mines"), ..TextGrid::default() };
    for line in lines.clone() {
        let is_row = match size {
            // A row beyond the stated height is kept, so that the wrong size is reported.
            Some(size) if grid.height >= size.rows => {
                width(line.text) == size.cols && !line.text.contains(['.', ':'])
            }
            _ => !line.text.contains(':') || is_mostly_cells(line.text),
        };
        if !is_row {
            break;
        }
        grid.push(line);
    }
    if grid.height == 0 {
        grid.report.add_problem(heading, Problem::NoMap);
    } else {
        grid.size = size.map(|size| (size, Row::new(heading)));
    }
    Some(grid)
}
