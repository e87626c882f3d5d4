//! The last reason: the count of mines left.
//!
//! In the simplest form, a few numbers that share no cell need all the remaining mines, so every
//! other cell is safe. Otherwise, the odds show whether more mines or fewer would fit.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Wanted;
use super::notes::{CellIndex, Mark, Notes};
use super::proof::{Argument, Proof, Shortage};
use crate::app::analysis::mines::Odds;
use crate::mines::Field;

/// How many numbers are tried as the first of such a set.
const MAX_TRIES: usize = 32;
/// The limits on unknown cells and on area, within which every other count of mines is tried.
const MAX_UNKNOWN: usize = 64;
const MAX_AREA: usize = 10_000;

/// Returns a proof that uses the count of mines. `safe` lists the safe cells that the odds found.
pub(super) fn by_count(
    field: &Field,
    notes: &Notes,
    safe: &[CellIndex],
    wanted: Wanted,
) -> Option<Proof> {
    let known_mines = notes.positions(notes.all(Mark::Mine));
    let left = field.plan().mines().checked_sub(known_mines.len())?;
    let (cell, why) = claimed(notes, left, wanted).or_else(|| {
        let &cell = safe.first()?;
        Some((cell, shortage(field, notes, cell, known_mines.len())))
    })?;
    Some(Proof { cell: notes.position(cell), known_mines, argument: Argument::Count { left, why } })
}

/// Looks for numbers that share no cell and need all the mines `left`. Returns a cell outside them.
fn claimed(notes: &Notes, left: usize, wanted: Wanted) -> Option<(CellIndex, Shortage)> {
    let need = |number: CellIndex| usize::from(notes.missing(number).unsigned_abs());
    let mut numbers = notes.numbers().to_vec();
    numbers.retain(|&number| notes.is_unsettled(number));
    if numbers.iter().copied().map(need).sum::<usize>() < left {
        return None;
    }
    numbers.sort_by_key(|&number| (Reverse(need(number)), notes.unknown(number)));
    (0..numbers.len().clamp(1, MAX_TRIES)).find_map(|first| {
        let mut taken = BTreeSet::new();
        let mut claims = Vec::new();
        for &number in numbers[first..].iter().chain(&numbers[..first]) {
            if notes.unknown_around(number).all(|cell| !taken.contains(&cell)) {
                taken.extend(notes.unknown_around(number));
                claims.push((notes.number(number), need(number)));
            }
        }
        if claims.iter().map(|(_, mines)| mines).sum::<usize>() != left {
            return None;
        }
        claims.sort_by_key(|(number, _)| number.at);
        let mut outside = notes.all(Mark::Unknown).filter(|cell| !taken.contains(cell));
        let cell = outside.find(|&cell| wanted(notes.position(cell)))?;
        Some((cell, Shortage::Claimed(claims)))
    })
}

/// Finds out whether a mine on `cell` would need more mines or fewer than the field has.
fn shortage(field: &Field, notes: &Notes, cell: CellIndex, known: usize) -> Shortage {
    let mines = field.plan().mines();
    let unknown = notes.all(Mark::Unknown).count();
    let rules_out = |total| {
        let odds =
            Field::new(field.tiles().clone(), total).ok().and_then(|field| Odds::of(&field).ok());
        odds.is_none_or(|odds| odds.chance(notes.position(cell)) == Some(0.0))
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
