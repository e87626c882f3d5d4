//! The computer's way of playing Minesweeper.
//!
//! It opens every safe cell before it guesses. When it must guess, the safest cell is often not the
//! best one, and `guess` tries a few ideas in turn, each in a file of its own with a switch in
//! [`Strategy`]. A guess depends on the face-up position and the total of mines, and nothing else.

mod candidates;
mod coin_toss;
mod dead;
mod endgame;
mod foresight;
mod guess;
mod look_ahead;
mod packed_game;
mod player;
mod pocket;
mod probe;
mod promise;
mod region;
mod second_look;
mod series;
mod strategy;
mod worth;

pub(super) use guess::Pick;
pub use player::Sweeper;
pub use series::{Tally, play_games};
pub use strategy::Strategy;

use super::odds::{Counter, Grid, Odds};
use crate::engine::Position;
use crate::mines::{Field, MapPlan, Start};

/// The cell to open next: a safe one if there is one, or else the best guess.
///
/// `odds` must be those of `field`. The answer is `None` where only mines are left.
pub fn best_move(field: &Field, odds: &Odds) -> Option<Position> {
    Strategy::BEST.best_move(field, odds)
}

impl Strategy {
    /// What [`best_move`] would be with only these ideas.
    pub fn best_move(self, field: &Field, odds: &Odds) -> Option<Position> {
        self.pick(field, odds).map(|pick| pick.cell)
    }

    pub(super) fn pick(self, field: &Field, odds: &Odds) -> Option<Pick<Position>> {
        let (safest, risk) = odds.safest()?;
        if risk == 1.0 {
            return None;
        }
        // On an untouched field all cells are as safe, and the first is a corner, the best start.
        if risk == 0.0 || field.opened() == 0 || !odds.is_exact() {
            return Some(Pick { cell: safest, is_unavoidable: false });
        }
        let grid = Grid::of(field).ok()?;
        let mut counter = Counter::of(&grid).ok()?;
        let Pick { cell, is_unavoidable } = guess::guess(self, &grid, &mut counter)?;
        Some(Pick { cell: grid.position(cell), is_unavoidable })
    }
}

/// Whether the doubtful cell at `at` is part of a 50/50 that nothing can ever resolve.
pub(super) fn is_unavoidable_toss(field: &Field, at: Position) -> bool {
    Grid::of(field).is_ok_and(|grid| coin_toss::includes(&grid, grid.spot(at)))
}

/// Where to open an untouched map whose game begins by the rule `start`.
pub(crate) fn first_move(plan: MapPlan, start: Start) -> Position {
    let size = plan.size();
    // A corner is the likeliest cell to show no mines. If the rule promises such a cell, one
    // further in is better, because it opens more cells.
    let inset = |side: usize| (side / 4).min(3);
    let inside = Position::new(inset(size.rows), inset(size.cols));
    if start.keeps_clear(plan, inside).len() > 1 { inside } else { Position::new(0, 0) }
}
