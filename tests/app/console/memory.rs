//! What the menus remember on a terminal, and never in a pipe.

use crate::common::Sandbox;
use crate::console::pty::{Pty, shell};

const REMEMBERED: &str = include_str!("../../fixtures/store/settings-v1-remembered.json");

/// Opens the menu of `game`, with `folder` as the current folder.
fn menu_in(sandbox: &Sandbox, folder: &str, game: &str) -> Pty {
    let script = format!(
        "export LUDOTECA_HOME=\"$PWD/data\"; mkdir -p {folder}; cd {folder}; exec \"$L\" --no-screen"
    );
    let mut pty = Pty::start(shell(sandbox, &script));
    pty.choose(game);
    pty
}

fn snakes_menu(sandbox: &Sandbox) -> Pty {
    menu_in(sandbox, ".", "Snakes and Ladders")
}

#[test]
fn the_players_are_understood_and_offered_in_the_next_run() {
    let sandbox = Sandbox::new();
    let mut pty = snakes_menu(&sandbox);
    pty.choose("1. Play").see("[Player 1, Player 2]").press("Mamá, Sofía y Mateo\n");
    pty.see("3 people are playing: Mamá, Sofía and Mateo.").see("Computer players").press("1\n");
    pty.see("How to finish").press("\n").see("M = Mamá").see("S = Sofía").see("T = Mateo");

    let mut pty = snakes_menu(&sandbox);
    pty.choose("1. Play").see("[Mamá, Sofía, Mateo]").press("Ana Luis Eva\n");
    pty.see("One person is playing: Ana Luis Eva.").see("Computer players [1]");
}

#[test]
fn the_finish_is_asked_for_once_and_holds_in_the_next_run() {
    let sandbox = Sandbox::new();
    let mut pty = snakes_menu(&sandbox);
    pty.choose("Options").choose("Finish:").choose("exact number").see("Finish: the exact");
    pty.press("0\n").choose("1. Play").see("Names").press("\n\n").see("Press Enter to roll");

    let mut pty = snakes_menu(&sandbox);
    pty.choose("1. Play").see("Names").press("\n\n").see("Press Enter to roll");
    pty.press("\n").see("Player 1 rolls");
    assert!(sandbox.read("data/games/snakes-1.txt").contains("finish exact"));
}

#[test]
fn a_saved_board_is_kept_for_the_next_run_and_listed_from_any_folder() {
    let sandbox = Sandbox::new();
    let mut pty = menu_in(&sandbox, "here", "Snakes and Ladders");
    pty.choose("Create a board").choose("By hand").see("Number of squares").press("12\n");
    pty.see("Snakes: none.").see("Snake (head").press("11 2\n").see("11$").see("Snakes: 11→2.");
    pty.press("\n\n\ndragon\n").see("Saved to").see("Play it now?");

    let mut pty = menu_in(&sandbox, "there", "Snakes and Ladders");
    pty.see("dragon.txt").choose("Load a board").choose("Recent: dragon.txt").see("Snakes: 11→2.");
}

#[test]
fn a_last_board_that_is_damaged_is_reported_and_play_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", "nonsense");
    let path = sandbox.path("board.txt");
    sandbox.write("data/settings.json", REMEMBERED.replace("kids", path.to_str().unwrap()));
    let mut pty = snakes_menu(&sandbox);
    pty.choose("1. Play").see("The last board could not be opened").see("[Mamá, Sofía]");
    pty.press("\n\n\n").see("goal: 64");
}

#[test]
fn damaged_settings_do_not_stop_play() {
    let wrong_values = REMEMBERED.replace("Mamá, Sofía", "Ana, ANA").replace("\"1\"", "\"many\"");
    for settings in ["{ broken", &wrong_values] {
        let sandbox = Sandbox::new();
        sandbox.write("data/settings.json", settings);
        let mut pty = snakes_menu(&sandbox);
        pty.choose("1. Play").see("[Player 1, Player 2]").press("\n\n\n").see("roll the die");
    }
}

#[test]
fn a_pipe_neither_recalls_nor_remembers_but_understands_the_same_answers() {
    let sandbox = Sandbox::new();
    sandbox.write("data/settings.json", REMEMBERED);
    let shown = sandbox.run("", "1\n1\nAna, Luis y Eva\n\n\n").stdout;
    for expected in
        ["[Player 1, Player 2]", "Computer players [0]", "Ana, Luis and Eva.", "goal: 64"]
    {
        assert!(shown.contains(expected), "no {expected:?} in:\n{shown}");
    }
    assert_eq!(sandbox.read("data/settings.json"), REMEMBERED);

    snakes_menu(&sandbox).choose("1. Play").see("[Mamá, Sofía]").press("\n\n\n").see("goal: 24");
}

#[test]
fn minesweeper_asks_for_a_name_once_and_only_in_the_menu() {
    let sandbox = Sandbox::new();
    Pty::run(&sandbox, "mines play").see("Cell [row:column]:");
    let mut pty = menu_in(&sandbox, ".", "Minesweeper");
    pty.choose("Start game")
        .see("Your name [Player 1]:")
        .press("Sofía\n")
        .see("Cell [row:column]:");

    let mut pty = menu_in(&sandbox, ".", "Minesweeper");
    pty.see("Your name: Sofía").choose("Start game").see("Cell [row:column]:");
}

#[test]
fn a_last_board_that_is_no_ordinary_file_is_not_read() {
    let sandbox = Sandbox::new();
    sandbox.write("data/settings.json", REMEMBERED.replace("kids", "/dev/stdin"));
    snakes_menu(&sandbox).choose("1. Play").see("[Mamá, Sofía]");
}
