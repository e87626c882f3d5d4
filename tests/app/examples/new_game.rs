//! What a game from another crate gets by being registered.

use std::path::Path;

use insta::assert_snapshot;
use ludoteca::{GameMenu, Lang};
use tempfile::tempdir;

use crate::examples::transcript;
use crate::programs::tic_tac_toe::TicTacToe;

/// Runs the example's menu. Answers are parted by `/`.
fn menu(lang: Lang, data_folder: &Path, answers: &str) -> String {
    transcript(lang, data_folder, &format!("{}\n", answers.replace('/', "\n")), |app| {
        GameMenu::standard(app).register::<TicTacToe>().run()
    })
}

fn ranking(data_folder: &Path) -> String {
    transcript(Lang::En, data_folder, "", |mut app| app.show_ranking::<TicTacToe>().unwrap())
}

#[test]
fn it_gets_a_menu_with_play_its_rules_and_its_top_three() {
    for (name, lang) in [("tic_tac_toe_en", Lang::En), ("tic_tac_toe_es", Lang::Es)] {
        // Against the computer: two mistakes, then a fork. Afterwards, the rules and the ranking.
        let answers = "3/1/Ana/1/10/5/9/7/8/n/2/3/0/0";
        assert_snapshot!(name, menu(lang, tempdir().unwrap().path(), answers));
    }
}

#[test]
fn undo_takes_back_the_computers_answer_too() {
    let shown = menu(Lang::En, tempdir().unwrap().path(), "3/1/Ana/1/undo/5");
    let (before, after) = shown.split_once("undo\n").unwrap();
    assert!(before.contains("Bot 1 marks square 5."), "{shown}");
    assert!(after.contains(" 1 | 2 | 3\n---+---+---\n 4 | 5 | 6"), "{shown}");
    assert!(after.contains("Ana marks square 5."), "{shown}");
}

#[test]
fn a_win_is_ranked_but_not_after_an_undo_nor_for_a_draw() {
    let folder = tempdir().unwrap();
    let helped = menu(Lang::En, folder.path(), "3/1/Ana,Luis/9/undo/1/4/2/5/3");
    assert!(helped.contains("Ana wins"), "{helped}");
    let drawn = menu(Lang::En, folder.path(), "3/1/Ana,Luis/1/2/3/5/4/6/8/7/9");
    assert!(drawn.contains("a draw"), "{drawn}");
    assert!(!ranking(folder.path()).contains("Ana"));

    menu(Lang::En, folder.path(), "3/1/Ana,Luis/1/4/2/5/3");
    assert!(ranking(folder.path()).contains("1st  Ana  1 "));
}

#[test]
fn a_game_left_halfway_is_resumed_and_then_replayed_from_the_main_menu() {
    let folder = tempdir().unwrap();
    menu(Lang::En, folder.path(), "3/1/Ana,Luis/1/4/2/quit");
    let resumed = menu(Lang::En, folder.path(), "4/1/5/3/5/1/////");
    // How long ago the game was played depends on the machine.
    let resumed =
        crate::common::mask(&resumed, &[(r"(?m)^(1\. Tic-tac-toe.*), [^,]* \(", "$1, [age] (")]);
    assert_snapshot!("tic_tac_toe_resumed_and_replayed", resumed);
    assert!(ranking(folder.path()).contains("1st  Ana  1 "));
}
