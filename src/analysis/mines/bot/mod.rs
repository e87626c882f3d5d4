//! The computer's way of playing Minesweeper.

mod series;

pub use series::{Tally, play_games};

use super::Odds;
use crate::engine::{Choice, Computer, Name, Player, Position};
use crate::mines::{Action, Field, Minesweeper, Start, Tile};

/// The cell to open next: a safe one if there is one, or else the best guess.
///
/// `odds` must be those of `field`. The answer is `None` where only mines are left.
pub fn best_move(field: &Field, odds: &Odds) -> Option<Position> {
    let risks = field.size().positions().filter_map(|at| Some((at, odds.chance(at)?)));
    risks.filter(|&(_, risk)| risk < 1.0).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}

/// Where the computer opens an untouched `field`, when it knows the `start` rule.
pub(crate) fn first_move(plan: crate::mines::MapPlan, start: Start) -> Position {
    let size = plan.size();
    match start {
        Start::Opening => Position::new(3.min(size.rows / 3), 3.min(size.cols / 3)),
        Start::Safe | Start::Any => Position::new(0, 0),
    }
}

/// Opens `at`, or first takes off the flag that somebody left there.
fn open(field: &Field, at: Position) -> Choice<Action> {
    let is_flagged = field.tiles()[at] == Tile::Flagged;
    Choice::Act(if is_flagged { Action::Flag(at) } else { Action::Open(at) })
}

impl Player<Minesweeper> for Computer {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, field: &Field) -> Choice<Action> {
        let best = Odds::of(field).ok().and_then(|odds| best_move(field, &odds));
        best.map_or(Choice::Ask, |at| open(field, at))
    }
}

/// The [`Computer`], told the rule for the first opening, which a [`Field`] does not show.
///
/// Left to itself the computer starts in a corner. Where an opening is promised, it pays to start
/// further in.
#[derive(Clone, Debug)]
pub struct Sweeper {
    computer: Computer,
    start: Start,
}

impl Sweeper {
    /// A player for games that begin by the rule `start`.
    pub fn new(name: Name, start: Start) -> Self {
        Self { computer: Computer(name), start }
    }
}

impl Player<Minesweeper> for Sweeper {
    fn name(&self) -> &Name {
        &self.computer.0
    }

    fn choose(&mut self, field: &Field) -> Choice<Action> {
        match field.opened() {
            0 => open(field, first_move(field.plan(), self.start)),
            _ => Player::<Minesweeper>::choose(&mut self.computer, field),
        }
    }
}
