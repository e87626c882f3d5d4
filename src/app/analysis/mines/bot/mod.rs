//! The computer player of Minesweeper.
//!
//! The computer opens every safe cell before it guesses. When it must guess, the safest cell is
//! often not the best one, so `guess` tries several ideas in turn. Each idea has a switch in
//! [`Strategy`]. A guess depends only on the visible position and the total number of mines.

mod endgame;
mod guess;
mod look_ahead;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::grid::{CellIndex, Grid};
use super::odds::{self, Budget, Counter, Odds};
use crate::engine::{Board, Choice, Computer, Name, Player, Position, Seed};
use crate::mines::{Action, Field, MapPlan, MineBoard, Minesweeper, Reveal, Start, Tile};
pub(super) use guess::Pick;
pub use guess::Strategy;
use guess::{guess, is_in_a_coin_toss};

/// Returns the cell to open next: a safe cell if there is one, or else the best guess.
///
/// `odds` must be the odds of `field`. Returns `None` if only mines are left.
pub fn best_move(field: &Field, odds: &Odds) -> Option<Position> {
    Strategy::BEST.best_move(field, odds)
}

impl Strategy {
    /// Like [`best_move`], but uses only the ideas of this strategy.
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
        let Pick { cell, is_unavoidable } = guess(self, &grid, &mut counter)?;
        Some(Pick { cell: grid.position(cell), is_unavoidable })
    }
}

/// Returns true if the undecided cell at `at` is part of a 50/50 that nothing can resolve.
pub(super) fn is_unavoidable_toss(field: &Field, at: Position) -> bool {
    Grid::of(field).is_ok_and(|grid| is_in_a_coin_toss(&grid, grid.index_of(at)))
}

/// Returns the cell to open first, in a game that begins with the rule `start`.
pub(crate) fn first_move(plan: MapPlan, start: Start) -> Position {
    let size = plan.size();
    // A corner is the likeliest cell to show no mines. If the rule promises such a cell, one
    // further in is better, because it opens more cells.
    let inset = |side: usize| (side / 4).min(3);
    let inside = Position::new(inset(size.rows), inset(size.cols));
    if start.keeps_clear(plan, inside).len() > 1 { inside } else { Position::new(0, 0) }
}

impl Player<Minesweeper> for Computer {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, field: &Field) -> Choice<Action> {
        open(field, Odds::of(field).ok().and_then(|odds| best_move(field, &odds)))
    }
}

/// A computer player that knows the rule for the first opening, which a [`Field`] does not show.
///
/// A plain [`Computer`] always starts in a corner. If the rule guarantees an opening, a `Sweeper`
/// starts further from the edge, which wins more games.
#[derive(Clone, Debug)]
pub struct Sweeper {
    name: Name,
    start: Start,
}

impl Sweeper {
    /// Creates a player for games that begin with the rule `start`.
    pub fn new(name: Name, start: Start) -> Self {
        Self { name, start }
    }
}

impl Player<Minesweeper> for Sweeper {
    fn name(&self) -> &Name {
        &self.name
    }

    fn choose(&mut self, field: &Field) -> Choice<Action> {
        let cell = match field.opened() {
            0 => Some(first_move(field.plan(), self.start)),
            _ => Odds::of(field).ok().and_then(|odds| best_move(field, &odds)),
        };
        open(field, cell)
    }
}

/// Returns the move that opens `cell`. If the cell has a flag, the move removes the flag instead.
fn open(field: &Field, cell: Option<Position>) -> Choice<Action> {
    match cell {
        Some(at) if field.tiles()[at] == Tile::Flagged => Choice::Act(Action::Flag(at)),
        Some(at) => Choice::Act(Action::Open(at)),
        None => Choice::Ask,
    }
}

/// The result of a series of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The number of games played.
    pub games: u64,
    /// The number of games won.
    pub wins: u64,
}

impl Tally {
    /// Returns the fraction of the games that were won, or 0 if none were played.
    pub fn rate(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// Returns the 95% confidence interval of the win rate (Wilson's), as `(low, high)`.
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.959_963_984_540_054;
        let games = self.games as f64;
        let wins = self.wins as f64;
        let rate = self.rate();
        let centre = (wins + Z * Z / 2.0) / (games + Z * Z);
        let margin = Z * (wins * (1.0 - rate) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        ((centre - margin).max(0.0), (centre + margin).min(1.0))
    }
}

/// Makes the computer play `games` games, and returns how many it won.
///
/// The maps are those of `seed.nth(0)`, `seed.nth(1)` and so on, so the result does not depend on
/// `threads`. At most one thread is used for each core. After each game, the thread that played it
/// calls the callback `progress` with the number of finished games.
pub fn play_games(
    plan: MapPlan,
    start: Start,
    seed: Seed,
    games: u64,
    threads: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Tally {
    Strategy::BEST.play_games(plan, start, seed, games, threads, progress)
}

impl Strategy {
    /// Like [`play_games`], but uses only the ideas of this strategy.
    pub fn play_games(
        self,
        plan: MapPlan,
        start: Start,
        seed: Seed,
        games: u64,
        threads: usize,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Tally {
        let done = AtomicU64::new(0);
        let new_player = || PackedPlayer::new(self);
        let play = |player: &mut PackedPlayer, n| {
            let is_won = player.wins(plan, start, seed.nth(n));
            progress(done.fetch_add(1, Ordering::Relaxed) + 1);
            u64::from(is_won)
        };
        // Idle threads keep looking for work, so more of them than cores would only slow it down.
        let threads = threads.min(thread::available_parallelism().map_or(threads, usize::from));
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let wins = if let Some(Ok(pool)) = pool {
            pool.install(|| (0..games).into_par_iter().map_init(new_player, play).sum())
        } else {
            // One thread was asked for, or the system has no more to give.
            let mut player = new_player();
            (0..games).map(|n| play(&mut player, n)).sum()
        };
        Tally { games, wins }
    }
}

/// A guess is cached if at most this many cells are open, because many games begin the same way.
const MAX_EARLY_CELLS: usize = 16;
const MAX_CACHED: usize = 50_000;

/// A player that makes the same guesses as [`Sweeper`], many times faster.
///
/// It keeps one grid up to date instead of building one for each move, and counts layouts only when
/// single clues show no safe cell. The order in which safe cells are opened makes no difference.
struct PackedPlayer {
    strategy: Strategy,
    counter: Counter,
    early_guesses: HashMap<Vec<(CellIndex, u8)>, CellIndex>,
}

impl PackedPlayer {
    fn new(strategy: Strategy) -> Self {
        Self { strategy, counter: Counter::default(), early_guesses: HashMap::new() }
    }

    /// Plays the map of `seed`, and returns true if the game was won.
    fn wins(&mut self, plan: MapPlan, start: Start, seed: Seed) -> bool {
        let first = first_move(plan, start);
        let board = MineBoard::random(plan, start, first, seed);
        let Ok(mut grid) = Grid::of(&Field::hidden(plan)) else { return false };
        let mut shown = Vec::new();
        let mut next = Some(grid.index_of(first));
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

    /// Returns the next cell to open. This method sees only the open cells, never the board.
    fn choose(&mut self, grid: &mut Grid, shown: &[(CellIndex, u8)]) -> Option<CellIndex> {
        grid.settle().ok()?;
        if let Some(safe) = grid.take_safe() {
            return Some(safe);
        }
        self.counter.recount(grid, &mut Budget::full()).ok()?;
        let safe: Vec<_> = self.counter.cells_with_chance(grid, 0.0).collect();
        for cell in safe {
            grid.decide(cell, false);
        }
        grid.take_safe().or_else(|| self.cached_guess(grid, shown))
    }

    fn cached_guess(&mut self, grid: &Grid, shown: &[(CellIndex, u8)]) -> Option<CellIndex> {
        if !self.counter.is_exact() {
            let chances = odds::chances(grid, &self.counter);
            return grid.undecided_cells().min_by(|&a, &b| chances[a].total_cmp(&chances[b]));
        }
        let is_early = shown.len() <= MAX_EARLY_CELLS;
        if is_early && let Some(&cell) = self.early_guesses.get(shown) {
            return Some(cell);
        }
        let cell = guess(self.strategy, grid, &mut self.counter)?.cell;
        if is_early && self.early_guesses.len() < MAX_CACHED {
            self.early_guesses.insert(shown.to_vec(), cell);
        }
        Some(cell)
    }
}
