//! Every way of writing a position.

use ludoteca::files::Positions;
use ludoteca::{Lang, Localized};

use crate::files::{load_position, maps, positions, said};

const SMALL: &str = "X1O/F1O:1";

#[test]
fn a_header_gives_columns_rows_and_mines_and_flags_are_kept() {
    assert_eq!(positions("3x2x1\nH10\nF10\n", None), SMALL);
    assert_eq!(positions("3x2x1\nH10\nF10\n", Some(1)), SMALL);
}

#[test]
fn a_position_reads_the_same_however_it_was_typed() {
    for text in [
        "3x2x1\nH10\nF10",
        "3x2x1\r\nH10\r\nF10\r\n\u{1A}",
        "3x2x1\rH10\rF10\r",
        "\u{FEFF}3X2X1\nh10\nf1o\n",
        "3 × 2 × 1\n\n H 1 0 \n\n\nF\t1\t0\n\n",
        "\"3x2x1\";;\n;;\n\"H\";1;0\nF,1,0,\n",
        "# mine\n3x2x1 // small\n# the rows\nX1O # top\nF1O\n// done\n",
        "```\n3x2x1\nH1\u{200B}0\nF10\n```\n",
    ] {
        assert_eq!(positions(text, None), SMALL, "{text:?}");
        assert_eq!(said(load_position(text, None), Lang::En), "", "{text:?}");
    }
}

#[test]
fn every_encoding_is_read() {
    let text = "Posición 1\r\n3×2×1\r\nH10\r\nF10";
    let latin: Vec<u8> = text.chars().map(|c| c as u8).collect();
    assert_eq!(positions(latin, None), SMALL);
    for mark in ["", "\u{FEFF}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let units = mark.encode_utf16().chain(text.encode_utf16());
            assert_eq!(positions(units.flat_map(order).collect::<Vec<_>>(), None), SMALL);
        }
    }
}

#[test]
fn a_title_is_skipped_with_a_notice() {
    for (text, mines) in [("\nMy game\n3x2x1\nH10\nF10", None), ("\nMy game\nx1o\nf1o", Some(1))] {
        assert_eq!(positions(text, mines), SMALL);
        let notice = "f.txt, line 2: 'My game': skipped: it looks like a title";
        assert_eq!(said(load_position(text, mines), Lang::En), notice);
    }
}

#[test]
fn several_positions_come_in_order() {
    let text = "3x2x1\nH10\nF10\n1x1x0\nH\n\nThe third\n2x1x1\n1H";
    assert_eq!(positions(text, None), "X1O/F1O:1 + X:0 + 1X:1");
}

#[test]
fn a_pasted_grid_is_read_in_either_layout_or_without_borders() {
    for text in [
        " - 01 02 03\n01  X  1  O\n02  F  1  O\n",
        " - 0 0 0\n   1 2 3\n01 X 1 O\n02 F 1 O\n",
        "[01:03] opens 4 cells.\n\n - 01 02 03\n01  X  1  O\n02  F  1  O\nMines left: 0\nCell [row:column]:",
        "X1O\nF1O",
        "x 1 o\r\nf 1 o\r\n",
    ] {
        assert_eq!(positions(text, Some(1)), SMALL, "{text:?}");
    }
}

#[test]
fn each_grid_of_a_transcript_is_a_position() {
    let text = " - 01 02\n01  X  X\nCell: 1 1\n - 01 02\n01  1  X\n";
    assert_eq!(positions(text, Some(1)), "XX:1 + 1X:1");
    let mut read = Positions::new("f.txt", text.as_bytes(), Some(1));
    assert_eq!(read.by_ref().count(), 2);
    assert_eq!(read.finish()[0].text(Lang::En), "f.txt: the file holds 2 positions");
}

#[test]
fn a_grid_printed_in_strips_is_put_together() {
    let text = " - 0 0\n   1 2\n01 X 1\n02 F 1\n\n - 0\n   3\n01 O\n02 O\n";
    assert_eq!(positions(text, Some(1)), SMALL);
    assert_eq!(maps(&text.replace('X', "M").replace('F', "1")), "M1O/11O");
}

#[test]
fn a_row_that_looks_like_a_header_is_a_row() {
    assert_eq!(positions("1X2X1\nXXXXX", Some(2)), "1X2X1/XXXXX:2");
    assert_eq!(positions("xxxxx\n1x2x1", Some(2)), "XXXXX/1X2X1:2");
    assert_eq!(positions("5x1x2\n1X2X1", None), "1X2X1:2");
    assert_eq!(positions(" - 01 02 03 04\n01  X  2  X  1", Some(2)), "X2X1:2");
}

#[test]
fn blocks_of_bare_rows_are_joined_with_a_notice() {
    let text = "XX\nXX\n\n11\nOO";
    assert_eq!(positions(text, Some(1)), "XX/XX/11/OO:1");
    assert!(said(load_position(text, Some(1)), Lang::En).contains("read as one position"));
}

#[test]
fn the_solvers_other_signs_are_read_and_their_prose_is_told_of() {
    let text =
        "3x2x1\n?10\nM10\nGame 7 of 30x16x99\nSaved: 2024-05-06 10:00\n3x2x1\n#10\nm10\nThe end";
    assert_eq!(positions(text, None), "X1O/F1O:1 + X1O/X1O:1");
    let mut read = Positions::new("f.txt", "1x1x0\nh\nThe end".as_bytes(), None);
    assert_eq!(read.by_ref().count(), 1);
    assert!(read.finish()[0].text(Lang::En).contains("line 3: 'The end'"));
}

#[test]
fn every_row_may_begin_with_a_hash() {
    assert_eq!(positions("# 1 0\n# 1 0", Some(1)), "X1O/X1O:1");
}

#[test]
fn a_pasted_position_may_come_from_a_spreadsheet_or_from_java() {
    for text in [
        "X\t1\t\nF\t1\t",
        "[[X, 1,  ], [F, 1,  ]]",
        "# 1 0 # top\nF 1 0",
        "[[X, 1, O], [F, 1, O]]",
        "?;1;\nF;1;",
        ",0,1,2\nX,1,0\nF,1,0",
    ] {
        assert_eq!(positions(text, Some(1)), SMALL, "{text}");
    }
}
