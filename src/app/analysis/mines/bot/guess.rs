//! Chooses a guess when no cell is safe, by trying the ideas of a [`Strategy`] in order.

use super::endgame::{self, Region};
use super::look_ahead::{self, Candidate, Evaluator, Probe};
use super::look_ahead::{distinct_cells, is_dead, is_remote, promise};
use crate::app::analysis::mines::grid::{CellIndex, Grid, Known};
use crate::app::analysis::mines::odds::{self, Budget, Counter};

/// The set of ideas that the computer uses when it must guess.
///
/// Switch an idea off and [play a series](Strategy::play_games) to measure how much it helps:
///
/// ```
/// use ludoteca::Seed;
/// use ludoteca::analysis::Strategy;
/// use ludoteca::mines::{Level, Start};
///
/// let mut hasty = Strategy::BEST;
/// hasty.look_ahead = false;
///
/// let tally = hasty.play_games(Level::Beginner.plan(), Start::Safe, Seed(1), 100, 1, &|_| ());
/// assert!(tally.wins > 80);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strategy {
    /// Scores a cell by the positions that its number could lead to, as well as by its risk.
    pub look_ahead: bool,
    /// Looks a second move ahead when the best cells are almost tied. It needs `look_ahead`.
    pub second_look: bool,
    /// Plays first, and perfectly, any small part of the map that is cut off from the rest.
    pub pockets_first: bool,
    /// Plays first any 50/50 that no later information can resolve.
    pub coin_tosses_first: bool,
    /// Avoids guessing a cell whose number is already known.
    pub skip_dead_cells: bool,
    /// Prefers the cells that would resolve or rule out a future 50/50.
    pub foresee_coin_tosses: bool,
    /// Plays perfectly when at most this many layouts of the mines remain. 0 switches this off.
    pub endgame_layouts: u16,
}

impl Strategy {
    /// The strategy with every idea switched on. The computer and the hints use it by default.
    pub const BEST: Self = Self {
        look_ahead: true,
        second_look: true,
        pockets_first: true,
        coin_tosses_first: true,
        skip_dead_cells: true,
        foresee_coin_tosses: true,
        endgame_layouts: 1000,
    };

    /// The strategy with every idea switched off. It opens the cell with the lowest risk.
    pub const LOWEST_RISK: Self = Self {
        look_ahead: false,
        second_look: false,
        pockets_first: false,
        coin_tosses_first: false,
        skip_dead_cells: false,
        foresee_coin_tosses: false,
        endgame_layouts: 0,
    };
}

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
    grid: &Grid,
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
    grid: &Grid,
    counter: &Counter,
    budget: &mut Budget,
) -> Option<CellIndex> {
    if strategy.coin_tosses_first
        && let Some(cell) = coin_toss(grid)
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
fn with_certain_mines(grid: &Grid, counter: &mut Counter) -> Option<Grid> {
    let mut marked = grid.clone();
    counter.cells_with_chance(grid, 1.0).for_each(|mine| marked.decide(mine, true));
    if marked.undecided() < grid.undecided() {
        marked.settle().ok()?;
        counter.recount(&marked, &mut Budget::full()).ok()?;
    }
    Some(marked)
}

/// Returns the best cell of the shortlist, after as much look-ahead as `strategy` allows.
fn weigh_cells(strategy: Strategy, grid: &Grid, counter: &mut Counter) -> Option<CellIndex> {
    let chances = odds::chances(grid, counter);
    let budget = &mut Budget::new(LOOK_AHEAD_STEPS);
    let probe = &mut Probe::new(grid, &chances, counter, budget);
    let multipliers = if strategy.foresee_coin_tosses {
        foresee_coin_tosses(probe)
    } else {
        vec![1.0; grid.index_count()]
    };
    let mut list = shortlist(strategy, grid, &chances, &multipliers);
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

/// The maximum number of cells on the shortlist.
const MAX_CANDIDATES: usize = 30;
/// The share of the best score that a cell needs to be on the shortlist.
const MIN_SHARE_OF_BEST: f64 = 0.82;

/// A frontier of this many cells counts as broad.
const BROAD_FRONTIER: f64 = 40.0;

/// Returns the most promising cells, best first. `multipliers` has an entry for each index.
fn shortlist(
    strategy: Strategy,
    grid: &Grid,
    chances: &[f64],
    multipliers: &[f64],
) -> Vec<Candidate> {
    let frontier = grid.undecided() - grid.interior().count();
    let breadth = (frontier as f64 / BROAD_FRONTIER).min(1.0);
    let assess = |cell: CellIndex| {
        let mut multiplier = multipliers[cell];
        if !strategy.look_ahead {
            return Candidate { cell, multiplier, score: multiplier * (1.0 - chances[cell]) };
        }
        multiplier *= correction(grid, chances, breadth, cell);
        Candidate { cell, multiplier, score: multiplier * promise(grid, chances, cell) }
    };
    let mut list: Vec<_> = distinct_cells(grid).map(assess).collect();
    if strategy.skip_dead_cells && list.iter().any(|one| !is_dead(grid, one.cell)) {
        list.retain(|one| !is_dead(grid, one.cell));
    }
    list.sort_by(|a, b| b.score.total_cmp(&a.score));
    let floor = list.first().map_or(0.0, |best| best.score * MIN_SHARE_OF_BEST);
    list.truncate(MAX_CANDIDATES);
    list.retain(|one| one.score >= floor);
    list
}

/// Returns a factor that corrects the bias that look-ahead showed in self-play. Where the frontier
/// is broad, look-ahead underrates risky cells and overrates cells that are far from any clue.
fn correction(grid: &Grid, chances: &[f64], breadth: f64, cell: CellIndex) -> f64 {
    let for_the_place = match grid.clues_around(cell) {
        0 if is_remote(grid, cell) => -0.011 * breadth,
        0 => -0.0045,
        _ => 0.0,
    };
    1.0 + for_the_place + 0.28 * breadth * chances[cell]
}

/// Longer chains are too rare to look for.
const MAX_CHAIN: usize = 16;

/// Returns a cell of an unavoidable 50/50, if there is one.
///
/// An unavoidable 50/50 is best taken at once. Its risk must be taken sooner or later, and the
/// number that it reveals may save another guess. It is a chain of cells, linked in pairs by clues
/// that are missing one mine, so that either the odd cells or the even cells are mines. Every cell
/// whose number could tell which, called a *witness*, is itself a mine.
fn coin_toss(grid: &Grid) -> Option<CellIndex> {
    let ties = grid.live_clues().filter(|&clue| ties_a_pair(grid, clue));
    let mut cells = ties.filter_map(|clue| grid.undecided_neighbours(clue).next());
    cells.find(|&cell| cannot_be_resolved(grid, &chain(grid, cell)))
}

/// Returns true if `cell` is part of an unavoidable 50/50.
pub(super) fn is_in_a_coin_toss(grid: &Grid, cell: CellIndex) -> bool {
    cannot_be_resolved(grid, &chain(grid, cell))
}

/// Returns true if `clue` has two undecided cells. In a settled grid, exactly one is a mine.
fn ties_a_pair(grid: &Grid, clue: CellIndex) -> bool {
    grid.undecided_around(clue).count_ones() == 2
}

/// Returns the cells linked to `first`, each with its side: 1 if it is a mine whenever `first` is
/// a mine, and otherwise -1.
fn chain(grid: &Grid, first: CellIndex) -> Vec<(CellIndex, i32)> {
    let mut chain = vec![(first, 1)];
    for n in 0..MAX_CHAIN {
        let Some(&(cell, side)) = chain.get(n) else { break };
        let ties = grid.clues_of(cell).filter(|&clue| ties_a_pair(grid, clue));
        for other in ties.flat_map(|clue| grid.undecided_neighbours(clue)) {
            if chain.iter().all(|&(known, _)| known != other) {
                chain.push((other, -side));
            }
        }
    }
    chain
}

/// Returns true if the total of mines and all nearby numbers are the same for both sides.
fn cannot_be_resolved(grid: &Grid, chain: &[(CellIndex, i32)]) -> bool {
    let side = |index| chain.iter().find(|&&(cell, _)| cell == index).map_or(0, |&(_, side)| side);
    let is_blind = |witness| {
        matches!(grid.known(witness), Known::Mine | Known::Border)
            || side(witness) != 0
            || grid.undecided_neighbours(witness).map(side).sum::<i32>() == 0
    };
    chain.iter().map(|&(_, side)| side).sum::<i32>() == 0
        && chain.iter().all(|&(cell, _)| grid.neighbours(cell).all(is_blind))
}

/// The shape of a possible 50/50, as offsets in rows and columns from its first cell.
///
/// A future 50/50 is one of a few [`SHAPES`]. Two adjacent cells that hold one mine have six
/// witnesses, three at each end. In the layouts where all six are mines or off the map, the player
/// must guess there. The same is true of a 2×2 square with two mines on a diagonal and a mine
/// beyond each corner. Surviving a guess on one of those cells resolves the 50/50, and surviving
/// one on a witness shows that there is no 50/50.
struct Shape {
    /// The mines are all of one side or all of the other.
    sides: [&'static [(isize, isize)]; 2],
    /// The cells whose numbers could tell which side has the mines.
    witnesses: &'static [(isize, isize)],
}

const SHAPES: [Shape; 3] = [
    Shape {
        sides: [&[(0, 0)], &[(0, 1)]],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        sides: [&[(0, 0)], &[(1, 0)]],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        sides: [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)]],
        witnesses: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// A 50/50 whose mines look less likely than this is not worth a count.
const TOO_UNLIKELY: f64 = 0.003;

/// The share of the bonus that is given, since the total of mines may yet settle a 50/50.
const BONUS_SHARE: f64 = 0.82;

/// Returns, for each index, the factor by which future 50/50s change the chance of winning after
/// surviving a guess there.
fn foresee_coin_tosses(probe: &mut Probe) -> Vec<f64> {
    let mut multipliers = vec![1.0; probe.real.index_count()];
    for first in probe.real.undecided_cells() {
        for shape in &SHAPES {
            shape.foresee(first, probe, &mut multipliers);
        }
    }
    multipliers
}

impl Shape {
    /// Updates `multipliers` for the 50/50 that would have this shape and begin at `first`.
    fn foresee(&self, first: CellIndex, probe: &mut Probe, multipliers: &mut [f64]) {
        let grid = probe.real;
        let chances = probe.chances;
        let place = |offsets: &'static [_]| offsets.iter().map(move |&by| grid.shift(first, by));
        let [mined, clear] = self.sides.map(place);
        let cells = mined.clone().chain(clear.clone());
        if cells.clone().any(|cell| grid.known(cell) != Known::Nothing) {
            return;
        }
        let witnesses = place(self.witnesses).filter(|&index| grid.known(index) != Known::Border);
        let mines = witnesses.chain(mined);
        let rough: f64 = mines.clone().map(|mine| chances[mine].max(0.0)).product();
        if rough < TOO_UNLIKELY {
            return;
        }
        // The chance of one side is that of losing the 50/50, since both sides are as likely.
        let is_near_a_clue = cells.clone().any(|cell| grid.clues_around(cell) != 0);
        let chance = if is_near_a_clue {
            let facts = mines.clone().map(|mine| (mine, true));
            probe.chance_of(facts.chain(clear.clone().map(|cell| (cell, false))))
        } else {
            clear.clone().map(|cell| 1.0 - chances[cell]).product::<f64>() * rough
        };
        let loss = BONUS_SHARE * chance;
        let own = mines.chain(clear);
        for cell in own.clone() {
            multipliers[cell] /= 1.0 - loss;
        }
        if is_near_a_clue && loss > TOO_UNLIKELY {
            // Surviving on any other cell of the frontier makes the 50/50 likelier, or less likely.
            let given = odds::chances(&probe.hypothetical, probe.counter);
            let others = grid.undecided_cells().filter(|&cell| grid.clues_around(cell) != 0);
            for cell in others.filter(|&cell| own.clone().all(|own| own != cell)) {
                let loss_after = loss * (1.0 - given[cell]) / (1.0 - chances[cell]);
                multipliers[cell] *= (1.0 - loss_after.min(0.5)) / (1.0 - loss);
            }
        }
    }
}
