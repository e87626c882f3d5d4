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
pub use cells::Landing;
pub use game::{Action, Event, Race, Refusal, StartError};
pub use plan::{BoardFault, BoardFaults, BoardPlan, Jump, JumpKind};
pub use rules::{Finish, Happening, Rolled, Rules};
pub use square::Square;

// The Java names, repeated here for rustdoc's search.
#[doc(alias = "Escalera")]
pub use cells::LadderStart;
#[doc(alias = "Vacia")]
pub use cells::PlainSquare;
#[doc(alias = "Serpiente")]
pub use cells::SnakeHead;
#[doc(alias = "SerpientesYEscaleras")]
pub use game::Snakes;
#[doc(alias = "Jugador")]
pub use rules::Token;
