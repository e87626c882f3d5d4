//! Maps that logic alone clears.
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
mod pool;
mod repair;
mod search;

use self::deduce::Rules;
use self::search::{Attempt, budget};
use crate::engine::{Position, Seed};
use crate::mines::{MapPlan, MineBoard};
pub use logic::Logic;

/// A map that can be cleared from an opening at `first` without ever guessing.
///
/// `first` and its neighbours are clear, as with [`Start::Opening`](crate::mines::Start::Opening). The answer is `None` if
/// `first` is outside, or if a search of fixed length finds no such map: there may be none, as with
/// one mine on 2×2.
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
    let most_steps = budget(plan);
    loop {
        solver.deduce(most_steps);
        if solver.draft.is_cleared() {
            return MineBoard::from_mines(&solver.draft.is_mine()).ok();
        } else if solver.steps >= most_steps {
            return None;
        }
        repairer.repair(&mut solver);
    }
}
