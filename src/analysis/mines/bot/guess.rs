//! The order in which the ideas are tried, when no cell is safe.

use super::probe::Probe;
use super::region::Region;
use super::{Strategy, candidates, coin_toss, endgame, foresight, look_ahead};
use crate::analysis::mines::odds::{self, Budget, Census, Grid, Spot};

/// The most work for one search of an endgame, and for one look ahead. They are the same in every
/// build, so that the guess is too, and small enough to keep nobody waiting.
const ENDGAME_STEPS: usize = 3_000_000;
const LOOK_AHEAD_STEPS: usize = 3_000_000;

/// The best guess in `grid`, which has no safe cell. `census` is its exact count, and is used up.
pub(super) fn guess(strategy: Strategy, grid: &Grid, census: &mut Census) -> Option<Spot> {
    let grid = &with_certain_mines(grid, census)?;
    solve_endgame(grid, census, strategy.endgame_layouts.into())
        .or_else(|| strategy.coin_tosses_first.then(|| coin_toss::unavoidable(grid))?)
        .or_else(|| weigh_cells(strategy, grid, census))
}

/// Marks the mines that only the count could prove, which makes every later count smaller.
fn with_certain_mines(grid: &Grid, census: &mut Census) -> Option<Grid> {
    let mut marked = grid.clone();
    census.cells_with_chance(grid, 1.0).for_each(|mine| marked.decide(mine, true));
    if marked.undecided() < grid.undecided() {
        marked.settle().ok()?;
        census.take(&marked, &mut Budget::full()).ok()?;
    }
    Some(marked)
}

fn solve_endgame(grid: &Grid, census: &Census, most_layouts: f64) -> Option<Spot> {
    // Half a layout to spare, for the rounding in the count.
    if census.layouts() > (most_layouts + 0.5).into() {
        return None;
    }
    let budget = &mut Budget::new(ENDGAME_STEPS);
    let frontier = census.groups().flat_map(|(group, _)| group.cells(grid));
    let spots = frontier.chain(grid.interior()).collect();
    let region = Region::list(grid, spots, grid.mines_left()?, budget)?;
    endgame::best_cell(&region, budget).map(|(cell, _)| cell)
}

fn weigh_cells(strategy: Strategy, grid: &Grid, census: &mut Census) -> Option<Spot> {
    let chances = odds::chances(grid, census);
    let probe = &mut Probe::new(grid, census, Budget::new(LOOK_AHEAD_STEPS));
    let credits = if strategy.foresee_coin_tosses {
        foresight::credits(grid, &chances, 0.0, probe)
    } else {
        vec![0.0; grid.spots()]
    };
    let shortlist = candidates::shortlist(strategy, grid, &chances, &credits);
    let far_sighted =
        strategy.look_ahead.then(|| look_ahead::best(grid, &chances, &shortlist, probe));
    far_sighted.flatten().or(shortlist.first().map(|candidate| candidate.cell))
}
