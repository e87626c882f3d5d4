//! What a game from another crate gets on the command line, by default and with parts of its own.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use insta::assert_snapshot;
use ludoteca::console::App;
use ludoteca::{GameMenu, Lang};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::examples::transcript;
use crate::programs::connect_four::launcher::ConnectFourLauncher;
use crate::programs::tic_tac_toe::TicTacToe;

/// Runs a program called `arcade`. Typed lines are parted by `/`, and `@` stands for `folder`.
#[track_caller]
pub fn run_program(
    menu: fn(App) -> GameMenu<App>,
    folder: &Path,
    args: &str,
    typed: &str,
    status: u8,
) -> String {
    let args = ["bin/arcade"].into_iter().chain(args.split_whitespace());
    let args = args.map(|arg| OsString::from(arg.replace('@', folder.to_str().unwrap())));
    let mut ended = None;
    let shown = transcript(Lang::En, folder, &typed.replace('/', "\n"), |app| {
        ended = Some(menu(app.with_time(std::time::Duration::default)).run_with(args))
    });
    assert_eq!(ended, Some(ExitCode::from(status)), "{shown}");
    shown
}

#[track_caller]
fn arcade(folder: &Path, args: &str, typed: &str, status: u8) -> String {
    let menu =
        |app| GameMenu::standard(app).register_with(ConnectFourLauncher).register::<TicTacToe>();
    run_program(menu, folder, args, typed, status)
}

pub fn json_lines(shown: &str) -> Vec<Value> {
    shown.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

#[test]
fn its_help_names_the_program_and_lists_the_games_and_their_options() {
    let folder = tempdir().unwrap();
    let commands = ["--help", "connect-four --help", "connect-four play --help --lang es"];
    assert_snapshot!(
        "arcade_help",
        commands.map(|args| arcade(folder.path(), args, "", 0)).join("\n")
    );
}

#[test]
fn its_menu_has_its_option_and_its_own_entry() {
    let typed = "3/2/3/5/1/Ana,Luis/6/1/2/1/2/1/2/1/n/5/9/1,2,1,2,1/0/0";
    assert_snapshot!("connect_four_menu", arcade(tempdir().unwrap().path(), "", typed, 0));
}

#[test]
fn an_option_is_recorded_resumed_and_replayed_and_the_win_is_ranked_under_the_id() {
    let folder = tempdir().unwrap();
    let run = |args, typed| json_lines(&arcade(folder.path(), args, typed, 0));
    let begun = run(
        "connect-four play --players Ana,Luis --columns 9 --json --record @/game.txt",
        "9/10/1/9",
    );
    let first = json!({ "player": "Ana", "row": 6, "column": 9, "winner": null, "drawn": false });
    assert_eq!(begun[..2], [first, json!({ "error": "Type a column from 1 to 9." })]);
    assert!(fs::read_to_string(folder.path().join("game.txt")).unwrap().contains("\ncolumns 9\n"));

    assert_eq!(run("resume @/game.txt --json", "1/9/1/9")[3]["winner"], "Ana");
    assert_eq!(run("replay @/game.txt --json", "").len(), 7);
    assert_eq!(run("scores --json", "")[0]["connect-four"], json!([{ "name": "Ana", "wins": 1 }]));
}

#[test]
fn an_option_out_of_range_is_refused_as_a_flag_and_in_a_record() {
    let folder = tempdir().unwrap();
    assert!(arcade(folder.path(), "connect-four play --columns 3", "", 2).contains("from 4 to 20"));
    let record =
        "ludoteca record 1\ngame connect-four\nseed 1\nplayer A\nplayer B\ncolumns 0\nmoves\n";
    fs::write(folder.path().join("game.txt"), record).unwrap();
    assert!(arcade(folder.path(), "resume @/game.txt", "", 1).contains("'columns 0'"));
}

#[test]
fn a_command_of_its_own_answers_people_and_programs() {
    let folder = tempdir().unwrap();
    assert_eq!(arcade(folder.path(), "connect-four suggest 1,2,1,2,1", "", 0), "Try column 1.\n");
    assert_eq!(arcade(folder.path(), "connect-four suggest --json", "", 0), "{\"column\":4}\n");
    assert!(arcade(folder.path(), "connect-four suggest 8", "", 2).contains("from 1 to 7"));
}

#[test]
fn a_game_with_nothing_of_its_own_has_play_json_and_advice_that_names_the_program() {
    let folder = tempdir().unwrap();
    let left = arcade(folder.path(), "tictactoe play --players Ana,Luis --screen", "1/4/2/quit", 0);
    assert!(left.contains("no full screen") && left.contains("'arcade resume'"), "{left}");

    let lines = json_lines(&arcade(folder.path(), "resume --json", "9/undo/5/3", 0));
    assert_eq!(lines[1], json!({ "undo": 1, "turn": "Luis" }));
    assert_eq!(
        lines[3],
        json!({ "narration": "Ana marks square 3.", "state": "won", "winner": "Ana" })
    );
}
