//! A picture of the whole screen, and the output that turns one picture into the next.

use anstyle::Style;
use crossterm::Command;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{Clear, ClearType};
use unicode_width::UnicodeWidthChar;

use super::area::Area;
use super::style::{for_terminal, has_256_colours};
use crate::app::text::{columns, lines_of, printable};
use crate::engine::{Matrix, Position, Size};

/// The placeholder for the second column of a wide character.
const COVERED: char = '\0';

#[derive(Clone, Debug, PartialEq)]
struct Glyph {
    letter: char,
    /// The combining characters that follow `letter`. They take up no column.
    accents: String,
    style: Style,
}

impl Glyph {
    const BLANK: Self = Self::new(' ', Style::new());

    const fn new(letter: char, style: Style) -> Self {
        Self { letter, accents: String::new(), style }
    }
}

/// A grid of styled characters that covers the whole screen. Text past its edges is cut off.
pub struct Canvas {
    glyphs: Matrix<Glyph>,
    colour: bool,
    /// Where the terminal's own cursor is shown. With `None`, it is hidden.
    cursor: Option<Position>,
}

impl Canvas {
    /// Creates a blank canvas. Without `colour`, styles keep only effects such as bold and
    /// underline.
    pub(crate) fn new(size: Size, colour: bool) -> Self {
        Self { glyphs: Matrix::filled(size, Glyph::BLANK), colour, cursor: None }
    }

    pub(crate) fn area(&self) -> Area {
        let Size { rows, cols } = self.glyphs.size();
        Area { top: 0, left: 0, rows, cols }
    }

    /// Returns `true` if a picture can rely on colours and backgrounds to tell things apart.
    pub(crate) fn has_colour(&self) -> bool {
        self.colour && has_256_colours()
    }

    /// Shows the terminal's own cursor at `row` and `col`. A screen reader reads from there.
    pub(crate) fn place_cursor(&mut self, row: usize, col: usize) {
        self.cursor = Some(Position::new(row, col));
    }

    pub(crate) fn is_blank(&self, row: usize) -> bool {
        self.glyphs.rows().nth(row).is_none_or(|row| row.iter().all(|glyph| *glyph == Glyph::BLANK))
    }

    /// Writes one line of `text` at `row` and `col`, and returns the column that follows it. The
    /// colours of `style` are ignored if the user has set `NO_COLOR`.
    pub fn put(&mut self, row: usize, mut col: usize, text: &str, style: Style) -> usize {
        let style = for_terminal(style, self.colour);
        let mut previous = None;
        for letter in printable(text).chars() {
            let width = letter.width().unwrap_or(0);
            if width == 0 {
                if let Some(at) = previous {
                    self.glyphs[at].accents.push(letter);
                }
                continue;
            }
            if !self.glyphs.size().contains(Position::new(row, col + width - 1)) {
                break;
            }
            let at = Position::new(row, col);
            self.glyphs[at] = Glyph::new(letter, style);
            for covered in col + 1..col + width {
                self.glyphs[Position::new(row, covered)] = Glyph::new(COVERED, style);
            }
            previous = Some(at);
            col += width;
        }
        col
    }

    /// Writes as many of `lines` as fit in `area`.
    pub(crate) fn put_lines(&mut self, area: Area, lines: &[String], style: Style) {
        for (row, line) in (area.top..area.bottom()).zip(lines) {
            self.put(row, area.left, line, style);
        }
    }

    /// Writes `text` in the centre of `area`, wrapping it to fit.
    pub fn put_centred(&mut self, area: Area, text: &str, style: Style) {
        let lines = lines_of(text, area.cols);
        let block = area.centred(Size::new(lines.len(), area.cols));
        for (row, line) in (block.top..block.bottom()).zip(&lines) {
            self.put(row, block.centred(Size::new(1, columns(line))).left, line, style);
        }
    }

    /// Draws a border along the edge of `area`.
    pub(crate) fn frame(&mut self, area: Area, style: Style) {
        let rule = "─".repeat(area.cols.saturating_sub(2));
        self.put(area.top, area.left, &format!("╭{rule}╮"), style);
        for row in area.top + 1..area.bottom() - 1 {
            self.put(row, area.left, "│", style);
            self.put(row, area.right() - 1, "│", style);
        }
        self.put(area.bottom() - 1, area.left, &format!("╰{rule}╯"), style);
    }

    /// Returns the text and escape codes that make the terminal show this canvas. `shown` is what
    /// the terminal shows now. If that is `None`, the whole screen is redrawn.
    pub(crate) fn changes_from(&self, shown: Option<&Self>) -> String {
        let shown = shown.filter(|shown| shown.glyphs.size() == self.glyphs.size());
        let mut output = if shown.is_some() { String::new() } else { ansi(Clear(ClearType::All)) };
        let mut cursor = None;
        let mut current_style = Style::new();
        let blank = Glyph::BLANK;
        for (at, glyph) in self.glyphs.size().positions().zip(self.glyphs.items()) {
            let old_glyph = shown.map_or(&blank, |shown| &shown.glyphs[at]);
            if glyph.letter == COVERED || glyph == old_glyph {
                continue;
            }
            if cursor != Some(at) {
                output += &ansi(MoveTo(at.col as u16, at.row as u16));
            }
            if glyph.style != current_style {
                output += &format!("{current_style:#}{}", glyph.style);
                current_style = glyph.style;
            }
            output.push(glyph.letter);
            output += &glyph.accents;
            // Terminals disagree on the width of some characters, so move the cursor after those.
            cursor = glyph.accents.is_empty().then_some(Position::new(at.row, at.col + 1));
        }
        output += &format!("{current_style:#}");

        let has_changed = !output.is_empty() || shown.is_some_and(|old| old.cursor != self.cursor);
        match self.cursor {
            Some(at) if has_changed => {
                output + &ansi(MoveTo(at.col as u16, at.row as u16)) + &ansi(Show)
            }
            None if shown.is_none_or(|old| old.cursor.is_some()) => output + &ansi(Hide),
            _ => output,
        }
    }
}

fn ansi(command: impl Command) -> String {
    let mut text = String::new();
    // Writing to a `String` cannot fail.
    let _ = command.write_ansi(&mut text);
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn showing(text: &str) -> Canvas {
        let mut canvas = Canvas::new(Size::new(1, 8), true);
        canvas.put(0, 0, text, Style::new());
        canvas
    }

    #[test]
    fn only_what_changed_is_sent() {
        assert_eq!(showing("abc").changes_from(Some(&showing("abc"))), "");
        assert_eq!(showing("aXc").changes_from(Some(&showing("abc"))), "\x1b[1;2HX");
    }

    #[test]
    fn text_cannot_command_the_terminal() {
        assert_eq!(showing("\x1b[0m").changes_from(Some(&showing(""))), "\x1b[1;1H?[0m");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn changes_lead_to_the_same_screen_as_drawing_afresh(
            before in "(a|b| |李|e\u{301}){0,9}",
            after in "(a|b| |李|e\u{301}){0,9}",
        ) {
            let screen = |bytes: String| {
                let mut terminal = vt100::Parser::default();
                terminal.process(bytes.as_bytes());
                terminal.screen().contents().trim_end().to_owned()
            };
            let (before, after) = (showing(&before), showing(&after));
            let stepwise = before.changes_from(None) + &after.changes_from(Some(&before));
            prop_assert_eq!(screen(stepwise), screen(after.changes_from(None)));
        }
    }
}
