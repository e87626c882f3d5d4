//! Step 2: group the cells that touch a clue, and split the groups into components.
//!
//! Cells that touch the same clues are interchangeable: it only matters how many mines such a
//! *group* holds. Groups that are linked by clues form a *component*, and one component affects
//! another only through the total of mines. The undecided cells that touch no clue are the
//! *interior*.
//!
//! The groups of a component are listed in an order that finishes each clue soon after it begins,
//! because the next step costs more the more clues are half done.

use std::ops::Range;

use super::grid::{Grid, Spot, directions, in_square};

/// How many of the latest half-done clues are compared, to choose the next one to finish.
const SHORTLIST: usize = 32;

/// Cells that touch the same clues.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    /// A clue beside all of them.
    clue: Spot,
    /// Their directions from it.
    cells: u8,
    /// How many they are.
    pub(crate) size: u8,
}

impl Group {
    pub(crate) fn cells(self, grid: &Grid) -> impl Iterator<Item = Spot> {
        grid.towards(self.clue, self.cells)
    }

    pub(crate) fn clues(self, grid: &Grid) -> impl Iterator<Item = Spot> {
        let cell = grid.step(self.clue, self.cells.trailing_zeros() as usize % 8);
        grid.clues_of(cell)
    }
}

/// Every group of a position, component after component.
#[derive(Debug, Default)]
pub(super) struct Frontier {
    pub(super) groups: Vec<Group>,
    /// Each component, as a stretch of `groups`.
    pub(super) components: Vec<Range<usize>>,
    /// For each clue, the directions of its cells that are in a group already.
    grouped: Vec<u8>,
    half_done: Vec<Spot>,
}

impl Frontier {
    /// Forgets the last position, and finds the groups of `grid`.
    pub(super) fn find_groups(&mut self, grid: &Grid) {
        self.groups.clear();
        self.groups.reserve(64);
        self.components.clear();
        self.grouped.clear();
        self.grouped.resize(grid.spots(), 0);
        for clue in grid.live_clues() {
            if self.grouped[clue] == 0 {
                let first = self.groups.len();
                self.finish(grid, clue);
                while let Some(clue) = self.nearest_to_done(grid) {
                    self.finish(grid, clue);
                }
                self.components.push(first..self.groups.len());
            }
        }
    }

    fn ungrouped(&self, grid: &Grid, clue: Spot) -> u8 {
        grid.undecided_around(clue) & !self.grouped[clue]
    }

    fn nearest_to_done(&mut self, grid: &Grid) -> Option<Spot> {
        let shortlist = self.half_done.len().saturating_sub(SHORTLIST)..self.half_done.len();
        let best =
            shortlist.min_by_key(|&n| self.ungrouped(grid, self.half_done[n]).count_ones())?;
        Some(self.half_done.remove(best))
    }

    /// Groups the remaining cells of `clue`.
    fn finish(&mut self, grid: &Grid, clue: Spot) {
        let mut left = self.ungrouped(grid, clue);
        let mut signatures = [0; 8];
        for direction in directions(left) {
            signatures[direction] = self.mark_grouped(grid, clue, direction);
        }
        while let Some(first) = directions(left).next() {
            let alike = |near: usize| u8::from(signatures[near] == signatures[first]) << near;
            let cells = directions(left).map(alike).sum();
            self.groups.push(Group { clue, cells, size: cells.count_ones() as u8 });
            left &= !cells;
        }
    }

    /// Tells the clues of the cell in `direction` from `clue` that it has a group. Returns them as
    /// bits of the 5×5 square around `clue`, so that its cells can be compared.
    fn mark_grouped(&mut self, grid: &Grid, clue: Spot, direction: usize) -> u32 {
        let cell = grid.step(clue, direction);
        for onward in directions(grid.clues_around(cell)) {
            let other = grid.step(cell, onward);
            if self.grouped[other] == 0 && other != clue {
                self.half_done.push(other);
            }
            self.grouped[other] |= 0x80 >> onward;
        }
        in_square(grid.clues_around(cell), direction)
    }
}

/// The undecided cells that touch no clue, and the mines that they share with the frontier.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pool {
    pub(super) interior: usize,
    pub(super) mines: usize,
}
