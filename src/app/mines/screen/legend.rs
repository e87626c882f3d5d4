//! What the marks on the map mean, for as long as they are there.

use anstyle::Style;

use crate::shell::term::screen::{Area, Canvas};
use crate::shell::text::{columns, lines_of};

/// Paints `legend` on the lower edge of the map's `frame` if it fits there, or else at the head of
/// `note`. Gives the part of `note` that is left, which is never less than half.
pub(super) fn paint_legend(canvas: &mut Canvas, legend: &str, frame: Area, note: Area) -> Area {
    if legend.is_empty() {
        return note;
    }
    if columns(legend) + 4 <= frame.cols {
        let left = frame.left + (frame.cols - columns(legend)) / 2 - 1;
        canvas.put(frame.bottom() - 1, left, &format!(" {legend} "), Style::new());
        return note;
    }
    let lines = lines_of(legend, note.cols);
    let (above, rest) = note.split_top(lines.len().min(note.rows / 2));
    canvas.put_lines(above, &lines, Style::new());
    rest
}
