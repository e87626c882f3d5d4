//! The two kinds of question in full screen: one with a typed answer, and a yes or no.

use std::ops::Range;

use anstyle::Style;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::dialog::{ACCENT, Dialog, FRAME_COLS, selection_style};
use super::list::List;
use super::text::{Block, Kind, Text};
use crate::app::screen::{Area, BOLD, Canvas, Input, Key, QUIET};
use crate::app::text::{Lang, clipped, columns, lines_of};
use crate::engine::{Position, Size};

/// The maximum length of an answer, in a field or in a typed line.
pub(super) const MAX_LINE_BYTES: usize = 4096;
/// The height of a question's frame, if the question has two lines.
pub(super) const MAX_USUAL_ROWS: usize = 5;

/// A question in a frame, with the earlier text above it and any error below it.
struct Form {
    text: Text,
    question: String,
    error: Text,
}

impl Form {
    fn new(question: &str, mut text: Text) -> Self {
        // The latest lines are the ones that lead to the question.
        text.scroll_to_end();
        Self { text, question: question.to_owned(), error: Text::default() }
    }

    /// Paints everything but the answer, and returns the row that is left for it.
    fn paint(&mut self, canvas: &mut Canvas, area: Area) -> Area {
        let cols = (columns(&self.question) + 6).max(FRAME_COLS).min(area.cols);
        // A question of one line is written on the frame, which saves a row for the text.
        let mut lines = lines_of(&self.question, cols - 6);
        let caption = if lines.len() == 1 { lines.pop() } else { None };
        let frame_rows = (lines.len() + 3).min(area.rows);
        let error_rows = self.error.height(area.cols).min(area.rows - frame_rows);
        let room = Size::new(area.rows - frame_rows - error_rows, area.cols);
        self.text.drop_read_blocks_to_fit(room);
        let text_rows = self.text.height(area.cols).min(room.rows);

        let whole = area.centred(Size::new(text_rows + frame_rows + error_rows, area.cols));
        let (text_area, rest) = whole.split_top(text_rows);
        let (frame, error_area) = rest.split_top(frame_rows);
        let frame = frame.centred(Size::new(frame_rows, cols));
        self.text.paint(canvas, text_area);
        self.error.paint(canvas, error_area);
        canvas.frame(frame, QUIET);
        if let Some(caption) = caption {
            canvas.put(frame.top, frame.left + 2, &format!(" {caption} "), ACCENT);
        }
        let inside = frame.centred(Size::new(frame_rows - 2, cols - 4));
        let (question_area, answer_area) = inside.split_top(inside.rows - 1);
        canvas.put_lines(question_area, &lines, ACCENT);
        answer_area
    }
}

/// A question whose answer is typed.
pub(super) struct Question {
    form: Form,
    default: String,
    field: Field,
    /// The last answer that was not valid.
    refused: String,
    /// The menu in which the answer is typed, if the question is about one of its settings.
    menu: Option<List>,
}

impl Question {
    pub(super) fn new(question: &str, default: &str, text: Text, mut menu: Option<List>) -> Self {
        if let Some(menu) = &mut menu {
            menu.note = text.clone();
        }
        let form = Form::new(question, text);
        Self {
            form,
            default: default.to_owned(),
            field: Field::new(default),
            refused: String::new(),
            menu,
        }
    }

    /// Shows why the answer is not valid. The answer stays, to be corrected or replaced. If it is
    /// given again, the default comes back, so that Enter alone always leads somewhere.
    pub(super) fn refuse(&mut self, message: String) {
        let answer = self.field.text();
        self.field = Field::new(if answer == self.refused { &self.default } else { &answer });
        self.refused = answer;
        self.form.text.scroll_to_end();
        self.form.error = Text::new(vec![Block::new(Kind::Warning, message)]);
        if let Some(menu) = &mut self.menu {
            menu.note = self.form.error.clone();
        }
    }

    fn is_a_number(&self) -> bool {
        stepped(&self.field.text(), 0).is_some() && stepped(&self.default, 0).is_some()
    }
}

impl Dialog for Question {
    type Answer = String;

    fn paint(&mut self, canvas: &mut Canvas, area: Area) {
        let Some(menu) = &mut self.menu else {
            let answer_area = self.form.paint(canvas, area);
            return self.field.paint(canvas, answer_area);
        };
        menu.paint(canvas, area);
        let row = menu.cursor_area();
        canvas.put(row.top, row.left, &" ".repeat(row.cols), Style::new());
        let label = format!(" ► {}: ", clipped(&self.form.question, row.cols * 2 / 3 - 5));
        canvas.put(row.top, row.left, &label, BOLD);
        self.field.paint(canvas, row.split_left(columns(&label)).1);
    }

    fn keys(&self, lang: Lang) -> Vec<Key> {
        let mut keys = Vec::new();
        if self.is_a_number() {
            keys.push(Key::new("↑↓", lang.key_change()));
        } else if self.menu.is_none() && self.form.text.is_too_tall() {
            keys.push(Key::new("↑↓", lang.key_scroll()));
        }
        keys.push(Key::new("Enter", lang.pick("aceptar", "accept")));
        keys.push(Key::new("Esc", lang.key_back()));
        keys
    }

    fn react(&mut self, input: Input) -> Option<String> {
        match input {
            Input::Confirm => {
                let typed = self.field.text().trim().to_owned();
                return Some(if typed.is_empty() { self.default.clone() } else { typed });
            }
            Input::Move(down @ (-1 | 1), _) if self.is_a_number() => {
                self.field = Field::new(&stepped(&self.field.text(), -down)?);
            }
            Input::Move(down, _) => self.form.text.scroll(down, 0),
            _ => {}
        }
        None
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn edit(&mut self, key: KeyEvent) -> bool {
        self.field.edit(key)
    }
}

/// A question with two buttons. Button 0 is yes, and button 1 is no.
pub(super) struct YesOrNo {
    form: Form,
    is_yes: bool,
    lang: Lang,
    /// The row and the columns of the buttons, as they were last painted.
    row: usize,
    buttons: [Range<usize>; 2],
}

impl YesOrNo {
    pub(super) fn new(question: &str, default: bool, text: Text, lang: Lang) -> Self {
        let form = Form::new(question, text);
        Self { form, is_yes: default, lang, row: 0, buttons: [0..0, 0..0] }
    }
}

impl Dialog for YesOrNo {
    type Answer = bool;

    fn paint(&mut self, canvas: &mut Canvas, area: Area) {
        const BUTTON_COLS: usize = 10;
        let area = self.form.paint(canvas, area).centred(Size::new(1, 2 * BUTTON_COLS));
        self.row = area.top;
        for (button, yes) in [true, false].into_iter().enumerate() {
            let word = self.lang.capitalized(&self.lang.yes_no(yes));
            let left = area.left + button * BUTTON_COLS;
            if yes == self.is_yes {
                canvas.put(area.top, left, &format!(" ► {word:5}"), selection_style(canvas));
                canvas.place_cursor(area.top, left + 1);
            } else {
                canvas.put(area.top, left, &format!("   {word}"), Style::new());
            }
            self.buttons[button] = left..left + BUTTON_COLS;
        }
    }

    fn keys(&self, lang: Lang) -> Vec<Key> {
        let mut keys = vec![Key::new("←→", lang.key_change())];
        if self.form.text.is_too_tall() {
            keys.push(Key::new("↑↓", lang.key_scroll()));
        }
        keys.push(Key::new("Enter", lang.key_choose()));
        keys.push(Key::new("Esc", lang.key_back()));
        keys
    }

    fn react(&mut self, input: Input) -> Option<bool> {
        match input {
            Input::Confirm => return Some(self.is_yes),
            Input::Key(letter) => return parse_yes_no(&letter.to_string()),
            Input::Click(place) => return self.button_at(place).map(|button| button == 0),
            Input::Move(down, 0) if self.form.text.is_too_tall() => self.form.text.scroll(down, 0),
            Input::Move(..) | Input::Tab => self.is_yes = !self.is_yes,
            _ => {}
        }
        None
    }

    fn button_at(&self, place: Position) -> Option<usize> {
        self.buttons.iter().position(|cols| place.row == self.row && cols.contains(&place.col))
    }
}

pub(crate) fn parse_yes_no(line: &str) -> Option<bool> {
    match line.to_lowercase().as_str() {
        "s" | "si" | "sí" | "y" | "yes" => Some(true),
        "n" | "no" | "0" => Some(false),
        _ => None,
    }
}

/// A line of text that the user edits.
struct Field {
    /// The text before the cursor.
    before: String,
    /// The text from the cursor on.
    after: String,
    /// Whether all the text is selected, so that typing replaces it.
    is_selected: bool,
}

impl Field {
    /// Creates a field that has `text`, selected.
    fn new(text: &str) -> Self {
        Self { before: text.to_owned(), after: String::new(), is_selected: true }
    }

    fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// Applies `key`. Returns `false` if it is not a key that edits text.
    fn edit(&mut self, key: KeyEvent) -> bool {
        // On Windows, AltGr is Ctrl and Alt together, and types characters such as `\`.
        let is_shortcut = [KeyModifiers::CONTROL, KeyModifiers::ALT].contains(&key.modifiers);
        match key.code {
            KeyCode::Char(letter) if !is_shortcut => self.insert(letter),
            // A Windows console sends a paste as keys, and pasted cells have tabs between them.
            KeyCode::Tab => self.insert('\t'),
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
    fn paint(&self, canvas: &mut Canvas, area: Area) {
        let [before, after] = [&self.before, &self.after].map(|text| text.replace('\t', " "));
        // The cursor needs up to two columns.
        let mut before = take_fitting(before.chars().rev(), area.cols.saturating_sub(2));
        before.reverse();
        let style = if self.is_selected { selection_style(canvas) } else { Style::new() };
        let col = canvas.put(area.top, area.left, &String::from_iter(before), style);
        canvas.place_cursor(area.top, col);

        let after = take_fitting(after.chars(), area.right().saturating_sub(col));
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
