//! The longer reason: suppose that the cell is a mine, and follow the numbers until one breaks.
//!
//! Only the steps that the break depends on are kept, and the cell with the shortest story wins.
//! Where following is not enough, it forks on a second cell. Where that is not enough either, it
//! splits into as many cases as it takes, and only names the numbers that it used.

use std::collections::BTreeSet;

use super::notes::{Mark, Notes, Rule, Spot};
use super::proof::{Argument, Proof, Story};
use super::rules::{Clash, affected, follow};

/// How far one supposition is followed.
const MAX_STEPS: usize = 200;
/// How many safe cells are tried for the shortest story.
const MAX_CANDIDATES: usize = 400;
/// How many of the nearest cells are tried for a fork.
const MAX_FORKS: usize = 16;
/// How many of the nearest cells a search by cases may split on, which bounds its recursion too.
const MAX_SPLIT_CELLS: usize = 300;
/// How many cases are tried in all.
const MAX_CASES: usize = 5000;

/// The shortest chain of numbers that proves one of the `safe` cells, without the count of mines.
pub(super) fn shortest(notes: &mut Notes, safe: &[Spot]) -> Option<Proof> {
    let beside_a_number =
        |&cell: &Spot| notes.around(cell).iter().any(|&near| notes.is_number(near));
    let cells: Vec<_> = safe.iter().copied().filter(beside_a_number).take(MAX_CANDIDATES).collect();
    for way in [by_supposition, by_fork] {
        let proofs = cells.iter().filter_map(|&cell| way(notes, cell));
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

/// A chain of numbers that breaks unless `cell` is a mine.
pub(super) fn cannot_be_safe(notes: &mut Notes, cell: Spot) -> Option<Proof> {
    let supposition = Rule::SupposeSafe(cell);
    match refutation(notes, supposition, notes.steps().len()) {
        Some((_, story, blame)) => {
            Some(blame.into_proof(notes, cell, Argument::Supposition(Box::new(story))))
        }
        None => by_cases(notes, cell, supposition, &mut { MAX_CASES }),
    }
}

fn suppose(notes: &mut Notes, supposition: Rule) -> Result<(), Clash> {
    let marked = notes.marked().len();
    notes.apply(supposition);
    follow(notes, affected(notes, marked).collect(), MAX_STEPS)
}

/// What a clash depends on.
#[derive(Default)]
struct Blame {
    /// Indices of steps taken since the first supposition.
    steps: BTreeSet<usize>,
    /// The marked cells that those steps and the clash rely on.
    cells: BTreeSet<Spot>,
    numbers: BTreeSet<Spot>,
}

impl Blame {
    /// Walks back from `clash` as far as the step at index `first`.
    fn of(notes: &Notes, Clash(rule): Clash, first: usize) -> Self {
        let mut blame = Self::default();
        let mut pending = vec![(rule, notes.steps().len())];
        while let Some((rule, index)) = pending.pop() {
            blame.numbers.extend(rule.numbers());
            for cell in rule.premises(notes, index) {
                let cause = notes.cause(cell);
                blame.cells.insert(cell);
                if cause >= first && blame.steps.insert(cause) {
                    pending.push((notes.steps()[cause], cause));
                }
            }
        }
        blame
    }

    /// The steps to blame and then `clash`, with the effort of following them.
    fn story(&self, notes: &Notes, Clash(broken): Clash) -> Option<(usize, Story)> {
        let rules = self.steps.iter().map(|&index| (notes.steps()[index], index));
        let effort = rules.clone().map(|(rule, _)| rule.effort()).sum::<usize>() + broken.effort();
        let steps = rules.filter_map(|(rule, index)| notes.describe(rule, index, &self.cells));
        let clash = notes.describe(broken, notes.steps().len(), &self.cells)?;
        Some((effort, Story { steps: steps.collect(), clash }))
    }

    /// Call it after rewinding, when the only mines still marked are the real ones.
    fn into_proof(self, notes: &Notes, cell: Spot, argument: Argument) -> Proof {
        let mines = self.cells.into_iter().filter(|&cell| notes.mark(cell) == Mark::Mine);
        Proof { cell: notes.position(cell), known_mines: notes.positions(mines), argument }
    }
}

/// How `supposition` clashes, if it does, told from the step at index `first`. It leaves no marks.
fn refutation(notes: &mut Notes, supposition: Rule, first: usize) -> Option<(usize, Story, Blame)> {
    let before = notes.steps().len();
    let told = suppose(notes, supposition).err().and_then(|clash| {
        let blame = Blame::of(notes, clash, first);
        blame.story(notes, clash).map(|(effort, story)| (effort, story, blame))
    });
    notes.rewind(before);
    told
}

/// The story of a mine at `cell`, with the effort of following it.
fn by_supposition(notes: &mut Notes, cell: Spot) -> Option<(usize, Proof)> {
    let (effort, story, blame) = refutation(notes, Rule::SupposeMine(cell), notes.steps().len())?;
    Some((effort, blame.into_proof(notes, cell, Argument::Supposition(Box::new(story)))))
}

/// Two such stories: with a mine at a second cell, and without.
fn by_fork(notes: &mut Notes, cell: Spot) -> Option<(usize, Proof)> {
    let (first, mut pivots) = (notes.steps().len(), linked_cells(notes, cell));
    // It does not clash, or there would be no need to fork.
    let _ = suppose(notes, Rule::SupposeMine(cell));
    pivots.retain(|&pivot| notes.mark(pivot) == Mark::Unknown);
    let forks = pivots.into_iter().take(MAX_FORKS).filter_map(|pivot| {
        let (effort, if_mine, mut blame) = refutation(notes, Rule::SupposeMine(pivot), first)?;
        let (more_effort, if_safe, more) = refutation(notes, Rule::SupposeSafe(pivot), first)?;
        blame.cells.extend(more.cells);
        let argument = Argument::Fork(notes.position(pivot), Box::new([if_mine, if_safe]));
        Some((effort + more_effort, argument, blame))
    });
    let easiest = forks.min_by_key(|&(effort, ..)| effort);
    notes.rewind(first);
    easiest.map(|(effort, argument, blame)| (effort, blame.into_proof(notes, cell, argument)))
}

fn by_cases(notes: &mut Notes, cell: Spot, supposition: Rule, budget: &mut usize) -> Option<Proof> {
    let mut search = Cases { first: notes.steps().len(), cells: linked_cells(notes, cell), budget };
    let blame = search.refute(notes, supposition)?;
    let numbers = blame.numbers.iter().map(|&number| notes.number(number)).collect();
    Some(blame.into_proof(notes, cell, Argument::Cases(numbers)))
}

/// The unknown cells that numbers link to `cell`, nearest first.
fn linked_cells(notes: &Notes, cell: Spot) -> Vec<Spot> {
    let (mut cells, mut seen) = (vec![cell], BTreeSet::from([cell]));
    for next in 0..MAX_SPLIT_CELLS {
        let Some(&cell) = cells.get(next) else { break };
        let numbers = notes.around(cell).into_iter().filter(|&near| notes.is_number(near));
        let linked = numbers.flat_map(|number| notes.unknown_around(number));
        cells.extend(linked.filter(|&cell| seen.insert(cell)));
    }
    cells
}

struct Cases<'a> {
    first: usize,
    cells: Vec<Spot>,
    budget: &'a mut usize,
}

impl Cases<'_> {
    /// Shows that every case under `supposition` clashes, and leaves the notes as they were.
    fn refute(&mut self, notes: &mut Notes, supposition: Rule) -> Option<Blame> {
        *self.budget = self.budget.checked_sub(1)?;
        let before = notes.steps().len();
        let blame = match suppose(notes, supposition) {
            Err(clash) => Some(Blame::of(notes, clash, self.first)),
            Ok(()) => self.split(notes),
        };
        notes.rewind(before);
        blame
    }

    fn split(&mut self, notes: &mut Notes) -> Option<Blame> {
        let cell = self.cells.iter().copied().find(|&cell| notes.mark(cell) == Mark::Unknown)?;
        let split = notes.steps().len();
        let mut both = Blame::default();
        for case in [Rule::SupposeMine(cell), Rule::SupposeSafe(cell)] {
            let blame = self.refute(notes, case)?;
            if !blame.steps.contains(&split) {
                // The clash had nothing to do with this cell, so the other case clashes too.
                return Some(blame);
            }
            both.steps.extend(blame.steps.range(..split));
            both.cells.extend(blame.cells);
            both.numbers.extend(blame.numbers);
        }
        Some(both)
    }
}
