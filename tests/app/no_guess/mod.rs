//! Maps that need no guess, checked by a solver of the tests' own.

mod difficulty;
mod referee;

use ludoteca::analysis::{Difficulty, Hint, no_guess_map};
use ludoteca::files::write_map;
use ludoteca::mines::{Level, MapPlan, MineBoard, Minesweeper, Move, Start};
use ludoteca::{Board, Game, Matrix, Position, Seed, Size, Status};

use crate::no_guess::referee::is_cleared_by_logic;

const CENTRE: Position = Position::new(7, 14);

fn plan(rows: usize, cols: usize, mines: usize) -> MapPlan {
    MapPlan::new(Size::new(rows, cols), mines).unwrap()
}

/// The map for `seed`, which must exist and keep every promise.
#[track_caller]
fn checked_map(plan: MapPlan, first: Position, seed: u64) -> MineBoard {
    let case = format!("{plan:?} from {first} with seed {seed}");
    let map = no_guess_map(plan, first, Seed(seed)).unwrap_or_else(|| panic!("no map: {case}"));
    assert_eq!(map.plan(), plan);
    assert!(Start::Opening.keeps_clear(plan, first).iter().all(|&at| !map.explodes(at)), "{case}");
    assert!(is_cleared_by_logic(&map, first), "{case}\n{}", write_map(&map));
    map
}

#[test]
fn the_referee_fails_most_ordinary_expert_maps() {
    let ordinary =
        |seed| MineBoard::random(Level::Expert.plan(), Start::Opening, CENTRE, Seed(seed));
    let cleared = (0..40).filter(|&seed| is_cleared_by_logic(&ordinary(seed), CENTRE)).count();
    assert!((1..12).contains(&cleared), "{cleared}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn expert_maps_stay_real_puzzles() {
    for (mines, least) in [(99, 160), (130, 190), (170, 195)] {
        let map = |seed| checked_map(plan(16, 30, mines), CENTRE, seed);
        let mean = (0..30).map(|seed| Difficulty::of(&map(seed)).bbbv).sum::<usize>() / 30;
        assert!(mean >= least, "a mean 3BV of {mean} with {mines} mines");
    }
}

#[test]
fn the_first_opening_may_be_anywhere() {
    for (first, seed) in Size::new(9, 9).positions().zip(0..) {
        checked_map(Level::Beginner.plan(), first, seed);
    }
    for (row, col) in [(0, 0), (0, 29), (15, 0), (15, 29), (0, 14), (7, 0), (1, 1)] {
        for seed in 0..4 {
            checked_map(plan(16, 30, 170), Position::new(row, col), seed);
        }
    }
}

#[test]
fn large_and_narrow_maps_are_found_at_expert_density() {
    for (rows, cols, mines) in
        [(100, 100, 2062), (1, 100, 21), (100, 1, 21), (2, 100, 42), (100, 3, 62)]
    {
        for first in [Position::new(0, 0), Position::new(rows / 2, cols / 2)] {
            checked_map(plan(rows, cols, mines), first, 1);
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_tiny_map_is_found_whenever_one_exists() {
    for size in
        [(1, 1), (1, 2), (1, 7), (2, 2), (2, 4), (3, 3), (3, 4)].map(|(r, c)| Size::new(r, c))
    {
        for first in
            size.positions().filter(|at| at.row <= size.rows / 2 && at.col <= size.cols / 2)
        {
            for mines in 0..size.area() {
                let plan = plan(size.rows, size.cols, mines);
                let clear = Start::Opening.keeps_clear(plan, first);
                let works = |bits: u32| {
                    let is_mine =
                        Matrix::from_fn(size, |at| bits >> (at.row * size.cols + at.col) & 1 == 1);
                    clear.iter().all(|&at| !is_mine[at])
                        && is_cleared_by_logic(&MineBoard::from_mines(&is_mine).unwrap(), first)
                };
                let mut layouts =
                    (0..1u32 << size.area()).filter(|bits| bits.count_ones() as usize == mines);
                if layouts.any(works) {
                    checked_map(plan, first, 1);
                } else {
                    assert!(no_guess_map(plan, first, Seed(1)).is_none(), "{plan:?} from {first}");
                }
            }
        }
    }
}

#[test]
fn no_map_is_passed_off_where_there_is_none() {
    // The two cells of a column have the same neighbours, so nothing can tell them apart.
    assert!(no_guess_map(plan(2, 10, 3), Position::new(0, 0), Seed(1)).is_none());
    assert!(no_guess_map(Level::Beginner.plan(), Position::new(9, 0), Seed(1)).is_none());
}

#[test]
fn the_seed_alone_decides_the_map() {
    let map = |seed| write_map(&checked_map(Level::Expert.plan(), CENTRE, seed));
    assert_eq!(map(1), map(1));
    assert_ne!(map(1), map(2));
}

#[test]
fn mines_are_not_swept_into_a_heap() {
    // Opened on the left, the right third is the last to be worked out.
    let maps = (0..20).map(|seed| checked_map(plan(16, 30, 150), Position::new(7, 0), seed));
    let on_the_right = |map: MineBoard| {
        map.size().positions().filter(|&at| at.col >= 20 && map.explodes(at)).count()
    };
    let mean = maps.map(on_the_right).sum::<usize>() / 20;
    assert!((45..=58).contains(&mean), "{mean} of 150");
}

#[test]
fn hints_alone_finish_a_map() {
    for mines in [99, 170] {
        let mut game = Minesweeper::on(checked_map(plan(16, 30, mines), CENTRE, 1));
        game.apply(&Move::Open(CENTRE)).unwrap();
        while !game.status().is_over() {
            let hint = Hint::of(game.view()).unwrap();
            assert_eq!(hint.risk(), 0.0);
            game.apply(&Move::Open(hint.cell().unwrap())).unwrap();
        }
        assert_eq!(game.status(), Status::Won(0));
    }
}
