//! The ways in which people write a board.

use ludoteca::Lang;
use ludoteca::files::write_board;
use ludoteca::snakes::SnakesBoard;

use crate::files::{board, load_board, said};

const SMALL: &str = "1-64 8>39 31>3 41>22";

#[test]
fn positions_are_row_then_column_from_the_top() {
    assert_eq!(board("<7,0>,<0,0>\n<4,1>,<7,2>|<2,7>,<5,5>\n<7,7>,<3,6>\n"), SMALL);
}

#[test]
fn square_numbers_work_from_off_the_board_to_the_limit() {
    assert_eq!(board("0,1024\n1000,6\n1,38"), "0-1024 1>38 1000>6");
}

#[test]
fn every_separator_separates() {
    assert_eq!(board("1-64\n31-3-41-22\n8->39"), SMALL);
    assert_eq!(board("1:64\n31;3;41;22\n8\t39"), SMALL);
    assert_eq!(board("1 64\n31 - 3, 41 -22\n8 → 39."), SMALL);
}

#[test]
fn a_separator_may_be_missing_between_positions_or_trail() {
    assert_eq!(board("<7,0><0,0>,\n<4,1>-><7,2><2,7>-<5,5>|\n< 7 , 7 > <3 6>;"), SMALL);
}

#[test]
fn round_and_square_brackets_mean_the_same_as_angled() {
    assert_eq!(board("(7,0),[0,0]\n[(4,1),(7,2)] [[2,7],[5,5]]\n(7,7)(3,6)"), SMALL);
}

#[test]
fn after_square_numbers_brackets_only_group() {
    assert_eq!(board("1,64\n(31,3) (41,22)\n<8,39>"), SMALL);
    assert_eq!(board("(1,64)\n[31,3][41,22]\n(8)(39)"), SMALL);
    assert_eq!(board("<1,64>\n<31,3>|<41,22>\n<8,39>"), SMALL);
}

#[test]
fn blank_lines_and_comments_are_passed_over() {
    assert_eq!(board("# 2024\n\n1,64 // ends\n\n \n31,3|41,22 # 50,2\n// 9,10\n8,39\n\n"), SMALL);
}

#[test]
fn what_spreadsheets_and_chats_add_is_passed_over() {
    assert_eq!(board("\"1\";\"64\";;\n;;;\n31;3;41;22\n8;39;;"), SMALL);
    assert_eq!(board("```text\n1,64\n31,3|41,22\n-----\n8,39\n```"), SMALL);
}

#[test]
fn a_label_sets_the_kind_in_either_language_and_order() {
    assert_eq!(board("Inicio y fin: 1,64\nESCALERAS: 8,39\nSerpientes: 31,3|41,22"), SMALL);
    assert_eq!(board("Start: 1, End: 64\nladders = 8 to 39\nSnakes-31,3 41,22"), SMALL);
    assert_eq!(
        board("Board <7,0>,<0,0>\nLadders (7,7),(3,6)\nVíboras <4,1>,<7,2>|<2,7>,<5,5>"),
        SMALL
    );
    assert_eq!(board("1 64\nL 8 39\nS 31 3 41 22"), SMALL);
}

#[test]
fn a_label_holds_until_the_next() {
    assert_eq!(board("1,64\n[snakes]\n31,3\n41,22"), "1-64 31>3 41>22");
    assert_eq!(board("1,64\nSerpientes:\n- 31,3\n- 41,22\nEscaleras: ninguna"), "1-64 31>3 41>22");
}

#[test]
fn a_label_may_have_a_number_in_it() {
    assert_eq!(board("1,64\nSnake 1: 31,3\nSnake 2: 41,22\nLadders (1):\n8,39"), SMALL);
    assert_eq!(board("Line 1: 1,64\nLine 2: 31,3|41,22\nLine 3: 8,39"), SMALL);
}

#[test]
fn a_colon_after_a_label_may_still_separate() {
    assert_eq!(board("1:64\nSnakes 31:3 41:22\nLadders 8: 39"), SMALL);
}

#[test]
fn with_other_than_two_lines_of_jumps_direction_decides() {
    assert_eq!(board("1,64\n8,39|31,3|41,22"), SMALL);
    assert_eq!(board("1,64\n8,39\n31,3\n41,22"), SMALL);
}

#[test]
fn an_empty_line_stands_for_no_snakes() {
    assert_eq!(board("<7,0>,<0,0>\n\n<7,7>,<3,6>\n"), "1-64 8>39");
}

#[test]
fn a_board_may_have_no_jumps() {
    assert_eq!(board("<7,0>,<0,0>"), "1-64");
    assert_eq!(board("1,64\n\n\n"), "1-64");
}

#[test]
fn a_title_is_skipped_and_named() {
    for title in ["Tablero 1", "Serpientes y Escaleras", "Snakes", "Board 8x8 (2024)", "Nivel 1-50"]
    {
        let text = format!("{title}\n<7,0>,<0,0>\n<4,1>,<7,2>|<2,7>,<5,5>\n<7,7>,<3,6>");
        assert_eq!(board(&text), SMALL);
        let english = format!("f.txt, line 1: '{title}': skipped: it looks like a title");
        assert_eq!(said(load_board(&text), Lang::En), english);
        let spanish = format!("f.txt, línea 1: «{title}»: se omite: parece un título");
        assert_eq!(said(load_board(&text), Lang::Es), spanish);
    }
}

#[test]
fn a_first_line_is_no_title_where_the_file_is_valid_with_it() {
    let text = "Tablero 1,64\n31,3\n8,39";
    assert_eq!(board(text), "1-64 8>39 31>3");
    assert_eq!(said(load_board(text), Lang::En), "");
}

#[test]
fn column_first_is_used_with_a_notice_where_only_it_is_valid() {
    let text = "<0,7>,<0,0>\n<1,4>,<2,7>|<7,2>,<5,5>\n<7,7>,<6,3>";
    assert_eq!(board(text), SMALL);
    assert!(said(load_board(text), Lang::En).contains("read as <column,row>"));
    assert!(said(load_board(text), Lang::Es).contains("se leen como <columna,fila>"));
}

#[test]
fn row_first_wins_where_both_are_valid() {
    assert_eq!(board("<0,7>,<0,0>"), "57-64");
}

#[test]
fn a_board_within_64_squares_is_saved_in_the_exercises_syntax() {
    let saved = "<7,0>,<0,0>\n\
        <4,1>,<7,2>|<2,7>,<5,5>|<1,2>,<7,4>|<0,4>,<2,5>\n\
        <7,7>,<3,6>|<6,4>,<3,5>|<4,0>,<2,1>|<2,4>,<0,3>\n";
    assert_eq!(write_board(&SnakesBoard::exercise()), saved);
    let no_snakes = load_board("1,64\n8,39").unwrap().value;
    assert_eq!(write_board(&no_snakes), "<7,0>,<0,0>\n\n<7,7>,<3,6>\n");
}

#[test]
fn any_other_board_is_saved_in_square_numbers() {
    for text in ["0,64\n16,6|47,26\n\n", "1,65\n\n2,38\n"] {
        assert_eq!(write_board(&load_board(text).unwrap().value), text);
    }
}

#[test]
fn a_hash_may_be_a_number_sign_or_a_ladders_mark() {
    for text in [
        "1,64\nSerpiente #1: 31 -> 3\nSerpiente # 2: 41 -> 22\nEscalera #1: 8 -> 39 # larga",
        "1,64\nSnakes: $31->3, 41$->22\nLadders: #8->39",
        "1,64\n31$ 3 41$ 22\n8# 39",
    ] {
        assert_eq!(board(text), SMALL, "{text}");
        assert_eq!(said(load_board(text), Lang::En), "", "{text}");
    }
}

#[test]
fn a_spreadsheet_may_have_headings_and_labels_in_any_cell() {
    for text in [
        "sep=;\nInicio;1;\nFin;64;\n;;\nTipo;Desde;Hasta\nserpiente;31;3\nescalera;8;39\nserpiente;41;22",
        "start,end,\n1,64,\nfrom,to,type\n31,3,snake\n8,39,ladder\n41.0,22.0,snake",
        "1,64,,,\nSerpientes,,,Escaleras,\n31,3,,8,39\n41,22,,,",
        "1\t64\t\nSerpiente 1\t31\t3\nSerpiente 2\t41\t22\nEscalera 1\t8\t39",
        "\"<7,0>\",\"<0,0>\",,\n\"<4,1>\",\"<7,2>\",\"<2,7>\",\"<5,5>\"\n\"<7,7>\",\"<3,6>\",,",
        "1,64\nSnakes: 31,3 41,22 Ladders: 8,39",
    ] {
        assert_eq!(board(text), SMALL, "{text}");
    }
}

#[test]
fn a_counted_board_has_either_kind_first_and_runs_to_100() {
    for (text, ends) in [
        ("2\n31 3\n41 22\n1\n8 39\n2\nAna\nLuis 2", "0-100"),
        ("Tablero 1\n1\n8 39\n2\n31 3 41 22", "0-100"),
        ("1\n1\n8 39\n2\n31 3\n41 22", "1-100"),
        ("1\n1,2\n8,39\n31,3 41,22", "1-100"),
    ] {
        assert_eq!(board(text), format!("{ends} 8>39 31>3 41>22"), "{text}");
        assert!(said(load_board(text), Lang::En).contains("the board is taken to run"), "{text}");
    }
}

#[test]
fn a_ladder_from_square_1_is_no_second_board() {
    for text in
        ["0,100\n4,14\n9,31\n1,38\n16,6", "0,100\nLadders:\n4,14\n9,31\n1,38\nSnakes:\n16,6"]
    {
        assert_eq!(board(text), "0-100 1>38 4>14 9>31 16>6");
    }
}

#[test]
fn words_may_say_that_there_are_no_jumps() {
    assert_eq!(board("1,64\nSerpientes: no tiene\nEscaleras: 8,39 #1"), "1-64 8>39");
}

#[test]
fn a_doubtful_role_is_told() {
    for (text, read, told) in [
        ("1,64\n31,3\n#8,39", "1-64 31>3", "line 3: '#8,39': what follows the # is skipped"),
        ("1,64\n3,31", "1-64 3>31", "a jump up for a ladder"),
        ("1,64\nPozos: 31,3", "1-64 31>3", "not fully understood"),
        ("1,64\nLadders 8: 39 50", "1-64 39>50", "not fully understood"),
        ("1,64\nName,From,To\nsnake,31,3", "1-64 31>3", "not fully understood"),
        ("1,64\nSnake(s): 31,3", "1-64 31>3", "not fully understood"),
        ("5,64\n31,9", "5-64 31>9", "and not as a jump"),
        ("1,64\n31,,,22\n8,39,,", "1-64 8>39 31>22", "two at a time"),
        ("1,64\n2,1\n31,3|41,22\n8,39", SMALL, "the counts of the jumps"),
        ("De 0 a 64\n1,64\n31,3|41,22\n8,39", SMALL, "looks like a title"),
        ("0,64\nLadders: 8,39\n\n1,50", "0-64 1>50 8>39", "if another board begins here"),
    ] {
        assert_eq!(board(text), read, "{text}");
        assert!(said(load_board(text), Lang::En).contains(told), "{text}");
    }
}
