//! Serpientes y Escaleras (Snakes and Ladders): its cells, its board and its rules.
//!
//! A [`SnakesBoard`] is a grid of cells, built from a [`BoardPlan`]. The [`Rules`] say what one
//! roll does to a [`Token`]. [`Snakes`] is the [`Game`](crate::Game): it holds the tokens and the
//! die.
//!
//! In the source, the exercise's rules are one function: `Rules::play_roll`, in `rules.rs`. Read
//! `square`, `cells`, the types in `plan`, `board`, `rolled`, `rules`, `turn` and `game`, in that
//! order. You can skip `faults` and `traps`, which check that a board is valid, and the `custom`
//! folder, which only custom cells and boards need.

mod board;
mod cells;
mod custom;
mod faults;
mod game;
mod plan;
mod rolled;
mod rules;
mod square;
mod traps;
mod turn;

pub use board::SnakesBoard;
pub use cells::Landing;
pub use custom::Question;
#[cfg(feature = "app")]
pub(crate) use custom::{CustomDice, Effects, PlayerState};
#[cfg(feature = "app")]
pub(crate) use faults::ranges;
pub use faults::{BoardFault, BoardFaults};
pub use game::{Action, Event, Race, Refusal, StartError};
pub use plan::{BoardPlan, Jump, JumpKind};
pub use rolled::{Happening, Rolled};
pub use rules::{Finish, Rules};
pub use square::Square;
pub use turn::Turn;

// Each `alias` lets you search the documentation for the Java name.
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
