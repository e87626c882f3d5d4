//! The odds, against brute force.

use ludoteca::analysis::{Impossible, Odds};
use ludoteca::mines::{Field, Tile};
use ludoteca::{Lang, Localized, Position};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::solver::support::{board, field, hidden, layouts, layouts_of_any_total, plan, showing};

/// Small positions of every shape and density, with few enough hidden cells for brute force.
fn small_positions(seed: u64) -> impl Iterator<Item = Field> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let positions = (0..).map(move |n| {
        let (rows, cols) = (random.random_range(1..6), random.random_range(2..8));
        let board = board(plan(rows, cols, random.random_range(0..rows * cols)), n);
        let share = random.random_range(0.1..0.9);
        showing(&board, |_| random.random_bool(share))
    });
    positions.filter(|field| hidden(field).len() <= 13)
}

fn assert_matches_brute_force(field: &Field) {
    let layouts = layouts(field);
    let odds = match Odds::of(field) {
        Ok(odds) => odds,
        Err(why) => return assert!(layouts.is_empty(), "{why} {field:?}"),
    };
    assert!(odds.is_exact() && !layouts.is_empty(), "{field:?}");
    let mut safe = vec![];
    for at in hidden(field) {
        let mined = layouts.iter().filter(|mines| mines.contains(&at)).count();
        let chance = odds.chance(at).unwrap();
        assert!((chance - mined as f64 / layouts.len() as f64).abs() < 1e-12, "{at} {field:?}");
        assert_eq!(chance == 1.0, mined == layouts.len());
        safe.extend((mined == 0).then_some(at));
    }
    assert_eq!(odds.safe_cells(), safe);
}

#[test]
fn odds_match_brute_force() {
    small_positions(1).take(1500).for_each(|field| assert_matches_brute_force(&field));
}

#[test]
fn another_total_gives_other_odds_or_is_blamed() {
    let mut refused = 0;
    for (n, field) in small_positions(2).take(600).enumerate() {
        let field = Field::new(field.tiles().clone(), n % field.size().area().min(9)).unwrap();
        assert_matches_brute_force(&field);
        if let Err(why) = Odds::of(&field) {
            assert_eq!(why, Impossible::MineCount);
            refused += 1;
        }
    }
    assert!(refused > 100);
}

#[test]
fn a_clue_is_blamed_exactly_where_no_total_would_fit() {
    let mut blamed = 0;
    for (n, field) in small_positions(3).take(1000).enumerate() {
        let mut tiles = field.tiles().clone();
        let at = field.size().positions().nth(n % field.size().area()).unwrap();
        tiles[at] = Tile::Open((n % 5) as u8);
        let field = Field::new(tiles, field.plan().mines()).unwrap();
        assert_matches_brute_force(&field);
        let is_hopeless = layouts_of_any_total(&field).is_empty();
        if let Err(Impossible::Clue(at)) = Odds::of(&field) {
            assert!(is_hopeless && matches!(field.tiles()[at], Tile::Open(_)), "{field:?}");
            blamed += 1;
        } else {
            assert!(!is_hopeless, "{field:?}");
        }
    }
    assert!(blamed > 100);
}

#[test]
fn flags_count_as_hidden_cells() {
    let odds = Odds::of(&field(&["F1XF"], 1)).unwrap();
    let chances: Vec<_> = (0..5).map(|col| odds.chance(Position::new(0, col))).collect();
    assert_eq!(chances, [Some(0.5), None, Some(0.5), Some(0.0), None]);
}

#[test]
fn an_impossible_position_names_its_fault() {
    let clue = Odds::of(&field(&["XXX3X"], 2)).unwrap_err();
    assert_eq!(clue, Impossible::Clue(Position::new(0, 3)));
    assert!(clue.text(Lang::Es).contains("[01:04]") && clue.to_string().contains("[01:04]"));
    assert!(Odds::of(&field(&["X1X"], 2)).unwrap_err().to_string().contains("total of mines"));
}
