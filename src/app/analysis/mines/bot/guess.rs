//! Chooses a guess when no cell is safe, by trying the ideas of a [`Strategy`] in order.

use super::endgame::{self, Region};
use super::look_ahead::{self, Evaluator, Probe};
use super::{Strategy, candidates, coin_toss};
use crate::app::analysis::mines::odds::{self, Budget, CellIndex, ClueGrid, Counter};

/// The budgets of one endgame search and of one look-ahead. They are the same in every build, so
/// that the guess is too, and small enough to keep nobody waiting.
const ENDGAME_STEPS: usize = 1_500_000;
const LOOK_AHEAD_STEPS: usize = 2_000_000;

/// The cell to guess.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pick<Cell> {
    pub(crate) cell: Cell,
    /// Whether a guess in that part of the map is needed, whatever happens elsewhere.
    pub(crate) is_unavoidable: bool,
}

/// Returns the best guess in `grid`, which has no safe cell.
///
/// `counter` must hold the exact count of `grid`, and is overwritten.
pub(super) fn guess(
    strategy: Strategy,
    grid: &ClueGrid,
    counter: &mut Counter,
) -> Option<Pick<CellIndex>> {
    let grid = &with_certain_mines(grid, counter)?;
    let budget = &mut Budget::new(ENDGAME_STEPS);
    if let Some(cell) = unavoidable(strategy, grid, counter, budget) {
        return Some(Pick { cell, is_unavoidable: true });
    }
    let cell = Region::whole(grid, counter, strategy.endgame_layouts.into(), budget)
        .and_then(|endgame| endgame::best_cell(&endgame, budget))
        .or_else(|| weigh_cells(strategy, grid, counter))?;
    Some(Pick { cell, is_unavoidable: false })
}

/// Returns a guess that must be made sooner or later: in a 50/50 or in a pocket.
fn unavoidable(
    strategy: Strategy,
    grid: &ClueGrid,
    counter: &Counter,
    budget: &mut Budget,
) -> Option<CellIndex> {
    if strategy.coin_tosses_first
        && let Some(cell) = coin_toss::unavoidable(grid)
    {
        return Some(cell);
    }
    if !strategy.pockets_first {
        return None;
    }
    let pocket = Region::pocket(grid, counter, budget)?;
    endgame::best_cell(&pocket, budget)
}

/// Marks the mines that only the count could prove, which makes every later count smaller.
fn with_certain_mines(grid: &ClueGrid, counter: &mut Counter) -> Option<ClueGrid> {
    let mut marked = grid.clone();
    counter.cells_with_chance(grid, 1.0).for_each(|mine| marked.decide(mine, true));
    if marked.undecided() < grid.undecided() {
        marked.settle().ok()?;
        counter.recount(&marked, &mut Budget::full()).ok()?;
    }
    Some(marked)
}

/// Returns the best cell of the shortlist, after as much look-ahead as `strategy` allows.
fn weigh_cells(strategy: Strategy, grid: &ClueGrid, counter: &mut Counter) -> Option<CellIndex> {
    let chances = odds::chances(grid, counter);
    let budget = &mut Budget::new(LOOK_AHEAD_STEPS);
    let probe = &mut Probe::new(grid, &chances, counter, budget);
    let multipliers = if strategy.foresee_coin_tosses {
        coin_toss::multipliers(probe)
    } else {
        vec![1.0; grid.index_count()]
    };
    let mut list = candidates::shortlist(strategy, grid, &chances, &multipliers);
    let mut narrow = |most: usize, keep, evaluator: Evaluator| {
        list.truncate(most);
        if list.len() > 1 {
            // If the budget runs out during a look-ahead, the earlier ranking is kept.
            let ranked = look_ahead::rank(&list, keep, evaluator, probe);
            if !ranked.is_empty() {
                list = ranked;
            }
        }
    };
    if strategy.look_ahead {
        narrow(usize::MAX, look_ahead::FINALIST_SHARE, look_ahead::evaluate_now);
    }
    if strategy.look_ahead && strategy.second_look {
        narrow(look_ahead::FINALISTS, 1.0, look_ahead::evaluate_with_next_move);
    }
    list.first().map(|candidate| candidate.cell)
}
