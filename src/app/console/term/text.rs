//! The text that a console keeps for the full screen, how it scrolls, and a page that shows it.

use anstream::adapter::WinconBytes;
use anstyle::Style;
use unicode_width::UnicodeWidthChar;

use super::dialog::{ACCENT, Dialog, FRAME_COLS};
use crate::app::screen::{Area, BOLD, Canvas, Input, Key, QUIET, ink};
use crate::app::text::{Lang, clipped, columns, lines_of};
use crate::engine::Size;

/// The maximum width of prose, since longer lines are hard to read.
const MAX_PROSE_COLS: usize = 76;
const WARNING: Style = ink(131).bold();
/// The number of columns that one press of the left or right arrow scrolls.
const SIDE_STEP: isize = 8;

/// A piece of text that the full screen keeps until its next menu or question.
#[derive(Clone, Debug)]
pub(super) struct Block {
    pub(super) kind: Kind,
    pub(super) text: String,
}

impl Block {
    pub(super) fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into() }
    }

    pub(super) fn is_unread(&self) -> bool {
        self.kind != Kind::AlreadyRead
    }
}

/// What a piece of text is, which decides how it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Heading,
    /// Sentences, which are wrapped to fit.
    Prose,
    Warning,
    /// A board or a table, which is never wrapped.
    Drawing,
    /// An earlier question or message, which stays in sight above the next question.
    AlreadyRead,
}

/// One row of text, as pieces that each have a style.
type Line = Vec<(Style, String)>;

/// The text that a console has printed, wrapped to the current width of the screen.
#[derive(Clone, Default)]
pub(super) struct Text {
    blocks: Vec<Block>,
    lines: Vec<Line>,
    /// The width of the screen for which `lines` were wrapped.
    wrapped_for: usize,
    /// The width of the longest line.
    cols: usize,
    /// The first visible line and column.
    top: usize,
    left: usize,
    /// The area in which the text was last painted.
    area: Area,
}

impl Text {
    pub(super) fn new(blocks: Vec<Block>) -> Self {
        Self { blocks, ..Self::default() }
    }

    /// Returns `true` if the text is more than a notice, because it has a heading or a drawing.
    pub(super) fn is_a_page(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block.kind, Kind::Heading | Kind::Drawing))
    }

    /// Wraps the text for a screen of `cols` columns, and returns its number of lines.
    pub(super) fn height(&mut self, cols: usize) -> usize {
        if self.wrapped_for != cols {
            self.wrapped_for = cols;
            let prose_cols = cols.saturating_sub(4).clamp(1, MAX_PROSE_COLS);
            let lines = self.blocks.iter().flat_map(|block| lines_in(block, prose_cols));
            self.lines = lines.skip_while(|line| width(line) == 0).collect();
            self.cols = self.lines.iter().map(width).max().unwrap_or(0);
        }
        self.lines.len()
    }

    pub(super) fn has_more_below(&self) -> bool {
        self.top.saturating_add(self.area.rows) < self.lines.len()
    }

    pub(super) fn is_too_tall(&self) -> bool {
        self.lines.len() > self.area.rows
    }

    /// Removes the oldest text that has been read already, until the rest fits in `room`.
    pub(super) fn drop_read_blocks_to_fit(&mut self, room: Size) {
        while self.height(room.cols) > room.rows && !self.blocks[0].is_unread() {
            self.blocks.remove(0);
            self.wrapped_for = 0;
        }
    }

    pub(super) fn scroll_to_end(&mut self) {
        // `paint` brings this back to the last page.
        self.top = usize::MAX;
    }

    /// Scrolls by `down` lines and `right` steps. Home and End go to the first and last lines.
    pub(super) fn scroll(&mut self, down: isize, right: isize) {
        match right {
            isize::MIN => self.top = 0,
            isize::MAX => self.scroll_to_end(),
            _ => {
                self.top = self.top.saturating_add_signed(down);
                self.left = self.left.saturating_add_signed(right * SIDE_STEP);
            }
        }
    }

    /// Paints the visible lines in `area`, which is as wide as the screen. Arrows at its right edge
    /// show where there is more.
    pub(super) fn paint(&mut self, canvas: &mut Canvas, area: Area) {
        let height = self.height(area.cols);
        self.area = area;
        self.top = self.top.min(height.saturating_sub(area.rows));
        self.left = self.left.min(self.cols.saturating_sub(area.cols));
        if area.rows == 0 {
            return;
        }
        // A short text starts in the same column as the content of a frame.
        let margin = area.centred(Size::new(1, self.cols.max(FRAME_COLS - 4))).left;
        for (row, line) in (area.top..area.bottom()).zip(&self.lines[self.top..]) {
            paint_line(canvas, row, margin, line, self.left);
        }
        let arrows = [
            (self.top > 0, area.top, "▲"),
            (self.left + area.cols < self.cols, area.top + area.rows / 2, "►"),
            (self.has_more_below(), area.bottom() - 1, "▼"),
        ];
        for (has_more, row, arrow) in arrows {
            if has_more {
                canvas.put(row, area.right() - 1, arrow, ACCENT);
            }
        }
    }
}

/// Splits `block` into lines, and turns its colour codes into styles.
fn lines_in(block: &Block, prose_cols: usize) -> Vec<Line> {
    let text = block.text.trim_end_matches('\n').replace('\t', "    ");
    let (rows, base_style) = match block.kind {
        Kind::Drawing => (text.lines().map(String::from).collect(), Style::new()),
        Kind::Heading => (lines_of(&format!("\n{text}"), prose_cols), BOLD),
        Kind::Prose => (lines_of(&text, prose_cols), Style::new()),
        Kind::Warning => (lines_of(&text, prose_cols), WARNING),
        Kind::AlreadyRead => (lines_of(&text, prose_cols), QUIET),
    };
    // Despite its name, this parser of colour codes works on every system.
    let mut parser = WinconBytes::new();
    let mut lines = Vec::new();
    for row in rows {
        let mut line = Line::new();
        for (style, piece) in parser.extract_next(row.as_bytes()) {
            line.push((if style.is_plain() { base_style } else { style }, piece));
        }
        lines.push(line);
    }
    lines
}

fn width(line: &Line) -> usize {
    line.iter().map(|(_, piece)| columns(piece)).sum()
}

/// Paints `line` at `row` and `col`, without its first `hidden` columns.
fn paint_line(canvas: &mut Canvas, row: usize, mut col: usize, line: &Line, mut hidden: usize) {
    for (style, piece) in line {
        let mut letters = piece.chars();
        while hidden > 0
            && let Some(letter) = letters.next()
        {
            hidden = hidden.saturating_sub(letter.width().unwrap_or(0));
        }
        col = canvas.put(row, col, letters.as_str(), *style);
    }
}

/// A text to read. Enter shows its next part, or goes on once its end is in sight.
pub(super) struct TextPage {
    /// The title on the frame, which a page has only if there is room for it.
    caption: Option<String>,
    text: Text,
}

impl TextPage {
    pub(super) fn new(caption: Option<String>, text: Text) -> Self {
        Self { caption, text }
    }
}

impl Dialog for TextPage {
    type Answer = ();

    fn paint(&mut self, canvas: &mut Canvas, area: Area) {
        let rows = self.text.height(area.cols);
        let framed = Size::new(rows + 4, (self.text.cols + 4).max(FRAME_COLS));
        if framed.rows <= area.rows && framed.cols <= area.cols {
            let frame = area.centred(framed);
            canvas.frame(frame, QUIET);
            if let Some(caption) = &self.caption {
                let caption = format!(" {} ", clipped(caption, frame.cols - 6));
                canvas.put(frame.top, frame.left + 2, &caption, ACCENT);
            }
        }
        self.text.paint(canvas, area.centred(Size::new(rows, area.cols)));
    }

    fn keys(&self, lang: Lang) -> Vec<Key> {
        let mut keys = Vec::new();
        if self.text.cols > self.text.area.cols {
            keys.push(Key::new("←↑↓→", lang.key_scroll()));
        } else if self.text.is_too_tall() {
            keys.push(Key::new("↑↓", lang.key_scroll()));
        }
        if self.text.has_more_below() {
            keys.push(Key::new("Enter", lang.pick("leer más", "read on")));
        } else {
            keys.push(Key::new("Enter", lang.pick("seguir", "continue")));
        }
        keys.push(Key::new("Esc", lang.key_back()));
        keys
    }

    fn react(&mut self, input: Input) -> Option<()> {
        match input {
            Input::Move(down, right) => self.text.scroll(down, right),
            Input::Confirm | Input::Click(_) | Input::Tab if self.text.has_more_below() => {
                // The last line stays in sight, as the first.
                self.text.top += self.text.area.rows - 1;
            }
            Input::Confirm | Input::Click(_) => return Some(()),
            _ => {}
        }
        None
    }
}
