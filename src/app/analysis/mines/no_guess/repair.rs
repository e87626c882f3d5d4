//! Moves a mine where the solver is stuck, so that it can continue.
//!
//! A stuck clue sees both mines and safe cells. One of whichever it has fewer of is flipped, and a
//! cell far from any clue is flipped the other way, so the count of mines never changes. Near the
//! end there may be no such cell, or mines may wall in the rest. Some deductions are then taken
//! back, to make room.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::deduce::Solver;
use super::draft::{CellIndex, CellStatus};
use crate::mines::MapPlan;

pub(super) struct Repairer {
    plan: MapPlan,
    generator: Xoshiro256PlusPlus,
    /// How many cells were unknown at the last repair.
    unknown: usize,
    /// How many repairs in a row have not changed that number.
    failed_repairs: usize,
    /// How many times mines have walled in what was left.
    walls: usize,
}

impl Repairer {
    pub fn new(plan: MapPlan, generator: Xoshiro256PlusPlus) -> Self {
        Self { plan, generator, unknown: 0, failed_repairs: 0, walls: 0 }
    }

    /// Moves one mine, or none if it finds no place for it this time.
    pub fn repair(&mut self, solver: &mut Solver) {
        /// After this many failed repairs, the unknown cells are too few to work with.
        const MAX_FAILED_REPAIRS: usize = 3;

        solver.steps += 8;
        let made_no_progress = solver.draft.unknown() == self.unknown;
        self.failed_repairs = if made_no_progress { self.failed_repairs + 1 } else { 0 };
        self.unknown = solver.draft.unknown();
        // Filling a few walled-in cells with mines hardly shows, and saves going far back.
        let is_small = solver.draft.unknown_safe <= self.plan.size().area() / 128;
        let swap = match self.cell_in_the_way(solver) {
            Some(cell) if self.failed_repairs >= MAX_FAILED_REPAIRS => self.backtrack(solver, cell),
            Some(cell) => self.counterpart(solver, cell).map(|other| [cell, other]),
            None if is_small => solver
                .unknown_cell(false, &mut self.generator)
                .and_then(|cell| self.backtrack(solver, cell)),
            None => self.breach_wall(solver),
        };
        if let Some(indices) = swap {
            solver.swap(indices);
        }
    }

    /// Returns a cell to flip, which brings a stuck clue closer to having only mines or no mines.
    fn cell_in_the_way(&mut self, solver: &mut Solver) -> Option<CellIndex> {
        const CANDIDATES: usize = 3;

        // Always removing a mine would pile the mines up in the last part to be solved.
        let share = |mines: usize, cells: usize| mines as u64 * cells as u64;
        let is_crowded = share(solver.draft.unknown_mines, self.plan.size().area())
            > share(self.plan.mines(), solver.draft.unknown());
        // Added mines build walls, though, and on a narrow or crowded map that never ends.
        let may_add = self.walls < 3;
        let mut best = None;
        for _ in 0..CANDIDATES {
            let clue = solver.stuck_clue(&mut self.generator)?;
            let cell = solver.draft.cells[clue];
            let mines = cell.unknown & cell.mines;
            let safe = cell.unknown - cell.mines;
            for (cells, adds_mine) in [(mines, false), (safe, true)] {
                // A clue left with no mine opens a region for free, which makes a duller map.
                let cost = (cells.len(), cells == cell.mines, adds_mine != is_crowded);
                if (may_add || !adds_mine) && best.is_none_or(|(lowest, _, _)| cost < lowest) {
                    best = Some((cost, clue, cells));
                }
            }
        }
        let (_, clue, cells) = best?;
        let step = cells.steps().nth(self.random_index(cells.len()))?;
        Some(solver.draft.beside(clue, step))
    }

    /// Returns an unknown cell of the opposite kind to `cell`, if possible one that touches no
    /// clue.
    fn counterpart(&mut self, solver: &mut Solver, cell: CellIndex) -> Option<CellIndex> {
        const DRAWS: usize = 4;

        let is_mine = !solver.draft.cells[cell].is_mine;
        for _ in 1..DRAWS {
            let index = solver.unknown_cell(is_mine, &mut self.generator)?;
            if !solver.draft.touches(index, CellStatus::Clue) {
                return Some(index);
            }
        }
        solver.unknown_cell(is_mine, &mut self.generator)
    }

    /// Undoes the last deductions, and returns `cell` and one of their cells to swap with it.
    fn backtrack(&mut self, solver: &mut Solver, cell: CellIndex) -> Option<[CellIndex; 2]> {
        self.failed_repairs = 0;
        // Usually a few cells. Twice as many is a quarter as likely, so even a deep dead end is
        // undone sooner or later.
        let depth = 8 << (self.generator.random::<u32>().leading_zeros() / 2);
        let mut undone = Vec::new();
        while undone.len() < depth && solver.undo(&mut undone) {}
        let cells = &solver.draft.cells;
        undone.retain(|&index| cells[index].is_mine != cells[cell].is_mine);
        if undone.is_empty() {
            return Some([
                solver.unknown_cell(true, &mut self.generator)?,
                solver.unknown_cell(false, &mut self.generator)?,
            ]);
        }
        Some([cell, undone[self.random_index(undone.len())]])
    }

    /// Undoes deductions back to the last mine of a wall that hides the remaining cells from every
    /// clue. Returns that mine and a safe cell inside the wall, to swap.
    fn breach_wall(&mut self, solver: &mut Solver) -> Option<[CellIndex; 2]> {
        self.walls += 1;
        let inside = solver.unknown_cell(false, &mut self.generator)?;
        let mut is_seen = vec![false; solver.draft.cells.len()];
        let mut pending = vec![inside];
        solver.steps += is_seen.len() / 1024;
        while let Some(index) = pending.pop() {
            solver.steps += 1;
            for &near in &solver.draft.neighbours(index) {
                if !is_seen[near] && solver.draft.cells[near].status == CellStatus::Unknown {
                    pending.push(near);
                }
                is_seen[near] = true;
            }
        }
        let mut undone = Vec::new();
        while solver.undo(&mut undone) {
            if let Some(wall) = undone.drain(..).find(|&index| is_seen[index]) {
                return Some([wall, inside]);
            }
        }
        None
    }

    fn random_index(&mut self, end: usize) -> usize {
        self.generator.random_range(0..end)
    }
}
