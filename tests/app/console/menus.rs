//! Menus, questions and pages in full screen.

use std::os::unix::process::ExitStatusExt;

use crate::assert_screen;
use crate::common::Sandbox;
use crate::console::other_program;
use crate::console::pty::{CTRL_C, CTRL_Z, DOWN, END, ENTER, ESC, LEFT, Pty, RIGHT, UP};
use crate::console::restoring::under_a_shell;

fn menu_of(sandbox: &Sandbox, game: &str) -> Pty {
    let mut pty = Pty::run(sandbox, "--screen --seed 1");
    pty.select(game).see("Esc exit to the main menu");
    pty
}

#[test]
fn the_menus_are_grouped_and_fit_80_by_24_in_both_languages() {
    for lang in ["en", "es"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::run(&sandbox, &format!("--screen --lang {lang}"));
        let main = pty.see("Esc").text();
        let snakes = pty.press(ENTER).see("Ludoteca › ").text();
        let mines = pty.press("q").press(DOWN).press(ENTER).see("9×9").text();
        assert_screen!(format!("menus@{lang}"), main + &snakes + &mines);
    }
}

#[test]
fn enter_alone_leads_to_a_game_and_the_screen_stays_open_until_the_last_menu() {
    let sandbox = Sandbox::new();
    let mut pty = menu_of(&sandbox, "Snakes and Ladders");
    pty.press(ENTER).see("Player 1, Player 2_").press("Quique, hugo").press(ENTER);
    assert_screen!("question", pty.see("Computer players").text());
    pty.press(UP).see("│ 1_").press(ENTER).see("How to finish").again().press(ENTER);
    pty.see("Quique").see("hugo").see("Bot 1").see("q quit").press(" ").press("q");
    pty.see("The game is saved").see("► Play").press(ESC).see("Resume a game");
    assert_eq!(pty.screens_opened, 1);
    assert!(pty.again().press(ESC).end().success());
    pty.assert_restored();
}

#[test]
fn a_setting_changes_in_place() {
    let sandbox = Sandbox::new();
    let mut pty = menu_of(&sandbox, "Minesweeper");
    pty.select("Level").see("‹ intermediate ›").press(LEFT).press(LEFT).see("‹ expert ›");
    pty.press(DOWN).press(DOWN).press(RIGHT).see("‹ 100 ›");
    pty.press(ENTER).press("mucho").press(ENTER);
    assert_screen!("setting-refused", pty.see("Type a whole number").text());
    pty.press("50")
        .press(ENTER)
        .see("‹ 50 ›")
        .again()
        .press(ENTER)
        .see("50_")
        .press(ESC)
        .see("‹ 50 ›");
    pty.press("q").select("Idioma").see("‹ Español ›").see("Buscaminas");
}

#[test]
fn a_long_page_is_read_to_its_end_with_enter_and_follows_the_size_of_the_terminal() {
    let sandbox = Sandbox::new();
    let mut pty = menu_of(&sandbox, "Snakes and Ladders");
    assert_screen!("page", pty.select("Top three").see("Nobody has won").text());
    pty.press(ENTER).select("Rules").see("Enter continue").resize(14, 70).see("Enter read on");
    pty.press(ENTER).see("▲").press(END).see("ranking").press(ENTER).see("► Rules");
}

#[test]
fn a_small_terminal_scrolls_the_menu_and_a_tiny_one_says_so() {
    let sandbox = Sandbox::new();
    let mut pty = menu_of(&sandbox, "Minesweeper");
    pty.resize(10, 40).see("▼").press(END);
    assert_screen!("menu-small", pty.see("► More options").text());
    pty.resize(6, 28).see("too small").resize(24, 80).see("Start game");
}

#[test]
fn a_pasted_path_is_taken_and_its_error_is_seen() {
    let sandbox = Sandbox::new();
    let mut pty = menu_of(&sandbox, "Snakes and Ladders");
    pty.select("Load a board").select("Another file").see("Path of the file");
    pty.press("\x1b[200~Quijote 1.txt\x1b[201~").see("Quijote 1.txt_").press(ENTER);
    pty.see("Another file").see("Quijote 1.txt");
}

#[test]
fn a_yes_or_no_is_answered_by_a_click_or_a_letter() {
    let sandbox = Sandbox::new();
    let mut pty = menu_of(&sandbox, "Minesweeper");
    pty.select("More options").select("Generate a map").see("► Yes").press(RIGHT).see("► No");
    pty.select("Yes").see("my-map.txt_").press(ENTER).see("Saved to").see("► Generate a map");
    pty.again().press(ENTER).see("► Yes").press("n").see("► Generate a map");
}

#[test]
fn enter_gets_past_a_refused_answer() {
    let sandbox = Sandbox::new();
    let mut pty = menu_of(&sandbox, "Snakes and Ladders");
    pty.press(ENTER).see("Names").press("Ana, Ana").press(ENTER).again().press(ENTER);
    pty.see("Player 1, Player 2_").again().press(ENTER).see("Computer players");
}

#[test]
fn a_warning_from_before_the_first_menu_waits_to_be_read() {
    let sandbox = Sandbox::new();
    sandbox.write("data/settings.json", "{ broken");
    let mut pty = Pty::run(&sandbox, "--screen");
    pty.see("settings.json").see("Press Enter").assert_restored().press("\n").see("Esc exit");
}

#[test]
fn ctrl_c_ends_the_program_from_a_menu_a_question_and_a_page() {
    for (entry, shown) in [("Load a board", "Another"), ("Play", "Names"), ("Rules", "continue")] {
        let sandbox = Sandbox::new();
        let mut pty = menu_of(&sandbox, "Snakes and Ladders");
        assert!(pty.select(entry).see(shown).press(CTRL_C).end().success());
        pty.assert_restored();
    }
}

#[test]
fn a_long_computation_can_be_interrupted() {
    let sandbox = Sandbox::new();
    let mut pty = menu_of(&sandbox, "Minesweeper");
    pty.select("More options").select("Measure").see("1000_").press("5").press(ENTER);
    pty.see("of 5 games").see("► Measure").again().press(ENTER).press("999999999").press(ENTER);
    pty.see("999999999").until("the main screen", |screen| !screen.alternate_screen());
    assert!(pty.see("%").press(CTRL_C).end().signal().is_some());
    pty.assert_restored();
}

#[test]
fn the_menu_comes_back_after_ctrl_z() {
    let sandbox = Sandbox::new();
    let mut pty = under_a_shell(&sandbox, "--screen");
    pty.see("Esc exit").press(CTRL_Z).see("in the shell").assert_restored();
    pty.press("\n").see("Esc exit").assert_taken_over().press(DOWN).see("► Minesweeper");
}

#[test]
fn a_game_from_another_crate_gets_the_full_screen_menus() {
    let (_sandbox, mut pty) = other_program::run("--screen");
    pty.select("Connect Four").see("Suggest a move").press(DOWN).press(RIGHT).see("‹ 8 ›");
    pty.select("Suggest a move").see("The columns played").press("4,4").press(ENTER);
    assert_screen!("menu-connect-four", pty.see("► Suggest a move").text());
}

#[test]
fn no_key_loses_a_board_that_is_being_made() {
    let finished = "\r\r\x1b";
    for keys in [ESC, "quit\r", "\x03", finished] {
        let sandbox = Sandbox::new();
        let mut pty = menu_of(&sandbox, "Snakes and Ladders");
        pty.select("Create a board").select("By hand").see("Number of squares").press(ENTER);
        pty.see("Snake (head").press("31 3\r40 2\r").see("Snakes: 31→3, 40→2.").press(keys);
        drop(pty);

        let mut pty = menu_of(&sandbox, "Snakes and Ladders");
        pty.select("Load a board").select("board.draft-1.txt").see("Snakes: 31→3, 40→2.");
    }
}

#[test]
fn a_new_race_says_that_the_previous_one_is_saved() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "snakes play --players Ana,Luis --dice 1,2 --screen");
    pty.see("Space roll").press(" ").see("Ana rolls a 1.").press("n").see("The previous game is");
}

#[test]
fn a_pasted_tab_separates_and_each_pasted_line_is_an_answer() {
    let sandbox = Sandbox::new();
    let mut pty = menu_of(&sandbox, "Snakes and Ladders");
    pty.select("Play").see("Names").press("\x1b[200~Ana María\tLuis\r\x1b[201~");
    pty.see("2 people are playing: Ana María and Luis.");

    let mut pty = menu_of(&sandbox, "Snakes and Ladders");
    pty.select("Create a board").select("By hand").see("Number of squares").press(ENTER);
    pty.see("Snake (head").press("\x1b[200~31\t3\r\n40\t2\r\n\x1b[201~").see("Snakes: 31→3, 40→2.");
}

/// Returns the character that the terminal's cursor is on, which a screen reader reads from.
fn under_cursor(pty: &mut Pty) -> String {
    let screen = pty.screen();
    assert!(!screen.hide_cursor());
    let (row, col) = screen.cursor_position();
    screen.cell(row, col).unwrap().contents().to_owned()
}

#[test]
fn the_cursor_of_the_terminal_is_on_what_is_selected_and_a_game_hides_it() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::run(&sandbox, "--screen");
    assert_eq!(under_cursor(pty.see("► Snakes")), "►");
    assert_eq!(under_cursor(pty.press(DOWN).see("► Minesweeper")), "►");
    pty.press(ENTER).select("More options").select("Generate a map");
    assert_eq!(under_cursor(pty.see("► Yes").press(RIGHT).see("► No")), "►");
    pty.press(ESC).see("► Generate").press("q").select("Start game");
    assert_eq!(under_cursor(pty.see("Player 1_")), "_");
    assert!(pty.press(ENTER).see("q quit").screen().hide_cursor());
}
