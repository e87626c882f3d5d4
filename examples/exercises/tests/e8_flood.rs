//! The check for `e8_flood.rs`.

#[cfg_attr(not(feature = "solutions"), path = "../e8_flood.rs")]
#[cfg_attr(feature = "solutions", path = "../../solutions/e8_flood.rs")]
mod answer;

use std::collections::BTreeSet;

use answer::opened_by;
use ludoteca::mines::{Level, MineBoard, Minesweeper, Move, Start, Tile};
use ludoteca::{Game, Matrix, Position, Seed, Size};

const CORNER: Position = Position::new(0, 0);

fn with_one_mine(size: Size, mine: Position) -> MineBoard {
    MineBoard::from_mines(&Matrix::from_fn(size, |at| at == mine)).unwrap()
}

#[test]
fn a_number_opens_alone() {
    let (board, number) = (with_one_mine(Size::new(3, 4), CORNER), Position::new(1, 1));
    assert_eq!(opened_by(&board, number), BTreeSet::from([number]));
}

#[test]
fn a_mine_or_a_position_off_the_board_opens_nothing() {
    let board = with_one_mine(Size::new(3, 4), CORNER);
    assert!(opened_by(&board, CORNER).is_empty());
    assert!(opened_by(&board, Position::new(3, 0)).is_empty());
}

#[test]
fn it_opens_what_the_real_game_opens() {
    let (plan, first) = (Level::Beginner.plan(), Position::new(4, 4));
    for seed in 0..50 {
        let board = MineBoard::random(plan, Start::Opening, first, Seed(seed));
        let mut game = Minesweeper::on(board.clone());
        game.apply(&Move::Open(first)).unwrap();
        let open = plan.size().positions().filter(|&at| game.view().tiles()[at] != Tile::Hidden);
        assert_eq!(opened_by(&board, first), open.collect(), "seed {seed}");
    }
}

#[test]
fn a_large_region_does_not_overflow_the_stack() {
    let size = Size::new(250, 250);
    assert_eq!(opened_by(&with_one_mine(size, CORNER), size.centre()).len(), size.area() - 1);
}
