//! The parts that many screens share: the title bar, the list of keys, and a text in pages.

use std::ops::Range;

use anstyle::Style;

use super::area::Area;
use super::canvas::Canvas;
use super::input::Input;
use super::style::{BOLD, ink, on};
use crate::app::text::{Lang, clipped, columns, lines_of, messages};
use crate::engine::{Position, Size};

const TITLE_BAR: Style = on(24, ink(231));
const NAME_STYLE: Style = ink(63).bold();
const GAP: usize = 2;

/// An entry in the list of keys at the bottom of the screen.
#[derive(Clone, Debug)]
pub struct Key {
    name: String,
    effect: String,
}

impl Key {
    /// Creates an entry that shows the key's `name`, followed by a word or two for its `effect`.
    ///
    /// Clicking the entry presses the key, if `name` is a character, an arrow, `Space`, `Enter`,
    /// `Tab`, `Home` or `End`, in English or Spanish. `name` may list several keys, as in `←→` or
    /// `Home/End`. A click on `Esc` leaves, as `q` does.
    pub fn new(name: impl Into<String>, effect: impl Into<String>) -> Self {
        Self { name: name.into(), effect: effect.into() }
    }

    fn width(&self) -> usize {
        columns(&self.name) + 1 + columns(&self.effect)
    }
}

/// Returns the input that the key called `name` produces.
fn input_for(name: &str) -> Option<Input> {
    Some(match name {
        "←" => Input::Move(0, -1),
        "↑" => Input::Move(-1, 0),
        "↓" => Input::Move(1, 0),
        "→" => Input::Move(0, 1),
        "Home" | "Inicio" => Input::Move(0, isize::MIN),
        "End" | "Fin" => Input::Move(0, isize::MAX),
        "Space" | "Espacio" | "Enter" | "Intro" => Input::Confirm,
        "Tab" => Input::Tab,
        "Esc" => Input::Key('q'),
        _ => Input::from_char(name.parse().ok()?),
    })
}

/// The painted list of keys. It remembers where each key is, so that the user can click on it.
#[derive(Default)]
pub(crate) struct Footer {
    buttons: Vec<Button>,
}

struct Button {
    row: usize,
    cols: Range<usize>,
    input: Input,
}

impl Footer {
    /// Returns the input of the key that is painted at `place`, if any.
    pub(crate) fn key_at(&self, place: Position) -> Option<Input> {
        let is_hit = |button: &&Button| button.row == place.row && button.cols.contains(&place.col);
        self.buttons.iter().find(is_hit).map(|button| button.input)
    }

    fn add(&mut self, row: usize, mut col: usize, key: &Key) {
        if let Some(input) = input_for(&key.name) {
            self.buttons.push(Button { row, cols: col..col + key.width(), input });
            return;
        }
        // In a name such as `←→` or `Home/End`, each part is a separate button.
        for part in key.name.split_inclusive(['←', '↑', '↓', '→', '/', ' ']) {
            let end = col + columns(part);
            if let Some(input) = input_for(part.trim_end_matches(['/', ' '])) {
                self.buttons.push(Button { row, cols: col..end, input });
            }
            col = end;
        }
    }
}

/// Paints the first row of the screen, with `name` at its left and `figures` at its right.
pub(crate) fn paint_title(canvas: &mut Canvas, name: &str, figures: &str) {
    let style = if canvas.has_colour() { TITLE_BAR } else { Style::new().invert() };
    let cols = canvas.area().cols;
    let room = cols.saturating_sub(columns(figures) + 1);
    canvas.put(0, 0, &" ".repeat(cols), style);
    canvas.put(0, 1, &clipped(name, room.saturating_sub(2)), style.bold());
    canvas.put(0, room, figures, style);
}

/// Paints `keys` in `area`. If they do not all fit, keys are dropped from the end, except for the
/// last two, which are help and quit.
pub(crate) fn paint_keys(canvas: &mut Canvas, area: Area, mut keys: Vec<Key>) -> Footer {
    while keys.len() > 2 && split_into_lines(&keys, area.cols).len() > area.rows {
        keys.remove(keys.len() - 3);
    }
    let needed = split_into_lines(&keys, area.cols).len();
    // Use the narrowest width that needs no extra line, so that the lines have similar lengths.
    let narrowest =
        (area.cols / 2..area.cols).find(|&cols| split_into_lines(&keys, cols).len() == needed);
    let lines = split_into_lines(&keys, narrowest.unwrap_or(area.cols));
    let mut footer = Footer::default();
    for (row, line) in (area.bottom().saturating_sub(needed)..).zip(lines) {
        let mut col = area.centred(Size::new(1, width(line))).left;
        for key in line {
            footer.add(row, col, key);
            col = canvas.put(row, col, &key.name, NAME_STYLE) + 1;
            col = canvas.put(row, col, &key.effect, Style::new()) + GAP;
        }
    }
    footer
}

fn split_into_lines(mut keys: &[Key], cols: usize) -> Vec<&[Key]> {
    let mut lines = Vec::new();
    while !keys.is_empty() {
        let fitting = (2..=keys.len()).take_while(|&n| width(&keys[..n]) <= cols).last();
        let (line, rest) = keys.split_at(fitting.unwrap_or(1));
        lines.push(line);
        keys = rest;
    }
    lines
}

fn width(keys: &[Key]) -> usize {
    keys.iter().map(|key| key.width() + GAP).sum::<usize>().saturating_sub(GAP)
}

/// A text of any length, which is shown a page at a time.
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

messages! {
    key_turns_page(page: usize, pages: usize) { es: "más ({page}/{pages})", en: "more ({page}/{pages})", }
}
