//! What is wrong with a board file, and how that is put.

use ludoteca::files::{Source, read_board};
use ludoteca::snakes::Rules;

use crate::files::{assert_refused, board, load_board};

#[test]
fn a_refusal_names_the_file_the_line_the_text_the_squares_and_the_cause() {
    assert_refused(
        load_board("<7,0>,<0,0>\n\n<4,1>,<7,2>\n<7,7>,<3,6>|<1,5>,<2,3>"),
        "f.txt, line 4: '<1,5>,<2,3>': the ladder 54→45 does not go up",
        "f.txt, línea 4: «<1,5>,<2,3>»: la escalera 54→45 no sube",
    );
}

#[test]
fn a_position_off_the_board_is_refused() {
    assert_refused(
        load_board("<7,0>,<0,8>"),
        "'<0,8>': the position is off the board",
        "está fuera del tablero",
    );
    assert_refused(
        load_board("<7,0>,<0,0>\n<-1,0>,<7,2>"),
        "'<-1,0>': the position is off",
        "«<-1,0>»",
    );
    assert_refused(load_board("0,100\nSnake 16 to -6"), "'-6': the square is off", "«-6»");
    assert_refused(load_board("0,100\n16,-6"), "'-6': the square is off", "«-6»");
}

#[test]
fn an_odd_count_names_the_square_without_a_partner() {
    assert_refused(
        load_board("0,100\n16,6|47|49,11"),
        "odd count of positions, and square 47",
        "impar de posiciones, y la casilla 47",
    );
}

#[test]
fn the_first_line_takes_two_positions() {
    assert_refused(load_board("<7,0>\n<4,1>,<7,2>"), "and has 1", "y hay 1");
    assert_refused(load_board("0,100,16,6"), "as the start and the goal", "la salida y la meta");
    assert_refused(load_board("Snakes: 16,6"), "seems to be missing", "parece que falta");
}

#[test]
fn the_start_must_be_below_the_final_square() {
    assert_refused(
        load_board("64,1"),
        "the start (64) must be below",
        "la salida (64) debe ser menor",
    );
}

#[test]
fn a_snake_must_go_down() {
    assert_refused(
        load_board("1,64\n3,31\n8,39"),
        "the snake 3→31 does not go down",
        "la serpiente 3→31 no baja",
    );
    assert_refused(load_board("1,64\nSnakes: 9,9"), "9→9 does not go down", "9→9 no baja");
}

#[test]
fn swapped_lines_are_pointed_out() {
    assert_refused(
        load_board("<7,0>,<0,0>\n<7,7>,<3,6>\n<4,1>,<7,2>"),
        "lines 2 and 3 look swapped",
        "las líneas 2 y 3 parecen intercambiadas",
    );
}

#[test]
fn no_jump_leaves_the_start_or_the_final_square() {
    assert_refused(load_board("1,64\n1,9"), "begins on the start", "en la casilla de salida");
    assert_refused(load_board("1,64\n64,9"), "begins on the goal", "en la meta");
}

#[test]
fn no_jump_leads_outside_the_ends() {
    assert_refused(load_board("5,64\n9,2"), "9→2 goes outside", "9→2 queda fuera");
}

#[test]
fn two_jumps_cannot_share_a_square() {
    assert_refused(
        load_board("1,64\n9,2\n9,20"),
        "line 3: '9,20': the ladder 9→20 begins on the same",
        "misma casilla",
    );
}

#[test]
fn jumps_cannot_loop() {
    assert_refused(load_board("1,64\n16,6\n6,16"), "endless loop", "bucle sin fin");
}

#[test]
fn letters_for_numbers_are_refused_and_never_dropped() {
    assert_refused(
        load_board("0,100\n16,6|4O,2"),
        "'4O': this is not a square",
        "no es un número de casilla",
    );
    assert_refused(load_board("0,100\na,b|47,26"), "line 2: 'a'", "«a»");
    assert_refused(load_board("0,100\nSnakes: a,b|47,26"), "line 2: 'a'", "«a»");
    assert_refused(load_board("0,100,hello\n16,6"), "line 1: '0,100,hello'", "no se entiende");
    assert_refused(load_board("0,100\nhello\n1,38"), "line 2: 'hello'", "«hello»");
    assert_refused(
        load_board("<7,0>,<0,0>\n<a,1>,<7,2>"),
        "'a': this is not a position",
        "no es una posición",
    );
}

#[test]
fn the_first_line_sets_the_notation() {
    assert_refused(
        load_board("<7,0>,<0,0>\n31,3"),
        "notation of the first line",
        "notación de la primera línea",
    );
}

#[test]
fn a_title_does_not_hide_the_real_fault() {
    assert_refused(load_board("Tablero 1\n1,64\n3,31\n8,39"), "line 3: '3,31'", "parece un título");
}

#[test]
fn a_line_labelled_as_the_start_is_never_a_title() {
    assert_refused(
        load_board("Inicio: 1,64\n8,39\n12,38"),
        "8→39 does not go down",
        "8→39 no baja",
    );
}

#[test]
fn the_reading_with_fewer_faults_is_reported() {
    assert_refused(
        load_board("<0,7>,<0,0>\n<1,4>,<2,7>|<5,5>,<7,2>\n<7,7>,<6,3>"),
        "the snake 22→41",
        "<columna,fila>",
    );
}

#[test]
fn a_board_past_the_limit_names_it() {
    assert_refused(load_board("0,1025"), "limit is 1024", "límite es de 1024");
    assert_refused(load_board("0,99999999999999999999"), "limit of 1024", "límite de 1024");
}

#[test]
fn an_empty_file_holds_no_board() {
    assert_refused(load_board(""), "empty", "vacío");
    assert_refused(load_board("# nothing\n\n"), "empty", "vacío");
}

#[test]
fn a_file_cannot_command_the_terminal() {
    assert_refused(load_board("0,100\n5,\u{1b}c"), "'?c'", "«?c»");
}

#[test]
fn a_square_from_which_no_token_can_finish_is_refused() {
    let walled_in = load_board("1,20\n10,2|11,2|12,2|13,2|14,2|15,2");
    assert_refused(walled_in, "line 2: '10,2': under these rules", "las casillas 1–9");
}

#[test]
fn a_trap_depends_on_the_rules() {
    // Only a third six, which sends the token to the start, gets it out from under these snakes.
    let text = b"1,40\n30,22|31,22|32,22|33,22|34,22|35,22\n2,22|3,22|4,22|5,22|6,22|7,40";
    let source = Source::from_bytes("f.txt", text).unwrap();
    assert!(read_board(&source, Rules::default()).is_ok());
    let no_sixes = Rules { sixes: false, ..Rules::default() };
    assert_refused(read_board(&source, no_sixes), "squares 22–29", "no terminar nunca");
}

#[test]
fn every_cause_is_listed_in_the_order_of_the_lines() {
    let refusal = board("1,64\n3,31|70,2|9\n8,39|8,40|-1,5");
    let lines: Vec<_> = refusal.lines().map(|line| &line[..13]).collect();
    assert_eq!(lines, [["f.txt, line 2"; 3].as_slice(), &["f.txt, line 3"; 2]].concat());
    assert!(!refusal.ends_with('\n'));
}

#[test]
fn reading_stops_at_the_first_line_that_is_not_understood() {
    let refusal = board("1,64\n3,31\nplayers 3\n5,x\n70,2");
    assert!(refusal.starts_with("f.txt, line 3: 'players 3'"), "{refusal}");
    assert!(refusal.ends_with("the ladders (8,39)") && refusal.lines().count() == 1, "{refusal}");
}

#[test]
fn past_200_faults_the_rest_are_counted() {
    let text = format!("1,64\n{}", "5,-1\n".repeat(250));
    assert_refused(load_board(&text), "and 50 more faults", "y 50 errores más");
}

#[test]
fn very_long_offending_text_is_cut_short() {
    let refusal = board(&format!("1,64\n5,{}", "ñ".repeat(5000)));
    assert!(refusal.contains("ñ…'") && refusal.len() < 300, "{refusal}");
}

#[test]
fn a_file_longer_than_any_board_is_refused_unread() {
    assert_refused(load_board(&"1,2\n".repeat(40_000)), "too long", "demasiado largo");
}

#[test]
fn a_first_line_is_suggested_only_if_it_makes_the_board_valid() {
    for (text, ends, read) in [
        ("47 12\n83 55\n6 34", "1,100", "1-100 6>34 47>12 83>55"),
        ("1 23\n6 17\n31 9\n44 60\n58 12", "0,100", "0-100 1>23 6>17 31>9 44>60 58>12"),
        ("16,6|47,26\n1,38", "0,100", "0-100 1>38 16>6 47>26"),
        ("Snakes:\n16 6\nLadders:\n4 14", "1,100", "1-100 4>14 16>6"),
        ("<4,1>,<7,2>\n<7,7>,<3,6>", "<7,0>,<0,0>", "1-64 8>39 31>3"),
    ] {
        let english = format!("add one such as {ends} above this line");
        assert_refused(load_board(text), &english, &format!("encima de esta una como {ends}"));
        assert_eq!(board(&format!("{ends}\n{text}")), read);
    }
}

#[test]
fn another_programs_format_is_called_unknown_at_its_first_line() {
    for (text, line) in [
        ("5 6\n\nL 2 13\nL 9 21\n\nS 19 4\nS 27 11", "line 1: '5 6'"),
        ("5 6\n\n2 13\n9 21\n19 4", "line 1: '5 6'"),
        ("5,6\n2->13\n9->21\n19->4", "line 1: '5,6'"),
        ("10 10\n2 13\n9 21\n19 4", "line 1: '10 10'"),
        ("My board\n5 6\nLadders:\n2 13\nSnakes:\n19 4", "line 2: '5 6'"),
        ("ROUNDS=500\nROWS=4\n\nSNAKES=2\n22:5\n17:8", "line 1: 'ROUNDS=500'"),
        ("board 5 6\nplayers 3\nladder 4 19", "line 1: 'board 5 6'"),
        ("Start: 1 End: 64 Snakes: 31,3", "line 1: 'Start: 1 End: 64 Snakes: 31,3'"),
        ("47 12\n83 55\n6 134", "line 1: '47 12'"),
    ] {
        let english = format!("{line}: this line is not understood");
        assert_refused(load_board(text), &english, "no se entiende");
        assert!(board(text).contains("(31,3|41,22)") && !board(text).contains("1,100"), "{text}");
    }
}

#[test]
fn what_is_not_read_is_named_in_one_line() {
    for (text, cause) in [
        ("0,100\n16,6\n4,14\n\n1,64\n31,3\n8,39", "several boards"),
        ("1,64\nSnakes: 31,3\nLadders: 8,39\n1,50\nSnakes: 30,3", "several boards"),
        ("2\n1\n8 39\n1\n31 3\n1\n9 40\n1\n32 4", "several boards"),
        ("3\n31 3\n41 22\n1\n8 39", "nor a count that fits"),
        ("1\n31 3\n1\n8 39\n9 40", "nor a count that fits"),
        ("[{\"from\": 3, \"to\": 22}]", "JSON"),
        ("┌──┐\n│ 1│\n└──┘", "the drawing does not say"),
        ("M1O\n11O", "A board has three lines"),
    ] {
        let refusal = board(text);
        assert!(refusal.contains(cause) && refusal.lines().count() == 1, "{text}\n{refusal}");
    }
}
