//! Files that people try, and that are not read. Naming one helps more than a list of its faults.

use super::lines::Line;

/// A kind of file that holds no board, map or position in a form that is read here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foreign {
    Link,
    /// A game ID or a saved game of Simon Tatham's puzzles.
    Tatham,
    /// One of this program's own records.
    Record,
    /// A web page, XML or rich text.
    Markup,
    /// JSON that this program did not write, or not for this kind of thing.
    Json,
}

impl Foreign {
    /// What the `first` line of a file gives it away as.
    pub(super) fn of(first: Line) -> Option<Self> {
        let text = first.text;
        let begins = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
        if begins(&["http://", "https://", "www.", "[InternetShortcut]"]) {
            Some(Self::Link)
        } else if begins(&["SAVEFILE:"]) || is_tatham_id(text) {
            Some(Self::Tatham)
        } else if begins(&["ludoteca record"]) {
            Some(Self::Record)
        } else if begins(&["<?xml", "<!DOCTYPE", "<!doctype", "<html", "{\\rtf"]) {
            Some(Self::Markup)
        } else {
            None
        }
    }
}

/// `9x9:4,4,m8f3…` or `9x9n10#12345`.
fn is_tatham_id(text: &str) -> bool {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    text.split_once([':', '#']).is_some_and(|(size, game)| {
        let sides = size.split(['n', 'a']).next().and_then(|sides| sides.split_once('x'));
        sides.is_some_and(|(cols, rows)| is_number(cols) && is_number(rows))
            && !game.is_empty()
            && game.chars().all(|c| c.is_ascii_alphanumeric() || c == ',')
    })
}

/// Whether `text` opens a JSON object, or a list of them. `{"M", "1"}` is a row of a Java array.
pub(super) fn is_json(text: &str) -> bool {
    let opens = |c: char| c == '[' || c.is_whitespace();
    let key = text.trim_start_matches(opens).strip_prefix('{').map(str::trim_start);
    let after_key = key.and_then(|key| key.strip_prefix('"')?.split_once('"'));
    after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}
