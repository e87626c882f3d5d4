//! Proves that a cell is a mine, with the same kinds of reason as a hint and in the same order.

use std::collections::BTreeSet;

use super::chain;
use super::notes::{CellIndex, Mark, Notes};
use super::proof::{Argument, Proof, Shortage};
use super::rules::{follow, pair_rules, single_rule};
use crate::engine::Position;
use crate::mines::Field;

/// Returns the simplest proof that `mine` is a mine. The odds must have shown that it is.
pub(crate) fn why_a_mine(field: &Field, mine: Position) -> Proof {
    let mut notes = Notes::new(field);
    let cell = notes.index_of(mine);
    mark_directly(&mut notes, cell);
    if notes.mark(cell) == Mark::Mine {
        // A proof by contradiction is sometimes shorter than the direct one.
        let backwards = chain::cannot_be_safe(&mut Notes::new(field), cell);
        let forwards = trace(&notes, cell);
        return backwards.filter(|proof| length(proof) < length(&forwards)).unwrap_or(forwards);
    }
    chain::cannot_be_safe(&mut notes, cell).unwrap_or_else(|| {
        let known_mines = notes.positions(notes.all(Mark::Mine));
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
    let beside = notes.around(cell).into_iter().filter(|&near| notes.is_number(near));
    let singles = beside.clone().filter_map(|number| single_rule(notes, number).ok()?);
    let pairs = beside.flat_map(|number| pair_rules(notes, number).unwrap_or_default());
    let at_once = singles.chain(pairs).find(|rule| rule.filled(notes).contains(&cell));
    match at_once {
        Some(rule) => notes.apply(rule),
        None => {
            let mut numbers = notes.numbers().to_vec();
            let mine = notes.position(cell);
            numbers.sort_by_key(|&number| {
                let at = notes.position(number);
                at.row.abs_diff(mine.row).max(at.col.abs_diff(mine.col))
            });
            // Only an impossible position has a contradiction, and this one comes from a real game.
            let _ = follow(notes, numbers, usize::MAX);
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
            let premises = notes.steps()[index].premises(notes, index);
            pending.extend(premises.into_iter().filter(|&premise| cells.insert(premise)));
        }
    }
    let steps =
        steps.iter().filter_map(|&index| notes.describe(notes.steps()[index], index, &cells));
    let mines = cells.iter().copied().filter(|&at| at != cell && notes.mark(at) == Mark::Mine);
    Proof {
        cell: notes.position(cell),
        known_mines: notes.positions(mines),
        argument: Argument::Direct(steps.collect()),
    }
}
