//! Moving a mine where logic is stuck, so that it can go on.
//!
//! A stuck clue sees both mines and safe cells. One of whichever it has fewer of is flipped, and a
//! cell far from any clue is flipped the other way, so the count of mines never changes. Near the
//! end there may be no such cell, or mines may wall in the rest. Some deductions are then taken
//! back, to make room.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::deduce::Solver;
use super::draft::{Place, State};
use crate::mines::MapPlan;

pub(super) struct Repairer {
    plan: MapPlan,
    generator: Xoshiro256PlusPlus,
    /// How many cells were unknown at the last repair, and for how many repairs they have been.
    unknown: usize,
    fruitless: usize,
    /// How many times mines have walled in what was left.
    walls: usize,
}

impl Repairer {
    pub fn new(plan: MapPlan, generator: Xoshiro256PlusPlus) -> Self {
        Self { plan, generator, unknown: 0, fruitless: 0, walls: 0 }
    }

    /// Moves one mine, or none if it finds no place for it this time.
    pub fn repair(&mut self, solver: &mut Solver) {
        /// After so many repairs in vain, the unknown cells are too few to work with.
        const PATIENCE: usize = 3;

        solver.steps += 8;
        let is_fruitless = solver.draft.unknown() == self.unknown;
        self.fruitless = if is_fruitless { self.fruitless + 1 } else { 0 };
        self.unknown = solver.draft.unknown();
        // Filling a few walled-in cells with mines hardly shows, and saves going far back.
        let is_small = solver.draft.unknown_safe <= self.plan.size().area() / 128;
        let swap = match self.cell_in_the_way(solver) {
            Some(cell) if self.fruitless >= PATIENCE => self.back_up(solver, cell),
            Some(cell) => self.counterpart(solver, cell).map(|other| [cell, other]),
            None if is_small => solver
                .unknown_cell(false, &mut self.generator)
                .and_then(|cell| self.back_up(solver, cell)),
            None => self.breach_wall(solver),
        };
        if let Some(places) = swap {
            solver.swap(places);
        }
    }

    /// A cell whose flip brings a stuck clue closer to seeing one kind of cell only.
    fn cell_in_the_way(&mut self, solver: &mut Solver) -> Option<Place> {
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
            let spot = solver.draft.spots[clue];
            let (mines, safe) = (spot.unknown & spot.mines, spot.unknown - spot.mines);
            for (cells, adds_mine) in [(mines, false), (safe, true)] {
                // A clue left with no mine opens a region for free, which makes a duller map.
                let cost = (cells.len(), cells == spot.mines, adds_mine != is_crowded);
                if (may_add || !adds_mine) && best.is_none_or(|(lowest, _, _)| cost < lowest) {
                    best = Some((cost, clue, cells));
                }
            }
        }
        let (_, clue, cells) = best?;
        let step = cells.steps().nth(self.below(cells.len()))?;
        Some(solver.draft.beside(clue, step))
    }

    /// An unknown cell of the other kind than `cell`, if possible one that no clue sees.
    fn counterpart(&mut self, solver: &mut Solver, cell: Place) -> Option<Place> {
        const DRAWS: usize = 4;

        let is_mine = !solver.draft.spots[cell].is_mine;
        for _ in 1..DRAWS {
            let place = solver.unknown_cell(is_mine, &mut self.generator)?;
            if !solver.draft.touches(place, State::Clue) {
                return Some(place);
            }
        }
        solver.unknown_cell(is_mine, &mut self.generator)
    }

    /// Takes back the last deductions, and pairs `cell` with one of their cells.
    fn back_up(&mut self, solver: &mut Solver, cell: Place) -> Option<[Place; 2]> {
        self.fruitless = 0;
        // Usually a few cells. Twice as many is a quarter as likely, so even a deep dead end is
        // undone sooner or later.
        let depth = 8 << (self.generator.random::<u32>().leading_zeros() / 2);
        let mut forgotten = Vec::new();
        while forgotten.len() < depth && solver.undo(&mut forgotten) {}
        let spots = &solver.draft.spots;
        forgotten.retain(|&place| spots[place].is_mine != spots[cell].is_mine);
        if forgotten.is_empty() {
            return Some([
                solver.unknown_cell(true, &mut self.generator)?,
                solver.unknown_cell(false, &mut self.generator)?,
            ]);
        }
        Some([cell, forgotten[self.below(forgotten.len())]])
    }

    /// No clue sees what is left. Goes back to the last mine of the wall, to move it inside.
    fn breach_wall(&mut self, solver: &mut Solver) -> Option<[Place; 2]> {
        self.walls += 1;
        let inside = solver.unknown_cell(false, &mut self.generator)?;
        let (mut is_seen, mut pending) = (vec![false; solver.draft.spots.len()], vec![inside]);
        solver.steps += is_seen.len() / 1024;
        while let Some(place) = pending.pop() {
            solver.steps += 1;
            for &near in &solver.draft.neighbours(place) {
                let is_new = !std::mem::replace(&mut is_seen[near], true);
                if is_new && solver.draft.spots[near].state == State::Unknown {
                    pending.push(near);
                }
            }
        }
        let mut forgotten = Vec::new();
        while solver.undo(&mut forgotten) {
            if let Some(wall) = forgotten.drain(..).find(|&place| is_seen[place]) {
                return Some([wall, inside]);
            }
        }
        None
    }

    fn below(&mut self, end: usize) -> usize {
        self.generator.random_range(0..end)
    }
}
