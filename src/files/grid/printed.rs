//! The grid as the game prints it, with numbers on its borders and `-` in its corner.

use super::cells::{fields, is_all_cells, is_mostly_cells, without_remark};
use super::rows::{Grid, MOST_ROWS, Row, Shown};
use crate::engine::Size;
use crate::files::lines::{EMPTY_CELL, Line, Lines, separates};
use crate::files::report::{Problem, Report};

/// How the legend under the odds begins, and the one under a lost game.
const ODDS: [&str; 2] = ["Riesgo:", "Risk:"];
const LOSS: &str = "* ";

pub(in crate::files) fn is_corner(line: &Line) -> bool {
    let mut fields = fields(without_remark(line.text));
    fields.next() == Some("-")
        && fields.clone().count() > 0
        && fields.all(|n| n.parse::<u32>().is_ok())
}

/// The next grid. The text around it goes to `around`.
pub(super) fn next(lines: &mut Lines, around: &mut Report) -> Option<Grid> {
    let corner = loop {
        match lines.next()? {
            line if is_corner(&line) => break line,
            line if without_remark(line.text).is_empty() => {}
            line => around.skip_text(line),
        }
    };
    let mut grid = Grid { shown: Shown::Board, ..Grid::default() };
    let Some(mut cols) = border(corner, lines, 1) else {
        grid.report.blame(corner, Problem::ColumnNumbers);
        return Some(grid);
    };
    grid.rows = strip(lines, cols, &mut grid, around);
    // A map too wide for the terminal is printed in strips, one below the other.
    let mut ahead = lines.clone();
    while let Some(top) = ahead.next()
        && let Some(more) = border(top, &mut ahead, cols + 1)
    {
        let rows = strip(&mut ahead, more, &mut grid, around);
        let [stated, found] = [grid.rows.len(), rows.len()].map(|rows| Size::new(rows, more));
        if found != stated {
            grid.report.blame(top, Problem::WrongSize { stated, found });
        }
        grid.rows.iter_mut().zip(rows).for_each(|(row, more)| row.cells.extend(more.cells));
        (cols, *lines) = (cols + more, ahead.clone());
    }
    if grid.shown == Shown::Advice {
        grid.replace(|c| if matches!(c, 'O' | 'F' | '1'..='8') { c } else { 'X' });
    }
    grid.height = grid.rows.len();
    grid.size = Some((Size::new(grid.height.max(1), cols), Row::new(corner)));
    Some(grid)
}

/// How many columns `corner` numbers, if they count up from `first`. The tight layout writes each
/// number downward, and then its other digits are taken from the `lines` below.
fn border(corner: Line, lines: &mut Lines, first: usize) -> Option<usize> {
    let digits = fields(without_remark(corner.text)).skip(1).take(MOST_ROWS);
    let mut numbers: Vec<String> = digits.map(String::from).collect();
    for _ in 0..4 {
        if numbers.iter().zip(first..).all(|(number, col)| number.parse() == Ok(col)) {
            return Some(numbers.len());
        }
        let line = lines.clone().next().filter(|line| !is_corner(line))?;
        numbers
            .iter_mut()
            .zip(fields(line.text))
            .for_each(|(number, digit)| number.push_str(digit));
        lines.next();
    }
    None
}

/// The rows under a border of `cols` numbers. It reads on to the next corner.
fn strip(lines: &mut Lines, cols: usize, grid: &mut Grid, around: &mut Report) -> Vec<Row> {
    let (mut rows, mut follows_row) = (Vec::new(), true);
    while let Some(line) = lines.clone().next().filter(|line| !is_corner(line)) {
        lines.next();
        let text =
            without_remark(line.text).trim_start_matches(|c| separates(c) && c != EMPTY_CELL);
        let (number, text) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let mut row = Row::new(Line { text: text.trim_start(), ..line });
        if text.contains('%') {
            // A chance such as `12%` is one cell.
            row.cells = fields(text).filter_map(|field| field.chars().next_back()).collect();
        }
        let (is_next, is_whole) = (number.parse() == Ok(rows.len() + 1), row.cells.len() == cols);
        // A row with a typo is still a row: it has the right number, or the looks of one.
        let signs = [follows_row, is_whole, is_mostly_cells(text)].into_iter().filter(|&sign| sign);
        let is_misnumbered = follows_row
            && !row.cells.is_empty()
            && is_all_cells(text)
            && !line.text.starts_with(LOSS);
        if rows.len() < MOST_ROWS && (is_next && signs.count() >= 2 || is_misnumbered) {
            if !is_next {
                grid.report.blame(line, Problem::RowNumber(rows.len() + 1));
            }
            if text.contains(['%', '[', '(', '{']) {
                grid.shown = Shown::Advice;
            }
            rows.push(row);
            follows_row = true;
        } else if !without_remark(line.text).is_empty() {
            if follows_row && ODDS.iter().any(|legend| line.text.starts_with(legend)) {
                grid.shown = Shown::Advice;
            } else if follows_row && line.text.starts_with(LOSS) {
                grid.shown = Shown::Loss;
            }
            follows_row = false;
            around.skip_text(line);
        }
    }
    rows
}
