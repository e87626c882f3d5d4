//! Generates maps that can be cleared without guessing.
//!
//! Drawing random maps until one needs no guess would take for ever at high densities. Instead, one
//! random map is played by logic and repaired wherever the logic is stuck:
//!
//! 1. [`draft`] holds the map and what a player would know of it, in sets of cells from [`patch`].
//! 2. [`deduce`] plays as far as it can.
//! 3. [`repair`] moves one mine among the cells still unknown, and play goes on.
//!
//! Such a move cannot spoil an earlier deduction. So when play reaches the end, the deductions
//! that stand are a whole game on the finished map, with no guess in it.
//!
//! [`logic`] does the same for a map of a chosen difficulty.

mod deduce;
mod draft;
mod logic;
mod patch;
mod repair;

use self::deduce::{Rules, Solver};
use self::draft::{CellIndex, Draft};
use self::repair::Repairer;
use crate::engine::{Position, Seed};
use crate::mines::{MapPlan, MineBoard, Start, scatter_mines};
pub use logic::Logic;

/// Generates a map that can be cleared without guessing, starting at `first`.
///
/// `first` and its neighbours have no mines, as with [`Start::Opening`].
///
/// Returns `None` if `first` is outside the map, or if the search finds no map within its fixed
/// number of steps. Some plans have no such map, for example 2×2 with one mine.
///
/// ```
/// use ludoteca::analysis::no_guess_map;
/// use ludoteca::mines::{Level, Minesweeper};
/// use ludoteca::{Position, Seed};
///
/// let plan = Level::Expert.plan();
/// assert!(no_guess_map(plan, Position::new(0, 0), Seed(1)).is_some_and(|map| map.plan() == plan));
///
/// // Or let the player's first move decide where the opening is.
/// let game = Minesweeper::designed_by(no_guess_map, plan, Seed(1));
/// ```
pub fn no_guess_map(plan: MapPlan, first: Position, seed: Seed) -> Option<MineBoard> {
    let Attempt { mut solver, mut repairer, .. } =
        Attempt::new(plan, first, Rules::TwoClues, seed)?;
    let max_steps = budget(plan);
    loop {
        solver.deduce(max_steps);
        if solver.draft.is_cleared() {
            return MineBoard::from_mines(&solver.draft.is_mine()).ok();
        } else if solver.steps >= max_steps {
            return None;
        }
        repairer.repair(&mut solver);
    }
}

/// The start of a search: a random map, played as far as the rules go.
struct Attempt {
    solver: Solver,
    repairer: Repairer,
    /// The cells that the first move opens.
    opened: Vec<CellIndex>,
}

impl Attempt {
    /// Returns `None` if `first` is outside the map.
    fn new(plan: MapPlan, first: Position, rules: Rules, seed: Seed) -> Option<Self> {
        if !plan.size().contains(first) {
            return None;
        }
        let opening = Start::Opening.keeps_clear(plan, first);
        let mut generator = seed.generator();
        let draft = Draft::new(&scatter_mines(plan.size(), plan.mines(), &opening, &mut generator));
        let opened: Vec<_> = opening.iter().map(|&at| draft.index_of(at)).collect();
        let solver = Solver::new(draft, &opened, rules);
        Some(Self { solver, repairer: Repairer::new(plan, generator), opened })
    }
}

/// Returns how many steps a search may take. The maximum is a few seconds in a debug build.
fn budget(plan: MapPlan) -> usize {
    (5_000 * plan.size().area()).min(3_000_000)
}
