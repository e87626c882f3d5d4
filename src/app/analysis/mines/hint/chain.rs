//! Proof by contradiction: suppose that the cell is a mine, and apply the rules until a number
//! cannot be satisfied.
//!
//! Only the steps that the contradiction depends on are kept, and the cell with the shortest proof
//! is chosen. If one supposition is not enough, the proof forks on a second cell. If that is not
//! enough either, it tries as many cases as it needs, and only lists the numbers that it used.

use std::collections::BTreeSet;

use super::notes::{CellIndex, Mark, Notes, Rule};
use super::proof::{Argument, Proof, Refutation};
use super::rules::{Contradiction, affected, follow};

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
    let beside_a_number =
        |&cell: &CellIndex| notes.around(cell).iter().any(|&near| notes.is_number(near));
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
pub(super) fn cannot_be_safe(notes: &mut Notes, cell: CellIndex) -> Option<Proof> {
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
    follow(notes, affected(notes, marked).collect(), MAX_STEPS)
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
            for cell in rule.premises(notes, index) {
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
        let mines = self.cells.into_iter().filter(|&cell| notes.mark(cell) == Mark::Mine);
        Proof { cell: notes.position(cell), known_mines: notes.positions(mines), argument }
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
    pivots.retain(|&pivot| notes.mark(pivot) == Mark::Unknown);
    let forks = pivots.into_iter().take(MAX_FORKS).filter_map(|pivot| {
        let (effort, if_mine, mut dependencies) =
            try_to_refute(notes, Rule::SupposeMine(pivot), first)?;
        let (more_effort, if_safe, more) = try_to_refute(notes, Rule::SupposeSafe(pivot), first)?;
        dependencies.cells.extend(more.cells);
        let argument = Argument::Fork(notes.position(pivot), Box::new([if_mine, if_safe]));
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
        let numbers = notes.around(cell).into_iter().filter(|&near| notes.is_number(near));
        let linked = numbers.flat_map(|number| notes.unknown_around(number));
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
        let cell = self.cells.iter().copied().find(|&cell| notes.mark(cell) == Mark::Unknown)?;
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
