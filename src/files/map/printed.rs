//! The grid as the game prints it, with numbers on its borders and `-` in its corner.

use super::rows::{fields, is_mostly_cells, width};
use crate::files::lines::{Line, separates};
use crate::files::report::{Problem, Remark, Report, excerpt};

/// A grid without its borders. What its cells mean is up to the caller.
pub(in crate::files) struct Grid<'a> {
    /// How many columns its top border numbers.
    pub cols: usize,
    /// At least one.
    pub rows: Vec<Line<'a>>,
}

/// The grids among `lines`, or `None` if no line has the corner.
///
/// What the game prints around a grid, such as a legend, is passed over with a notice.
pub(in crate::files) fn grids<'a>(
    lines: &[Line<'a>],
    report: &mut Report,
) -> Option<Vec<Grid<'a>>> {
    if !lines.iter().any(is_corner) {
        return None;
    }
    let mut grids = Vec::new();
    let mut words = Vec::new();
    for section in lines.chunk_by(|_, next| !is_corner(next)) {
        let (cols, below) = if is_corner(&section[0]) {
            let (cols, height) = top_border(section).unwrap_or_else(|| {
                report.blame(section[0], Problem::ColumnNumbers);
                (fields(section[0].text).count() - 1, 1)
            });
            (Some(cols), &section[height..])
        } else {
            (None, section)
        };
        let mut rows = Vec::new();
        for &line in below {
            match cols {
                Some(cols) if is_row(line, rows.len(), cols) => {
                    rows.push(without_number(line, rows.len(), report));
                }
                None if !line.has_letters() || is_mostly_cells(line.text) => {
                    report.blame(line, Problem::NotARow);
                }
                _ => words.push(line),
            }
        }
        match cols {
            Some(_) if rows.is_empty() => report.blame(section[0], Problem::NoMap),
            Some(cols) => grids.push(Grid { cols, rows }),
            None => {}
        }
    }
    if let Some(first) = words.first() {
        let text = excerpt(first.text);
        report.remark(Remark::TextAroundGrid { lines: words.len(), first: first.number, text });
    }
    Some(grids)
}

fn is_corner(line: &Line) -> bool {
    let mut fields = fields(line.text);
    fields.next() == Some("-") && fields.next().is_some_and(|field| field.parse::<u32>().is_ok())
}

/// The number of columns, and of lines that number them.
fn top_border(lines: &[Line]) -> Option<(usize, usize)> {
    let count_if = |text: &str, skip: usize, shown: fn(usize) -> usize| {
        let mut numbers = fields(text).skip(skip).zip(1..);
        numbers.try_fold(0, |_, (field, col)| (field.parse() == Ok(shown(col))).then_some(col))
    };
    if let Some(cols) = count_if(lines.first()?.text, 1, |col| col) {
        return Some((cols, 1));
    }
    // The tight layout writes each number downward, so its last line has the units.
    let mut below = lines.iter().zip(1..).skip(1).take(3);
    below.find_map(|(line, height)| Some((count_if(line.text, 0, |col| col % 10)?, height)))
}

/// A row with a typo is still a row: it has the right number, or the looks of one.
fn is_row(line: Line, index: usize, cols: usize) -> bool {
    let (number, cells) = split_number(line.text);
    is_mostly_cells(line.text) && (width(cells) + 1 >= cols || !line.has_letters())
        || number.parse() == Ok(index + 1) && (width(cells) == cols || is_mostly_cells(cells))
}

fn without_number<'a>(line: Line<'a>, index: usize, report: &mut Report) -> Line<'a> {
    let (number, cells) = split_number(line.text);
    if number.parse() != Ok(index + 1) {
        report.blame(line, Problem::RowNumber(index + 1));
    }
    Line { text: cells, ..line }
}

fn split_number(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(separates);
    let (number, cells) = text.split_once(separates).unwrap_or((text, ""));
    (number, cells.trim_start_matches(separates))
}
