//! Facts worked out from a board or a field.

mod difficulty;

pub use difficulty::Difficulty;
