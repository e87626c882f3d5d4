//! Facts worked out from a board or a field.

mod difficulty;
pub(crate) mod snakes;

pub use difficulty::Difficulty;
