//! The lines before a header, or all of them where none comes.

use std::ops::Range;

use super::headed::Header;
use super::tiles::are_tiles;
use crate::files::lines::Line;
use crate::files::map::printed::is_corner;
use crate::files::map::rows::{is_mostly_cells, width};
use crate::files::report::{Problem, Report};

#[derive(Default)]
pub(super) struct Above {
    pub text: String,
    /// Whether one of them is the top of a printed grid, whose row `01 X 2 X 3` is no header.
    pub has_corner: bool,
    /// How many lines of the input come before these.
    offset: u32,
    /// Where in `text` the last line is that is neither blank nor a comment.
    last: Range<usize>,
}

impl Above {
    pub fn push(&mut self, line: Line) {
        if self.text.is_empty() {
            self.offset = line.number - 1;
        }
        if let Some(bare) = line.without_comment() {
            self.last = self.text.len()..self.text.len() + bare.text.len();
        }
        self.has_corner |= is_corner(&line);
        self.text.extend([line.text, "\n"]);
    }

    pub fn last(&self) -> Option<Line<'_>> {
        Line::all(&self.text[self.last.clone()]).next()
    }

    /// Only a title may stand above a header, and nothing after the last position.
    pub fn check(&self, header: Option<&Header>, report: &mut Report) {
        for (index, line) in Line::all(&self.text).filter_map(Line::without_comment).enumerate() {
            let line = Line { number: line.number.saturating_add(self.offset), ..line };
            let is_row = |header: &Header| header.size.cols == width(line.text);
            let like_a_row =
                are_tiles(line.text) || is_mostly_cells(line.text) && header.is_some_and(is_row);
            if index == 0 && header.is_some() && line.has_letters() && !like_a_row {
                report.skip_title(line);
            } else {
                report.blame(line, Problem::OutsidePosition);
            }
        }
    }
}
