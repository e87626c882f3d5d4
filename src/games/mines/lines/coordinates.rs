//! Coordinates as people type them.

use crate::engine::Position;
use crate::mines::Action;

/// `[03:09]`, `03:09`, `3 9` or `3,9`: row, then column, from 1.
pub(crate) fn parse_position(text: &str) -> Option<Position> {
    let separates = |c: char| c.is_whitespace() || "[]():,;".contains(c);
    let index = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    match text.split(separates).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [row, col] => Some(Position::new(index(row)?, index(col)?)),
        _ => None,
    }
}

/// Coordinates, perhaps after a word that says what to do there.
pub(crate) fn parse_action(line: &str) -> Option<Action> {
    let (verb, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic())?);
    let action = match verb.to_lowercase().as_str() {
        "" | "open" | "abrir" => Action::Open,
        "f" | "flag" | "b" | "bandera" => Action::Flag,
        "ordinary" | "normal" => Action::OpenOrdinary,
        _ => return None,
    };
    parse_position(rest).map(action)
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
