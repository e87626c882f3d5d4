//! Serpientes y Escaleras: its cells, its board and its rules.
//!
//! A [`BoardPlan`] is checked into a [`SnakesBoard`]. [`Rules::step`] says what one roll does to
//! one [`Token`], and [`Snakes`] is the [`Game`](crate::Game) that passes the die around.
//! A [`Turn`] is all that a cell of your own can do; the exercise's cells need little of it.

mod board;
mod cells;
mod game;
mod plan;
mod players;
mod rolled;
mod rules;
mod square;
mod traps;
mod turn;

pub use board::SnakesBoard;
pub use cells::Landing;
pub use game::{Action, Event, Race, Refusal, StartError};
pub use plan::{BoardFault, BoardFaults, BoardPlan, Jump, JumpKind};
pub(crate) use players::{Effects, Players, State};
pub use rolled::{Happening, Rolled};
pub use rules::{Finish, Rules};
pub use square::Square;
pub use turn::Turn;

// The Java names, for rustdoc's search.
#[doc(alias = "Escalera")]
pub use cells::LadderStart;
#[doc(alias = "Vacia")]
pub use cells::PlainSquare;
#[doc(alias = "Serpiente")]
pub use cells::SnakeHead;
#[doc(alias = "SerpientesYEscaleras")]
pub use game::Snakes;
#[doc(alias = "Jugador")]
pub use players::Token;
