//! Perfect play, once few layouts remain.
//!
//! Opening a cell loses the layouts that have a mine there, and sorts the others by the number
//! that it shows. So the most layouts that can be won from a set is, for the best cell, the sum of
//! the most that can be won from each part. The same set is reached by many orders of play, and is
//! solved only once.
//!
//! The same search plays a *pocket*: a part of the map that is walled in, and always holds the same
//! number of mines. Nothing outside gives information about a pocket, so its guesses may as well be
//! made at once.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter;

use crate::app::analysis::mines::grid::{CellIndex, Grid};
use crate::app::analysis::mines::odds::{Budget, Counter};

/// A pocket with more layouts than this is not searched.
const MAX_POCKET_LAYOUTS: f64 = 500.0;

/// Returns the cell of `region` that wins the most layouts, or `None` if the budget runs out.
pub(super) fn best_cell(region: &Region, budget: &mut Budget) -> Option<CellIndex> {
    let mut search = Search { neighbours: &region.neighbours, solved: HashMap::new(), budget };
    let (cell, _) = search.best_guess(&mut region.layouts.clone(), 0)?;
    Some(region.indices[cell])
}

/// A search of every way to play a region.
///
/// Each method takes a number of wins `to_beat`. A result above that number is exact. Any other
/// result is only an upper bound, which is enough to discard the move and much quicker to find.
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
    /// Returns how many of `layouts` perfect play wins. Every method here may reorder `layouts`.
    fn wins(&mut self, layouts: &mut [Cells], to_beat: usize) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        self.budget.spend(layouts.len() + 8)?;
        let mut safe =
            members(!mined_in_some(layouts)).take_while(|&cell| cell < self.neighbours.len());
        let varying = mined_in_some(layouts) & !mined_in_all(layouts);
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

    /// Returns the best cell to guess, and how many of `layouts` it wins.
    fn best_guess(&mut self, layouts: &mut [Cells], to_beat: usize) -> Option<(usize, usize)> {
        let varying = mined_in_some(layouts) & !mined_in_all(layouts);
        self.budget.spend(layouts.len() * varying.count_ones() as usize / 4 + 40)?;
        let survivors =
            |cell: usize| layouts.iter().filter(|&&mines| mines >> cell & 1 == 0).count();
        let mut cells: Vec<_> = members(varying).map(|cell| (cell, survivors(cell))).collect();
        cells.sort_by_key(|&(_, survivors)| Reverse(survivors));
        // Whatever is guessed, one layout can be won.
        let mut best = cells.first()?.0;
        let mut most = 1;
        let mut tried: Cells = 0;
        for (cell, survivors) in cells {
            if survivors <= most.max(to_beat) {
                return Some((best, most.max(survivors)));
            }
            self.budget.spend(layouts.len())?;
            let clear = move_to_front(layouts, |mines| mines >> cell & 1 == 0);
            // Skip this cell if one that was tried is safe whenever this one is, because that cell
            // is at least as good. A cell that gives no information can also be left for later.
            let is_dominated = tried & !mined_in_some(clear) != 0;
            if !is_dominated && self.tells_apart(cell, varying, clear) {
                tried |= 1 << cell;
                let wins = self.wins_after(cell, clear, most.max(to_beat))?;
                if wins > most {
                    best = cell;
                    most = wins;
                }
            }
        }
        Some((best, most))
    }

    /// Returns the wins after opening `cell`, which is safe in all `layouts`.
    fn wins_after(&mut self, cell: usize, layouts: &mut [Cells], to_beat: usize) -> Option<usize> {
        let around = self.neighbours[cell];
        let number = |mines: Cells| (mines & around).count_ones();
        let mut wins = 0;
        let mut left = layouts;
        while !left.is_empty() && wins + left.len() > to_beat {
            let shown = number(left[0]);
            let alike = move_to_front(left, |mines| number(mines) == shown).len();
            let (part, others) = left.split_at_mut(alike);
            wins += self.wins(part, to_beat.saturating_sub(wins + others.len()))?;
            left = others;
        }
        Some(wins + left.len())
    }

    /// Returns true if `cell` shows different numbers in `layouts`, which differ only on `varying`.
    fn tells_apart(&self, cell: usize, varying: Cells, layouts: &[Cells]) -> bool {
        let around = self.neighbours[cell] & varying;
        let number = |mines: &Cells| (mines & around).count_ones();
        around != 0 && layouts.iter().any(|mines| number(mines) != number(&layouts[0]))
    }
}

fn mined_in_some(layouts: &[Cells]) -> Cells {
    layouts.iter().fold(0, |cells, mines| cells | mines)
}

fn mined_in_all(layouts: &[Cells]) -> Cells {
    layouts.iter().fold(Cells::MAX, |cells, mines| cells & mines)
}

/// Returns the index of each bit that is set in `cells`.
fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if cells == 0 {
            return None;
        }
        let lowest = cells.trailing_zeros() as usize;
        cells &= cells - 1; // Clears the lowest bit.
        Some(lowest)
    })
}

/// Moves the layouts that pass `test` to the front, and returns them.
fn move_to_front(layouts: &mut [Cells], test: impl Fn(Cells) -> bool) -> &mut [Cells] {
    let mut passed = 0;
    for n in 0..layouts.len() {
        layouts.swap(passed, n);
        if test(layouts[passed]) {
            passed += 1;
        }
    }
    &mut layouts[..passed]
}

/// Returns the sum of the hashes of `layouts`, which does not depend on their order.
fn fingerprint(layouts: &[Cells]) -> Fingerprint {
    let stir = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    layouts.iter().fold(0, |sum, &mines| sum.wrapping_add(stir(stir(stir(!mines)))))
}

/// A set of a [`Region`]'s cells, one bit each.
type Cells = u64;

/// Undecided cells that hold a known number of mines, and have no undecided neighbour outside.
pub(super) struct Region {
    /// The index in the grid of each cell.
    indices: Vec<CellIndex>,
    /// The neighbours of each cell.
    neighbours: Vec<Cells>,
    /// The mines of each layout.
    layouts: Vec<Cells>,
}

/// A constraint: `cells` must hold exactly `mines` mines.
#[derive(Clone, Copy)]
struct Rule {
    cells: Cells,
    mines: u32,
}

impl Region {
    const MAX_CELLS: usize = Cells::BITS as usize;

    /// Returns a pocket of `grid` that is small enough to search, if there is one.
    pub(super) fn pocket(grid: &Grid, counter: &Counter, budget: &mut Budget) -> Option<Self> {
        counter.fixed_count_components(grid, MAX_POCKET_LAYOUTS).find_map(|(cells, mines)| {
            let cells: Vec<_> = cells.take(Self::MAX_CELLS + 1).collect();
            let mut around = cells.iter().flat_map(|&cell| grid.undecided_neighbours(cell));
            let is_walled_in = around.all(|near| cells.contains(&near));
            if is_walled_in { Self::list(grid, cells, mines, budget) } else { None }
        })
    }

    /// Returns all the undecided cells as one region, if they have at most `max_layouts` layouts.
    pub(super) fn whole(
        grid: &Grid,
        counter: &Counter,
        max_layouts: f64,
        budget: &mut Budget,
    ) -> Option<Self> {
        // Half a layout to spare, for the rounding in the count.
        if counter.layouts() > (max_layouts + 0.5).into() {
            return None;
        }
        let frontier = counter.groups().flat_map(|(group, _)| group.cells(grid));
        Self::list(grid, frontier.chain(grid.interior()).collect(), grid.mines_left()?, budget)
    }

    /// Lists the layouts of `mines` mines on `indices`. Returns `None` if that is too much work.
    fn list(
        grid: &Grid,
        indices: Vec<CellIndex>,
        mines: usize,
        budget: &mut Budget,
    ) -> Option<Self> {
        let spare_bits = Self::MAX_CELLS.checked_sub(indices.len())?;
        let bit = |index| indices.iter().position(|&own| own == index).map_or(0, |n| 1 << n);
        let around = |index| grid.undecided_neighbours(index).map(bit).sum();
        let total = Rule { cells: Cells::MAX.checked_shr(spare_bits as u32)?, mines: mines as u32 };
        let mut layouts = vec![0];
        // Each cell in turn doubles the partial layouts, and its rules discard the impossible ones.
        for (n, &index) in indices.iter().enumerate() {
            let rule = |clue| Rule { cells: around(clue), mines: grid.missing_mines(clue).into() };
            let rules: Vec<_> = grid.clues_of(index).map(rule).chain([total]).collect();
            let to_come = Cells::MAX << n << 1;
            budget.spend(2 * layouts.len() * rules.len())?;
            layouts = (layouts.iter().flat_map(|&layout| [layout, layout | 1 << n]))
                .filter(|&layout| rules.iter().all(|rule| rule.allows(layout, to_come)))
                .collect();
        }
        let neighbours = indices.iter().map(|&index| around(index)).collect();
        Some(Self { indices, neighbours, layouts })
    }
}

impl Rule {
    /// Returns true if mines on the cells `to_come` can still make `layout` satisfy this rule.
    fn allows(self, layout: Cells, to_come: Cells) -> bool {
        let placed = (layout & self.cells).count_ones();
        (placed..=placed + (to_come & self.cells).count_ones()).contains(&self.mines)
    }
}
