//! Generates maps that need a chosen kind of reasoning.
//!
//! What a kind of reasoning can open does not depend on the order of the moves. So the hardest
//! kind that a map needs is the same for the search here as for a player who follows the hints.

use rand::RngExt;

use super::deduce::{Rules, Solver};
use super::draft::{CellIndex, Draft};
use super::repair::Repairer;
use super::{Attempt, budget};
use crate::app::analysis::mines::{Hint, Odds, Reason};
use crate::engine::{Position, Seed};
use crate::mines::{Designer, Field, MapPlan, MineBoard};

/// The odds are much slower than the two rules, so they are used only with this few unknown cells.
const MAX_UNKNOWN: usize = 500;
/// Most hard maps need only the count of mines. This many steps are spent looking for a chain.
const STEPS_FOR_A_CHAIN: usize = 50_000;

/// The difficulty of a no-guess map: the hardest kind of reasoning that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Logic {
    /// One number at a time is always enough.
    Easy,
    /// Two numbers together are needed at least once, and nothing harder.
    Medium,
    /// A chain of numbers, or the count of mines, is needed at least once.
    Hard,
}

impl Logic {
    /// All the difficulties, from the easiest to the hardest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Generates a no-guess map of exactly this difficulty.
    ///
    /// Returns `None` in the same cases as [`no_guess_map`](super::no_guess_map).
    ///
    /// ```
    /// use ludoteca::analysis::Logic;
    /// use ludoteca::mines::Level;
    /// use ludoteca::{Position, Seed};
    ///
    /// assert!(Logic::Hard.map(Level::Beginner.plan(), Position::new(4, 4), Seed(1)).is_some());
    /// ```
    pub fn map(self, plan: MapPlan, first: Position, seed: Seed) -> Option<MineBoard> {
        let rules = if self == Self::Easy { Rules::OneClue } else { Rules::TwoClues };
        let mut seeds = seed.generator();
        let mut steps = 0;
        // A hard map with no chain, which is returned if no better one is found.
        let mut found = None;
        while steps < budget(plan) && (found.is_none() || steps < STEPS_FOR_A_CHAIN) {
            let Attempt { mut solver, mut repairer, opened } =
                Attempt::new(plan, first, rules, Seed(seeds.random()))?;
            let steps_left = budget(plan) - steps;
            let is_final = if self == Self::Hard {
                let stuck = finish_beyond_rules(&mut solver, &mut repairer, plan, steps_left);
                if stuck.is_some() {
                    found = Some(solver.draft.is_mine());
                }
                stuck.is_some_and(|field| takes_a_chain(&field))
            } else {
                finish_by_rules(&mut solver, &mut repairer, steps_left)
                    && (self == Self::Easy || needs_two_clues(&solver.draft, &opened))
            };
            if is_final {
                return MineBoard::from_mines(&solver.draft.is_mine()).ok();
            }
            steps += solver.steps + plan.size().area();
        }
        MineBoard::from_mines(&found?).ok()
    }

    /// Returns [`Logic::map`] for this difficulty as a function pointer, which a game can store.
    pub fn designer(self) -> Designer {
        match self {
            Self::Easy => |plan, first, seed| Self::Easy.map(plan, first, seed),
            Self::Medium => |plan, first, seed| Self::Medium.map(plan, first, seed),
            Self::Hard => |plan, first, seed| Self::Hard.map(plan, first, seed),
        }
    }
}

/// Repairs the draft until the rules open every safe cell, with no help from the count of mines.
/// Returns false if the steps run out first.
fn finish_by_rules(solver: &mut Solver, repairer: &mut Repairer, max_steps: usize) -> bool {
    loop {
        solver.deduce(max_steps);
        if solver.draft.unknown_safe == 0 || solver.steps >= max_steps {
            return solver.draft.unknown_safe == 0;
        }
        repairer.repair(solver);
    }
}

fn needs_two_clues(draft: &Draft, opened: &[CellIndex]) -> bool {
    Solver::new(Draft::new(&draft.is_mine()), opened, Rules::OneClue).draft.unknown_safe > 0
}

fn takes_a_chain(field: &Field) -> bool {
    Hint::of(field).is_ok_and(|hint| hint.reason() == Reason::Chain)
}

/// Repairs the draft until the rules are stuck in a position that the odds can finish, and returns
/// that position.
fn finish_beyond_rules(
    solver: &mut Solver,
    repairer: &mut Repairer,
    plan: MapPlan,
    max_steps: usize,
) -> Option<Field> {
    loop {
        solver.deduce(max_steps);
        // With no mine left to find, the count is too easy to call the map hard.
        if solver.draft.is_cleared() || solver.steps >= max_steps {
            return None;
        }
        let stuck_at = solver.deductions();
        if solver.draft.unknown() <= MAX_UNKNOWN {
            let stuck = solver.draft.field(plan.mines());
            if finish_by_odds(solver, plan, max_steps) {
                return stuck;
            }
        }
        // The deductions of the odds depend on numbers that a repair may change, so undo them.
        while solver.deductions() > stuck_at {
            solver.undo(&mut Vec::new());
        }
        solver.deduce(max_steps);
        repairer.repair(solver);
    }
}

/// Opens the cells that the odds prove safe, each time that the rules are stuck. Moves no mine.
/// Returns true if that clears the map.
fn finish_by_odds(solver: &mut Solver, plan: MapPlan, max_steps: usize) -> bool {
    while solver.draft.unknown_safe > 0 && solver.steps < max_steps {
        solver.steps += plan.size().area() / 8 + solver.draft.unknown();
        let odds = solver.draft.field(plan.mines()).and_then(|field| Odds::of(&field).ok());
        let safe = odds.filter(Odds::is_exact).map(|odds| odds.safe_cells()).unwrap_or_default();
        if safe.is_empty() {
            return false;
        }
        for at in safe {
            solver.open(solver.draft.index_of(at));
        }
        solver.deduce(max_steps);
    }
    solver.draft.unknown_safe == 0
}
