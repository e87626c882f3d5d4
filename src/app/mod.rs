//! The application: everything that turns the exercise into a program.
//!
//! A folder uses only the core and the folders below it in this table.
//!
//! | Folder | Job |
//! |---|---|
//! | `cli` | The `ludoteca` program, with its list of games |
//! | `check` | Marking a student's program |
//! | `games` | Each game's words, menu, screen and commands |
//! | `files` | The formats of boards, maps and positions |
//! | `analysis` | The solver and the odds |
//! | `console` | Menus, commands and views. It names no game, and neither do the folders below. |
//! | `screen` | The full-screen terminal |
//! | `record` | Games as text, to resume or replay |
//! | `store` | The data folder: the ranking, the settings and the history |
//! | `io` | Reading and replacing files |
//! | `text` | The two languages |

pub mod analysis;
mod check;
pub mod cli;
pub mod console;
pub mod files;
pub(crate) mod games;
mod io;
pub mod record;
pub mod screen;
mod store;
pub(crate) mod text;
