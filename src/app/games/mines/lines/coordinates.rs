//! Parses the cells and the actions that a player types.

use crate::app::files::parse_row_and_col;
use crate::engine::{Position, Size};
use crate::mines::Action;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "[]():,;".contains(c)).filter(|word| !word.is_empty())
}

/// Parses `[03:09]`, `03:09`, `3 9` or `3,9`. The row comes first, and both count from 1.
pub(crate) fn parse_position(text: &str) -> Option<Position> {
    match words(text).collect::<Vec<_>>()[..] {
        [row, col] => parse_row_and_col(row, col),
        _ => None,
    }
}

/// Parses one cell or several. A verb, such as `f`, applies to all the cells up to the next verb.
pub(crate) fn parse_actions(line: &str) -> Option<Vec<Action>> {
    let mut parts = words(line).flat_map(split_verb).filter(|part| !part.is_empty());
    let mut actions = Vec::new();
    let mut action: fn(Position) -> Action = Action::Open;
    while let Some(mut row) = parts.next() {
        if let Some(verb) = parse_verb(row) {
            action = verb;
            row = parts.next()?;
        }
        actions.push(action(parse_row_and_col(row, parts.next()?)?));
    }
    (!actions.is_empty()).then_some(actions)
}

/// Like [`parse_actions`], but accepts exactly one cell.
pub(crate) fn parse_action(line: &str) -> Option<Action> {
    if let [action] = parse_actions(line)?[..] { Some(action) } else { None }
}

/// Splits the leading letters from `word`, so that `f3,9` needs no space after the `f`.
fn split_verb(word: &str) -> [&str; 2] {
    let end = word.find(|c: char| !c.is_alphabetic()).unwrap_or(0);
    [&word[..end], &word[end..]]
}

fn parse_verb(word: &str) -> Option<fn(Position) -> Action> {
    match word.to_lowercase().as_str() {
        "open" | "abrir" => Some(Action::Open),
        "f" | "flag" | "b" | "bandera" => Some(Action::Flag),
        "ordinary" | "normal" => Some(Action::OpenOrdinary),
        _ => None,
    }
}

/// Returns the exercise's example, `[03:09]`, or the nearest cell to it on a map of `size`.
pub(crate) fn example_cell(size: Size) -> Position {
    Position::new(size.rows.min(3) - 1, size.cols.min(9) - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_typing_a_cell_means_the_same() {
        for typed in ["[03:09]", "03:09", "3 9", "3,9", "3, 9", "[ 3 : 9 ]", "(3,9)", "abrir 3\t9"]
        {
            assert_eq!(parse_action(typed), Some(Action::Open(Position::new(2, 8))), "{typed}");
        }
        for typed in ["f 3 9", "F [03:09]", "f3,9", "bandera 3 9"] {
            assert_eq!(parse_action(typed), Some(Action::Flag(Position::new(2, 8))), "{typed}");
        }
    }

    #[test]
    fn a_word_holds_for_the_cells_after_it() {
        let [a, b, c] = [(0, 1), (2, 3), (4, 5)].map(|(row, col)| Position::new(row, col));
        let expected = vec![Action::Open(a), Action::Flag(b), Action::Flag(c)];
        for typed in ["1 2 f 3 4 5 6", "[01:02] F[03:04][05:06]", "1,2; f3,4; f 5,6"] {
            assert_eq!(parse_actions(typed), Some(expected.clone()), "{typed}");
        }
        for typed in ["1 2 3", "1 2 f", "1 f 2", "1 2 x 3 4", "f f 1 2"] {
            assert_eq!(parse_actions(typed), None, "{typed}");
        }
    }

    #[test]
    fn anything_else_is_no_cell() {
        for typed in [
            "",
            "3",
            "3 9 1",
            "a b",
            "0 1",
            "-3 9",
            "3.5 9",
            "x 3 9",
            "f",
            "1 99999999999999999999",
        ] {
            assert_eq!(parse_action(typed), None, "{typed}");
        }
    }
}
