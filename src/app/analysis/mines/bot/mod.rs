//! The computer player of Minesweeper.
//!
//! The computer opens every safe cell before it guesses. When it must guess, the safest cell is
//! often not the best one, so `guess` tries several ideas in turn. Each idea has a switch in
//! [`Strategy`]. A guess depends only on the visible position and the total number of mines.

mod candidates;
mod coin_toss;
mod endgame;
mod evaluation;
mod guess;
mod look_ahead;
mod series;

pub(super) use guess::Pick;
pub use series::{Tally, play_games};

use super::odds::{ClueGrid, Counter, Odds};
use crate::engine::{Choice, Computer, Name, Player, Position};
use crate::mines::{Action, Field, MapPlan, Minesweeper, Start, Tile};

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
        let grid = ClueGrid::of(field).ok()?;
        let mut counter = Counter::of(&grid).ok()?;
        let Pick { cell, is_unavoidable } = guess::guess(self, &grid, &mut counter)?;
        Some(Pick { cell: grid.position(cell), is_unavoidable })
    }
}

/// Returns true if the undecided cell at `at` is part of a 50/50 that nothing can resolve.
pub(super) fn is_unavoidable_toss(field: &Field, at: Position) -> bool {
    ClueGrid::of(field).is_ok_and(|grid| coin_toss::includes(&grid, grid.index_of(at)))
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
    strategy: Strategy,
}

impl Sweeper {
    /// Creates a player for games that begin with the rule `start`.
    pub fn new(name: Name, start: Start) -> Self {
        Self { name, start, strategy: Strategy::BEST }
    }

    /// Returns this player with `strategy` in place of the default, [`Strategy::BEST`].
    pub fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }
}

impl Player<Minesweeper> for Sweeper {
    fn name(&self) -> &Name {
        &self.name
    }

    fn choose(&mut self, field: &Field) -> Choice<Action> {
        let cell = match field.opened() {
            0 => Some(first_move(field.plan(), self.start)),
            _ => Odds::of(field).ok().and_then(|odds| self.strategy.best_move(field, &odds)),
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
