//! Support for custom cells and boards. **You can skip this folder to read the exercise.**
//!
//! A custom cell is a [`Cell`](crate::Cell) that is not in the exercise, such as an inn that makes
//! a player skip a turn. `turn` has the methods that such a cell can call, `input` lets it wait for
//! the player, `effects` stores and applies what it has done, and `board` puts it on a board.

mod board;
mod effects;
mod input;
mod turn;

pub(crate) use board::CustomDice;
pub(super) use effects::SharedEffects;
pub(crate) use effects::{Effects, PlayerState};
pub use input::Question;
pub(super) use input::Requester;
