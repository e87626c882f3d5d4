//! Menus, questions and pages in full screen.
//!
//! A [`Console`] comes here in place of printing a prompt, so a menu is written only once. Each
//! dialog implements [`Dialog`], and shows the text that was printed since the previous one.
//!
//! | Module | Job |
//! |---|---|
//! | `list`, `banner` | A menu, and its title in large letters |
//! | `question`, `field` | A typed answer or a yes or no, and editing a line |
//! | `text` | Text that scrolls, and a page that has only text |

mod banner;
mod field;
mod list;
mod question;
mod text;

use std::mem;

use anstyle::Style;
use crossterm::event::{KeyCode, KeyEvent};

use super::console::Console;
use super::menus::{Entry, Group};
use super::printing::{Block, Kind};
use super::prompts::Keyword;
use crate::app::screen::style::{BOLD, ink, on};
use crate::app::screen::{Area, Canvas, Footer, Input, Key, paint_keys, paint_title};
use crate::app::text::Lang;
use crate::engine::{Leave, Position, Size};
use list::List;
use question::{Question, YesOrNo};
use text::{Text, TextPage};

/// The smallest terminal on which a dialog is painted.
const MIN_SIZE: Size = Size::new(8, 30);
/// The width of a dialog's frame, unless its content or the terminal needs another.
const FRAME_COLS: usize = 56;
/// How many earlier answers and messages stay in sight above a question.
const READ_BLOCKS_KEPT: usize = 3;
/// The style of headings and of the values of settings.
const ACCENT: Style = ink(63).bold();

/// Something that fills the screen until the user answers it.
trait Dialog {
    type Answer;

    fn paint(&mut self, canvas: &mut Canvas, area: Area);

    /// Returns the keys to list at the bottom of the screen.
    fn keys(&self, lang: Lang) -> Vec<Key>;

    /// Handles `input`, and returns the answer if there is one now.
    fn react(&mut self, input: Input) -> Option<Self::Answer>;

    /// Returns `true` if the dialog takes typed and pasted text.
    fn takes_text(&self) -> bool {
        false
    }

    /// Handles `key` as typing. Returns `false` if the key should go to `react`.
    fn edit(&mut self, _key: KeyEvent) -> bool {
        false
    }

    /// Returns the number of the entry or button that is painted at `place`, if any.
    fn button_at(&self, _place: Position) -> Option<usize> {
        None
    }
}

/// A setting that the user has chosen in a full-screen menu. Its value changes inside that menu.
pub(super) struct Setting {
    menu: List,
    /// -1 for the left arrow, 1 for the right arrow, and 0 for Enter.
    pub(super) arrow: isize,
}

impl Setting {
    /// If the setting is the number `current` and an arrow was pressed, returns the next number.
    fn stepped(&self, current: &str) -> Option<String> {
        let is_whole_value = self.menu.selected().label.ends_with(&format!(": {current}"));
        if self.arrow != 0 && is_whole_value { field::stepped(current, self.arrow) } else { None }
    }
}

impl Console {
    pub(super) fn menu_on_screen(
        &mut self,
        title: &str,
        entries: Vec<Entry>,
        selected: usize,
    ) -> Result<usize, Leave> {
        self.setting = None;
        let mut menu = List::new(title, entries, selected, self.way_out(), self.lang);
        let Some(terminal) = &self.screen else { return Err(Leave) };
        let area = body(terminal.canvas().area());
        let mut note = Text::new(self.unread_blocks());
        if note.is_a_page() || !menu.has_room_for(&mut note, area) {
            // Esc on the page leads to the menu too.
            let _ = self.show_unread_text();
        } else {
            menu.note = note;
        }
        self.blocks.clear();

        self.topic = match self.parent_menus.last() {
            Some(parent) => format!("{parent} › {title}"),
            None => title.to_owned(),
        };
        let result = self.run(&mut menu);
        self.close_screen();
        let arrow = result?;
        let Entry { index, label, group } = menu.selected().clone();
        if group == Group::Settings {
            self.setting = Some(Setting { menu, arrow });
        } else if group != Group::Other || menu.has_groups() {
            self.topic = format!("{title} › {label}");
        }
        Ok(index)
    }

    /// Asks until `parse` accepts the answer, or the user leaves.
    pub(super) fn ask_on_screen<T>(
        &mut self,
        question: &str,
        default: &str,
        mut parse: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Leave> {
        if let Some(number) = self.setting.as_ref().and_then(|setting| setting.stepped(default)) {
            // Past the end of its range, the number stays as it is.
            return parse(&number).map_err(|_| Leave);
        }
        let text = self.text_for_question();
        let menu = self.setting.as_ref().map(|setting| setting.menu.clone());
        let mut dialog = Question::new(question, default, text, menu);
        let result = loop {
            let Ok(typed) = self.run(&mut dialog) else { break None };
            if typed != default && Keyword::parse(&typed) == Some(Keyword::Quit) {
                break None;
            }
            match parse(&typed) {
                Ok(answer) => break Some((answer, typed)),
                Err(message) => dialog.refuse(message),
            }
        };
        self.mark_as_read(question, result.as_ref().map(|(_, typed)| typed.as_str()));
        result.map(|(answer, _)| answer).ok_or(Leave)
    }

    pub(super) fn confirm_on_screen(
        &mut self,
        question: &str,
        default: bool,
    ) -> Result<bool, Leave> {
        let lang = self.lang;
        let mut dialog = YesOrNo::new(question, default, self.text_for_question(), lang);
        let result = self.run(&mut dialog);
        self.mark_as_read(question, result.ok().map(|yes| lang.yes_no(yes)).as_deref());
        result
    }

    /// Shows a page on the open screen, with the first line of `text` in bold.
    ///
    /// Returns `Err(Leave)` if the user leaves with Esc or `q`.
    pub(crate) fn page_on_screen(&mut self, title: &str, text: &str) -> Result<(), Leave> {
        self.topic = title.to_owned();
        let (headline, rest) = text.split_once('\n').unwrap_or((text, ""));
        let text = format!("{BOLD}{headline}{BOLD:#}\n{rest}");
        self.blocks = vec![Block::new(Kind::Heading, title), Block::new(Kind::Prose, text)];
        self.show_unread_text()
    }

    /// Shows the unread text as a page, if there is any, and then forgets all the text.
    pub(super) fn show_unread_text(&mut self) -> Result<(), Leave> {
        let mut blocks = self.unread_blocks();
        self.blocks.clear();
        let caption = match blocks.first() {
            None => return Ok(()),
            Some(first) if first.kind == Kind::Heading => Some(blocks.remove(0).text),
            Some(_) => None,
        };
        self.run(&mut TextPage::new(caption, Text::new(blocks)))
    }

    fn unread_blocks(&self) -> Vec<Block> {
        self.blocks.iter().filter(|block| block.is_unread()).cloned().collect()
    }

    /// Returns the text to show above a question, which shows only the end of a long text. So a
    /// warning that could be out of sight there gets a page first.
    fn text_for_question(&mut self) -> Text {
        let blocks = self.blocks.clone();
        if let Some(terminal) = &self.screen
            && let Some(first_warning) = blocks.iter().position(|block| block.kind == Kind::Warning)
        {
            let area = body(terminal.canvas().area());
            let rows = Text::new(blocks[first_warning..].to_vec()).height(area.cols);
            if rows + question::MAX_USUAL_ROWS > area.rows {
                let _ = self.show_unread_text();
            }
        }
        Text::new(blocks)
    }

    /// Ends a question. Its text and its `answer` stay in sight above the next question.
    fn mark_as_read(&mut self, question: &str, answer: Option<&str>) {
        for block in mem::take(&mut self.blocks) {
            if matches!(block.kind, Kind::Prose | Kind::AlreadyRead) {
                self.blocks.push(Block::new(Kind::AlreadyRead, block.text));
            }
        }
        if let Some(answer) = answer.filter(|answer| !answer.is_empty()) {
            let colon = if question.ends_with('?') { "" } else { ":" };
            self.blocks.push(Block::new(Kind::AlreadyRead, format!("{question}{colon} {answer}")));
        }
        self.blocks.drain(..self.blocks.len().saturating_sub(READ_BLOCKS_KEPT));
        self.close_screen();
    }

    /// Shows `dialog` until it is answered. Esc and `q` leave it.
    fn run<D: Dialog>(&mut self, dialog: &mut D) -> Result<D::Answer, Leave> {
        self.still_there()?;
        let lang = self.lang;
        let terminal = self.screen.as_mut().ok_or(Leave)?;
        loop {
            let mut canvas = terminal.canvas();
            let footer = paint(&mut canvas, &self.topic, dialog, lang);
            terminal.show(canvas)?;

            terminal.accept_paste(dialog.takes_text());
            let input = terminal.input(None);
            terminal.accept_paste(false);
            let Some(mut input) = input? else { continue };
            let key = terminal.last_key();
            if key.is_some_and(|key| key.code == KeyCode::Esc) {
                return Err(Leave);
            }
            // While the terminal is too small, the user can only leave.
            let Some(footer) = footer else {
                if input == Input::Key('q') {
                    return Err(Leave);
                }
                continue;
            };
            if key.is_some_and(|key| dialog.edit(key)) {
                continue;
            }
            if let Input::Click(place) = input {
                let target = |place| (footer.key_at(place), dialog.button_at(place));
                if target(place) != target(terminal.pressed_at()) {
                    continue;
                }
                input = footer.key_at(place).unwrap_or(input);
            }
            if input == Input::Key('q') {
                return Err(Leave);
            }
            if let Some(answer) = dialog.react(input) {
                return Ok(answer);
            }
        }
    }
}

/// Paints the title bar, `dialog` and its keys. Returns `None` if the terminal is too small.
fn paint(canvas: &mut Canvas, title: &str, dialog: &mut impl Dialog, lang: Lang) -> Option<Footer> {
    let area = canvas.area();
    if area.rows < MIN_SIZE.rows || area.cols < MIN_SIZE.cols {
        let message = lang.terminal_too_small(Size::new(area.rows, area.cols), MIN_SIZE);
        canvas.put_centred(area, &message, BOLD);
        return None;
    }
    paint_title(canvas, title, "");
    dialog.paint(canvas, body(area));
    let (_, last_row) = area.split_top(area.rows - 1);
    Some(paint_keys(canvas, last_row, dialog.keys(lang)))
}

/// Returns the part of `screen` between the title bar and the keys.
fn body(screen: Area) -> Area {
    Area { top: 1, rows: screen.rows.saturating_sub(2), ..screen }
}

/// Returns the style of the selected entry, button or text.
fn selection_style(canvas: &Canvas) -> Style {
    if canvas.has_colour() { on(24, ink(231)).bold() } else { BOLD.invert() }
}
