//! Support for custom cells and boards. **You can skip this folder to read the exercise.**
//!
//! A custom cell is a [`Cell`](crate::Cell) that is not in the exercise, such as a treasure.
//! `opening` has the methods that such a cell can call, and stores what it has done. `board` lets
//! a custom board decide which cells are neighbours.

mod board;
mod opening;

pub(super) use board::Neighbours;
pub(crate) use opening::FoundCell;
pub use opening::Gains;
pub(super) use opening::order_for_custom_cells;
