//! Switches a [`Console`] between lines and the full screen.

use std::mem;

use super::console::Console;
use crate::app::screen::Terminal;
use crate::app::text::Localized;

/// How a console shows its text, its menus and its questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// By lines, with no pause. Pipes, commands and games by lines use this.
    Lines,
    /// By lines, waiting for Enter before any unread text would scroll away.
    PagedLines,
    /// In a full screen that stays open. Text is kept, and shown with the next menu or question.
    Screen,
    /// Like `Screen`, but the screen is open only during a menu, a question or a game. In between,
    /// other code can use the terminal, as `println!` and a progress bar do.
    SharedScreen,
}

impl Layout {
    pub(super) fn is_full_screen(self) -> bool {
        matches!(self, Self::Screen | Self::SharedScreen)
    }
}

impl Console {
    /// Returns `true` if input and output are both a terminal that can move its cursor.
    pub(crate) fn supports_screen(&self) -> bool {
        self.supports_screen
    }

    /// Returns `true` if menus and questions are shown in full screen.
    pub(crate) fn is_full_screen(&self) -> bool {
        self.layout.is_full_screen()
    }

    /// Chooses the layout for menus: the full screen if it is wanted and possible, or else lines.
    pub(crate) fn use_menu_layout(&mut self, wants_screen: bool) {
        if wants_screen && self.supports_screen {
            if !self.is_full_screen() && self.unread_rows > 0 {
                // The screen would hide those rows. If the input has ended, the menu will notice.
                let _ = self.wait_for_enter();
            }
            self.layout = Layout::Screen;
        } else {
            self.use_lines();
            if self.is_interactive() {
                self.layout = Layout::PagedLines;
            }
        }
    }

    /// Goes on by lines. Leaves the full screen, and prints any text that it has not shown.
    pub(crate) fn use_lines(&mut self) {
        if self.is_full_screen() {
            self.unread_rows = 0;
        }
        self.layout = Layout::Lines;
        self.close_screen();
        self.blocks.clear();
        self.setting = None;
    }

    /// Gives the terminal back until the next menu or question. Call this before code that uses
    /// the terminal directly, or that Ctrl-C must be able to interrupt.
    pub(crate) fn share_terminal(&mut self) {
        if self.layout == Layout::Screen {
            self.layout = Layout::SharedScreen;
            self.close_screen();
        }
    }

    /// Opens the full screen for a game, unless it is already open, and first shows any unread
    /// text. The error is a message for the user.
    pub(crate) fn open_screen(&mut self) -> Result<(), String> {
        self.open_terminal()?;
        // Esc only skips the text. After Ctrl-C, the game fails to read its first key.
        let _ = self.show_unread_text();
        Ok(())
    }

    /// Leaves the full screen, unless it stays open for the menus.
    pub(crate) fn close_screen(&mut self) {
        if self.layout == Layout::Screen {
            return;
        }
        let Some(terminal) = self.screen.take() else { return };
        self.input_ended |= terminal.is_gone();
        drop(terminal);

        let blocks = mem::take(&mut self.blocks);
        for block in blocks.iter().filter(|block| block.is_unread()) {
            let _ = self.print_by_lines(block.kind, &block.text);
        }
        if self.is_full_screen() {
            self.blocks = blocks;
        }
    }

    /// Returns `true` if the next menu or question is in full screen, and opens the screen for it.
    pub(super) fn open_for_dialog(&mut self) -> bool {
        if self.is_full_screen()
            && let Err(message) = self.open_terminal()
        {
            self.supports_screen = false;
            self.use_lines();
            self.warn(&message);
        }
        self.is_full_screen()
    }

    fn open_terminal(&mut self) -> Result<(), String> {
        let lang = self.lang;
        if !self.supports_screen {
            return Err(lang.screen_needs_a_terminal());
        }
        if self.screen.is_none() {
            let terminal = Terminal::open(self.has_colour());
            self.screen = Some(terminal.map_err(|error| lang.screen_failed(&error.text(lang)))?);
        }
        Ok(())
    }
}
