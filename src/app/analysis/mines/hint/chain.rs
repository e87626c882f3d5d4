//! The harder proofs: a chain of numbers, the count of mines, and the proof that a cell is a mine.
//!
//! A chain is a proof by contradiction: suppose that the cell is a mine, and apply the rules until
//! a number cannot be satisfied.
//!
//! Only the steps that the contradiction depends on are kept, and the cell with the shortest proof
//! is chosen. If one supposition is not enough, the proof forks on a second cell. If that is not
//! enough either, it tries as many cases as it needs, and only lists the numbers that it used.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::direct::Wanted;
use super::notes::Notes;
use super::proof::{Argument, Proof, Refutation, Shortage};
use crate::app::analysis::mines::grid::{CellIndex, Known};
use crate::app::analysis::mines::odds::Odds;
use crate::app::analysis::mines::rules::{Contradiction, Rule, single_rule};
use crate::engine::Position;
use crate::mines::Field;

/// The maximum number of steps that follow from one supposition.
const MAX_STEPS: usize = 200;
/// How many safe cells are tried in the search for the shortest proof.
const MAX_CANDIDATES: usize = 400;
/// How many of the nearest cells are tried for a fork.
const MAX_FORKS: usize = 16;
/// How many of the nearest cells a search by cases may split on, which bounds its recursion too.
const MAX_SPLIT_CELLS: usize = 300;
/// How many cases are tried in all.
const MAX_CASES: usize = 5000;

/// Returns the shortest proof that one of the `safe` cells is safe, without the count of mines.
pub(super) fn shortest(notes: &mut Notes, safe: &[CellIndex]) -> Option<Proof> {
    let beside_a_number = |&cell: &CellIndex| notes.grid.clues_around(cell) != 0;
    let cells: Vec<_> = safe.iter().copied().filter(beside_a_number).take(MAX_CANDIDATES).collect();
    for prove in [by_supposition, by_fork] {
        let proofs = cells.iter().filter_map(|&cell| prove(notes, cell));
        if let Some((_, proof)) = proofs.min_by_key(|&(effort, _)| effort) {
            return Some(proof);
        }
    }
    let mut budget = MAX_CASES;
    let proofs = cells
        .iter()
        .filter_map(|&cell| by_cases(notes, cell, Rule::SupposeMine(cell), &mut budget));
    proofs.min_by_key(|proof| proof.argument.numbers().len())
}

/// Returns a proof that `cell` is a mine, by supposing that it is safe.
fn cannot_be_safe(notes: &mut Notes, cell: CellIndex) -> Option<Proof> {
    let supposition = Rule::SupposeSafe(cell);
    match try_to_refute(notes, supposition, notes.steps().len()) {
        Some((_, refutation, dependencies)) => {
            Some(dependencies.into_proof(notes, cell, Argument::Supposition(Box::new(refutation))))
        }
        None => {
            let mut budget = MAX_CASES;
            by_cases(notes, cell, supposition, &mut budget)
        }
    }
}

fn suppose(notes: &mut Notes, supposition: Rule) -> Result<(), Contradiction> {
    let marked = notes.marked().len();
    notes.apply(supposition);
    notes.follow(notes.affected(marked).collect(), MAX_STEPS)
}

/// The steps, cells and numbers that a contradiction depends on.
#[derive(Default)]
struct Dependencies {
    /// Indices of steps taken since the first supposition.
    steps: BTreeSet<usize>,
    /// The marked cells that those steps and the contradiction rely on.
    cells: BTreeSet<CellIndex>,
    numbers: BTreeSet<CellIndex>,
}

impl Dependencies {
    /// Collects the dependencies of a contradiction, back to the step at index `first`.
    fn of(notes: &Notes, Contradiction(rule): Contradiction, first: usize) -> Self {
        let mut dependencies = Self::default();
        let mut pending = vec![(rule, notes.steps().len())];
        while let Some((rule, index)) = pending.pop() {
            dependencies.numbers.extend(rule.numbers());
            for cell in notes.premises(rule, index) {
                let cause = notes.cause(cell);
                dependencies.cells.insert(cell);
                if cause >= first && dependencies.steps.insert(cause) {
                    pending.push((notes.steps()[cause], cause));
                }
            }
        }
        dependencies
    }

    /// Returns the effort of following the steps to the contradiction, and their description.
    fn refutation(
        &self,
        notes: &Notes,
        Contradiction(broken): Contradiction,
    ) -> Option<(usize, Refutation)> {
        let rules = self.steps.iter().map(|&index| (notes.steps()[index], index));
        let effort = rules.clone().map(|(rule, _)| rule.effort()).sum::<usize>() + broken.effort();
        let steps = rules.filter_map(|(rule, index)| notes.describe(rule, index, &self.cells));
        let contradiction = notes.describe(broken, notes.steps().len(), &self.cells)?;
        Some((effort, Refutation { steps: steps.collect(), contradiction }))
    }

    /// Builds the proof. Call this after rewinding the notes, when only real mines are still
    /// marked.
    fn into_proof(self, notes: &Notes, cell: CellIndex, argument: Argument) -> Proof {
        let mines = self.cells.into_iter().filter(|&cell| notes.grid.known(cell) == Known::Mine);
        Proof {
            cell: notes.grid.position(cell),
            known_mines: notes.grid.positions(mines),
            argument,
        }
    }
}

/// Returns the effort, the steps and the dependencies of the contradiction that `supposition` leads
/// to, if any. The steps begin at index `first`. The notes are left unchanged.
fn try_to_refute(
    notes: &mut Notes,
    supposition: Rule,
    first: usize,
) -> Option<(usize, Refutation, Dependencies)> {
    let before = notes.steps().len();
    let result = suppose(notes, supposition).err().and_then(|contradiction| {
        let dependencies = Dependencies::of(notes, contradiction, first);
        dependencies
            .refutation(notes, contradiction)
            .map(|(effort, refutation)| (effort, refutation, dependencies))
    });
    notes.rewind(before);
    result
}

/// Proves `cell` safe with one supposition. Returns the effort of following the proof too.
fn by_supposition(notes: &mut Notes, cell: CellIndex) -> Option<(usize, Proof)> {
    let (effort, refutation, dependencies) =
        try_to_refute(notes, Rule::SupposeMine(cell), notes.steps().len())?;
    Some((
        effort,
        dependencies.into_proof(notes, cell, Argument::Supposition(Box::new(refutation))),
    ))
}

/// Like [`by_supposition`], but in two cases: with a mine on a second cell, and without.
fn by_fork(notes: &mut Notes, cell: CellIndex) -> Option<(usize, Proof)> {
    let first = notes.steps().len();
    let mut pivots = linked_cells(notes, cell);
    // This finds no contradiction, or there would be no need to fork.
    let _ = suppose(notes, Rule::SupposeMine(cell));
    pivots.retain(|&pivot| notes.grid.known(pivot) == Known::Nothing);
    let forks = pivots.into_iter().take(MAX_FORKS).filter_map(|pivot| {
        let (effort, if_mine, mut dependencies) =
            try_to_refute(notes, Rule::SupposeMine(pivot), first)?;
        let (more_effort, if_safe, more) = try_to_refute(notes, Rule::SupposeSafe(pivot), first)?;
        dependencies.cells.extend(more.cells);
        let argument = Argument::Fork(notes.grid.position(pivot), Box::new([if_mine, if_safe]));
        Some((effort + more_effort, argument, dependencies))
    });
    let easiest = forks.min_by_key(|&(effort, ..)| effort);
    notes.rewind(first);
    easiest.map(|(effort, argument, dependencies)| {
        (effort, dependencies.into_proof(notes, cell, argument))
    })
}

fn by_cases(
    notes: &mut Notes,
    cell: CellIndex,
    supposition: Rule,
    budget: &mut usize,
) -> Option<Proof> {
    let mut search = Cases { first: notes.steps().len(), cells: linked_cells(notes, cell), budget };
    let dependencies = search.refute(notes, supposition)?;
    let numbers = dependencies.numbers.iter().map(|&number| notes.number(number)).collect();
    Some(dependencies.into_proof(notes, cell, Argument::Cases(numbers)))
}

/// Returns the unknown cells that numbers link to `cell`, nearest first.
fn linked_cells(notes: &Notes, cell: CellIndex) -> Vec<CellIndex> {
    let mut cells = vec![cell];
    let mut seen = BTreeSet::from([cell]);
    for next in 0..MAX_SPLIT_CELLS {
        let Some(&cell) = cells.get(next) else { break };
        let numbers = notes.grid.clues_of(cell);
        let linked = numbers.flat_map(|number| notes.grid.undecided_neighbours(number));
        cells.extend(linked.filter(|&cell| seen.insert(cell)));
    }
    cells
}

/// A backtracking search that tries both possibilities for each of `cells`.
struct Cases<'a> {
    first: usize,
    cells: Vec<CellIndex>,
    budget: &'a mut usize,
}

impl Cases<'_> {
    /// Shows that every case under `supposition` is contradictory. The notes are left unchanged.
    fn refute(&mut self, notes: &mut Notes, supposition: Rule) -> Option<Dependencies> {
        *self.budget = self.budget.checked_sub(1)?;
        let before = notes.steps().len();
        let dependencies = match suppose(notes, supposition) {
            Err(contradiction) => Some(Dependencies::of(notes, contradiction, self.first)),
            Ok(()) => self.split(notes),
        };
        notes.rewind(before);
        dependencies
    }

    fn split(&mut self, notes: &mut Notes) -> Option<Dependencies> {
        let cell =
            self.cells.iter().copied().find(|&cell| notes.grid.known(cell) == Known::Nothing)?;
        let split = notes.steps().len();
        let mut both = Dependencies::default();
        for case in [Rule::SupposeMine(cell), Rule::SupposeSafe(cell)] {
            let dependencies = self.refute(notes, case)?;
            if !dependencies.steps.contains(&split) {
                // The contradiction does not depend on this cell, so the other case has it too.
                return Some(dependencies);
            }
            both.steps.extend(dependencies.steps.range(..split));
            both.cells.extend(dependencies.cells);
            both.numbers.extend(dependencies.numbers);
        }
        Some(both)
    }
}

/// How many numbers are tried as the first of such a set.
const MAX_TRIES: usize = 32;
/// The limits on unknown cells and on area, within which every other count of mines is tried.
const MAX_UNKNOWN: usize = 64;
const MAX_AREA: usize = 10_000;

/// Returns a proof that uses the count of mines. `safe` lists the safe cells that the odds found.
///
/// In the simplest form, a few numbers that share no cell need all the remaining mines, so every
/// other cell is safe. Otherwise, the odds show whether more mines or fewer would fit.
pub(super) fn by_count(
    field: &Field,
    notes: &Notes,
    safe: &[CellIndex],
    wanted: Wanted,
) -> Option<Proof> {
    let known_mines = notes.grid.positions(notes.grid.all(Known::Mine));
    let left = field.plan().mines().checked_sub(known_mines.len())?;
    let (cell, why) = claimed(notes, left, wanted).or_else(|| {
        let &cell = safe.first()?;
        Some((cell, shortage(field, notes, cell, known_mines.len())))
    })?;
    Some(Proof {
        cell: notes.grid.position(cell),
        known_mines,
        argument: Argument::Count { left, why },
    })
}

/// Looks for numbers that share no cell and need all the mines `left`. Returns a cell outside them.
fn claimed(notes: &Notes, left: usize, wanted: Wanted) -> Option<(CellIndex, Shortage)> {
    let need = |number: CellIndex| usize::from(notes.grid.missing_mines(number));
    let mut numbers = notes.numbers().to_vec();
    numbers.retain(|&number| notes.grid.is_live_clue(number));
    if numbers.iter().copied().map(need).sum::<usize>() < left {
        return None;
    }
    numbers.sort_by_key(|&number| {
        (Reverse(need(number)), notes.grid.undecided_neighbours(number).count())
    });
    (0..numbers.len().clamp(1, MAX_TRIES)).find_map(|first| {
        let mut taken = BTreeSet::new();
        let mut claims = Vec::new();
        for &number in numbers[first..].iter().chain(&numbers[..first]) {
            if notes.grid.undecided_neighbours(number).all(|cell| !taken.contains(&cell)) {
                taken.extend(notes.grid.undecided_neighbours(number));
                claims.push((notes.number(number), need(number)));
            }
        }
        if claims.iter().map(|(_, mines)| mines).sum::<usize>() != left {
            return None;
        }
        claims.sort_by_key(|(number, _)| number.at);
        let mut outside = notes.grid.all(Known::Nothing).filter(|cell| !taken.contains(cell));
        let cell = outside.find(|&cell| wanted(notes.grid.position(cell)))?;
        Some((cell, Shortage::Claimed(claims)))
    })
}

/// Finds out whether a mine on `cell` would need more mines or fewer than the field has.
fn shortage(field: &Field, notes: &Notes, cell: CellIndex, known: usize) -> Shortage {
    let mines = field.plan().mines();
    let unknown = notes.grid.all(Known::Nothing).count();
    let rules_out = |total| {
        let odds =
            Field::new(field.tiles().clone(), total).ok().and_then(|field| Odds::of(&field).ok());
        odds.is_none_or(|odds| odds.chance(notes.grid.position(cell)) == Some(0.0))
    };
    if unknown > MAX_UNKNOWN || field.size().area() > MAX_AREA {
        Shortage::NoLayout
    } else if (known..mines).all(rules_out) {
        Shortage::NeedsMore
    } else if (mines + 1..=known + unknown).all(rules_out) {
        Shortage::NeedsFewer
    } else {
        Shortage::NoLayout
    }
}

/// Returns the simplest proof that `mine` is a mine. The odds must have shown that it is.
pub(crate) fn why_a_mine(field: &Field, mine: Position) -> Proof {
    let mut notes = Notes::new(field.tiles());
    let cell = notes.grid.index_of(mine);
    mark_directly(&mut notes, cell);
    if notes.grid.known(cell) == Known::Mine {
        // A proof by contradiction is sometimes shorter than the direct one.
        let backwards = cannot_be_safe(&mut Notes::new(field.tiles()), cell);
        let forwards = trace(&notes, cell);
        return backwards.filter(|proof| length(proof) < length(&forwards)).unwrap_or(forwards);
    }
    cannot_be_safe(&mut notes, cell).unwrap_or_else(|| {
        let known_mines = notes.grid.positions(notes.grid.all(Known::Mine));
        let left = field.plan().mines().saturating_sub(known_mines.len());
        Proof {
            cell: mine,
            known_mines,
            argument: Argument::Count { left, why: Shortage::NoLayout },
        }
    })
}

/// Returns the number of steps in `proof`, counting a supposition and its contradiction.
fn length(proof: &Proof) -> usize {
    match &proof.argument {
        Argument::Direct(steps) => steps.len(),
        Argument::Supposition(refutation) => refutation.steps.len() + 2,
        _ => usize::MAX,
    }
}

/// Marks what one or two numbers prove. Those beside `cell` go first, for the shortest proof.
fn mark_directly(notes: &mut Notes, cell: CellIndex) {
    let beside = notes.grid.clues_of(cell);
    let singles = beside.clone().filter_map(|number| single_rule(&notes.grid, number).ok()?);
    let pairs = beside.flat_map(|number| notes.pair_rules(number).unwrap_or_default());
    let at_once =
        singles.chain(pairs).find(|rule| rule.filled(&notes.grid).any(|mine| mine == cell));
    match at_once {
        Some(rule) => notes.apply(rule),
        None => {
            let mut numbers = notes.numbers().to_vec();
            let mine = notes.grid.position(cell);
            numbers.sort_by_key(|&number| {
                let at = notes.grid.position(number);
                at.row.abs_diff(mine.row).max(at.col.abs_diff(mine.col))
            });
            // Only an impossible position has a contradiction, and this one comes from a real game.
            let _ = notes.follow(numbers, usize::MAX);
        }
    }
}

/// Returns the steps that the mark on `cell` depends on, as a proof.
fn trace(notes: &Notes, cell: CellIndex) -> Proof {
    let mut cells = BTreeSet::from([cell]);
    let mut steps = BTreeSet::new();
    let mut pending = vec![cell];
    while let Some(marked) = pending.pop() {
        let index = notes.cause(marked);
        if steps.insert(index) {
            let premises = notes.premises(notes.steps()[index], index);
            pending.extend(premises.into_iter().filter(|&premise| cells.insert(premise)));
        }
    }
    let steps =
        steps.iter().filter_map(|&index| notes.describe(notes.steps()[index], index, &cells));
    let mines =
        cells.iter().copied().filter(|&at| at != cell && notes.grid.known(at) == Known::Mine);
    Proof {
        cell: notes.grid.position(cell),
        known_mines: notes.grid.positions(mines),
        argument: Argument::Direct(steps.collect()),
    }
}
