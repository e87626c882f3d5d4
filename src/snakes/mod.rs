//! Serpientes y Escaleras (Snakes and Ladders): its cells, its board and its rules.
//!
//! A [`SnakesBoard`] is a grid of cells, built from a [`BoardPlan`]. The [`Rules`] say what one
//! roll does to a [`Token`]. [`Snakes`] is the [`Game`](crate::Game): it holds the tokens and the
//! die.
//!
//! In the source, the exercise's rules are one function: `Rules::play_roll`, in `rules.rs`. Read
//! `square`, `cells`, the types in `plan`, `board`, `moves`, `rules` and `game`, in that order. You
//! can skip `faults` and `states`, which check that a board is valid, and the `custom` folder, which
//! only custom squares and boards need.

mod board;
mod cells;
mod custom;
mod faults;
mod game;
mod moves;
mod plan;
mod rules;
mod square;
mod states;

pub use board::SnakesBoard;
pub use cells::Landing;
pub use custom::{
    CustomEvent, CustomHappening, CustomMove, CustomSnakes, CustomSquare, Question, Turn,
};
pub use faults::{BoardFault, BoardFaults};
pub use game::{Race, StartError};
pub use moves::{Action, Event, Happening, Refusal, Rolled};
pub use plan::{BoardPlan, Jump, JumpKind};
pub use rules::{Finish, Rules, Token};
pub use square::Square;
#[cfg(feature = "app")]
pub(crate) use {
    board::BoxedCell,
    custom::{Effects, VariantRules},
    faults::ranges,
    states::{Obstacle, State, Transition},
};

// Each `alias` lets you search the documentation for the Java name.
#[doc(alias = "Escalera")]
pub use cells::LadderStart;
#[doc(alias = "Vacia")]
pub use cells::PlainSquare;
#[doc(alias = "Serpiente")]
pub use cells::SnakeHead;
#[doc(alias = "SerpientesYEscaleras")]
pub use game::Snakes;
