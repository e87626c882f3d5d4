//! Finding the grids of characters in a file of maps or positions.
//!
//! [`GridReader`] detects the format, and `plain`, `printed` or `rawvf` cuts the text into grids.
//! What the characters mean is decided later, in `map` or in `position`.

pub(super) mod cells;
mod plain;
pub(super) mod printed;
mod rawvf;
pub(super) mod rows;

use self::plain::PlainReader;
use self::rows::{MAX_ROWS, Origin, TextGrid};
use super::foreign::{Foreign, is_json};
use super::lines::{Bookmark, Lines};
use super::notice::Doubt;
use super::report::{Report, line_error};
use super::{FileError, Problem, sheet};

/// What the caller is looking for in the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Maps,
    Positions,
}

enum Format {
    Json,
    Rawvf,
    Printed,
    Plain(PlainReader),
}

/// An iterator over the grids in a text.
pub(super) struct GridReader {
    text: String,
    at: Bookmark,
    format: Format,
    wanted: Wanted,
    /// How many grids have been returned.
    pub count: usize,
    /// The remarks about the text between the grids.
    pub between: Report,
}

impl GridReader {
    /// Detects the format of `text`, and returns its first grid and a reader for the rest.
    pub fn start(file: &str, text: &str, wanted: Wanted) -> Result<(TextGrid, Self), FileError> {
        let top = Lines::new(text).peek_past_comments();
        if let Some((first, _)) = top
            && let Some(foreign) = Foreign::detect(first.text)
        {
            return Err(line_error(file, first, Problem::Foreign(foreign)));
        }
        let (format, text) = if top.is_some_and(|(_, rest)| is_json(rest)) {
            (Format::Json, text.to_owned())
        } else {
            let converted = sheet::to_plain_text(text, empty_rows_are_zeros(text));
            let text = converted.unwrap_or_else(|| text.to_owned());
            (detect_text_format(&text), text)
        };
        let at = Bookmark::default();
        let mut reader = Self { text, at, format, wanted, count: 0, between: Report::default() };
        match reader.next() {
            Some(grid) => Ok((grid, reader)),
            None => Err(reader.no_grid_error(file)),
        }
    }

    /// Returns the error for a file without any grid.
    fn no_grid_error(&self, file: &str) -> FileError {
        let Some((first, _)) = Lines::new(&self.text).peek_past_comments() else {
            return match self.wanted {
                Wanted::Maps => FileError::new(file, Problem::NoMap),
                Wanted::Positions => FileError::new(file, Problem::NoPosition),
            };
        };
        match self.format {
            Format::Json => line_error(file, first, Problem::Foreign(Foreign::Json)),
            _ => line_error(file, first, Problem::NotARow),
        }
    }

    /// Reads the next grid, whether it is wanted or not.
    fn next_of_any_kind(&mut self) -> Option<TextGrid> {
        let mut lines = Lines { text: &self.text, at: self.at };
        let grid = match &mut self.format {
            Format::Json => printed::next_json_grid(&mut lines, &mut self.between),
            Format::Rawvf => rawvf::next_grid(&mut lines),
            Format::Printed => printed::next_grid(&mut lines, &mut self.between),
            Format::Plain(plain) => plain.next_grid(&mut lines),
        };
        self.at = lines.at;
        grid
    }

    fn next_wanted(&mut self) -> Option<TextGrid> {
        let mut last_skipped = None;
        while let Some(grid) = self.next_of_any_kind() {
            if self.is_wanted(&grid) || grid.report.has_problems() {
                return Some(grid);
            }
            if let Some(row) = grid.rows.first() {
                self.between.add_skipped_text(row.line());
            }
            last_skipped = Some(grid);
        }
        // If no grid was wanted, use the last one. After a won game it is a map after all, and
        // otherwise its cells explain why it is not.
        if self.count == 0 { last_skipped } else { None }
    }

    /// The transcript of a game has both maps and positions, and repeats some of them.
    fn is_wanted(&self, grid: &TextGrid) -> bool {
        match (self.wanted, grid.origin) {
            (Wanted::Maps, Origin::Game) => !grid.has_any("X") || grid.has_any("Mm*"),
            (Wanted::Maps, Origin::Advice) => false,
            (Wanted::Positions, Origin::Advice | Origin::LostGame) => self.count == 0,
            _ => true,
        }
    }
}

impl Iterator for GridReader {
    type Item = TextGrid;

    fn next(&mut self) -> Option<TextGrid> {
        let mut grid = self.next_wanted()?;
        // A lost game is read as the map that it reveals, or as the position before the explosion.
        if grid.origin == Origin::LostGame
            && grid.has_any("XF!")
            && let Some(first) = grid.rows.first()
        {
            grid.report.add_doubt(first.line(), Doubt::Loss);
            grid.replace_cells(|c| match (self.wanted, c) {
                (Wanted::Maps, 'X' | '!') => '.',
                (Wanted::Maps, 'F') => 'M',
                (Wanted::Positions, 'M' | '*') => 'X',
                (Wanted::Positions, '!') => 'F',
                _ => c,
            });
        }
        grid.report.take_remarks(&mut self.between);
        self.count += 1;
        Some(grid)
    }
}

fn detect_text_format(text: &str) -> Format {
    if Lines::new(text).any(|line| printed::is_top_border(&line)) {
        Format::Printed
    } else if rawvf::is_replay(text) {
        Format::Rawvf
    } else {
        Format::Plain(PlainReader::new(text))
    }
}

/// Returns `true` if an empty row of this spreadsheet is a row of zeros. If the sheet writes out
/// both its zeros and its other numbers, an empty row is only a blank line.
fn empty_rows_are_zeros(text: &str) -> bool {
    let rows = Lines::new(text).filter(|line| cells::is_all_cells(line.text)).take(MAX_ROWS);
    let has_any =
        |symbols: &str| rows.clone().any(|row| row.text.contains(|c| symbols.contains(c)));
    let is_sheet =
        text.lines().any(|line| line.contains([',', ';', '\t']) && !line.trim().is_empty());
    is_sheet && !(has_any("Oo0.") && has_any("12345678"))
}
