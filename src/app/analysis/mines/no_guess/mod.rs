//! Generates maps that can be cleared without guessing.
//!
//! Drawing random maps until one needs no guess would take for ever at high densities. Instead, one
//! random map is played by logic, as a [`Draft`]. Wherever the logic is stuck, a [`Repairer`] moves
//! one mine among the cells still unknown, and play goes on. Such a move cannot spoil an earlier
//! deduction. So when play reaches the end, the deductions that stand are a whole game on the
//! finished map, with no guess in it.
//!
//! What a kind of reasoning can open does not depend on the order of the moves. So the hardest
//! [`Logic`] that a map needs is the same here as for a player who follows the hints.

mod draft;

use rand::RngExt;

use super::hint::{Hint, Reason};
use super::odds::Odds;
use crate::engine::{Position, Seed};
use crate::mines::{Designer, Field, MapPlan, MineBoard, Start, scatter_mines};
use draft::{Draft, Repairer, Rules};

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
    let (mut draft, mut repairer) = begin(plan, first, Rules::TwoClues, seed)?;
    let max_steps = budget(plan);
    loop {
        draft.deduce(max_steps);
        if draft.is_cleared() {
            return MineBoard::from_mines(&draft.map()).ok();
        } else if draft.steps >= max_steps {
            return None;
        }
        repairer.repair(&mut draft);
    }
}

/// Returns a random map, played as far as `rules` go, and its repairer. Returns `None` if `first`
/// is outside the map.
fn begin(plan: MapPlan, first: Position, rules: Rules, seed: Seed) -> Option<(Draft, Repairer)> {
    if !plan.size().contains(first) {
        return None;
    }
    let opening = Start::Opening.keeps_clear(plan, first);
    let mut generator = seed.generator();
    let map = scatter_mines(plan.size(), plan.mines(), &opening, &mut generator);
    Some((Draft::new(&map, &opening, rules), Repairer::new(plan, generator)))
}

/// Returns how many steps a search may take. The maximum is a few seconds in a debug build.
fn budget(plan: MapPlan) -> usize {
    (5_000 * plan.size().area()).min(3_000_000)
}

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
    /// Returns `None` in the same cases as [`no_guess_map`].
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
            let (mut draft, mut repairer) = begin(plan, first, rules, Seed(seeds.random()))?;
            let steps_left = budget(plan) - steps;
            let is_final = if self == Self::Hard {
                let stuck = finish_beyond_rules(&mut draft, &mut repairer, plan, steps_left);
                if stuck.is_some() {
                    found = Some(draft.map());
                }
                stuck.is_some_and(|field| takes_a_chain(&field))
            } else {
                finish_by_rules(&mut draft, &mut repairer, steps_left)
                    && (self == Self::Easy || needs_two_clues(&draft, plan, first))
            };
            if is_final {
                return MineBoard::from_mines(&draft.map()).ok();
            }
            steps += draft.steps + plan.size().area();
        }
        MineBoard::from_mines(&found?).ok()
    }

    /// Returns [`Logic::map`] for this difficulty as a function pointer, which a game can store.
    pub(crate) fn designer(self) -> Designer {
        match self {
            Self::Easy => |plan, first, seed| Self::Easy.map(plan, first, seed),
            Self::Medium => |plan, first, seed| Self::Medium.map(plan, first, seed),
            Self::Hard => |plan, first, seed| Self::Hard.map(plan, first, seed),
        }
    }
}

/// Repairs the draft until the rules open every safe cell, with no help from the count of mines.
/// Returns false if the steps run out first.
fn finish_by_rules(draft: &mut Draft, repairer: &mut Repairer, max_steps: usize) -> bool {
    loop {
        draft.deduce(max_steps);
        if draft.unknown_safe() == 0 || draft.steps >= max_steps {
            return draft.unknown_safe() == 0;
        }
        repairer.repair(draft);
    }
}

fn needs_two_clues(draft: &Draft, plan: MapPlan, first: Position) -> bool {
    let opening = Start::Opening.keeps_clear(plan, first);
    Draft::new(&draft.map(), &opening, Rules::OneClue).unknown_safe() > 0
}

fn takes_a_chain(field: &Field) -> bool {
    Hint::of(field).is_ok_and(|hint| hint.reason() == Reason::Chain)
}

/// Repairs the draft until the rules are stuck in a position that the odds can finish, and returns
/// that position.
fn finish_beyond_rules(
    draft: &mut Draft,
    repairer: &mut Repairer,
    plan: MapPlan,
    max_steps: usize,
) -> Option<Field> {
    loop {
        draft.deduce(max_steps);
        // With no mine left to find, the count is too easy to call the map hard.
        if draft.is_cleared() || draft.steps >= max_steps {
            return None;
        }
        let stuck_at = draft.deductions();
        if draft.unknown() <= MAX_UNKNOWN {
            let stuck = draft.field(plan.mines());
            if finish_by_odds(draft, plan, max_steps) {
                return stuck;
            }
        }
        // The deductions of the odds depend on numbers that a repair may change, so undo them.
        while draft.deductions() > stuck_at {
            draft.undo(&mut Vec::new());
        }
        draft.deduce(max_steps);
        repairer.repair(draft);
    }
}

/// Opens the cells that the odds prove safe, each time that the rules are stuck. Moves no mine.
/// Returns true if that clears the map.
fn finish_by_odds(draft: &mut Draft, plan: MapPlan, max_steps: usize) -> bool {
    while draft.unknown_safe() > 0 && draft.steps < max_steps {
        draft.steps += plan.size().area() / 8 + draft.unknown();
        let odds = draft.field(plan.mines()).and_then(|field| Odds::of(&field).ok());
        let safe = odds.filter(Odds::is_exact).map(|odds| odds.safe_cells()).unwrap_or_default();
        if safe.is_empty() {
            return false;
        }
        for at in safe {
            draft.open(at);
        }
        draft.deduce(max_steps);
    }
    draft.unknown_safe() == 0
}
