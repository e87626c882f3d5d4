//! Custom cells and custom boards. **You can skip this folder to read the exercise.**
//!
//! A custom cell does more than return an effect: a treasure gives points, for example. `cell` has
//! the trait [`CustomCell`]. `board` puts such cells on a map, and lets a custom board decide which
//! cells are neighbours.

mod board;
mod cell;

pub(super) use board::Neighbours;
pub(crate) use board::VariantRules;
pub(super) use cell::FoundCell;
pub use cell::{CustomCell, Gains};
