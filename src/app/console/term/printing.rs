//! Prints text. By lines, long text may wait for Enter. In full screen, text is kept for later.

use super::console::Console;
use super::layout::Layout;
use super::prompts::Keyword;
use crate::app::screen::style::{BOLD, paint};
use crate::app::text::{columns, wrap};
use crate::engine::Leave;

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

impl Console {
    /// Prints `drawing` and a newline. Long lines are not wrapped.
    pub fn show(&mut self, drawing: &str) -> Result<(), Leave> {
        self.print(Kind::Drawing, drawing)
    }

    /// Prints `text` and a newline. Long lines are wrapped between words, to fit the console.
    pub fn say(&mut self, text: &str) -> Result<(), Leave> {
        self.print(Kind::Prose, text)
    }

    /// Like [`say`](Self::say), but on a terminal a long text waits for Enter even during a game.
    pub(crate) fn say_paged(&mut self, text: &str) -> Result<(), Leave> {
        let layout = self.layout;
        if layout == Layout::Lines && self.is_interactive() {
            self.layout = Layout::PagedLines;
        }
        let result = self.say(text);
        self.layout = layout;
        result
    }

    /// Prints a title. In full screen, it starts a page.
    pub(crate) fn heading(&mut self, title: &str) -> Result<(), Leave> {
        self.print(Kind::Heading, title)
    }

    /// Prints an error or a warning on the error stream. A failure to print it is ignored.
    pub(crate) fn warn(&mut self, text: &str) {
        let _ = self.print(Kind::Warning, text);
    }

    fn print(&mut self, kind: Kind, text: &str) -> Result<(), Leave> {
        if self.is_full_screen() {
            self.blocks.push(Block::new(kind, text));
            if self.screen.is_some() {
                return self.still_there();
            }
        }
        self.print_by_lines(kind, text)
    }

    pub(super) fn print_by_lines(&mut self, kind: Kind, text: &str) -> Result<(), Leave> {
        let text = self.format(kind, text);
        if self.layout != Layout::PagedLines {
            return self.print_formatted(kind, &text);
        }
        for line in text.split('\n') {
            // One more row is needed, for the prompt that follows.
            self.make_room(self.rows_of(line) + 1)?;
            self.print_formatted(kind, line)?;
        }
        Ok(())
    }

    /// Returns `text` as it is printed by lines, without the last newline.
    pub(super) fn format(&self, kind: Kind, text: &str) -> String {
        match kind {
            Kind::Heading => {
                let heading = paint(self.has_colour(), BOLD, format!("== {text} =="));
                wrap(&format!("\n{heading}"), self.width())
            }
            Kind::Warning => wrap(text, self.width()),
            Kind::Drawing => text.trim_end_matches('\n').to_owned(),
            Kind::Prose | Kind::AlreadyRead => wrap(text.trim_end_matches('\n'), self.width()),
        }
    }

    /// Prints `text` and a newline, and counts its rows as unread.
    pub(super) fn print_formatted(&mut self, kind: Kind, text: &str) -> Result<(), Leave> {
        if self.is_interactive() {
            self.unread_rows += self.rows_of(text);
        }
        if kind == Kind::Warning {
            self.write_warning(text);
            return Ok(());
        }
        self.write(&format!("{text}\n"))
    }

    /// Returns how many rows of the terminal `text` takes up.
    pub(super) fn rows_of(&self, text: &str) -> usize {
        let width = self.width().unwrap_or(usize::MAX);
        text.split('\n').map(|line| columns(line).div_ceil(width).max(1)).sum()
    }

    /// Waits for Enter if `rows` more rows would push unread text off the terminal.
    pub(super) fn make_room(&mut self, rows: usize) -> Result<(), Leave> {
        let has_unread_text = self.layout == Layout::PagedLines && self.unread_rows > 0;
        if has_unread_text && self.unread_rows + rows > terminal_rows() {
            self.wait_for_enter()?;
        }
        Ok(())
    }

    pub(super) fn wait_for_enter(&mut self) -> Result<(), Leave> {
        let typed = self.prompt(&self.lang.press_enter())?;
        if Keyword::parse(&typed) == Some(Keyword::Quit) { Err(Leave) } else { Ok(()) }
    }
}

fn terminal_rows() -> usize {
    match crossterm::terminal::size() {
        Ok((_, rows)) if rows > 0 => usize::from(rows),
        _ => 24,
    }
}
