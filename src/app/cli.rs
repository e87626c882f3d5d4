//! The `ludoteca` program.

use std::ffi::OsString;
use std::process::ExitCode;

use crate::engine::GameMenu;
use crate::shell::console::App;

/// Runs the `ludoteca` program with `args`, the first of which is its own name.
///
/// The status is 0 for a win, a loss or leaving, 1 for a bad file or data, and 2 for bad usage.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    GameMenu::standard(App::from_env()).run_with(args)
}
