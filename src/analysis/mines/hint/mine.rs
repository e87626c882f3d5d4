//! Why a cell is certainly a mine: the reasons of a hint, in the same order, turned round.

use std::collections::BTreeSet;

use super::chain;
use super::notes::{Mark, Notes, Spot};
use super::proof::{Argument, Proof, Shortage};
use super::rules::{alone, follow, in_pairs};
use crate::engine::Position;
use crate::mines::Field;

/// The simplest reason for the mine at `mine`, which the odds have shown to be certain.
pub(crate) fn why_a_mine(field: &Field, mine: Position) -> Proof {
    let mut notes = Notes::new(field);
    let cell = notes.spot(mine);
    mark_directly(&mut notes, cell);
    if notes.mark(cell) == Mark::Mine {
        // Working back from the cell is sometimes a shorter story than working towards it.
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

/// How many steps `proof` takes to tell, counting a supposition and its clash.
fn length(proof: &Proof) -> usize {
    match &proof.argument {
        Argument::Direct(steps) => steps.len(),
        Argument::Supposition(story) => story.steps.len() + 2,
        _ => usize::MAX,
    }
}

/// Marks what one or two numbers show. Those beside `cell` go first, for the shortest story.
fn mark_directly(notes: &mut Notes, cell: Spot) {
    let beside = notes.around(cell).into_iter().filter(|&near| notes.is_number(near));
    let singles = beside.clone().filter_map(|number| alone(notes, number).ok()?);
    let pairs = beside.flat_map(|number| in_pairs(notes, number).unwrap_or_default());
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
            // Only an impossible position clashes, and this one was played.
            let _ = follow(notes, numbers, usize::MAX);
        }
    }
}

/// The steps that the mark on `cell` depends on.
fn trace(notes: &Notes, cell: Spot) -> Proof {
    let (mut cells, mut steps, mut pending) = (BTreeSet::from([cell]), BTreeSet::new(), vec![cell]);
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
