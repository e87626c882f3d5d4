//! The grid as the game prints it, with numbers on its borders and `-` in its corner.

use super::rows::{fields, is_mostly_cells, width};
use crate::engine::Size;
use crate::files::lines::{Line, separates};
use crate::files::report::{Problem, Remark, Report, excerpt};

/// A grid without its borders. What its cells mean is up to the caller.
pub(in crate::files) struct Grid<'a> {
    /// How many columns its top border numbers.
    pub cols: usize,
    /// At least one, each with its first line and all its cells.
    rows: Vec<(Line<'a>, String)>,
}

impl<'a> Grid<'a> {
    fn new(cols: usize, rows: &[Line<'a>]) -> Self {
        Self { cols, rows: rows.iter().map(|&row| (row, row.text.to_owned())).collect() }
    }

    /// The rows, whole even where the grid was printed in strips.
    pub fn rows(&self) -> Vec<Line<'_>> {
        self.rows.iter().map(|(line, text)| Line { text, ..*line }).collect()
    }

    /// A map too wide for the terminal is printed in strips, one below the other.
    fn add_strip(&mut self, cols: usize, rows: &[Line], corner: Line, report: &mut Report) {
        if rows.len() != self.rows.len() {
            let (stated, found) = (Size::new(self.rows.len(), cols), Size::new(rows.len(), cols));
            report.blame(corner, Problem::WrongSize { stated, found });
        }
        self.cols += cols;
        for ((_, text), row) in self.rows.iter_mut().zip(rows) {
            text.extend([" ", row.text]);
        }
    }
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
    let mut grids: Vec<Grid> = Vec::new();
    let mut words = Vec::new();
    for section in lines.chunk_by(|_, next| !is_corner(next)) {
        let strip = grids.last().and_then(|grid| strip_border(section, grid.cols + 1));
        let (cols, below) = if is_corner(&section[0]) {
            let (cols, height) = strip.or_else(|| top_border(section)).unwrap_or_else(|| {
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
            Some(cols) => match grids.last_mut().filter(|_| strip.is_some()) {
                Some(grid) => grid.add_strip(cols, &rows, section[0], report),
                None => grids.push(Grid::new(cols, &rows)),
            },
            None => {}
        }
    }
    if let Some(first) = words.first() {
        let text = excerpt(first.text);
        report.remark(Remark::TextAroundGrid { lines: words.len(), first: first.number, text });
    }
    Some(grids)
}

pub(in crate::files) fn is_corner(line: &Line) -> bool {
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

/// As [`top_border`], for a strip whose columns go on from `first`, which is past 1.
fn strip_border(lines: &[Line], first: usize) -> Option<(usize, usize)> {
    let mut numbers: Vec<String> = fields(lines.first()?.text).skip(1).map(String::from).collect();
    for height in 1..=4 {
        if numbers.iter().zip(first..).all(|(number, col)| number.parse() == Ok(col)) {
            return Some((numbers.len(), height));
        }
        for (number, digit) in numbers.iter_mut().zip(fields(lines.get(height)?.text)) {
            number.push_str(digit);
        }
    }
    None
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
