//! Custom squares and variants. **You can skip this folder to read the exercise.**
//!
//! A custom square does more than return an effect: an inn makes a player skip a turn, for example.
//! A *variant* is a modified game, such as a race with two dice; it is not the variant of an enum.
//!
//! `board` has the trait [`CustomSquare`], and puts such a square on a board. `turn` has the
//! methods that the square can call. `game` wraps the exercise's game, `roll` runs the custom
//! code before and after the exercise's rules, and `effects` keeps what that code has done.

mod board;
mod effects;
mod game;
mod roll;
mod turn;

pub(crate) use board::CustomParts;
pub use board::CustomSquare;
#[cfg(feature = "app")]
pub(crate) use board::VariantRules;
pub(super) use effects::CustomState;
pub(crate) use effects::Effects;
pub use game::{CustomEvent, CustomHappening, CustomMove, CustomSnakes};
pub use turn::{Question, Turn};
