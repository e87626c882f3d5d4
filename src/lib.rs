//! Snakes and Ladders and Minesweeper, as an example of object-oriented Rust.

pub mod analysis;
mod engine;
pub mod files;
pub mod mines;
pub mod snakes;
mod store;
mod text;

pub use engine::*;
pub use mines::{MineCell, NumberCell, generate_map, start_game};
pub use snakes::{LadderStart, SnakeHead};
pub use text::{Lang, Localized};
