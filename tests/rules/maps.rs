//! `generate_map`, and what makes a Minesweeper map valid.

use ludoteca::mines::{Level, MapError, MapPlan, MineBoard, Start, blank_map};
use ludoteca::{Board, NumberCell, Position, Seed, Size, generate_map};
use proptest::prelude::*;

use crate::support::{at, map, seeded, symbols};

fn generated(size: Size, mines: usize, keep_clear: &[Position], seed: u64) -> Vec<String> {
    let mut matrix = blank_map(size);
    generate_map(&mut matrix, mines, keep_clear, Seed(seed));
    symbols(&matrix)
}

#[test]
fn generate_map_writes_m_for_a_mine_o_for_none_and_the_count_between() {
    assert_eq!(generated(Size::new(1, 3), 1, &[at(1, 2), at(1, 3)], 0), ["M1O"]);
    assert_eq!(generated(Size::new(3, 1), 1, &[at(1, 1), at(2, 1)], 0), ["O", "1", "M"]);
}

#[test]
fn generate_map_can_make_every_cell_but_one_a_mine() {
    assert_eq!(generated(Size::new(3, 3), 8, &[at(2, 2)], 0), ["MMM", "M8M", "MMM"]);
}

#[test]
fn generate_map_leaves_out_the_mines_that_do_not_fit() {
    assert_eq!(generated(Size::new(1, 3), usize::MAX, &[at(1, 2)], 0), ["M2M"]);
}

#[test]
fn generate_map_replaces_whatever_the_matrix_held() {
    let mut matrix = map(&["MM."]).cells().clone();
    generate_map(&mut matrix, 0, &[], Seed(0));
    assert_eq!(symbols(&matrix), ["OOO"]);
}

#[test]
fn the_levels_are_the_classic_ones() {
    let plans = Level::ALL.map(|level| (level.plan().size(), level.plan().mines()));
    assert_eq!(plans, [(Size::new(9, 9), 10), (Size::new(16, 16), 40), (Size::new(16, 30), 99)]);
    assert_eq!(MapPlan::new(Size::new(16, 30), 99).unwrap().level(), Some(Level::Expert));
    assert_eq!(MapPlan::new(Size::new(9, 9), 11).unwrap().level(), None);
}

#[test]
fn a_side_is_from_1_to_1000() {
    assert!(MapPlan::new(Size::new(1, 1000), 0).is_ok());
    for size in [Size::new(0, 5), Size::new(5, 0), Size::new(1001, 5), Size::new(5, usize::MAX)] {
        assert_eq!(MapPlan::new(size, 1), Err(MapError::Size(size)));
    }
}

#[test]
fn a_map_needs_a_safe_cell() {
    let size = Size::new(2, 2);
    assert!(MapPlan::new(size, 3).is_ok());
    assert_eq!(MapPlan::new(size, 4), Err(MapError::TooManyMines(4, size)));
}

#[test]
fn a_number_must_agree_with_the_mines_around_it() {
    let mut matrix = map(&["M.."]).cells().clone();
    matrix[at(1, 2)] = Box::new(NumberCell(2));
    assert_eq!(MineBoard::new(&matrix).unwrap_err(), MapError::WrongNumber(at(1, 2), 1));
}

#[test]
fn the_start_rule_says_which_cells_stay_clear() {
    let clear = |start: Start, mines| {
        start.keeps_clear(MapPlan::new(Size::new(4, 4), mines).unwrap(), at(2, 2)).len()
    };
    assert_eq!([Start::default(), Start::Safe, Start::Any].map(|start| clear(start, 7)), [9, 1, 0]);
    assert_eq!(clear(Start::Opening, 8), 1);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_generated_map_has_its_mines_and_the_right_counts(
        (rows, cols) in (1..14usize, 1..14usize),
        (mines, clear) in any::<(prop::sample::Index, prop::sample::Index)>(),
        seed: u64,
    ) {
        let size = Size::new(rows, cols);
        let (mines, clear) = (mines.index(size.area()), clear.index(size.area()));
        let clear = Position::new(clear / cols, clear % cols);
        let grid = generated(size, mines, &[clear], seed);
        let symbol = |at: Position| grid[at.row].as_bytes()[at.col];

        let laid: Vec<_> = size.positions().filter(|&at| symbol(at) == b'M').collect();
        prop_assert_eq!(laid.len(), mines);
        prop_assert!(!laid.contains(&clear));
        for at in size.positions().filter(|at| !laid.contains(at)) {
            // By distance, so as not to lean on the `neighbours` under test.
            let touches = |mine: &&Position|
                mine.row.abs_diff(at.row).max(mine.col.abs_diff(at.col)) == 1;
            prop_assert_eq!(symbol(at), b"O12345678"[laid.iter().filter(touches).count()]);
        }
    }
}
