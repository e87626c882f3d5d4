//! The ways in which people write a map.

use ludoteca::Lang;
use ludoteca::files::write_map;

use crate::files::{load_maps, maps, said};

const SMALL: &str = "M1O/11O";

#[test]
fn mines_and_safe_cells_have_several_spellings() {
    assert_eq!(maps("M1O\n11O\n"), SMALL);
    assert_eq!(maps("*..\n..."), SMALL);
    assert_eq!(maps("m1o\n110"), SMALL);
    assert_eq!(maps("*00\nOOO"), SMALL);
}

#[test]
fn cells_may_be_separated() {
    assert_eq!(maps("M 1 O\n1 1 O"), SMALL);
    assert_eq!(maps("M,1,O,\n1, 1, O"), SMALL);
    assert_eq!(maps("\"M\";\"1\";\"O\"\n;;\n1\t1\tO"), SMALL);
    assert_eq!(maps("[M, 1, O]\n[1, 1, O]"), SMALL);
}

#[test]
fn blank_lines_and_comments_are_passed_over() {
    assert_eq!(maps("# my map\n\nM1O # top\n// the middle\n11O// end\n\n"), SMALL);
    assert_eq!(maps("```\nM1O\n11O\n```"), SMALL);
}

#[test]
fn a_header_and_a_closing_line_are_the_katas() {
    assert_eq!(maps("2 3\n*..\n...\n0 0\n"), SMALL);
    assert_eq!(maps("2 3 # size\nM1O\n\n11O"), SMALL);
}

#[test]
fn on_a_map_two_wide_two_numbers_may_be_a_row() {
    assert_eq!(maps("1 1\nM 1"), "11/M1");
    assert_eq!(maps("2 2\n1 1\nM 1\n0 0"), "11/M1");
}

#[test]
fn on_a_map_two_wide_two_zeros_are_a_row_while_one_is_due() {
    assert_eq!(maps("2 2\n* 0\n0 0"), "M1/11");
    assert_eq!(maps("2 2\n* 0\n0 0\n0 0"), "M1/11");
    assert_eq!(maps("* 0\n0 0"), "M1/11");
}

#[test]
fn a_map_may_be_one_row() {
    assert_eq!(maps("M1O"), "M1O");
    assert_eq!(maps("1 3\nM1O"), "M1O");
}

#[test]
fn a_map_may_be_one_column() {
    assert_eq!(maps("M\n1\nO"), "M/1/O");
    assert_eq!(maps("3 1\nM\n1\n0\n0 0"), "M/1/O");
}

#[test]
fn the_printed_grid_is_known_by_its_corner() {
    assert_eq!(maps(" - 01 02 03\n01  M  1  O\n02  1  1  O\n"), SMALL);
    assert_eq!(maps("- 1 2 3\n1 * 1 O\n2 1 1 O"), SMALL);
}

#[test]
fn the_tight_grid_has_its_column_numbers_on_two_lines() {
    assert_eq!(maps(" - 0 0 0\n   1 2 3\n01 * 1 O\n02 1 1 O"), SMALL);
}

#[test]
fn a_replay_is_read_from_its_board_block() {
    assert_eq!(
        maps(
            "RawVF_Version: Rev6\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:\n0.00 start\n0.00 lc 1 1 (8 8)"
        ),
        SMALL
    );
    assert_eq!(maps("Width: 3\nHeight: 2\nBoard:\n*00\n000\n0.00 start"), SMALL);
    assert_eq!(maps("Board:\n*00\n000"), SMALL);
}

#[test]
fn a_double_spaced_map_is_one_map() {
    assert_eq!(maps("M1O\n\n11O\n\nOOO\n\nOOO\n"), "M1O/11O/OOO/OOO");
}

#[test]
fn a_stray_blank_line_does_not_split_a_map() {
    assert_eq!(maps("M1O\n\n11O\nOOO\nOOO"), "M1O/11O/OOO/OOO");
    assert_eq!(maps("M1O\n11O\n\nOOO\nOOO"), "M1O/11O/OOO/OOO");
}

#[test]
fn numbers_that_agree_across_a_blank_line_join_the_rows() {
    assert_eq!(maps("11O\nM21\n\n12M\nO11"), "11O/M21/12M/O11");
}

#[test]
fn maps_with_a_blank_line_between_are_several() {
    assert_eq!(maps("M1O\n11O\n\nM1O\n11O"), "M1O/11O + M1O/11O");
    assert_eq!(maps("M1O\n\n11O\n\n\n\nM1O\n\n11O"), "M1O/11O + M1O/11O");
}

#[test]
fn a_batch_that_would_also_be_valid_as_one_map_is_several() {
    assert_eq!(maps("M1O\n11O\n\nO11\nO1M"), "M1O/11O + O11/O1M");
}

#[test]
fn blocks_of_different_widths_are_several_maps() {
    assert_eq!(maps("*..\n...\n\n*.\n.."), "M1O/11O + M1/11");
}

#[test]
fn each_header_opens_a_map() {
    assert_eq!(maps("1 3\n*..\n2 2\n*.\n..\n0 0"), "M1O + M1/11");
    assert_eq!(maps("1 3\nM1O\n\nM1\n11"), "M1O + M1/11");
}

#[test]
fn a_printed_grid_may_pass_99_columns() {
    let cols = 1..=105;
    let wide: String = cols.clone().map(|col| format!(" {col:03}")).collect();
    let digits = |unit| cols.clone().map(|col| format!(" {}", col / unit % 10)).collect::<String>();
    let tight = format!("{}\n  {}\n  {}", digits(100), digits(10), digits(1));
    for border in [wide, tight] {
        let text = format!(" -{border}\n01 M 1{}", " O".repeat(103));
        assert_eq!(maps(&text), format!("M1{}", "O".repeat(103)));
    }
}

#[test]
fn words_around_a_printed_grid_are_skipped_with_a_notice() {
    let text = " - 01 02 03\n01  *  1  O\n02  1  1  O\n* the mine that exploded";
    assert_eq!(maps(text), SMALL);
    assert!(said(load_maps(text), Lang::En).contains("line 4: '* the mine that exploded'"));
}

#[test]
fn a_title_is_skipped_and_named() {
    for title in ["Mapa 1", "Map", "Map #1:", "Room 101", "Bobby"] {
        let text = format!("{title}\n2 3\nM1O\n11O");
        assert_eq!(maps(&text), SMALL);
        assert!(
            said(load_maps(&text), Lang::Es)
                .ends_with(&format!("«{title}»: se omite: parece un título"))
        );
    }
}

#[test]
fn a_notice_says_how_many_maps_there_are() {
    let text = "M1\n11\n\nM1\n11\n\nM1\n11";
    assert_eq!(said(load_maps(text), Lang::En), "f.txt: the file holds 3 maps");
    assert_eq!(said(load_maps(text), Lang::Es), "f.txt: el archivo contiene 3 mapas");
}

#[test]
fn blocks_that_could_be_one_map_or_two_are_joined_with_a_notice() {
    let text = "*.\n..\n\n..\n.*";
    assert_eq!(maps(text), "M1/11/11/1M");
    assert!(said(load_maps(text), Lang::En).contains("2 blocks of rows are read as one map"));
}

#[test]
fn only_a_map_of_one_row_is_saved_with_a_header() {
    let saved = |text| write_map(&load_maps(text).unwrap().value[0]);
    assert_eq!(saved("*..\n..."), "M1O\n11O\n");
    assert_eq!(saved("*.."), "1 3\nM1O\n");
}

#[test]
fn a_spreadsheet_may_have_a_title_headings_quotes_and_margins() {
    for text in [
        "Mapa 1,,\n,,\nM,1,\n1,1,",
        "sep=;\nA;B;C\n\"M\";\"1\";\"\"\n\"1\";\"1\";\"\"",
        ",,,\n,M,1,0\n,1,1,0\n,,,",
        "M\t1\t\n1\t1\t",
        "2,3,\nM,,\n,,",
        "M,1.0,0.0\n1.0,1.0,0.0",
        "-,1,2,3\n1,M,1,\n2,1,1,",
    ] {
        assert_eq!(maps(text), SMALL, "{text}");
    }
    assert_eq!(maps(",0,1,2\n0,M,1,\n1,1,1,\n2,,,"), "M1O/11O/OOO");
    assert_eq!(maps("1,1,,\nM,1,1,1\n1,1,1,M"), "11OO/M111/111M");
}

#[test]
fn a_matrix_is_read_as_java_and_python_print_it() {
    for text in [
        "[[M, 1, O], [1, 1, O]]",
        "Mapa: [['M', '1', 'O'],\n ['1', '1', 'O']]",
        "String[][] mapa = {\n  {\"M\", \"1\", \"O\"},\n  {\"1\", \"1\", \"O\"}\n};",
    ] {
        assert_eq!(maps(text), SMALL, "{text}");
    }
    assert_eq!(maps("[[M, 1], [1, 1]]\n[[1, M], [1, 1]]"), "M1/11 + 1M/11");
}

#[test]
fn titles_part_the_maps_of_a_batch() {
    assert_eq!(maps("Mapa 1\n*..\n...\n\nMapa 2\n..*\n..."), "M1O/11O + O1M/O11");
    assert_eq!(maps("Field #1:\n*1\nField #2:\n1*"), "M1 + 1M");
}

#[test]
fn a_batch_with_more_rows_than_any_map_is_parted_at_its_blank_lines() {
    assert_eq!(load_maps(&"*..\n...\n\n".repeat(700)).unwrap().value.len(), 700);
}

#[test]
fn a_doubtful_cell_or_line_is_told_of() {
    for (text, told) in [
        ("M1O\n1OO", "row 2, column 2 touches a mine"),
        ("M1O # 1\n11O # 2", "skipped as a comment"),
        ("#..\n...", "each '#' is read as a mine"),
        ("9 1 0\n1 1 0", "each '9' is read as a mine"),
        ("-1 1 0\n1 1 0", "each '-1' is read as a mine"),
        ("[[-1, 1, 0], [1, 1, 0]]", "each '-1' is read as a mine"),
        ("M1O\n#11OO\n11O", "skipped as a comment"),
        ("M,,\n,,", "is read as 2 rows and 3 columns"),
    ] {
        assert_eq!(maps(text), SMALL, "{text}");
        assert!(said(load_maps(text), Lang::En).contains(told), "{text}");
    }
}
