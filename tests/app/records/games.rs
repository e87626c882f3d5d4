//! The contract, run against every game.

use std::path::Path;

use ludoteca::console::App;
use ludoteca::mines::Minesweeper;
use ludoteca::snakes::{CustomSnakes, Snakes};
use ludoteca::variant::{MinesVariant, SnakesVariant, read_mines, read_snakes};
use ludoteca::{GameMenu, Session};
use proptest::prelude::*;
use proptest::sample::select;

use crate::programs::{connect_four, goose, hex_mines, treasure_hunt, trivia};
use crate::records::contract::{self, Subject};

impl Subject for Snakes {
    type Game = Self;

    fn head() -> impl Strategy<Value = String> {
        let players = select(vec![
            "player Ana\nplayer Luis",
            "player Ana\ncomputer Bot",
            "computer Bot\nplayer Ana\ncomputer Tob",
        ]);
        let dice = select(vec!["fair".to_owned(), "ask".to_owned(), "6,6,6,1,6,2,".repeat(30)]);
        (players, select(vec!["reach", "exact", "bounce"]), any::<bool>(), dice).prop_map(|(players, finish, sixes, dice)| {
            format!("{players}\nfinish {finish}\nsixes {sixes}\ndice {dice}\nboard 1-30\nsnakes 27-4 17-9\nladders 3-11 9-14")
        })
    }

    fn typed() -> impl Strategy<Value = String> {
        prop_oneof!["", "[1-6]"]
    }
}

impl Subject for Minesweeper {
    type Game = Self;

    fn head() -> impl Strategy<Value = String> {
        let maps = vec![
            "size 5x5\nmines 4\nstart opening",
            "size 4x6\nmines 2\nstart safe",
            "map *..../...../...*./.....",
        ];
        select(maps).prop_map(|map| format!("player Ana\n{map}"))
    }

    fn typed() -> impl Strategy<Value = String> {
        prop_oneof![5 => "[1-5] [1-5]", 3 => "f [1-5] [1-5]", 1 => "hint|odds"]
    }
}

impl Subject for crate::programs::tic_tac_toe::TicTacToe {
    type Game = Self;

    fn head() -> impl Strategy<Value = String> {
        let players =
            vec!["player Ana\nplayer Luis", "player Ana\ncomputer Bot", "computer Bot\nplayer Ana"];
        select(players).prop_map(str::to_owned)
    }

    fn typed() -> impl Strategy<Value = String> {
        "[0-9]"
    }
}

impl Subject for connect_four::rules::ConnectFour {
    type Game = Self;

    fn head() -> impl Strategy<Value = String> {
        (crate::programs::tic_tac_toe::TicTacToe::head(), 4..=9)
            .prop_map(|(players, columns)| format!("{players}\ncolumns {columns}"))
    }

    fn typed() -> impl Strategy<Value = String> {
        "[0-6]"
    }
}

impl Subject for goose::GooseGame {
    type Game = CustomSnakes;
    const ID: &str = <Self as SnakesVariant>::ID;

    fn register(menu: GameMenu<App>) -> GameMenu<App> {
        menu.register_snakes::<Self>()
    }

    fn read(path: &Path) -> Session<CustomSnakes> {
        read_snakes::<Self>(path).unwrap()
    }

    fn head() -> impl Strategy<Value = String> {
        let cells = "grid 5x6\ncells 2=inn 4=well 5=goose 6=bridge-to-12 7=prison 8=well 13=death";
        Snakes::head().prop_map(move |head| format!("{head}\n{cells}"))
    }

    fn typed() -> impl Strategy<Value = String> {
        Snakes::typed()
    }
}

impl Subject for treasure_hunt::TreasureHunt {
    type Game = Minesweeper;
    const ID: &str = <Self as MinesVariant>::ID;

    fn register(menu: GameMenu<App>) -> GameMenu<App> {
        menu.register_mines::<Self>()
    }

    fn read(path: &Path) -> Session<Minesweeper> {
        read_mines::<Self>(path).unwrap()
    }

    fn head() -> impl Strategy<Value = String> {
        let given =
            "player Ana\nmap *.*../...../.*.*./.....+2:2=extra-life+2:4=extra-life+4:1=treasure";
        prop_oneof![Minesweeper::head(), Just(given.to_owned())]
    }

    fn typed() -> impl Strategy<Value = String> {
        Minesweeper::typed()
    }
}

impl Subject for trivia::Trivia {
    type Game = CustomSnakes;
    const ID: &str = <Self as SnakesVariant>::ID;

    fn register(menu: GameMenu<App>) -> GameMenu<App> {
        menu.register_snakes::<Self>()
    }

    fn read(path: &Path) -> Session<CustomSnakes> {
        read_snakes::<Self>(path).unwrap()
    }

    fn head() -> impl Strategy<Value = String> {
        let cells =
            "cells 4=quiz 5=quiz 6=quiz 7=quiz 8=quiz 10=quiz 12=den 14=quiz 18=quiz 20=quiz";
        Snakes::head().prop_map(move |head| format!("{head}\n{cells}"))
    }

    fn typed() -> impl Strategy<Value = String> {
        prop_oneof!["", "[1-4]"]
    }
}

impl Subject for hex_mines::HexMines {
    type Game = Minesweeper;
    const ID: &str = <Self as MinesVariant>::ID;

    fn register(menu: GameMenu<App>) -> GameMenu<App> {
        menu.register_mines::<Self>()
    }

    fn read(path: &Path) -> Session<Minesweeper> {
        read_mines::<Self>(path).unwrap()
    }

    fn head() -> impl Strategy<Value = String> {
        let given = "player Ana\nmap *.*../...../.*.*./.....+2:2=radar+2:4=radar+4:2=radar";
        prop_oneof![Minesweeper::head(), Just(given.to_owned())]
    }

    fn typed() -> impl Strategy<Value = String> {
        Minesweeper::typed()
    }
}

const FEW_GAMES: u32 = 5;
const MANY_GAMES: u32 = 40;

macro_rules! keeps_the_contract {
    ($($module:ident: $game:ty),*) => {$(
        mod $module {
            use super::*;

            #[test]
            fn replay_equals_play() {
                contract::replay_equals_play::<$game>(FEW_GAMES);
            }

            #[test]
            fn resuming_at_any_move_equals_not_stopping() {
                contract::resuming_at_any_move_equals_not_stopping::<$game>(FEW_GAMES);
            }

            #[test]
            fn a_move_then_undo_changes_nothing() {
                contract::a_move_then_undo_changes_nothing::<$game>(FEW_GAMES);
            }

            #[test]
            fn a_refused_move_changes_nothing() {
                contract::a_refused_move_changes_nothing::<$game>(FEW_GAMES);
            }

            #[test]
            #[ignore = "slow: .ci/run runs it"]
            fn the_whole_contract_holds_in_many_games() {
                contract::replay_equals_play::<$game>(MANY_GAMES);
                contract::resuming_at_any_move_equals_not_stopping::<$game>(MANY_GAMES);
                contract::a_move_then_undo_changes_nothing::<$game>(MANY_GAMES);
                contract::a_refused_move_changes_nothing::<$game>(MANY_GAMES);
            }
        }
    )*};
}

keeps_the_contract!(
    snakes: Snakes,
    mines: Minesweeper,
    tic_tac_toe: crate::programs::tic_tac_toe::TicTacToe,
    four_in_a_line: connect_four::rules::ConnectFour,
    oca: goose::GooseGame,
    treasures: treasure_hunt::TreasureHunt,
    questions: trivia::Trivia,
    hexagons: hex_mines::HexMines
);
