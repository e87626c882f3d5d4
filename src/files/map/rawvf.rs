//! The `Board:` block of a RAWVF replay, the text format of Minesweeper videos.

use super::block::Block;
use super::plain::read_sized;
use super::rows::usual_width;
use super::rows::{is_mostly_cells, width};
use crate::engine::Size;
use crate::files::lines::Line;
use crate::files::report::{Problem, Report};

/// The map of the replay in `lines`, or `None` if they are no replay.
pub(super) fn read(lines: &[Line], report: &mut Report) -> Option<Vec<Block>> {
    let at = lines.iter().position(|line| value_of(line, "Board") == Some(""))?;
    let (above, below) = (&lines[..at], &lines[at + 1..]);
    // Without any other field, `Board:` is only a title.
    if !above.iter().chain(below).any(|line| line.text.contains(':')) {
        return None;
    }
    let field = |key| {
        above.iter().find_map(|line| Some((value_of(line, key)?.parse::<usize>().ok()?, *line)))
    };
    let stated = field("Height").zip(field("Width"));

    let is_row = |&(index, line): &(usize, &Line)| match stated {
        Some(((rows, _), (cols, _))) if index >= rows => {
            width(line.text) == cols
                && is_mostly_cells(line.text)
                && !line.text.contains(['.', ':'])
        }
        _ => !line.text.contains(':') || is_mostly_cells(line.text),
    };
    let rows = &below[..below.iter().enumerate().take_while(is_row).count()];
    if rows.is_empty() {
        report.blame(lines[at], Problem::NoMap);
        return Some(Vec::new());
    }
    let block = match stated {
        Some(((height, _), (width, _))) => {
            read_sized(lines[at], Size::new(height, width), rows, report)
        }
        None => Block::read(rows, usual_width(rows), report),
    };
    if let (Some(block), Some((stated, line))) = (&block, field("Mines"))
        && block.mines() != stated
    {
        report.blame(line, Problem::WrongMines { stated, found: block.mines() });
    }
    Some(block.into_iter().collect())
}

fn value_of<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
    let (name, value) = line.text.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}
