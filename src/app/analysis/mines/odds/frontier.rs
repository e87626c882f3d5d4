//! Step 2: group the cells that touch a clue, and split the groups into components.
//!
//! Cells that touch the same clues are interchangeable: it only matters how many mines such a
//! *group* holds. Groups that are linked by clues form a *component*, and one component affects
//! another only through the total of mines. The undecided cells that touch no clue are the
//! *interior*.
//!
//! The groups of a component are listed in an order that finishes each clue soon after it begins,
//! because step 3 gets slower with each clue that is in progress.

use std::ops::Range;

use super::grid::{CellIndex, ClueGrid, directions, in_square};

/// How many of the latest clues in progress are compared, to choose the next one to finish.
const SHORTLIST: usize = 32;

/// Cells that touch the same clues.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    /// A clue that touches all the cells.
    clue: CellIndex,
    /// The directions of the cells from that clue, one bit each.
    cells: u8,
    /// The number of cells.
    pub(crate) size: u8,
}

impl Group {
    pub(crate) fn cells(self, grid: &ClueGrid) -> impl Iterator<Item = CellIndex> {
        grid.towards(self.clue, self.cells)
    }

    pub(crate) fn clues(self, grid: &ClueGrid) -> impl Iterator<Item = CellIndex> {
        let cell = grid.step(self.clue, self.cells.trailing_zeros() as usize % 8);
        grid.clues_of(cell)
    }
}

/// All the groups of a position, ordered by component.
#[derive(Debug, Default)]
pub(super) struct Frontier {
    pub(super) groups: Vec<Group>,
    /// Each component, as a range of indices into `groups`.
    pub(super) components: Vec<Range<usize>>,
    /// For each clue, the directions of its cells that are in a group already.
    grouped: Vec<u8>,
    in_progress: Vec<CellIndex>,
}

impl Frontier {
    /// Replaces the stored groups with those of `grid`.
    pub(super) fn find_groups(&mut self, grid: &ClueGrid) {
        self.groups.clear();
        self.components.clear();
        self.grouped.clear();
        self.grouped.resize(grid.index_count(), 0);
        for clue in grid.live_clues() {
            if self.grouped[clue] == 0 {
                let first = self.groups.len();
                self.finish(grid, clue);
                while let Some(clue) = self.next_clue(grid) {
                    self.finish(grid, clue);
                }
                self.components.push(first..self.groups.len());
            }
        }
    }

    fn ungrouped(&self, grid: &ClueGrid, clue: CellIndex) -> u8 {
        grid.undecided_around(clue) & !self.grouped[clue]
    }

    /// Removes and returns the clue in progress that has the fewest ungrouped cells.
    fn next_clue(&mut self, grid: &ClueGrid) -> Option<CellIndex> {
        let shortlist = self.in_progress.len().saturating_sub(SHORTLIST)..self.in_progress.len();
        let best =
            shortlist.min_by_key(|&n| self.ungrouped(grid, self.in_progress[n]).count_ones())?;
        Some(self.in_progress.remove(best))
    }

    /// Groups the remaining cells of `clue`.
    fn finish(&mut self, grid: &ClueGrid, clue: CellIndex) {
        let mut left = self.ungrouped(grid, clue);
        let mut signatures = [0; 8];
        for direction in directions(left) {
            signatures[direction] = self.mark_grouped(grid, clue, direction);
        }
        while let Some(first) = directions(left).next() {
            let mut cells = 0_u8;
            for direction in directions(left) {
                cells |= u8::from(signatures[direction] == signatures[first]) << direction;
            }
            self.groups.push(Group { clue, cells, size: cells.count_ones() as u8 });
            left &= !cells;
        }
    }

    /// Marks the cell in `direction` from `clue` as grouped, in each of that cell's clues.
    ///
    /// Returns those clues as bits of the 5×5 square around `clue`. Cells with the same result
    /// belong to the same group.
    fn mark_grouped(&mut self, grid: &ClueGrid, clue: CellIndex, direction: usize) -> u32 {
        let cell = grid.step(clue, direction);
        for onward in directions(grid.clues_around(cell)) {
            let other = grid.step(cell, onward);
            if self.grouped[other] == 0 && other != clue {
                self.in_progress.push(other);
            }
            self.grouped[other] |= 0x80 >> onward;
        }
        in_square(grid.clues_around(cell), direction)
    }
}
