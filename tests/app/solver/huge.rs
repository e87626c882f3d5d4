//! Positions whose counts no `f64` could hold, and positions too tangled to count.

use ludoteca::analysis::{Impossible, Odds, best_move};
use ludoteca::mines::{Field, MineBoard, Tile};
use ludoteca::{Matrix, Position, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::solver::support::{board, hidden, plan, showing};

const PAIRS: usize = 30 * 30;
const SHARED: Position = Position::new(1, 2);
const OUTER: Position = Position::new(0, 0);
const INTERIOR: Position = Position::new(0, 5);

/// Many separate pairs of 1s. A pair has one mine on the 3 cells that it shares, or a mine on each
/// of its two sets of 5 outer cells. Beside each pair are 3 interior cells.
fn pairs(mines: usize) -> Field {
    let tile = |at: Position| match (at.row % 3, at.col % 6) {
        (1, 1 | 3) => Tile::Open(1),
        _ => Tile::Hidden,
    };
    Field::new(Matrix::from_fn(Size::new(3 * 30, 6 * 30), tile), mines).unwrap()
}

/// The chance of a mine on a shared cell, from a formula in logarithms.
fn shared_chance(mines: usize) -> f64 {
    let choose =
        |n: usize, k: usize| (0..k).map(|i| ((n - i) as f64 / (i + 1) as f64).ln()).sum::<f64>();
    let doubles = (mines - PAIRS).saturating_sub(3 * PAIRS)..=PAIRS.min(mines - PAIRS);
    let log = |n| {
        choose(PAIRS, n) + n as f64 * (25.0_f64 / 3.0).ln() + choose(3 * PAIRS, mines - PAIRS - n)
    };
    let logs: Vec<_> = doubles.map(|n| (n, log(n))).collect();
    let peak = logs.iter().map(|&(_, log)| log).fold(f64::MIN, f64::max);
    let sum = |by: fn(usize) -> usize| {
        logs.iter().map(|&(n, log)| by(n) as f64 * (log - peak).exp()).sum::<f64>()
    };
    sum(|n| PAIRS - n) / sum(|_| 3 * PAIRS)
}

#[test]
fn many_components_are_exact_at_any_density() {
    for mines in [PAIRS + 1, PAIRS + 40, 2 * PAIRS, 4 * PAIRS, 5 * PAIRS - 1] {
        let odds = Odds::of(&pairs(mines)).unwrap();
        assert!(odds.is_exact() && odds.safe_cells().is_empty(), "{mines}");
        assert!((odds.chance(SHARED).unwrap() - shared_chance(mines)).abs() < 1e-9, "{mines}");
    }
}

#[test]
fn the_total_proves_cells_safe_among_many_components() {
    let chances = |mines| {
        let odds = Odds::of(&pairs(mines))?;
        Ok([SHARED, OUTER, INTERIOR].map(|at| odds.chance(at).unwrap()))
    };
    assert!(matches!(chances(PAIRS), Ok([_, 0.0, 0.0])));
    assert!(matches!(chances(5 * PAIRS), Ok([0.0, _, 1.0])));
    assert_eq!(chances(PAIRS - 1), Err(Impossible::MineCount));
    assert_eq!(chances(5 * PAIRS + 1), Err(Impossible::MineCount));
}

fn scattered(board: &MineBoard, share: f64) -> Field {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    showing(board, |_| random.random_bool(share))
}

/// Checks that nothing is wrongly certain and that the chances add up, and tells the mean square
/// of their errors.
fn error_of(odds: &Odds, field: &Field, board: &MineBoard) -> f64 {
    let (cells, mut sum, mut squares) = (hidden(field), 0.0, 0.0);
    for &at in &cells {
        let (chance, truth) = (odds.chance(at).unwrap(), f64::from(board.explodes(at)));
        assert!((0.0..=1.0).contains(&chance) && chance != 1.0 - truth, "{at} {chance}");
        sum += chance;
        squares += (chance - truth).powi(2);
    }
    let tolerance = if odds.is_exact() { 1e-9 } else { 0.01 };
    assert!((sum / board.plan().mines() as f64 - 1.0).abs() < tolerance, "{sum}");
    squares / cells.len() as f64
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_largest_map_is_exact() {
    let board = board(plan(1000, 1000, 206_250), 1);
    let field = scattered(&board, 0.01);
    let odds = Odds::of(&field).unwrap();
    assert!(odds.is_exact());
    error_of(&odds, &field, &board);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_tangle_gets_an_estimate_that_keeps_its_proofs_and_beats_the_density() {
    let board = board(plan(90, 90, 2700), 1);
    let field = showing(&board, |at| at.row % 2 == 0 && at.col % 2 == 0);
    let odds = Odds::of(&field).unwrap();
    assert!(!odds.is_exact());
    let density = 2700.0 / hidden(&field).len() as f64;
    assert!(error_of(&odds, &field, &board) < 0.8 * density * (1.0 - density));
    let zeros = field.size().positions().filter(|&at| field.tiles()[at] == Tile::Open(0));
    for at in zeros.flat_map(|zero| field.around(zero, Tile::Hidden)) {
        assert_eq!(odds.chance(at), Some(0.0));
    }
    assert_eq!(best_move(&field, &odds), odds.safe_cells().first().copied());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_guess_on_a_large_map_is_a_cell_of_low_risk() {
    let field = pairs(2 * PAIRS);
    let odds = Odds::of(&field).unwrap();
    let risk = |at| odds.chance(at).unwrap();
    let lowest = hidden(&field).into_iter().map(risk).fold(1.0, f64::min);
    assert!(risk(best_move(&field, &odds).unwrap()) < lowest + 0.1);
}
