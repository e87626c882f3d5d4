//! The `.mine` format of the public solvers: a line `COLSxROWSxMINES`, and then the rows.

use std::io::BufRead;

use super::stream::Stream;
use super::tiles::{Tiles, are_tiles};
use crate::engine::Size;
use crate::files::lines::Line;
use crate::files::map::rows::{cells, is_mostly_cells, position_header, width};
use crate::files::report::{Problem, Report};
use crate::mines::{Field, MapPlan};

/// A line such as `30x16x99`.
pub(super) struct Header {
    pub size: Size,
    pub mines: usize,
    number: u32,
    text: String,
}

impl Header {
    pub fn of(line: Line) -> Option<Self> {
        let Line { number, text, .. } = line.without_comment()?;
        let (size, mines) = position_header(text)?;
        Some(Self { size, mines, number, text: text.to_owned() })
    }

    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, gap: 0, text: &self.text }
    }

    /// Whether this is, after all, a row like `other`: `1X2X3` can be either.
    pub fn is_row_like(&self, other: Line) -> bool {
        let cols = width(other.text);
        // An `H` is the sign of the `.mine` format.
        !other.text.contains('H')
            && width(&self.text) == cols
            && self.size.cols != cols
            && are_tiles(&self.text)
            && are_tiles(other.text)
    }

    /// Reads the rows below, and not a line more.
    pub fn read_rows(
        &self,
        plan: MapPlan,
        stream: &mut Stream<impl BufRead>,
        report: &mut Report,
    ) -> Result<Option<Field>, Problem> {
        let cols = plan.size().cols;
        let mut tiles = Tiles::new(plan);
        while !tiles.is_complete() {
            let Some(line) = stream.next_line()? else { break };
            if tiles.push_clean(line.text) {
                continue;
            }
            let Some(row) = row_in(line, cols) else { continue };
            if opens_position(row, cols) {
                stream.put_back();
                break;
            } else if width(row.text) == cols || is_mostly_cells(row.text) {
                tiles.push(row, report);
            } else {
                report.blame(row, Problem::NotARow);
            }
        }
        if !tiles.is_complete() {
            report
                .blame(self.line(), Problem::WrongSize { stated: self.size, found: tiles.size() });
        }
        Ok(tiles.into_field())
    }
}

/// `line` without its comment, unless the `#` is a typo in a row of `cols` cells.
fn row_in(line: Line, cols: usize) -> Option<Line> {
    let is_whole_row = width(line.text) == cols && is_mostly_cells(line.text);
    let row = if is_whole_row { line } else { line.without_comment()? };
    cells(row.text).next().map(|_| row)
}

/// Whether `line` is the next header, and no row of `cols` cells with two `X` in it.
fn opens_position(line: Line, cols: usize) -> bool {
    let is_row = width(line.text) == cols && are_tiles(line.text);
    position_header(line.text).is_some() && !(is_row && line.text.contains('X'))
}
