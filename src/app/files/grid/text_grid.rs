//! The rows of one map or position, and the checks that make them a rectangle and a map.

use super::row::{EMPTY, MINUS_ONE, Row, position_header, words, written};
use crate::app::files::lines::{Line, Loaded, MAX_TITLES, Notice};
use crate::app::io::FileError;
use crate::app::text::{Lang, Localized};
use crate::engine::{Matrix, Position, Size};
use crate::mines::{MapError, MapPlan, MineBoard};

/// The characters that write out a cell with no mine around it.
pub(super) const ZEROS: &str = "Oo0.";
pub(super) const NUMBERS: &str = "12345678";
const USUAL_MINES: &str = "Mm*";

/// What this program was showing when it printed a grid.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::app::files) enum Origin {
    /// The grid does not come from a game of this program.
    #[default]
    Other,
    Game,
    /// The same position again, with a hint or the odds on it.
    Advice,
    LostGame,
}

/// The rows of one grid, from a file in any form.
#[derive(Clone, Default)]
pub(in crate::app::files) struct TextGrid<'a> {
    pub rows: Vec<Row<'a>>,
    /// The size that the file states, and the line that states it.
    pub size: Option<(Size, Line<'a>)>,
    /// The number of mines that the file states, and the line that states it.
    pub mines: Option<(usize, Line<'a>)>,
    pub origin: Origin,
    pub notices: Vec<Notice>,
    pub titles: Vec<Line<'a>>,
}

impl<'a> TextGrid<'a> {
    /// Adds a row. Returns an error as soon as the grid is much larger than any map.
    pub fn push(&mut self, row: Row<'a>) -> Result<(), FileError> {
        // The rows may still turn out to be two maps, or to have margins and column numbers.
        if self.rows.len() > 2 * MapPlan::MAX_SIDE || row.cells.len() > 3 * MapPlan::MAX_SIDE {
            return Err(row.line.error(|lang| lang.grid_past_limit(MapPlan::MAX_SIDE)));
        }
        self.rows.push(row);
        Ok(())
    }

    /// Skips a line of words. Returns an error if there are too many of them to be titles.
    pub fn skip_title(&mut self, line: Line<'a>) -> Result<(), FileError> {
        self.titles.push(line);
        line.note(&mut self.notices, Lang::title_skipped);
        if self.titles.len() > MAX_TITLES {
            Err(self.titles[0].error(Lang::not_a_row))
        } else {
            Ok(())
        }
    }

    /// Returns the width of the first row, or else the width that the file states.
    pub fn width(&self) -> Option<usize> {
        self.rows.first().map(Row::width).or(self.size.map(|(size, _)| size.cols))
    }

    /// Returns `true` if the grid has a header, and all the rows that the header states.
    pub fn is_full(&self) -> bool {
        self.size.is_some_and(|(size, _)| self.rows.len() >= size.rows)
    }

    /// Returns `true` if some cell is one of `symbols`.
    pub fn has_any(&self, symbols: &str) -> bool {
        self.rows.iter().any(|row| symbols.chars().any(|symbol| row.cells.contains(symbol)))
    }

    pub fn replace_cells(&mut self, replacement: impl Fn(char) -> char) {
        for row in &mut self.rows {
            row.cells = row.cells.chars().map(&replacement).collect();
        }
    }

    /// Returns the fewest blank lines between two rows, which is 1 in a double-spaced file.
    pub fn spacing(&self) -> u32 {
        self.rows.iter().skip(1).map(|row| row.line.gap).min().unwrap_or(0)
    }

    /// Splits the rows wherever they have more blank lines than usual, unless there is a header.
    pub fn blocks(&self) -> Vec<&[Row<'a>]> {
        let spacing = if self.size.is_some() { u32::MAX } else { self.spacing() };
        self.rows.chunk_by(|_, next| next.line.gap <= spacing).collect()
    }

    /// Returns the cell at `at`. Call this only after [`Self::check`], which leaves only ASCII.
    pub fn cell(&self, at: Position) -> char {
        self.rows[at.row].cells.as_bytes()[at.col].into()
    }

    /// Removes what is not part of the grid, and returns its size.
    ///
    /// Returns an error for the first row that has the wrong width, or a cell that is not valid.
    pub fn check(
        &mut self,
        is_valid: impl Fn(char) -> bool,
        invalid: impl Fn(Lang, Position, &str) -> String,
    ) -> Result<Size, FileError> {
        self.remove_numbering();
        self.fill_empty_cells();
        let has_width = |cols| self.rows.iter().any(|row| row.width() == cols);
        let cols = match (self.size, &self.rows[..]) {
            (Some((stated, _)), _) if has_width(stated.cols) => stated.cols,
            // If the next two rows agree, the mistake is in the first.
            (_, [_, second, third, ..]) if second.width() == third.width() => second.width(),
            _ => self.rows.first().map_or(0, Row::width),
        };
        for (index, row) in self.rows.iter().enumerate() {
            row.check(index, cols, &is_valid, &invalid)?;
        }
        let found = Size::new(self.rows.len(), cols);
        let stated = self.size.map_or(found, |(stated, _)| stated);
        MapPlan::new(stated, 0).map_err(|error| self.top().error(|lang| error.text(lang)))?;
        if found != stated {
            return Err(self.top().error(|lang| lang.header_size_differs(stated, found)));
        }
        Ok(found)
    }

    /// Returns the header, or else the first row. A reader returns no grid that lacks both.
    pub fn top(&self) -> Line<'a> {
        self.size.map_or_else(|| self.rows[0].line, |(_, header)| header)
    }

    /// Removes a top row or a left column of numbers that count up.
    fn remove_numbering(&mut self) {
        if self.size.is_some() || self.origin != Origin::Other {
            return;
        }
        let top = self.top();
        if self.rows.len() > 1 && count_up(words(top.text)) {
            self.rows.remove(0);
            top.note(&mut self.notices, Lang::numbering_skipped);
        }
        if count_up(self.rows.iter().map(|row| words(row.line.text).next().unwrap_or_default())) {
            self.top().note(&mut self.notices, Lang::numbering_skipped);
            for row in &mut self.rows {
                (_, *row) = Row::numbered(row.line);
            }
        }
    }

    /// Turns the empty cells of a spreadsheet into zeros, after removing those that are margins.
    fn fill_empty_cells(&mut self) {
        if !self.rows.iter().any(|row| row.cells.contains(EMPTY)) {
            return;
        }
        let mut is_used = vec![false; self.rows.iter().map(Row::width).max().unwrap_or(0)];
        for row in &self.rows {
            for (col, cell) in row.cells.chars().enumerate() {
                is_used[col] |= cell != EMPTY;
            }
        }
        let mut is_doubtful = is_used.contains(&false) || self.rows.iter().any(Row::is_empty);
        // A sheet that writes out its zeros has no other use for empty columns or empty edge rows.
        if self.has_any(ZEROS) || self.has_trailing_separators() {
            let height = self.rows.len();
            let bottom = self.rows.iter().rposition(|row| !row.is_empty()).unwrap_or(0);
            self.rows.truncate(bottom + 1);
            self.rows.drain(..self.rows.iter().position(|row| !row.is_empty()).unwrap_or(0));
            for row in &mut self.rows {
                let mut is_used = is_used.iter();
                row.cells.retain(|_| is_used.next() == Some(&true));
            }
            // Only a separator at the end of each row is beyond doubt.
            is_doubtful = self.rows.len() < height
                || is_used.windows(2).any(|pair| pair == [false, true])
                || self.rows.iter().any(|row| row.cells.contains(EMPTY))
                || !self.has_any(ZEROS);
        }
        if is_doubtful {
            let size = Size::new(self.rows.len(), self.width().unwrap_or(0));
            self.notices
                .push(Notice::new(self.top().file, |lang| lang.sheet_with_empty_cells(size)));
        }
        self.replace_cells(|c| if c == EMPTY { 'O' } else { c });
    }

    /// Returns `true` if the empty cells only come from a separator at the end of each row: they
    /// are all last in their rows, and one follows a cell that a zero could not be next to.
    fn has_trailing_separators(&self) -> bool {
        let mut rows =
            self.rows.iter().map(|row| row.cells.strip_suffix(EMPTY).unwrap_or(&row.cells));
        let rules_out_zero = |row: &Row| {
            let before = row.cells.strip_suffix(EMPTY).unwrap_or_default();
            before.ends_with(|c: char| !c.is_ascii_digit())
        };
        rows.all(|cells| !cells.contains(EMPTY)) && self.rows.iter().any(rules_out_zero)
    }

    /// Reads the grid as a map, whose numbers must agree with its mines.
    pub fn into_map(mut self) -> Result<MapDraft, FileError> {
        let top = self.top();
        self.read_mines().map_err(|error| {
            // Such a file is not a map with a mistake, but a position or a list of coordinates.
            let has_only_digits =
                self.rows.iter().all(|row| row.cells.chars().all(char::is_numeric));
            if position_header(top.text).is_some() {
                top.error(Lang::opens_a_position)
            } else if has_only_digits && self.has_any(NUMBERS) {
                top.error(Lang::numbers_without_mines)
            } else {
                error
            }
        })
    }

    fn read_mines(&mut self) -> Result<MapDraft, FileError> {
        let signs = self.mine_signs();
        let is_safe = |c| matches!(c, 'O' | 'o' | '.' | '0'..='8');
        let invalid = |lang: Lang, at, cell: &str| match cell.to_uppercase().as_str() {
            "X" | "F" | "H" | "?" => lang.hidden_in_map(at, cell),
            _ => lang.not_a_map_cell(at, cell),
        };
        let size = self.check(|c| is_safe(c) || signs.contains(c), invalid)?;
        let is_mine = Matrix::from_fn(size, |at| !is_safe(self.cell(at)));

        let mines: Vec<Position> = size.positions().filter(|&at| is_mine[at]).collect();
        let mut around = vec![0_u8; size.area()];
        for near in mines.iter().flat_map(|&mine| size.neighbours(mine)) {
            around[near.row * size.cols + near.col] += 1;
        }
        let line = |at: Position| self.rows[at.row].line;
        let refuse = |line_at: Position, error: MapError| match mines.first() {
            // The sign was not a mine after all, but a hidden cell or a flag.
            Some(&at) if "XxF#".contains(self.cell(at)) => {
                line(at).error(|lang| lang.hidden_in_map(at, &written(self.cell(at))))
            }
            Some(_) => line(line_at).error(|lang| error.text(lang)),
            None => line(line_at).error(Lang::numbers_without_mines),
        };
        let plan =
            MapPlan::new(size, mines.len()).map_err(|error| refuse(Position::new(0, 0), error))?;
        let mut unnumbered = None;
        for (at, actual) in size.positions().zip(around) {
            match self.cell(at) {
                shown @ '1'..='8' if shown as u8 - b'0' != actual => {
                    return Err(refuse(at, MapError::WrongNumber(at, actual)));
                }
                'O' | 'o' | '0' | '.' if actual > 0 => unnumbered = unnumbered.or(Some(at)),
                _ => {}
            }
        }
        if let Some((stated, line)) = self.mines
            && stated != mines.len()
        {
            return Err(line.error(|lang| lang.header_mines_differ(stated, mines.len())));
        }

        if let Some(&at) = mines.first().filter(|_| signs != USUAL_MINES) {
            let sign = written(self.cell(at));
            line(at).note(&mut self.notices, |lang| lang.other_mine_sign(&sign));
        }
        if let Some(at) = unnumbered
            && self.origin != Origin::LostGame
            && self.has_any(NUMBERS)
        {
            self.rows[at.row].line.note(&mut self.notices, |lang| lang.unnumbered_cell(at));
        }
        let notices = std::mem::take(&mut self.notices);
        Ok(MapDraft { plan, is_mine, shows_every_number: unnumbered.is_none(), notices })
    }

    /// Returns the signs that mean a mine. Those of other programs count only if the grid has none
    /// of the usual ones.
    fn mine_signs(&self) -> String {
        let minus_one = MINUS_ONE.to_string();
        let candidates: &[&str] = match self.origin {
            // At the end of a won game, every cell that is still hidden or flagged is a mine.
            Origin::Game => &[USUAL_MINES, "XF"],
            _ => &[USUAL_MINES, "Xx", "#", "Bb", &minus_one, "9"],
        };
        candidates.iter().find(|signs| self.has_any(signs)).unwrap_or(&USUAL_MINES).to_string()
    }
}

/// Returns `true` if there are three or more words, and they count up from 0 or from 1. No three
/// cells on the edge of a map can show such numbers.
fn count_up<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    let Some(Ok(first @ (0 | 1))) = words.next().map(str::parse::<usize>) else { return false };
    let mut last = first;
    for word in words {
        last += 1;
        if word.parse() != Ok(last) {
            return false;
        }
    }
    last >= first + 2
}

/// A valid map whose cells have not been created yet. They take fifty times the memory.
pub(in crate::app::files) struct MapDraft {
    pub plan: MapPlan,
    is_mine: Matrix<bool>,
    /// Whether every cell beside a mine shows its number, as in a map that a program wrote.
    pub shows_every_number: bool,
    pub notices: Vec<Notice>,
}

impl MapDraft {
    pub fn into_board(self, file: &str) -> Result<Loaded<MineBoard>, FileError> {
        let value =
            MineBoard::from_mines(&self.is_mine).map_err(|error| FileError::new(file, error))?;
        Ok(Loaded { value, notices: self.notices })
    }
}
