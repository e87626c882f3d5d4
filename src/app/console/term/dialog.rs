//! What the menus, questions and pages of the full screen have in common.

use std::time::Duration;

use anstyle::Style;
use crossterm::event::{KeyCode, KeyEvent};

use crate::app::screen::{
    Area, BOLD, Canvas, Footer, Input, Key, Terminal, ink, on, paint_keys, paint_title,
};
use crate::app::text::{Lang, messages};
use crate::engine::{Leave, Position, Size};

/// The smallest terminal on which a dialog is painted.
const MIN_SIZE: Size = Size::new(8, 30);
/// How long a new dialog ignores the key that led to it. It is short, so that Enter can still
/// accept one default after another.
const KEY_DELAY: Duration = Duration::from_millis(250);
/// The width of a dialog's frame, unless its content or the terminal needs another.
pub(super) const FRAME_COLS: usize = 56;
/// The style of headings and of the values of settings.
pub(super) const ACCENT: Style = ink(63).bold();

/// Something that fills the screen until the user answers it.
pub(super) trait Dialog {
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

/// Shows `dialog` under `title` until it is answered. Esc and `q` leave it.
pub(super) fn run<D: Dialog>(
    dialog: &mut D,
    terminal: &mut Terminal,
    title: &str,
    lang: Lang,
) -> Result<D::Answer, Leave> {
    terminal.begin_screen(KEY_DELAY);
    loop {
        if let Some(answer) = type_pasted_line(dialog, terminal) {
            return Ok(answer);
        }
        let mut canvas = terminal.canvas();
        let footer = paint(&mut canvas, title, dialog, lang);
        terminal.show(canvas)?;

        let Some(mut input) = terminal.input(None)? else { continue };
        // While the terminal is too small, the user can only leave.
        let Some(footer) = footer else {
            if input == Input::Key('q') {
                return Err(Leave);
            }
            continue;
        };
        if terminal.last_key().is_some_and(|key| dialog.edit(key)) {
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

/// Types pasted text into `dialog`, if it has a text field. The end of a line gives the answer,
/// and the lines after it are left for the next question.
fn type_pasted_line<D: Dialog>(dialog: &mut D, terminal: &mut Terminal) -> Option<D::Answer> {
    while let Some(letter) = terminal.take_pasted() {
        if letter == '\n' && dialog.takes_text() {
            return dialog.react(Input::Confirm);
        }
        dialog.edit(KeyCode::Char(letter).into());
    }
    None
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
pub(super) fn body(screen: Area) -> Area {
    Area { top: 1, rows: screen.rows.saturating_sub(2), ..screen }
}

/// Returns the style of the selected entry, button or text.
pub(super) fn selection_style(canvas: &Canvas) -> Style {
    if canvas.has_colour() { on(24, ink(231)).bold() } else { BOLD.invert() }
}

messages! {
    terminal_too_small(has: Size, needs: Size) {
        es: "Terminal demasiado pequeño: necesita {} columnas y {} filas, y tiene {} y {}.\nAgrándalo, o sal con q."
            [needs.cols, needs.rows, has.cols, has.rows],
        en: "Terminal too small: it needs {} columns and {} rows, and has {} and {}.\nEnlarge it, or leave with q."
            [needs.cols, needs.rows, has.cols, has.rows],
    }
    key_back() { es: "volver", en: "back", }
    key_change() { es: "cambiar", en: "change", }
    key_choose() { es: "elegir", en: "choose", }
    key_scroll() { es: "desplazar", en: "scroll", }
}
