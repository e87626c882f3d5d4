//! Buscaminas: its cells, its board and its rules.
//!
//! [`generate_map`] fills a matrix with cells, and a [`MineBoard`] keeps it face down. The
//! [`Field`] is what the player sees of it, and [`Minesweeper`] is the [`Game`](crate::Game) that
//! turns cells over. `opening` lets each cell act, and `neighbours` is for boards of other shapes.

mod board;
mod cells;
mod field;
mod game;
mod generate;
mod moves;
mod neighbours;
mod opening;
mod plan;

pub use board::MineBoard;
pub use cells::{MineMatrix, Reveal};
pub use field::{Field, Gains, Tile};
pub use game::Designer;
pub(crate) use generate::scatter_mines;
pub use generate::{Start, blank_map};
pub use moves::{Action, Event, Move, Refusal};
pub(crate) use neighbours::Neighbours;
pub use opening::Opening;
pub use plan::{Level, MapError, MapPlan};

// The Java names, for rustdoc's search.
#[doc(alias = "Mina")]
pub use cells::MineCell;
#[doc(alias = "Numero")]
pub use cells::NumberCell;
#[doc(alias = "Buscaminas")]
pub use game::Minesweeper;
#[doc(alias = "empezarJuego")]
pub use game::start_game;
#[doc(alias = "generarMapa")]
pub use generate::generate_map;
