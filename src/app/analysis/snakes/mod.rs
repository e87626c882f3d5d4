//! The exact odds of Snakes and Ladders, and boards made to order.
//!
//! `rolls` discovers the states, `chain` solves them by `elimination`, `distribution` follows a
//! token turn by turn to find its `lengths`, `mixture` takes over on the slowest boards, and
//! `contest` sets several tokens against each other.

mod chain;
mod contest;
mod dense;
mod designer;
mod distribution;
mod elimination;
mod error;
mod lengths;
mod mixture;
mod odds;
mod rolls;
mod whole_game;

pub use contest::{Contest, win_chances};
pub(crate) use designer::{BoardRequest, Design, DesignError};
pub use error::OddsError;
pub use odds::SnakesOdds;
pub use rolls::ShortestWin;
pub(crate) use rolls::nondeterministic_cell;
