//! The same play as the computer's, many times faster, for long series.
//!
//! Instead of packing the field again for each move, it keeps one grid up to date, and counts only
//! when single clues have no safe cell left. Safe cells lead to the same position in whatever order
//! they are opened, so it comes to the same guesses.

use std::collections::HashMap;

use super::{Strategy, first_move, guess::guess};
use crate::analysis::mines::odds::{self, Budget, Counter, Grid, Spot};
use crate::engine::{Board, Seed};
use crate::mines::{Field, MapPlan, MineBoard, Reveal, Start};

/// Games begin alike again and again, so the guesses are remembered while this few cells are open.
const EARLY: usize = 16;
const MOST_REMEMBERED: usize = 50_000;

pub(super) struct PackedPlayer {
    strategy: Strategy,
    counter: Counter,
    early_guesses: HashMap<Vec<(Spot, u8)>, Spot>,
}

impl PackedPlayer {
    pub(super) fn new(strategy: Strategy) -> Self {
        Self { strategy, counter: Counter::default(), early_guesses: HashMap::new() }
    }

    /// Plays the map of `seed`, and tells whether it was won.
    pub(super) fn wins(&mut self, plan: MapPlan, start: Start, seed: Seed) -> bool {
        let first = first_move(plan, start);
        let board = MineBoard::random(plan, start, first, seed);
        let Ok(mut grid) = Grid::of(&Field::hidden(plan)) else { return false };
        let mut shown = Vec::new();
        let mut next = Some(grid.spot(first));
        while let Some(cell) = next {
            let number = match board.activate(grid.position(cell)) {
                Some(Reveal::Show(number)) => number,
                Some(Reveal::Spread) => 0,
                _ => return false,
            };
            shown.push((cell, number));
            if shown.len() + plan.mines() == plan.size().area() {
                return true;
            }
            grid.open(cell, number);
            next = self.choose(&mut grid, &shown);
        }
        false
    }

    /// The next cell to open. Like the player, it gets what is face up and never the board.
    fn choose(&mut self, grid: &mut Grid, shown: &[(Spot, u8)]) -> Option<Spot> {
        grid.settle().ok()?;
        if let Some(safe) = grid.take_safe() {
            return Some(safe);
        }
        self.counter.recount(grid, &mut Budget::full()).ok()?;
        let safe: Vec<_> = self.counter.cells_with_chance(grid, 0.0).collect();
        safe.into_iter().for_each(|cell| grid.decide(cell, false));
        grid.take_safe().or_else(|| self.recall_or_guess(grid, shown))
    }

    fn recall_or_guess(&mut self, grid: &Grid, shown: &[(Spot, u8)]) -> Option<Spot> {
        if !self.counter.is_exact() {
            let chances = odds::chances(grid, &self.counter);
            return grid.undecided_cells().min_by(|&a, &b| chances[a].total_cmp(&chances[b]));
        }
        let is_early = shown.len() <= EARLY;
        if is_early && let Some(&cell) = self.early_guesses.get(shown) {
            return Some(cell);
        }
        let cell = guess(self.strategy, grid, &mut self.counter)?.cell;
        if is_early && self.early_guesses.len() < MOST_REMEMBERED {
            self.early_guesses.insert(shown.to_vec(), cell);
        }
        Some(cell)
    }
}
