//! Perfect play, once few layouts remain.
//!
//! Opening a cell loses the layouts that have a mine there, and sorts the others by the number
//! that it shows. So the most layouts that can be won from a set is, for the best cell, the sum of
//! the most that can be won from each part. The same set is reached by many orders of play, and is
//! solved only once.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter;

use super::region::{Cells, Region};
use crate::analysis::mines::odds::{Budget, Spot};

/// The cell of `region` that wins most layouts, unless finding it is too much work.
pub(super) fn best_cell(region: &Region, budget: &mut Budget) -> Option<Spot> {
    let mut search = Search { neighbours: &region.neighbours, solved: HashMap::new(), budget };
    let (cell, _) = search.best_guess(&mut region.layouts.clone(), 0)?;
    Some(region.spots[cell])
}

/// Each method is told the wins `to_beat`. An answer above that is exact. One that is not only
/// says "no more than this", which is enough to drop the line of play and far quicker to find.
struct Search<'a> {
    neighbours: &'a [Cells],
    solved: HashMap<Fingerprint, Wins>,
    budget: &'a mut Budget,
}

/// A hash of a set of layouts. Two sets collide about once in 2^64 times.
type Fingerprint = u64;

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

impl Search<'_> {
    /// The most of `layouts` that can be won. Like all that follows, it may reorder them.
    fn wins(&mut self, layouts: &mut [Cells], to_beat: usize) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        self.budget.spend(layouts.len() + 8)?;
        let mut safe = members(!in_some(layouts)).take_while(|&cell| cell < self.neighbours.len());
        let varying = in_some(layouts) & !in_all(layouts);
        if let Some(cell) = safe.find(|&cell| self.tells_apart(cell, varying, layouts)) {
            return self.wins_after(cell, layouts, to_beat);
        }
        // A guess is forced, and it loses one layout at least.
        if layouts.len() - 1 <= to_beat.max(1) {
            return Some(layouts.len() - 1);
        }
        let key = fingerprint(layouts);
        match self.solved.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Some(wins),
            _ => {}
        }
        let (_, wins) = self.best_guess(layouts, to_beat)?;
        let known = if wins > to_beat { Wins::Exactly(wins) } else { Wins::AtMost(wins) };
        self.solved.insert(key, known);
        Some(wins)
    }

    /// The best cell to guess, and how many of `layouts` it wins.
    fn best_guess(&mut self, layouts: &mut [Cells], to_beat: usize) -> Option<(usize, usize)> {
        let varying = in_some(layouts) & !in_all(layouts);
        self.budget.spend(layouts.len() * varying.count_ones() as usize / 4 + 40)?;
        let survivors =
            |cell: usize| layouts.iter().filter(|&&mines| mines >> cell & 1 == 0).count();
        let mut cells: Vec<_> = members(varying).map(|cell| (cell, survivors(cell))).collect();
        cells.sort_by_key(|&(_, survivors)| Reverse(survivors));
        // Whatever is guessed, one layout can be won.
        let (mut best, mut most) = (cells.first()?.0, 1);
        let mut tried: Cells = 0;
        for (cell, survivors) in cells {
            if survivors <= most.max(to_beat) {
                return Some((best, most.max(survivors)));
            }
            self.budget.spend(layouts.len())?;
            let clear = move_to_front(layouts, |mines| mines >> cell & 1 == 0);
            // A cell that is safe whenever this one is can do all that this one can. And a cell
            // that tells nothing can as well be left for later.
            if tried & !in_some(clear) == 0 && self.tells_apart(cell, varying, clear) {
                tried |= 1 << cell;
                let wins = self.wins_after(cell, clear, most.max(to_beat))?;
                if wins > most {
                    (best, most) = (cell, wins);
                }
            }
        }
        Some((best, most))
    }

    /// The wins after opening `cell`, which is safe in all `layouts`.
    fn wins_after(&mut self, cell: usize, layouts: &mut [Cells], to_beat: usize) -> Option<usize> {
        let around = self.neighbours[cell];
        let number = |mines: Cells| (mines & around).count_ones();
        let (mut wins, mut left) = (0, layouts);
        while !left.is_empty() && wins + left.len() > to_beat {
            let shown = number(left[0]);
            let alike = move_to_front(left, |mines| number(mines) == shown).len();
            let (part, others) = left.split_at_mut(alike);
            wins += self.wins(part, to_beat.saturating_sub(wins + others.len()))?;
            left = others;
        }
        Some(wins + left.len())
    }

    /// Whether `cell` shows different numbers in `layouts`, which differ only on `varying`.
    fn tells_apart(&self, cell: usize, varying: Cells, layouts: &[Cells]) -> bool {
        let around = self.neighbours[cell] & varying;
        let number = |mines: &Cells| (mines & around).count_ones();
        around != 0 && layouts.iter().any(|mines| number(mines) != number(&layouts[0]))
    }
}

fn in_some(layouts: &[Cells]) -> Cells {
    layouts.iter().fold(0, |cells, mines| cells | mines)
}

fn in_all(layouts: &[Cells]) -> Cells {
    layouts.iter().fold(Cells::MAX, |cells, mines| cells & mines)
}

fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(lowest)
    })
}

/// Moves the layouts that pass `test` to the front, and returns them.
fn move_to_front(layouts: &mut [Cells], test: impl Fn(Cells) -> bool) -> &mut [Cells] {
    let mut passed = 0;
    for n in 0..layouts.len() {
        // Swapping every time costs less than a branch that the processor cannot predict.
        layouts.swap(passed, n);
        passed += usize::from(test(layouts[passed]));
    }
    &mut layouts[..passed]
}

/// The sum of each layout's hash, so that their order does not matter.
fn fingerprint(layouts: &[Cells]) -> Fingerprint {
    let stir = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    layouts.iter().fold(0, |sum, &mines| sum.wrapping_add(stir(stir(stir(!mines)))))
}
