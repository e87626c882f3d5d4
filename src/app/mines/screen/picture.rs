//! The part of the screen that a game and a drill share: the map, its cursor and the text.

use anstyle::Style;

use super::grid::Grid;
use super::look::{Look, Marks};
use crate::app::mines::lines::{Remark, Role};
use crate::engine::{Matrix, Position, Size};
use crate::mines::{Action, Field, Tile};
use crate::shell::term::screen::{Area, Canvas, Input, Key, Note, moved};
use crate::shell::text::{Lang, columns, lines_of};

/// The least and the most columns of the narration, where it is beside the map.
const NOTE_COLS: [usize; 2] = [24, 46];
/// The least and the most lines of the narration, where it is below.
const NOTE_ROWS: [usize; 2] = [4, 9];
/// Beside a small map, the narration is centred as if it had so many lines.
const NOTE_ROWS_BESIDE: usize = 11;

pub(crate) struct MapPicture {
    grid: Grid,
    pub(crate) cursor: Position,
    pub(super) marks: Marks,
    pub(super) note: Note,
}

impl Default for MapPicture {
    fn default() -> Self {
        let (grid, marks, note) = Default::default();
        Self { grid, cursor: Position::new(0, 0), marks, note }
    }
}

impl MapPicture {
    pub(crate) const NEEDS: Size = Size::new(14, 44);

    pub(crate) fn keys(lang: Lang) -> [Key; 4] {
        [
            Key::new("←↑↓→", lang.key_moves()),
            Key::new(lang.space_key(), lang.key_opens()),
            Key::new("f", lang.key_flags()),
            Key::new("i", lang.key_hints()),
        ]
    }

    /// Shows `remark`, in place of the words and the highlights that were there.
    pub(crate) fn say(&mut self, remark: Remark) {
        (self.note, self.marks.highlights) = (Note::plain(remark.text), remark.highlights);
    }

    /// The same, under a headline, and with the cursor on the cell that it is about.
    pub(crate) fn explain(&mut self, remark: Remark) {
        self.cursor = remark.highlights.first(Role::Answer).unwrap_or(self.cursor);
        (self.note, self.marks.highlights) = (Note::headlined(remark.text), remark.highlights);
    }

    /// Takes an `input` that moves the cursor over a map of `size`, or turns a page.
    pub(crate) fn browse(&mut self, input: Input, size: Size) {
        match input {
            Input::Move(down, right) => self.cursor = moved(self.cursor, down, right, size),
            Input::Tab => self.note.turn_page(),
            _ => {}
        }
    }

    /// The opening or the flag that `input` asks for among `tiles`. A click moves the cursor.
    pub(crate) fn action(&mut self, input: Input, tiles: &Matrix<Tile>) -> Option<Action> {
        if let Input::Click(place) | Input::RightClick(place) | Input::MiddleClick(place) = input {
            self.cursor = self.grid.point_at(place)?;
        }
        match input {
            Input::Confirm | Input::Click(_) => Some(Action::Open(self.cursor)),
            Input::Key('f' | 'b') | Input::RightClick(_) => Some(Action::Flag(self.cursor)),
            // It only opens around a number, so a slip onto a hidden cell costs nothing.
            Input::MiddleClick(_) => {
                matches!(tiles[self.cursor], Tile::Open(_)).then_some(Action::Open(self.cursor))
            }
            _ => None,
        }
    }

    pub(crate) fn cell_at(&self, place: Position) -> Option<Position> {
        self.grid.cell_at(place)
    }

    /// Paints `field`, whose cells the line view draws as `symbol` and explains with `legend`.
    pub(crate) fn paint(
        &mut self,
        canvas: &mut Canvas,
        area: Area,
        lang: Lang,
        field: &Field,
        legend: &str,
        symbol: impl Fn(Position) -> char,
    ) -> Option<Key> {
        let (grid, note) = self.lay_out(field.size(), area);
        let (cursor, marks) = (self.cursor, &self.marks);
        let (colour, is_roomy) = (canvas.has_colour(), self.grid.is_roomy());
        let frame = self.grid.paint(canvas, grid, (field.size(), cursor), |at| {
            let look = marks.over(Look::of(symbol(at), at, colour), field, at, is_roomy);
            if at == cursor { look.under_cursor(colour) } else { look }
        });
        let own = marks.legend(is_roomy, lang);
        let note = paint_legend(canvas, own.as_deref().unwrap_or(legend), frame, note);
        self.note.paint(canvas, note, lang)
    }

    /// The places of the map and of the narration. The map's never depends on what is said.
    fn lay_out(&mut self, map: Size, area: Area) -> (Area, Area) {
        let size = self.grid.fit(map, self.cursor, Size::new(area.rows - NOTE_ROWS[0], area.cols));
        if area.cols >= size.cols + NOTE_COLS[0] + 3 {
            let rows = size.rows.max(NOTE_ROWS_BESIDE);
            let both = area.centred(Size::new(rows, size.cols + NOTE_COLS[1] + 3));
            let (grid, beside) = both.split_left(size.cols);
            let (top, left) = (beside.top + 1, beside.left + 2);
            let note = Area { top, left, rows: area.bottom() - top, cols: beside.cols - 3 };
            (grid.split_top(size.rows).0, note)
        } else {
            let width = size.cols.max(78).min(area.cols - 2);
            let both = area.centred(Size::new(size.rows + NOTE_ROWS[1], area.cols));
            let (above, below) = both.split_top(size.rows);
            (above.centred(size), below.centred(Size::new(below.rows, width)))
        }
    }
}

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

/// A heading and up to two steps can be taken in at a glance.
const MAX_AT_ONCE: usize = 3;

#[derive(Default)]
pub(crate) struct Walkthrough {
    /// The first says what is to be proved, and marks all the cells.
    pages: Vec<Remark>,
    next: usize,
}

impl Walkthrough {
    pub(crate) fn new(remarks: Vec<Remark>) -> Self {
        let pages =
            if remarks.len() > MAX_AT_ONCE { remarks } else { vec![Remark::joined(remarks)] };
        Self { pages, next: 0 }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    /// Whether its last page is the one in sight.
    pub(crate) fn is_at_end(&self) -> bool {
        self.next == self.pages.len()
    }

    /// The next page, or after the last the first again.
    pub(crate) fn turn(&mut self, lang: Lang) -> Remark {
        let (page, steps) = (if self.is_at_end() { 0 } else { self.next }, self.steps());
        self.next = page + 1;
        let Remark { text, highlights } = self.pages.get(page).cloned().unwrap_or_default();
        let text = match page {
            0 if steps == 0 => text,
            0 => format!("{text}\n{}", lang.press_for_steps(steps)),
            _ => {
                format!("{}\n{}", lang.proof_step(page, steps), text.trim_start_matches([' ', '-']))
            }
        };
        Remark { text, highlights }
    }

    /// The key that turns it, where it has several pages.
    pub(crate) fn key(&self, lang: Lang) -> Option<Key> {
        let effect =
            if self.is_at_end() { lang.key_restarts_proof() } else { lang.key_next_step() };
        (self.steps() > 0).then(|| Key::new("i", effect))
    }

    fn steps(&self) -> usize {
        self.pages.len().saturating_sub(1)
    }
}
