//! What a no-guess map of a chosen difficulty costs: `cargo bench -- difficulty`.
//! Add `--profile dev` for the debug build.

use divan::Bencher;
use ludoteca::Seed;
use ludoteca::analysis::Logic;
use ludoteca::mines::Level;

/// A sample is one map, with a seed and a first opening of its own.
#[divan::bench(args = cases(), sample_size = 1, sample_count = 100)]
fn map(bencher: Bencher, (level, logic): (Level, Logic)) {
    let cells: Vec<_> = level.plan().size().positions().collect();
    let mut inputs = (0..).map(Seed).zip(cells.into_iter().cycle().step_by(7));
    bencher
        .with_inputs(|| inputs.next().unwrap())
        .bench_local_values(|(seed, first)| logic.map(level.plan(), first, seed).unwrap());
}

fn cases() -> impl Iterator<Item = (Level, Logic)> {
    Level::ALL.into_iter().flat_map(|level| Logic::ALL.map(|logic| (level, logic)))
}
