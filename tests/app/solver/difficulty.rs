//! A map's 3BV and openings.

use ludoteca::analysis::Difficulty;
use ludoteca::mines::{Action, MapPlan, MineBoard, Minesweeper, Start, Tile};
use ludoteca::{Board, Game, Matrix, Position, Seed, Size, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Returns the map that has a mine at each `M`.
fn map(rows: &[&str]) -> MineBoard {
    let size = Size::new(rows.len(), rows[0].len());
    let is_mine = Matrix::from_fn(size, |at| rows[at.row].as_bytes()[at.col] == b'M');
    MineBoard::from_mines(&is_mine).unwrap()
}

#[test]
fn each_opening_and_each_number_outside_them_takes_a_move() {
    assert_eq!(Difficulty::of(&map(&["..M.M.."])), Difficulty { bbbv: 3, openings: 2 });
    assert_eq!(Difficulty::of(&map(&["M.", ".."])), Difficulty { bbbv: 3, openings: 0 });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_largest_map_is_measured_without_overflowing_the_stack() {
    let board = MineBoard::from_mines(&Matrix::filled(Size::new(1000, 1000), false)).unwrap();
    assert_eq!(Difficulty::of(&board), Difficulty { bbbv: 1, openings: 1 });
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_3bv_is_the_moves_of_a_player_who_sees_the_map(mines in 0..40usize, seed: u64) {
        let plan = MapPlan::new(Size::new(8, 11), mines).unwrap();
        let board = MineBoard::random(plan, Start::Any, Position::new(0, 0), Seed(seed));
        let mut safe: Vec<_> = plan.size().positions().filter(|&at| !board.explodes(at)).collect();
        safe.sort_by_key(|&at| board.symbol(at) != Some('O'));

        let (mut game, mut moves) = (Minesweeper::on(board.clone()), 0);
        for at in safe {
            if game.view().tiles()[at] == Tile::Hidden {
                game.apply(&game.fix_chance(Action::Open(at)).unwrap()).unwrap();
                moves += 1;
            }
        }
        prop_assert_eq!((game.status(), Difficulty::of(&board).bbbv), (Status::Won(0), moves));
    }
}
