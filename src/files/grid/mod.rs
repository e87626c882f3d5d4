//! The grids in a file of maps or positions. [`Grids::new`] recognises the form, which has a file
//! here that cuts the text into grids, one at a time. `map` and `position` say what the cells mean.

pub(super) mod cells;
mod json;
mod plain;
pub(super) mod printed;
mod rawvf;
pub(super) mod rows;
mod words;

use self::plain::Plain;
use self::rows::{Grid, MOST_ROWS, Shown};
use super::foreign::{Foreign, is_json};
use super::lines::{Bookmark, Line, Lines};
use super::report::{Doubt, Problem, Report};
use super::sheet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Maps,
    Positions,
}

enum Form {
    Json,
    Replay,
    Printed,
    Plain(Plain),
}

pub(super) struct Grids {
    text: String,
    at: Bookmark,
    form: Form,
    wanted: Wanted,
    /// How many have been given.
    pub count: usize,
    /// What is told of the text between the grids.
    pub around: Report,
}

impl Grids {
    /// Fails where `text` is plainly some other thing.
    pub fn new(text: &str, wanted: Wanted) -> Result<Self, Report> {
        let first = Line::all(text).onward();
        if let Some((first, _)) = first
            && let Some(foreign) = Foreign::of(first)
        {
            return Err(Report::of(first, Problem::Foreign(foreign)));
        }
        let is_json = first.is_some_and(|(_, rest)| is_json(rest));
        let unpacked = if is_json { None } else { sheet::unpacked(text, has_empty_rows(text)) };
        let text = unpacked.unwrap_or_else(|| text.to_owned());
        let form = if is_json {
            Form::Json
        } else if Line::all(&text).any(|line| line.text.contains('-') && printed::is_corner(&line))
        {
            Form::Printed
        } else if rawvf::is_replay(&text) {
            Form::Replay
        } else {
            Form::Plain(Plain::of(&text))
        };
        Ok(Self {
            text,
            at: Bookmark::default(),
            form,
            wanted,
            count: 0,
            around: Report::default(),
        })
    }

    /// Why the file has no grid at all: it is empty, or else its first line tells.
    pub fn lack(&self, empty: Problem) -> Report {
        match (Line::all(&self.text).onward(), &self.form) {
            (Some((first, _)), Form::Json) => Report::of(first, Problem::Foreign(Foreign::Json)),
            (Some((first, _)), _) => Report::of(first, Problem::NotARow),
            (None, _) => Report::whole(empty),
        }
    }

    fn cut(&mut self) -> Option<Grid> {
        let mut lines = Lines { text: &self.text, at: self.at };
        let grid = match &mut self.form {
            Form::Json => json::next(&mut lines, &mut self.around),
            Form::Replay => rawvf::next(&mut lines),
            Form::Printed => printed::next(&mut lines, &mut self.around),
            Form::Plain(plain) => plain.next(&mut lines),
        };
        self.at = lines.at;
        grid
    }

    /// A game's transcript has grids of both kinds, and repeats some.
    fn is_wanted(&self, grid: &Grid) -> bool {
        match (self.wanted, grid.shown) {
            (Wanted::Maps, Shown::Board) => !grid.has("X") || grid.has("Mm*"),
            (Wanted::Maps, Shown::Advice) => false,
            (Wanted::Positions, Shown::Advice | Shown::Loss) => self.count == 0,
            _ => true,
        }
    }
}

impl Iterator for Grids {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let mut unwanted = None;
        let mut grid = loop {
            match self.cut() {
                Some(grid) if self.is_wanted(&grid) || grid.report.faults() > 0 => break grid,
                Some(grid) => {
                    grid.rows.iter().take(1).for_each(|row| self.around.skip_text(row.line()));
                    unwanted = Some(grid);
                }
                // The last grid is a map after all if the game was won, or else shows why not.
                None => break unwanted.filter(|_| self.count == 0)?,
            }
        };
        if let (Shown::Loss, Some(first)) = (grid.shown, grid.rows.first())
            && grid.has("XF!")
        {
            grid.report.doubt(first.line(), Doubt::Loss);
            grid.replace(|c| match (self.wanted, c) {
                (Wanted::Maps, 'X' | '!') => '.',
                (Wanted::Maps, 'F') => 'M',
                (Wanted::Positions, 'M' | '*') => 'X',
                (Wanted::Positions, '!') => 'F',
                _ => c,
            });
        }
        grid.report.take_remarks(&mut self.around);
        self.count += 1;
        Some(grid)
    }
}

/// Whether a spreadsheet's empty row is a row of zeros. Where both its zeros and its other numbers
/// are written out, it is only a blank line.
fn has_empty_rows(text: &str) -> bool {
    let rows = || Line::all(text).filter(|line| cells::is_all_cells(line.text)).take(MOST_ROWS);
    let has = |symbols: &str| rows().any(|row| row.text.contains(|c| symbols.contains(c)));
    let is_sheet =
        text.lines().any(|line| line.contains([',', ';', '\t']) && !line.trim().is_empty());
    is_sheet && !(has("Oo0.") && has("12345678"))
}
