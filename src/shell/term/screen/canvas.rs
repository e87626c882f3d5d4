//! A picture of the whole screen, and the fewest bytes that turn one picture into the next.

use anstyle::Style;
use crossterm::Command;
use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};
use unicode_width::UnicodeWidthChar;

use super::area::Area;
use crate::engine::{Matrix, Position, Size};
use crate::shell::text::{columns, lines_of, printable};

/// Stands in the second column of a wide character.
const COVERED: char = '\0';

#[derive(Clone, Debug, PartialEq)]
struct Glyph {
    letter: char,
    /// What combines with the letter, and takes no column of its own.
    accents: String,
    style: Style,
}

impl Glyph {
    const BLANK: Self = Self::new(' ', Style::new());

    const fn new(letter: char, style: Style) -> Self {
        Self { letter, accents: String::new(), style }
    }
}

/// A picture of the whole screen. Whatever is written past its edges is lost.
pub struct Canvas {
    glyphs: Matrix<Glyph>,
    colour: bool,
}

impl Canvas {
    /// Without `colour`, a style keeps only its bold, underline and reverse.
    pub(crate) fn new(size: Size, colour: bool) -> Self {
        Self { glyphs: Matrix::filled(size, Glyph::BLANK), colour }
    }

    pub(crate) fn area(&self) -> Area {
        let Size { rows, cols } = self.glyphs.size();
        Area { top: 0, left: 0, rows, cols }
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.colour
    }

    pub(crate) fn is_blank(&self, row: usize) -> bool {
        self.glyphs.rows().nth(row).is_none_or(|row| row.iter().all(|glyph| *glyph == Glyph::BLANK))
    }

    /// Writes one line, and gives the column after it. Under `NO_COLOR` it has no colour.
    pub fn put(&mut self, row: usize, mut col: usize, text: &str, style: Style) -> usize {
        let style = if self.colour { style } else { Style::new().effects(style.get_effects()) };
        let mut last = None;
        for letter in printable(text).chars() {
            let (at, width) = (Position::new(row, col), letter.width().unwrap_or(0));
            if width == 0 {
                last.inspect(|&last| self.glyphs[last].accents.push(letter));
            } else if self.glyphs.size().contains(Position::new(row, col + width - 1)) {
                self.glyphs[at] = Glyph::new(letter, style);
                for covered in col + 1..col + width {
                    self.glyphs[Position::new(row, covered)] = Glyph::new(COVERED, style);
                }
                (last, col) = (Some(at), col + width);
            } else {
                break;
            }
        }
        col
    }

    /// Writes as many of `lines` as fit in `area`.
    pub(crate) fn put_lines(&mut self, area: Area, lines: &[String], style: Style) {
        for (row, line) in (area.top..area.bottom()).zip(lines) {
            self.put(row, area.left, line, style);
        }
    }

    /// Writes `text` in the middle of `area`.
    pub fn put_centred(&mut self, area: Area, text: &str, style: Style) {
        let lines = lines_of(text, area.cols);
        let block = area.centred(Size::new(lines.len(), area.cols));
        for (row, line) in (block.top..block.bottom()).zip(&lines) {
            self.put(row, block.centred(Size::new(1, columns(line))).left, line, style);
        }
    }

    /// Draws a line round the edge of `area`.
    pub(crate) fn frame(&mut self, area: Area, style: Style) {
        let rule = "─".repeat(area.cols.saturating_sub(2));
        self.put(area.top, area.left, &format!("╭{rule}╮"), style);
        for row in area.top + 1..area.bottom() - 1 {
            self.put(row, area.left, "│", style);
            self.put(row, area.right() - 1, "│", style);
        }
        self.put(area.bottom() - 1, area.left, &format!("╰{rule}╯"), style);
    }

    /// What to send to a terminal that shows `shown`, or that shows nobody knows what.
    pub(crate) fn changes_from(&self, shown: Option<&Self>) -> String {
        let shown = shown.filter(|shown| shown.glyphs.size() == self.glyphs.size());
        let mut bytes = if shown.is_some() { String::new() } else { ansi(Clear(ClearType::All)) };
        let (mut cursor, mut pen, blank) = (None, Style::new(), Glyph::BLANK);
        for (at, glyph) in self.glyphs.size().positions().zip(self.glyphs.items()) {
            if glyph.letter == COVERED || glyph == shown.map_or(&blank, |old| &old.glyphs[at]) {
                continue;
            }
            if cursor != Some(at) {
                bytes += &ansi(MoveTo(at.col as u16, at.row as u16));
            }
            if glyph.style != pen {
                bytes += &format!("{pen:#}{}", glyph.style);
                pen = glyph.style;
            }
            bytes.push(glyph.letter);
            bytes += &glyph.accents;
            // Terminals disagree on the width of some characters, so after one the cursor is set.
            cursor = glyph.accents.is_empty().then_some(Position::new(at.row, at.col + 1));
        }
        bytes + &format!("{pen:#}")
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
