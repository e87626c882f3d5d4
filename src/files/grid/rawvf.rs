//! The `Board:` block of a RAWVF replay, the text format of Minesweeper videos.

use super::cells::{is_mostly_cells, width};
use super::rows::{Grid, Row};
use crate::engine::Size;
use crate::files::lines::{Line, Lines};
use crate::files::report::Problem;

fn value_of<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
    let (name, value) = line.text.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}

fn opens_board(line: &Line) -> bool {
    value_of(line, "Board") == Some("")
}

/// Without any other field, `Board:` is only a title.
pub(super) fn is_replay(text: &str) -> bool {
    let mut fields = Line::all(text).filter(|line| line.text.contains(':'));
    fields.clone().nth(1).is_some() && fields.any(|line| opens_board(&line))
}

/// The map of the next replay. Its other fields, and the player's moves, are no part of that.
pub(super) fn next(lines: &mut Lines) -> Option<Grid> {
    let above = lines.clone().take_while(|line| !opens_board(line));
    let field = |key| {
        above.clone().find_map(|line| Some((value_of(&line, key)?.parse().ok()?, Row::new(line))))
    };
    let heading = lines.find(opens_board)?;
    let size = field("Height").zip(field("Width")).map(|(rows, cols)| Size::new(rows.0, cols.0));
    let mut grid = Grid { mines: field("Mines"), ..Grid::default() };
    for line in lines.clone() {
        let is_row = match size.filter(|size| grid.height >= size.rows) {
            Some(size) => width(line.text) == size.cols && !line.text.contains(['.', ':']),
            None => !line.text.contains(':') || is_mostly_cells(line.text),
        };
        if !is_row {
            break;
        }
        grid.push(line);
    }
    if grid.height == 0 {
        grid.report.blame(heading, Problem::NoMap);
    } else {
        grid.size = size.map(|size| (size, Row::new(heading)));
    }
    Some(grid)
}
