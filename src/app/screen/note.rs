//! A text of any length, shown a page at a time.

use anstyle::Style;

use super::area::Area;
use super::canvas::Canvas;
use super::keys::Key;
use crate::app::screen::style::BOLD;
use crate::app::text::{Lang, columns, lines_of};

#[derive(Default)]
pub(crate) struct Note {
    text: String,
    /// Whether the first paragraph is bold.
    has_headline: bool,
    page: usize,
    /// The number of pages when the note was last painted.
    pages: usize,
}

impl Note {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(crate) fn headlined(text: impl Into<String>) -> Self {
        Self { has_headline: true, ..Self::plain(text) }
    }

    pub(crate) fn add_line(&mut self, line: &str) {
        self.text = format!("{}\n{line}", self.text).trim().to_owned();
    }

    /// Goes to the next page, or from the last to the first.
    pub(crate) fn turn_page(&mut self) {
        self.page = (self.page + 1) % self.pages.max(1);
    }

    /// Paints the current page. If there are several, returns the key that turns the page.
    pub(crate) fn paint(&mut self, canvas: &mut Canvas, area: Area, lang: Lang) -> Option<Key> {
        let lines = lines_of(&self.text, area.cols);
        let headline = if self.has_headline { self.text.lines().next().unwrap_or("") } else { "" };
        let bold_lines = lines_of(headline, area.cols).len();
        self.pages = lines.len().div_ceil(area.rows.max(1)).max(1);
        self.page = self.page.min(self.pages - 1);

        let page = lines.iter().enumerate().skip(self.page * area.rows);
        for (row, (index, line)) in (area.top..area.bottom()).zip(page) {
            canvas.put(row, area.left, line, if index < bold_lines { BOLD } else { Style::new() });
            let continues_on_next_page = row + 1 == area.bottom() && index + 1 < lines.len();
            if continues_on_next_page {
                canvas.put(row, area.left + columns(line), "…", BOLD);
            }
        }
        (self.pages > 1).then(|| Key::new("Tab", lang.key_turns_page(self.page + 1, self.pages)))
    }
}
