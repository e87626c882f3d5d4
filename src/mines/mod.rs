//! Buscaminas (Minesweeper): its cells, its board and its rules.
//!
//! [`generate_map`] fills a matrix with mines and numbers, and a [`MineBoard`] holds that secret
//! map. The [`Field`] is the part of the map that the player can see. [`Minesweeper`] is the
//! [`Game`](crate::Game): it holds the board and the field.
//!
//! In the source, the exercise's rules are one function: `open_cells`, in `rules.rs`. Read `cells`,
//! `plan`, `generate`, `board`, `field`, `rules`, `moves` and `game`, in that order. You can skip
//! the `custom` folder, which only custom cells and boards need.

mod board;
mod cells;
mod custom;
mod field;
mod game;
mod generate;
mod moves;
mod plan;
mod rules;

pub use board::MineBoard;
pub use cells::{MineMatrix, Reveal};
pub(crate) use custom::VariantRules;
pub use custom::{CustomCell, Gains};
pub use field::{Field, Tile};
pub use game::Designer;
#[cfg(feature = "app")]
pub(crate) use generate::scatter_mines;
pub use generate::{Start, blank_map};
pub use moves::{Action, Event, Move, Refusal};
pub use plan::{Level, MapError, MapPlan};
pub use rules::Opening;

// Each `alias` lets you search the documentation for the Java name.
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
