//! The `ludoteca` program.

use std::ffi::OsString;
use std::process::ExitCode;

use crate::engine::GameMenu;
use crate::shell::console::App;

/// Runs the `ludoteca` program with the command-line arguments `args`, and returns its exit status.
///
/// The first argument is the program's name, as in [`std::env::args_os`]. The status is 0 after a
/// win, a loss or quitting, 1 for a bad file or bad data, and 2 for wrong arguments.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    GameMenu::standard(App::from_env()).run_with(args)
}
