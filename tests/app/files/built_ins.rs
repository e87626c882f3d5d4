//! The boards and maps that come with the program.

use ludoteca::files::{BuiltIn, read_board, read_map};
use ludoteca::mines::Reveal;
use ludoteca::snakes::{Finish, Rules, SnakesBoard};
use ludoteca::{Board, Lang, Position};

use crate::files::picture;

#[test]
fn every_board_is_valid_under_all_rules_and_as_long_as_it_says() {
    for built_in in BuiltIn::boards() {
        for finish in [Finish::Reach, Finish::Exact, Finish::Bounce] {
            for sixes in [true, false] {
                let loaded = read_board(&built_in.source(), Rules { finish, sixes }).unwrap();
                assert_eq!(loaded.notices, []);
                assert!(built_in.description(Lang::Es).contains(&loaded.value.goal().to_string()));
            }
        }
    }
}

#[test]
fn the_first_board_is_the_exercises() {
    let first = read_board(&BuiltIn::boards()[0].source(), Rules::default()).unwrap();
    assert_eq!(first.value.plan(), SnakesBoard::exercise().plan());
}

#[test]
fn every_map_has_the_size_and_the_opening_that_it_says() {
    for built_in in BuiltIn::maps() {
        let map = read_map(&built_in.source()).unwrap().value;
        let size = map.size();
        for description in [Lang::Es, Lang::En].map(|lang| built_in.description(lang)) {
            assert!(description.starts_with(&format!("{}×{}", size.rows, size.cols)));
            let named = |at: &Position| description.contains(&at.to_string());
            let first = size.positions().find(named).unwrap();
            assert_eq!(map.activate(first), Some(Reveal::Spread), "{description}");
        }
    }
}

#[test]
fn the_exercises_map_has_the_numbers_of_its_example() {
    let map = picture(&read_map(&BuiltIn::map("exercise").unwrap().source()).unwrap().value);
    for (row, shown) in map.split('/').skip(1).zip(["321", "21OO", "2OOO", "3121"]) {
        assert!(row.ends_with(shown), "{row}");
    }
}

#[test]
fn a_name_works_in_either_language_however_it_is_spelt() {
    for name in ["classic", "clasico", "CLÁSICO", "Cla\u{301}sico.TXT", "classic.txt"] {
        assert_eq!(BuiltIn::board(name).map(BuiltIn::name), Some("classic"));
    }
    assert_eq!(BuiltIn::map("Corazón").unwrap().name_in(Lang::En), "heart");
    assert!(BuiltIn::board("heart").is_none());
}
