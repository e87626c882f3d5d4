//! The order in which the ideas are tried, when no cell is safe.

use super::look_ahead::{self, Judge};
use super::probe::Probe;
use super::region::Region;
use super::{Strategy, candidates, coin_toss, endgame, foresight, pocket, second_look};
use crate::analysis::mines::odds::{self, Budget, Counter, Grid, Spot};

/// The most work for one search of an endgame, and for one look ahead. They are the same in every
/// build, so that the guess is too, and small enough to keep nobody waiting.
const ENDGAME_STEPS: usize = 1_500_000;
const LOOK_AHEAD_STEPS: usize = 2_000_000;

/// The cell to guess.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick<Cell> {
    pub(crate) cell: Cell,
    /// Whether no play elsewhere could ever spare a guess in that part of the map.
    pub(crate) is_unavoidable: bool,
}

/// The best guess in `grid`, which has no safe cell. `counter` is its exact count, and is used up.
pub(super) fn guess(strategy: Strategy, grid: &Grid, counter: &mut Counter) -> Option<Pick<Spot>> {
    let (grid, budget) = (&with_certain_mines(grid, counter)?, &mut Budget::new(ENDGAME_STEPS));
    if let Some(cell) = unavoidable(strategy, grid, counter, budget) {
        return Some(Pick { cell, is_unavoidable: true });
    }
    let cell = Region::whole(grid, counter, strategy.endgame_layouts.into(), budget)
        .and_then(|endgame| endgame::best_cell(&endgame, budget))
        .or_else(|| weigh_cells(strategy, grid, counter))?;
    Some(Pick { cell, is_unavoidable: false })
}

fn unavoidable(
    strategy: Strategy,
    grid: &Grid,
    counter: &Counter,
    budget: &mut Budget,
) -> Option<Spot> {
    if strategy.coin_tosses_first
        && let Some(cell) = coin_toss::unavoidable(grid)
    {
        return Some(cell);
    }
    let pocket = strategy.pockets_first.then(|| pocket::find(grid, counter, budget))??;
    endgame::best_cell(&pocket, budget)
}

/// Marks the mines that only the count could prove, which makes every later count smaller.
fn with_certain_mines(grid: &Grid, counter: &mut Counter) -> Option<Grid> {
    let mut marked = grid.clone();
    counter.cells_with_chance(grid, 1.0).for_each(|mine| marked.decide(mine, true));
    if marked.undecided() < grid.undecided() {
        marked.settle().ok()?;
        counter.recount(&marked, &mut Budget::full()).ok()?;
    }
    Some(marked)
}

fn weigh_cells(strategy: Strategy, grid: &Grid, counter: &mut Counter) -> Option<Spot> {
    let (chances, budget) = (odds::chances(grid, counter), &mut Budget::new(LOOK_AHEAD_STEPS));
    let probe = &mut Probe::new(grid, &chances, counter, budget);
    let favours = if strategy.foresee_coin_tosses {
        foresight::favours(probe)
    } else {
        vec![1.0; grid.spots()]
    };
    let mut list = candidates::shortlist(strategy, grid, &chances, &favours);
    let mut narrow = |most: usize, keep, judge: Judge| {
        list.truncate(most);
        if list.len() > 1 {
            // If the budget runs out during a look-ahead, the earlier ranking is kept.
            let ranked = look_ahead::rank(&list, keep, judge, probe);
            if !ranked.is_empty() {
                list = ranked;
            }
        }
    };
    if strategy.look_ahead {
        narrow(usize::MAX, second_look::CLOSE, look_ahead::without_playing_on);
    }
    if strategy.look_ahead && strategy.second_look {
        narrow(second_look::FINALISTS, 1.0, second_look::with_next_move);
    }
    list.first().map(|candidate| candidate.cell)
}
