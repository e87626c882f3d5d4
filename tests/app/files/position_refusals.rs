//! Every reason to refuse a position.

use crate::files::{assert_refused, load_position, positions};

#[test]
fn a_pasted_grid_needs_the_number_of_mines() {
    assert_refused(load_position("X1O\nF1O", None), "give it with --mines", "indícalo con --mines");
}

#[test]
fn a_number_of_mines_that_contradicts_the_header_is_refused() {
    let english = "line 1: '3x2x1': the header says 1 mine, but --mines says 2";
    assert_refused(load_position("3x2x1\nH10\nF10", Some(2)), english, "--mines indica 2");
}

#[test]
fn input_with_no_position_is_refused() {
    for text in ["", "\n# nothing\n"] {
        assert_refused(load_position(text, None), "empty", "vacío");
    }
    assert_refused(load_position("PK\0\0\u{3}", None), "not a text file", "de texto");
}

#[test]
fn a_typo_never_drops_its_row() {
    for typo in ['q', '9', '.'] {
        let english = format!("'{typo}' at row 1, column 1 is not a cell");
        for (text, mines) in
            [(format!("3x2x1\n{typo}10\nF10"), None), (format!("{typo}1O\nF1O"), Some(1))]
        {
            assert_refused(load_position(&text, mines), &english, "fila 1, columna 1");
        }
    }
}

#[test]
fn a_ragged_row_is_named() {
    let english = "line 3: 'F1': row 2 has 2 cells instead of 3";
    assert_refused(load_position("3x2x1\r\nH10\r\nF1\r\n", None), english, "la fila 2 tiene 2");
}

#[test]
fn a_map_is_not_a_position() {
    assert_refused(
        load_position("M1O\n11O", None),
        "not a cell of a game in progress",
        "partida en curso",
    );
}

#[test]
fn missing_rows_are_counted_and_nothing_more_is_read() {
    let found = positions("3x2x1\nH10\n2x1x1\n1H\n", None);
    assert!(found.contains("says 2 rows and 3 columns, but the map has 1 row"), "{found}");
    assert!(!found.contains(" + "), "{found}");
}

#[test]
fn a_row_too_many_is_never_taken_for_a_title() {
    for text in ["3x1x1\nH10\nHHH\n", "3x1x1\nH10\nHqH\n3x1x1\nH10"] {
        let found = positions(text, None);
        assert!(found.contains("line 3") && found.contains("outside any position"), "{found}");
    }
}

#[test]
fn a_header_past_the_limits_is_refused_once() {
    for header in ["1001x2x1", "99999999999999999999999x2x1", "0x0x0", "3x2x6"] {
        let found = positions(format!("{header}\nH10\nF10\n2x1x1\n1H"), None);
        assert!(found.starts_with("f.txt, line 1: "), "{found}");
        assert_eq!(found.matches("f.txt").count(), 1, "{found}");
    }
}
