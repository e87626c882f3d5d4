//! The odds and the best move, on ordinary positions and on the worst: `cargo bench -- odds`.
//!
//! Add `--profile dev` to time the debug build.

use divan::Bencher;
use ludoteca::analysis::{Odds, best_move};
use ludoteca::mines::{Action, Field, Level, MapPlan, MineBoard, Minesweeper, Reveal, Start, Tile};
use ludoteca::{Board, Game, Matrix, Position, Seed, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The odds of an expert position in which a guess is forced.
#[divan::bench(sample_count = 2000, sample_size = 1)]
fn expert_odds(bencher: Bencher) {
    let positions = forced_guesses();
    let mut positions = positions.iter().cycle();
    bencher.bench_local(|| Odds::of(positions.next().unwrap()).unwrap());
}

/// The odds of such a position, and the guess.
#[divan::bench(sample_count = 2000, sample_size = 1)]
fn expert_guess(bencher: Bencher) {
    let positions = forced_guesses();
    let mut positions = positions.iter().cycle();
    bencher.bench_local(|| hint(positions.next().unwrap()));
}

/// The largest map at expert density, with this share of its safe cells open at random. A few make
/// thousands of components, and more make one tangle.
#[divan::bench(args = [0.01, 0.05, 0.1, 0.2, 0.3, 0.5], sample_count = 1)]
fn largest_map(bencher: Bencher, share: f64) {
    let plan = MapPlan::new(Size::new(1000, 1000), 206_250).unwrap();
    let board = MineBoard::random(plan, Start::Any, Position::new(0, 0), Seed(1));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let tiles = Matrix::from_fn(plan.size(), |at| match board.activate(at) {
        Some(Reveal::Show(number)) if random.random_bool(share) => Tile::Open(number),
        _ => Tile::Hidden,
    });
    let field = Field::new(tiles, plan.mines()).unwrap();
    bencher.bench_local(|| hint(&field));
}

fn hint(field: &Field) -> Option<Position> {
    best_move(field, &Odds::of(field).unwrap())
}

/// Every position without a safe cell in the computer's first expert games.
fn forced_guesses() -> Vec<Field> {
    let mut positions = Vec::new();
    for seed in 0..300 {
        let mut game = Minesweeper::new(Level::Expert.plan(), Start::Opening, Seed(seed));
        while !game.status().is_over() {
            let odds = Odds::of(game.view()).unwrap();
            let mut cells = odds.safe_cells();
            if cells.is_empty() {
                positions.extend(Some(game.view().clone()).filter(|field| field.opened() > 0));
                cells.extend(best_move(game.view(), &odds));
            }
            for at in cells {
                // A flood may have opened it already.
                let _ = game.fix_chance(Action::Open(at)).and_then(|mv| game.apply(&mv));
            }
        }
    }
    positions
}
