//! Boards in Ludoteca's own format, as it saves them and after people edit them.

use ludoteca::files::write_board;
use ludoteca::snakes::{BoardPlan, Jump, SnakesBoard, Square};
use ludoteca::{Lang, Size};

use crate::files::{assert_refused, load_board, load_maps, said};

const SAVED: &str = "ludoteca board 1\nboard 1-30\nsnakes 10-2 20-4\nladders 14-21\ngrid 5x6\n";

fn saved_again(text: &str) -> String {
    load_board(text).map_or_else(|error| error.to_string(), |loaded| write_board(&loaded.value))
}

#[test]
fn the_edits_that_other_forms_take_are_read_without_a_notice() {
    for (old, new) in [
        ("10-2 20-4", "10-2, 20-4"),
        ("snakes 10-2 20-4", "Serpientes: 10 -> 2\n20 -> 4"),
        ("20-4", "20-4 // a long one"),
        ("5x6", "5 x 6 # rows first"),
        ("grid 5x6", "Grid: 5×6"),
        ("board 1\n", "board  1 // keep this line\n\n# Ana's board\n"),
        ("ludoteca", "```\n// Saved on Monday\nLudoteca"),
        ("\n", ";;\r\n"),
        (" ", "\t"),
        (" ", ","),
    ] {
        let text = SAVED.replace(old, new);
        assert_eq!(saved_again(&text), SAVED, "{text}");
        assert_eq!(said(load_board(&text), Lang::En), "", "{text}");
    }
}

#[test]
fn a_line_of_jumps_may_be_left_out() {
    assert_eq!(saved_again(&SAVED.replace("ladders 14-21\n", "")), SAVED.replace(" 14-21", ""));
    assert_eq!(
        saved_again(&SAVED.replace("snakes 10-2 20-4", "")),
        SAVED.replace(" 10-2 20-4", "")
    );
}

#[test]
fn a_title_is_named_and_does_not_hide_the_version() {
    let text = format!("My board\n{SAVED}");
    assert_eq!(saved_again(&text), SAVED);
    assert!(said(load_board(&text), Lang::En).contains("'My board': skipped"));
    assert_refused(load_board(&text.replace("board 1\n", "board 2\n")), "newer", "más reciente");
    assert_refused(load_maps("My map\nludoteca map 2\n*.\n.."), "newer", "más reciente");
    assert_refused(load_maps("My map\nludoteca map 1\n*.\n.."), "a variant", "una variante");
}

#[test]
fn a_wrong_edit_is_refused_at_its_line() {
    for (old, new, english, spanish) in [
        (
            "5x6",
            "5x5",
            "line 5: 'grid 5x5': the goal is square 30, and the grid has room for only 25",
            "solo caben 25",
        ),
        ("5x6", "5 6", "line 5: 'grid 5 6': a line such as 'grid 5x6'", "«grid 5x6»"),
        ("5x6", "5x6\ngrid 6x5", "line 6: 'grid 6x5': that has already", "ya se indicó"),
        ("20-4", "4-20", "line 3: '4-20': the snake 4→20", "no baja"),
        ("board 1-30\n", "", "a line such as 'board 1-30'", "«board 1-30»"),
        ("ludoteca", "12-3\nludoteca", "line 1: '12-3': the data belongs below", "debajo"),
        ("5x6", "5x6\npath 1:1 1", "line 6: 'path 1:1 1': a line such as", "«path 5:1 5:2»"),
        ("5x6", "5x6\ncells inn", "line 6: 'cells inn': a line such as", "«cells 5=goose»"),
        ("5x6", "5x6\nludoteca board 1", "several boards", "varios tableros"),
    ] {
        assert_refused(load_board(&SAVED.replace(old, new)), english, spanish);
    }
}

#[test]
fn every_saved_board_reads_back_without_a_notice() {
    let ladders = (6..1000).step_by(3).map(|from| Jump::ladder(from, from + 1)).collect();
    for (start, goal, jumps) in [
        (0, 1, Vec::new()),
        (0, 12, vec![Jump::ladder(1, 11)]),
        (5, 40, vec![Jump::snake(39, 5)]),
        (1, 1024, ladders),
    ] {
        let plan = BoardPlan { start: Square(start), goal: Square(goal), jumps };
        let text = write_board(&SnakesBoard::on_grid(&plan, Size::new(2, 600)).unwrap());
        assert_eq!(saved_again(&text), text);
        assert_eq!(said(load_board(&text), Lang::En), "", "{text}");
    }
}
