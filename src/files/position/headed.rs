//! The `.mine` format of the public solvers: a line `COLSxROWSxMINES`, and then the rows.

use std::io::BufRead;

use super::stream::Stream;
use crate::engine::Size;
use crate::files::grid::cells::{Content, Role, is_all_cells, position_header, width};
use crate::files::grid::printed::is_corner;
use crate::files::grid::rows::{Grid, Row};
use crate::files::lines::Line;
use crate::files::report::{Doubt, Problem};
use crate::shell::io::ReadProblem;

/// Reads up to the next header, and leaves in `above` the lines before it.
///
/// `1X2X3` can be a header or a row. If the input `may_be_pasted`, the lines beside it tell.
pub(super) fn find_header(
    stream: &mut Stream<impl BufRead>,
    above: &mut String,
    may_be_pasted: bool,
) -> Result<Option<(Size, usize, Row)>, ReadProblem> {
    let (mut has_rows, mut last_width) = (false, 0);
    while let Some(line) = stream.next_line()? {
        let start = above.len();
        above.extend([line.text, "\n"]);
        let Some((size, mines)) = position_header(line.text) else {
            has_rows |= may_be_pasted && is_corner(&line);
            last_width = row_width(line).unwrap_or(last_width);
            continue;
        };
        let header = Row::new(line);
        if may_be_pasted && let Some(own) = row_width(line).filter(|&own| own != size.cols) {
            has_rows |= last_width == own;
            while !has_rows && let Some(below) = stream.next_line()? {
                if !below.text.is_empty() {
                    has_rows = row_width(below) == Some(own);
                    stream.put_back();
                    break;
                }
                above.push('\n');
            }
        }
        if !has_rows {
            above.truncate(start);
            return Ok(Some((size, mines, header)));
        }
    }
    Ok(None)
}

/// The width of `line` as a pasted row. An `H` is the sign of the `.mine` format.
fn row_width(line: Line) -> Option<usize> {
    let is_row = !line.text.is_empty() && !line.text.contains('H') && is_all_cells(line.text);
    is_row.then(|| width(line.text))
}

/// Reads the rows of `grid`, which should have that `size`, and not a line more.
pub(super) fn read_rows(
    stream: &mut Stream<impl BufRead>,
    size: Size,
    grid: &mut Grid,
) -> Result<(), ReadProblem> {
    while grid.height < size.rows
        && let Some(line) = stream.next_line()?
    {
        // Nearly every row is as a program wrote it, and needs no closer look.
        let is_bare = |byte: u8| byte.is_ascii_digit() | (byte == b'H') | (byte == b'F');
        if line.text.len() == size.cols
            && line.text.bytes().filter(|&byte| is_bare(byte)).count() == size.cols
        {
            grid.push(line);
            continue;
        }
        let Content { line, role, doubtful } = Content::of(line, |width| width == size.cols);
        doubtful.into_iter().for_each(|line| grid.report.doubt(line, Doubt::Comment));
        let is_row = width(line.text) == size.cols && line.text.contains('X');
        match role {
            _ if position_header(line.text).is_some() && !is_row => {
                stream.put_back();
                break;
            }
            Role::Row => grid.push(line),
            Role::Words if !line.text.starts_with("```") => {
                grid.report.blame(line, Problem::NotARow)
            }
            _ => {}
        }
    }
    // The solvers write `M` for a flag, and `m` for a hidden cell that they know to be a mine.
    grid.replace(|c| match c {
        'M' => 'F',
        'm' => 'H',
        _ => c,
    });
    Ok(())
}
