//! In Java: `Pruebas`.
//!
//! `cargo test` stands for that class's `main`, and `assert_eq!` for its `comprobar`.

use std::collections::HashSet;

use crate::board::Board;
use crate::game::Game;
use crate::generator::Generator;
use crate::map_file;
use crate::minesweeper::Minesweeper;
use crate::person::Person;
use crate::position::Position;

/// Returns a game in which these cells have been opened.
fn game_after(cells: &[&str]) -> Minesweeper {
    let matrix = map_file::parse(&["1 1 O", "M 1 O", "1 1 O"].map(String::from)).unwrap();
    let mut game = Minesweeper::new(matrix, Box::new(Person::new("Ana")));
    for cell in cells {
        game.open(Position::parse(cell, 3, 3).unwrap());
    }
    game
}

/// Returns what the player sees, with a text for each row.
fn view(game: &Minesweeper) -> Vec<String> {
    let mut rows = Vec::new();
    for row in 0..game.board().rows() {
        rows.push(game.board().labels(row).join(""));
    }
    rows
}

#[test]
fn generate_map_lays_the_mines_asked_for() {
    for asked in 1..20 {
        let generator = Generator::new(asked);
        let mut matrix = generator.create_matrix(4, 5).unwrap();
        generator.generate_map(&mut matrix);
        let mut mines = 0;
        for row in &matrix {
            for cell in row {
                if cell.symbol() == 'M' {
                    mines += 1;
                }
            }
        }
        assert_eq!(mines, asked);
    }
}

#[test]
fn each_number_counts_its_neighbouring_mines() {
    let mut matrix = Generator::new(2).create_matrix(2, 4).unwrap();
    Generator::fill(&mut matrix, &HashSet::from([Position::new(0, 0), Position::new(1, 1)]));
    assert_eq!(map_file::format_row(&matrix[0]), "M 2 1 O");
    assert_eq!(map_file::format_row(&matrix[1]), "2 M 1 O");
}

#[test]
fn coordinates_count_from_one() {
    assert_eq!(Position::parse("[03:09]", 9, 9), Some(Position::new(2, 8)));
    assert_eq!(Position::parse("[00:09]", 9, 9), None);
    assert_eq!(Position::parse("[03:10]", 9, 9), None);
}

#[test]
fn a_number_opens_alone() {
    assert_eq!(view(&game_after(&["[01:02]"])), ["X1X", "XXX", "XXX"]);
}

#[test]
fn an_o_opens_its_whole_region() {
    assert_eq!(view(&game_after(&["[01:03]"])), ["X1O", "X1O", "X1O"]);
}

#[test]
fn a_mine_loses() {
    let game = game_after(&["[02:01]"]);
    assert!(game.is_over());
    assert!(game.is_lost());
}

#[test]
fn the_game_is_won_when_only_mines_are_hidden() {
    let mut game = game_after(&["[01:03]", "[01:01]"]);
    assert!(!game.is_over());
    game.open(Position::new(2, 0));
    assert!(game.is_over());
    assert!(!game.is_lost());
}
