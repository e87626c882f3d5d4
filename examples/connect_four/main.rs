//! Connect Four: a game from outside the crate that uses every way of plugging in.
//!
//! ```text
//! cargo run --example connect_four
//! cargo run --example connect_four -- connect-four play --players Ana,Luis --columns 9 --screen
//! ```
//!
//! Read `tic_tac_toe.rs` first: it has only what a game must have. Here, `record` adds an option,
//! `words` adds JSON, `screen` adds keys and mouse, and `launcher` a menu entry and a command.

pub mod launcher;
mod record;
pub mod rules;
mod screen;
mod words;

use std::process::ExitCode;

use launcher::ConnectFourLauncher;
use ludoteca::GameMenu;
use ludoteca::console::App;

fn main() -> ExitCode {
    GameMenu::standard(App::from_env())
        .register_with(ConnectFourLauncher)
        .run_with(std::env::args_os())
}
