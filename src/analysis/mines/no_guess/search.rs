//! What every search for a map begins with.

use super::deduce::{Rules, Solver};
use super::draft::{Draft, Place};
use super::repair::Repairer;
use crate::engine::{Position, Seed};
use crate::mines::{MapPlan, Start, scatter_mines};

/// A random map, played as far as the rules go.
pub(super) struct Attempt {
    pub solver: Solver,
    pub repairer: Repairer,
    /// The cells that the first move opens.
    pub opened: Vec<Place>,
}

impl Attempt {
    /// `None` where `first` is outside the map.
    pub fn new(plan: MapPlan, first: Position, rules: Rules, seed: Seed) -> Option<Self> {
        if !plan.size().contains(first) {
            return None;
        }
        let opening = Start::Opening.keeps_clear(plan, first);
        let mut generator = seed.generator();
        let draft = Draft::new(&scatter_mines(plan.size(), plan.mines(), &opening, &mut generator));
        let opened: Vec<_> = opening.iter().map(|&at| draft.place(at)).collect();
        let solver = Solver::new(draft, &opened, rules);
        Some(Self { solver, repairer: Repairer::new(plan, generator), opened })
    }
}

/// How many steps a search may take. The most is a few seconds of a debug build.
pub(super) fn budget(plan: MapPlan) -> usize {
    (5_000 * plan.size().area()).min(3_000_000)
}
