//! What a hint costs: `cargo bench -- hints`. Add `--profile dev` for the debug build.

use divan::Bencher;
use ludoteca::analysis::Hint;
use ludoteca::mines::{Action, Level, MapPlan, MineBoard, Minesweeper, Start, Tile};
use ludoteca::{Game, Seed, Size};

/// A sample is one position of an expert game that follows the hints.
#[divan::bench(sample_size = 1, sample_count = 4000)]
fn expert(bencher: Bencher) {
    let mut positions = Vec::new();
    for seed in 0..40 {
        let mut game = Minesweeper::new(Level::Expert.plan(), Start::Opening, Seed(seed));
        while !game.status().is_over() {
            positions.push(game.clone());
            let cell = Hint::in_game(&game).unwrap().cell().unwrap();
            play(&mut game, Action::Open(cell));
        }
    }
    let mut positions = positions.iter().cycle();
    bencher.with_inputs(|| positions.next().unwrap()).bench_local_values(Hint::in_game);
}

/// The largest map at expert density, with the safe cells of so many `rows` open.
#[divan::bench(args = [1, 500, 990], sample_count = 5)]
fn largest(bencher: Bencher, rows: usize) {
    let plan = MapPlan::new(Size::new(1000, 1000), 206_250).unwrap();
    let board = MineBoard::random(plan, Start::Any, plan.size().centre(), Seed(1));
    let mut game = Minesweeper::on(board.clone());
    for at in plan.size().positions().filter(|&at| at.row < rows && !board.explodes(at)) {
        if game.view().tiles()[at] == Tile::Hidden {
            play(&mut game, Action::Open(at));
        }
    }
    bencher.bench_local(|| Hint::in_game(&game).unwrap());
}

fn play(game: &mut Minesweeper, action: Action) {
    game.apply(&game.fix_chance(action).unwrap()).unwrap();
}
