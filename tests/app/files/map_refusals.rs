//! What is wrong with a map file, and how that is put.

use ludoteca::files::{Source, read_map};

use crate::files::{assert_refused, load_maps, maps};

#[test]
fn a_digit_that_disagrees_is_refused_by_row_and_column() {
    assert_refused(
        load_maps("# mine\nM1O\n12O"),
        "f.txt, line 3: '12O': the number at row 2, column 2",
        "f.txt, línea 3: «12O»: el número de la fila 2, columna 2",
    );
}

#[test]
fn a_ragged_row_is_refused_by_row_and_column() {
    assert_refused(
        load_maps("M1O\n11\nOOO"),
        "row 2 has 2 cells instead of 3: column 3",
        "la fila 2 tiene 2 celdas en vez de 3",
    );
    assert_refused(load_maps("M1OO\n11O\nOOO"), "row 1 has 4 cells", "sobra la columna 4");
}

#[test]
fn a_typo_in_the_first_row_is_no_title() {
    assert_refused(load_maps("*,NaN,.\n.,.,."), "'N' at row 1, column 2", "fila 1, columna 2");
    assert_refused(load_maps("*.q\n..."), "'q' at row 1, column 3", "fila 1, columna 3");
    assert_refused(load_maps("*..q\n...\n..."), "'q' at row 1, column 4", "fila 1, columna 4");
}

#[test]
fn a_row_with_a_comment_mark_in_it_is_no_comment() {
    assert_refused(load_maps("#..\n..*"), "'#' at row 1, column 1", "fila 1, columna 1");
    assert_refused(load_maps("*..\n.#.\n..."), "'#' at row 2, column 2", "fila 2, columna 2");
}

#[test]
fn no_cell_has_nine_mines_around_it() {
    assert_refused(load_maps("*9\n.."), "'9' at row 1, column 2", "no es una celda");
}

#[test]
fn words_among_the_rows_are_refused() {
    assert_refused(
        load_maps("M1O\n11O\nthe end"),
        "line 3: 'the end': this is not a row",
        "no es una fila",
    );
}

#[test]
fn a_header_must_match_the_rows() {
    assert_refused(
        load_maps("3 3\nM1O\n11O"),
        "says 3 rows and 3 columns, but the map has 2 rows",
        "indica 3 filas",
    );
    assert_refused(
        load_maps("3 2\nM1O\n11O\n0 0"),
        "has 2 rows and 3 columns",
        "tiene 2 filas y 3 columnas",
    );
}

#[test]
fn a_replay_must_match_its_fields() {
    assert_refused(
        load_maps("Width: 2\nHeight: 3\nBoard:\n*0\n00"),
        "says 3 rows",
        "indica 3 filas",
    );
    assert_refused(load_maps("Mines: 2\nBoard:\n*0\n00"), "says 2 mines", "indica 2 minas");
}

#[test]
fn a_printed_grid_must_be_whole() {
    assert_refused(
        load_maps(" - 01 02\n01  O  O\n03  O  O"),
        "row 2 belongs here",
        "aquí va la fila 2",
    );
    assert_refused(load_maps(" - 02 03\n01  O  O"), "must count up from 1", "desde el 1");
    assert_refused(
        load_maps(" - 01 02 03\n01  O  O"),
        "has 1 row and 2 columns",
        "1 fila y 2 columnas",
    );
}

#[test]
fn a_game_in_progress_is_no_map() {
    assert_refused(
        load_maps(" - 01 02\n01  X  F\n02  1  1"),
        "a game in progress, not a map",
        "una partida en curso",
    );
    assert_refused(load_maps("XXX\nX1O"), "row 1, column 1", "una partida en curso");
}

#[test]
fn the_header_of_a_position_is_no_title() {
    assert_refused(
        load_maps("3x2x1\n000\n000"),
        "'3x2x1': this opens a position",
        "una partida en curso",
    );
}

#[test]
fn a_map_needs_a_safe_cell() {
    assert_refused(load_maps("MM\nMM"), "one cell must be safe", "una celda sin mina");
}

#[test]
fn an_empty_file_holds_no_map() {
    assert_refused(load_maps(""), "empty", "vacío");
    assert_refused(load_maps("// nothing here"), "empty", "vacío");
}

#[test]
fn a_map_past_the_limit_names_it() {
    for text in ["O".repeat(1001), "O\n".repeat(1001), "1001 2\nOO".to_owned()] {
        assert_refused(load_maps(&text), "from 1 to 1000", "de 1 a 1000");
    }
    assert!(load_maps(&"O\n".repeat(1000)).is_ok());
}

#[test]
fn reading_stops_at_the_first_row_that_is_not_understood() {
    let refusal = maps("M1OO\n1NOO\nOOO3\nOO");
    assert!(refusal.starts_with("f.txt, line 2") && refusal.lines().count() == 1, "{refusal}");
}

#[test]
fn no_line_is_dropped_in_silence() {
    assert_refused(load_maps("[[M, 1], [1, 1]]\nfin"), "line 2: 'fin'", "no es una fila");
    assert_refused(load_maps("0 0\n1 1 1\n1 M 1"), "row 1 has 2 cells", "la fila 1 tiene 2");
    assert_refused(load_maps("*.\n-1 ."), "'-1' at row 2, column 1", "«-1»");
}

#[test]
fn where_one_map_is_wanted_several_are_refused() {
    let source = Source::from_bytes("f.txt", b"M1\n11\n\nM1\n11\n").unwrap();
    assert_refused(read_map(&source), "holds 2 maps", "contiene 2 mapas");
}

#[test]
fn one_cause_is_told_once_in_one_line() {
    for (text, cause) in [
        ("*---\n----\n--*-", "'-' at row 1, column 2"),
        ("0 1 0\n1 0 0\n0 1 1", "numbers, but no mines"),
        ("XXXX\nX12X\nXXXX", "a game in progress"),
        ("9x9n10#12345", "Tatham"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1", "Tatham"),
        ("www.example.org/game/1", "a link"),
        ("{\n\"board\": [[0, 1]],\n\"mines\": 1\n}", "JSON"),
        ("[{\"grid\": [[0, 1]]},\n{\"grid\": [[0, 1]]}]", "JSON"),
        ("ludoteca record 1\ngame mines", "the record of a game"),
        ("\u{3}\u{9}\u{9}\0\u{1}\u{4}\u{4}", "binary replay"),
    ] {
        let refusal = maps(text);
        assert!(refusal.contains(cause) && refusal.lines().count() == 1, "{text}\n{refusal}");
    }
}

#[test]
fn a_list_of_coordinates_is_told_that_a_map_is_a_grid() {
    for text in ["0, 2, 0\n3, 1, 0\n4, 4, 0", "1 2\n12 3\n4 15", "0,9\n3,1\n9,4"] {
        assert_refused(load_maps(text), "a line for each row", "una línea por fila");
    }
}
