//! Serpientes y Escaleras (Snakes and Ladders) and Buscaminas (Minesweeper), as an example of
//! object-oriented design in Rust.
//!
//! The crate has two parts.
//!
//! - The **core** is the classroom exercise: the traits [`Game`], [`Board`], [`Cell`], [`Die`] and
//!   [`Player`], the [`play`] loop, [`GameMenu`], and the rules in [`snakes`] and [`mines`]. It
//!   uses no terminal and no file. It builds alone with `--no-default-features`.
//! - The **application** is everything else, behind the default Cargo feature `app`: the shell
//!   that any game can use ([`console`], [`screen`], [`record`]), the file formats ([`files`]),
//!   the solver and the odds ([`analysis`]), and the program ([`cli`]).
//!
//! Coming from Java? Search these pages for your class or method, such as `Tablero` or
//! `generarMapa`, and read `docs/en/guide/` (in Spanish, `docs/es/guia/`). The programs in
//! `examples/` add a square, a die, a player and a whole game from outside the crate.
//!
//! ```
//! # #[cfg(feature = "app")] {
//! use ludoteca::console::{App, Console};
//! use ludoteca::{GameMenu, Lang, Seed};
//!
//! // Choose Minesweeper, start a game, and open row 5, column 5.
//! let (console, transcript) = Console::scripted(Lang::En, "2\n1\n5 5\n");
//! let data_folder = tempfile::tempdir()?;
//! GameMenu::standard(App::new(console, data_folder.path()).seeded(Seed(1))).run();
//!
//! assert!(transcript.to_string().contains("[05:05] opens"));
//! # }
//! # Ok::<(), std::io::Error>(())
//! ```

// The core.
mod engine;
pub mod mines;
pub mod snakes;

// The application.
#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
pub use app::{analysis, cli, console, files, record, screen};

/// Variants of the built-in games, with custom cells and boards.
///
/// Implement one of the two traits and register it. Your variant then has a menu, commands, JSON,
/// the full screen, saved games and a ranking. In `examples/`, see `capture.rs`, `goose.rs`,
/// `trivia.rs`, `treasure_hunt.rs` and `hex_mines.rs`.
#[cfg(feature = "app")]
pub mod variant {
    pub use crate::app::games::{MinesVariant, SnakesVariant, read_mines, read_snakes};
}

/// The command-line parser. A [`Subcommand`](console::Subcommand) uses it to describe its arguments.
#[cfg(feature = "app")]
pub use clap;

#[cfg(feature = "app")]
pub use app::text::{Lang, Localized};
pub use engine::*;

// Each `alias` lets you search the documentation for the Java name. It is on the export, because
// rustdoc ignores the aliases of an item in a private module.
#[doc(alias = "Tablero")]
pub use engine::Board;
#[doc(alias = "Casilla")]
pub use engine::Cell;
#[doc(alias = "Dado")]
pub use engine::Die;
#[doc(alias = "Juego")]
pub use engine::Game;
#[doc(alias = "Menu")]
pub use engine::GameMenu;
#[doc(alias = "Jugador")]
pub use engine::Player;
#[doc(alias = "Consola")]
pub use engine::Table;
#[doc(alias = "jugar")]
pub use engine::play;
pub use mines::{MineCell, NumberCell, generate_map, start_game};
pub use snakes::{LadderStart, SnakeHead};

// Every Rust block of the guide is a test.
#[cfg(all(doctest, feature = "app"))]
mod guide;
