//! Finding the grids of characters in a file of maps or positions.
//!
//! [`GridReader`] recognises the form of the file. Then `plain` or `printed` cuts the text into
//! grids. Each line becomes a `row`, and the rows of one map or position are a `text_grid`.

mod plain;
mod printed;
mod row;
mod text_grid;

pub(super) use self::printed::is_top_border;
pub(super) use self::row::{EMPTY, LineKind, Row, classify, position_header};
pub(super) use self::text_grid::{MapDraft, TextGrid};

use self::plain::PlainReader;
use self::text_grid::Origin;
use super::lines::{Bookmark, Lines, Notice, first_line, is_json};
use crate::app::io::{FileError, Source};
use crate::app::text::Lang;

/// What the caller is looking for in the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Maps,
    Positions,
}

enum Form {
    Json,
    Rawvf,
    Printed,
    Plain(PlainReader),
    /// A line was not understood, so the rest of the file is not read.
    Unknown,
}

/// A reader of the grids in a file, which remembers how far it has read.
pub(super) struct GridReader {
    form: Form,
    wanted: Wanted,
    at: Bookmark,
    /// How many grids have been returned.
    pub count: usize,
    /// The notices about the text between the grids.
    pub notices: Vec<Notice>,
}

impl GridReader {
    /// Recognises the form of `source` from its first lines.
    pub fn new(source: &Source, wanted: Wanted) -> Result<Self, FileError> {
        first_line(source)?;
        let form = if is_json(source) {
            Form::Json
        } else if Lines::head(source).any(is_top_border) {
            Form::Printed
        } else if printed::is_replay(source) {
            Form::Rawvf
        } else {
            Form::Plain(PlainReader::new(source))
        };
        Ok(Self { form, wanted, at: Bookmark::default(), count: 0, notices: Vec::new() })
    }

    /// Returns `true` once there have been too many rows for them to be a single map.
    pub fn is_batch(&self) -> bool {
        matches!(&self.form, Form::Plain(plain) if plain.is_batch)
    }

    /// Returns the next grid of `source`, or `Ok(None)` after the last. There is at least one.
    pub fn next<'a>(&mut self, source: &'a Source) -> Result<Option<TextGrid<'a>>, FileError> {
        let mut skipped = None;
        let found = loop {
            match self.next_of_any_kind(source)? {
                Some(grid) if self.is_wanted(&grid) => break Some(grid),
                Some(grid) => {
                    printed::skip(grid.top(), &mut self.notices);
                    skipped = Some(grid);
                }
                None if self.count > 0 => return Ok(None),
                // If no grid was wanted, use the last one. After a won game it is a map after all,
                // and otherwise its cells explain why it is not.
                None => break skipped,
            }
        };
        self.count += 1;
        let Some(mut grid) = found else {
            let is_json = matches!(self.form, Form::Json);
            let cause = if is_json { Lang::is_other_json } else { Lang::not_a_row };
            return Err(first_line(source)?.error(cause));
        };
        // A lost game is read as the map that it reveals, or as the position before the explosion.
        if grid.origin == Origin::LostGame && grid.has_any("XF!") {
            grid.top().note(&mut grid.notices, Lang::read_lost_game);
            grid.replace_cells(|c| match (self.wanted, c) {
                (Wanted::Maps, 'X' | '!') => '.',
                (Wanted::Maps, 'F') => 'M',
                (Wanted::Positions, 'M' | '*') => 'X',
                (Wanted::Positions, '!') => 'F',
                _ => c,
            });
        }
        Ok(Some(grid))
    }

    fn next_of_any_kind<'a>(
        &mut self,
        source: &'a Source,
    ) -> Result<Option<TextGrid<'a>>, FileError> {
        let mut lines = Lines::new(source);
        lines.at = self.at;
        let grid = match &mut self.form {
            Form::Json => printed::next_json_grid(&mut lines, &mut self.notices),
            Form::Rawvf => printed::next_replay_grid(&mut lines),
            Form::Printed => printed::next_grid(&mut lines, &mut self.notices),
            Form::Plain(plain) => plain.next_grid(&mut lines),
            Form::Unknown => Ok(None),
        };
        self.at = lines.at;
        if grid.is_err() {
            self.count += 1;
            // Only in JSON is it certain where the next grid begins.
            if !matches!(self.form, Form::Json) {
                self.form = Form::Unknown;
            }
        }
        grid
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
