//! Serpientes y Escaleras: its cells, its board and its rules.
//!
//! A [`BoardPlan`] is checked into a [`SnakesBoard`]. [`Rules::step`] says what one roll does to
//! one [`Token`], and [`Snakes`] is the [`Game`](crate::Game) that passes the die around.

mod board;
mod cells;
mod game;
mod plan;
mod rules;
mod square;
mod traps;

pub use board::SnakesBoard;
pub use cells::{LadderStart, Landing, PlainSquare, SnakeHead};
pub use game::{Action, Event, Race, Refusal, Snakes, StartError};
pub use plan::{BoardFault, BoardFaults, BoardPlan, Jump, JumpKind};
pub use rules::{Finish, Happening, Rolled, Rules, Token};
pub use square::Square;
