//! A line of text that the user edits.

use anstyle::Style;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::selection_style;
use crate::app::console::term::console::MAX_LINE_BYTES;
use crate::app::screen::{Area, Canvas};
use crate::app::text::columns;

pub(super) struct Field {
    /// The text before the cursor.
    before: String,
    /// The text from the cursor on.
    after: String,
    /// Whether all the text is selected, so that typing replaces it.
    is_selected: bool,
}

impl Field {
    /// Creates a field that has `text`, selected.
    pub(super) fn new(text: &str) -> Self {
        Self { before: text.to_owned(), after: String::new(), is_selected: true }
    }

    pub(super) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// Applies `key`. Returns `false` if it is not a key that edits text.
    pub(super) fn edit(&mut self, key: KeyEvent) -> bool {
        // On Windows, AltGr is Ctrl and Alt together, and types characters such as `\`.
        let is_shortcut = [KeyModifiers::CONTROL, KeyModifiers::ALT].contains(&key.modifiers);
        match key.code {
            KeyCode::Char(letter) if !is_shortcut => self.insert(letter),
            KeyCode::Backspace | KeyCode::Delete if self.is_selected => self.before.clear(),
            KeyCode::Backspace => {
                self.before.pop();
            }
            KeyCode::Delete => {
                self.take_next();
            }
            KeyCode::Left => {
                if let Some(letter) = self.before.pop() {
                    self.after.insert(0, letter);
                }
            }
            KeyCode::Right => {
                if let Some(letter) = self.take_next() {
                    self.before.push(letter);
                }
            }
            KeyCode::Home => (self.before, self.after) = (String::new(), self.text()),
            KeyCode::End => (self.before, self.after) = (self.text(), String::new()),
            _ => return false,
        }
        self.is_selected = false;
        true
    }

    fn insert(&mut self, letter: char) {
        if self.is_selected {
            self.before.clear();
        }
        if self.before.len() + self.after.len() < MAX_LINE_BYTES {
            self.before.push(letter);
        }
    }

    /// Removes and returns the character at the cursor.
    fn take_next(&mut self) -> Option<char> {
        if self.after.is_empty() { None } else { Some(self.after.remove(0)) }
    }

    /// Paints the field in the first row of `area`. A long text scrolls, to keep the cursor in
    /// sight.
    pub(super) fn paint(&self, canvas: &mut Canvas, area: Area) {
        // The cursor needs up to two columns.
        let mut before = take_fitting(self.before.chars().rev(), area.cols.saturating_sub(2));
        before.reverse();
        let style = if self.is_selected { selection_style(canvas) } else { Style::new() };
        let col = canvas.put(area.top, area.left, &String::from_iter(before), style);

        let after = take_fitting(self.after.chars(), area.right().saturating_sub(col));
        canvas.put(area.top, col, &String::from_iter(&after), Style::new());
        match after.first() {
            Some(letter) => canvas.put(area.top, col, &letter.to_string(), Style::new().invert()),
            None => canvas.put(area.top, col, "_", Style::new().bold()),
        };
    }
}

/// Returns as many of the first `letters` as fit in `cols` columns.
fn take_fitting(letters: impl Iterator<Item = char>, cols: usize) -> Vec<char> {
    let mut fitting = Vec::new();
    let mut used = 0;
    for letter in letters {
        used += columns(&letter.to_string());
        if used > cols {
            break;
        }
        fitting.push(letter);
    }
    fitting
}

/// If `text` is a whole number, returns that number plus `step`, stopping at zero.
pub(super) fn stepped(text: &str, step: isize) -> Option<String> {
    let number: usize = text.trim().parse().ok()?;
    Some(number.saturating_add_signed(step).to_string())
}

#[cfg(test)]
mod tests {
    use KeyCode::{Backspace, Char, Delete, End, Home, Left, Right};

    use super::*;

    #[test]
    fn typing_replaces_the_default_and_an_arrow_keeps_it() {
        let cases: [(&[KeyCode], &str); 6] = [
            (&[Char('É'), Char('q')], "Éq"),
            (&[Backspace, Backspace], ""),
            (&[Right, Char('s')], "Anas"),
            (&[End, Backspace], "An"),
            (&[Left, Char('í')], "Anía"),
            (&[Home, Left, Delete, Right, Char('i')], "nia"),
        ];
        for (keys, expected) in cases {
            let mut field = Field::new("Ana");
            for &key in keys {
                assert!(field.edit(key.into()));
            }
            assert_eq!(field.text(), expected, "{keys:?}");
        }
    }
}
