//! A text with a title, on the whole screen or else by lines.

use super::clock::Clock;
use super::open::View;
use super::page_frame::{Page, PageFrame};
use crate::engine::{Leave, Position, Size};
use crate::shell::term::Console;
use crate::shell::term::screen::{Area, Canvas, Input, Key, Note, Terminal};
use crate::shell::text::Lang;

/// Wider lines are hard to read.
const MAX_COLS: usize = 78;

/// Shows `text` in `view`. On the full screen it stays until it has been read.
pub(crate) fn show_page(
    console: &mut Console,
    view: View,
    title: &str,
    text: &str,
) -> Result<(), Leave> {
    if view == View::Screen
        && let Err(notice) = console.open_screen()
    {
        console.warn(&notice);
    }
    let Some(terminal) = &mut console.screen else {
        console.heading(title)?;
        return console.say(text);
    };
    let shown = read_page(terminal, console.lang, title, text);
    console.close_screen();
    shown
}

/// Shows `text`, and lets its pages be turned, until Space or Enter is pressed.
pub(super) fn read_page(
    terminal: &mut Terminal,
    lang: Lang,
    title: &str,
    text: &str,
) -> Result<(), Leave> {
    let mut frame = PageFrame::new(terminal, lang, Clock::default());
    let mut page = TextPage { title, note: Note::headlined(text), lang };
    loop {
        match frame.wait(&mut page, None)? {
            Some(Input::Tab | Input::Move(..)) => page.note.turn_page(),
            Some(Input::Confirm | Input::Click(_)) => return Ok(()),
            _ => {}
        }
    }
}

struct TextPage<'a> {
    title: &'a str,
    note: Note,
    lang: Lang,
}

impl Page for TextPage<'_> {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn figures(&self) -> String {
        String::new()
    }

    fn needs(&self) -> Size {
        Size::new(8, 30)
    }

    fn help(&self) -> String {
        self.lang.screen_help_page()
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::new(self.lang.space_key(), self.lang.key_goes_on())]
    }

    fn paint(&mut self, canvas: &mut Canvas, area: Area) -> Option<Key> {
        let size = Size::new(area.rows - 2, (area.cols - 2).min(MAX_COLS));
        self.note.paint(canvas, area.centred(size), self.lang)
    }

    fn cell_at(&self, _: Position) -> Option<Position> {
        None
    }
}
