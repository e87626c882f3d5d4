//! One opening that floods a whole map, at two sizes: `cargo bench -- flood`.
//!
//! The work should grow with the cells and no faster, so the times should be about 1 to 10.

use divan::{AllocProfiler, Bencher};
use ludoteca::mines::{Action, MapPlan, Minesweeper, Start};
use ludoteca::{Game, Position, Seed, Session, Size, Status, Step};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

/// A tenth of the largest map's cells, and all of them.
const SIDES: [usize; 2] = [316, 1000];

/// All that the first move of a game costs: laying the map, and flooding it.
#[divan::bench(args = SIDES, sample_count = 20)]
fn lay_and_flood(side: usize) -> Session<Minesweeper> {
    let (game, opening) = game(side);
    let step = Step::Move(game.fix_chance(opening).unwrap());
    let mut session = Session::new(game, vec![]);
    session.take(&step).unwrap();
    assert_eq!(session.game().status(), Status::Won(0));
    session
}

/// The flood alone, on a map that is already laid.
#[divan::bench(args = SIDES, sample_count = 20)]
fn flood(bencher: Bencher, side: usize) {
    let (game, opening) = game(side);
    let opening = game.fix_chance(opening).unwrap();
    bencher.with_inputs(|| game.clone()).bench_local_refs(|game| {
        game.apply(&opening).unwrap();
        assert_eq!(game.status(), Status::Won(0));
    });
}

/// A game with a single mine, and the opening at its centre that wins it.
fn game(side: usize) -> (Minesweeper, Action) {
    let plan = MapPlan::new(Size::new(side, side), 1).unwrap();
    let centre = Position::new(side / 2, side / 2);
    (Minesweeper::new(plan, Start::Opening, Seed(1)), Action::Open(centre))
}
