//! A picture of the whole screen, and the fewest bytes that turn one picture into the next.

use anstyle::Style;
use unicode_width::UnicodeWidthChar;

use super::area::Area;
use crate::console::wrap::{columns, wrap};
use crate::engine::{Matrix, Position, Size};
use crate::text::printable;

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

/// Whatever is written past its edges is lost.
pub(crate) struct Canvas {
    glyphs: Matrix<Glyph>,
    colour: bool,
}

impl Canvas {
    /// Without `colour`, a style keeps only its bold, underline and reverse.
    pub(super) fn new(size: Size, colour: bool) -> Self {
        Self { glyphs: Matrix::filled(size, Glyph::BLANK), colour }
    }

    pub(super) fn area(&self) -> Area {
        let Size { rows, cols } = self.glyphs.size();
        Area { top: 0, left: 0, rows, cols }
    }

    pub(super) fn has_colour(&self) -> bool {
        self.colour
    }

    pub(super) fn is_blank(&self, row: usize) -> bool {
        self.glyphs.rows().nth(row).is_none_or(|row| row.iter().all(|glyph| *glyph == Glyph::BLANK))
    }

    /// Writes one line, and gives the column after it.
    pub(super) fn put(&mut self, row: usize, mut col: usize, text: &str, style: Style) -> usize {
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
    pub(super) fn put_lines(&mut self, area: Area, lines: &[String], style: Style) {
        for (row, line) in (area.top..area.bottom()).zip(lines) {
            self.put(row, area.left, line, style);
        }
    }

    /// Writes `text` in the middle of `area`.
    pub(super) fn put_centred(&mut self, area: Area, text: &str, style: Style) {
        let lines = lines_of(text, area.cols);
        let block = area.centred(Size::new(lines.len(), area.cols));
        for (row, line) in (block.top..block.bottom()).zip(&lines) {
            self.put(row, block.centred(Size::new(1, columns(line))).left, line, style);
        }
    }

    /// Draws a line round the edge of `area`.
    pub(super) fn frame(&mut self, area: Area, style: Style) {
        let rule = "─".repeat(area.cols.saturating_sub(2));
        self.put(area.top, area.left, &format!("╭{rule}╮"), style);
        for row in area.top + 1..area.bottom() - 1 {
            self.put(row, area.left, "│", style);
            self.put(row, area.right() - 1, "│", style);
        }
        self.put(area.bottom() - 1, area.left, &format!("╰{rule}╯"), style);
    }

    /// What to send to a terminal that shows `shown`, or that shows nobody knows what.
    pub(super) fn changes_from(&self, shown: Option<&Self>) -> String {
        let shown = shown.filter(|shown| shown.glyphs.size() == self.glyphs.size());
        let mut bytes = String::from(if shown.is_some() { "" } else { "\x1b[2J" });
        let (mut cursor, mut pen, blank) = (None, Style::new(), Glyph::BLANK);
        for (at, glyph) in self.glyphs.size().positions().zip(self.glyphs.items()) {
            if glyph.letter == COVERED || glyph == shown.map_or(&blank, |old| &old.glyphs[at]) {
                continue;
            }
            if cursor != Some(at) {
                bytes += &format!("\x1b[{};{}H", at.row + 1, at.col + 1);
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

/// `text` as lines of at most `width` columns. Only a word that is longer still is broken.
pub(super) fn lines_of(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut line in wrap(text, Some(width)).lines().map(str::trim_end) {
        loop {
            let (head, rest) = line.split_at(fitting(line, width.max(2)));
            lines.push(head.to_owned());
            line = rest;
            if line.is_empty() {
                break;
            }
        }
    }
    lines
}

/// `text`, cut short with `…` if it is wider than `width`.
pub(super) fn clipped(text: &str, width: usize) -> String {
    if fitting(text, width) == text.len() {
        return text.to_owned();
    }
    format!("{}…", &text[..fitting(text, width.saturating_sub(1))])
}

/// How many bytes of `text` fit in `width` columns.
fn fitting(text: &str, width: usize) -> usize {
    let mut used = 0;
    let overflows = |letter: char| {
        used += letter.width().unwrap_or(1);
        used > width
    };
    text.find(overflows).unwrap_or(text.len())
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

    #[test]
    fn a_word_wider_than_its_line_is_broken_or_clipped() {
        assert_eq!(lines_of("a 李李李李", 5), ["a", "李李", "李李"]);
        assert_eq!(clipped("李李李李", 6), "李李…");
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
