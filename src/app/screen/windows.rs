//! What is particular to Windows.

use std::time::Duration;
use std::{io, process};

use crossterm_winapi::{ConsoleMode, Handle, HandleType};

use super::modes;

/// The status with which Windows itself ends a program at Ctrl-C or Ctrl-Break.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

/// Returns `true` if input and output are both a console that supports escape sequences.
/// `IsTerminal` is not enough: it accepts Git Bash, which may give a program only pipes.
pub(crate) fn has_console() -> bool {
    let is_console = |end| Handle::new(end).and_then(|end| ConsoleMode::from(end).mode()).is_ok();
    is_console(HandleType::InputHandle)
        && is_console(HandleType::OutputHandle)
        && crossterm::ansi_support::supports_ansi()
}

/// Returns zero, because Windows cannot suspend a program with Ctrl-Z.
pub(crate) fn time_stopped() -> Duration {
    Duration::ZERO
}

/// Does nothing, for the same reason.
pub(super) fn suspend() {}

/// Makes Ctrl-Break restore the terminal. That key never arrives as an event.
pub(super) fn watch() -> io::Result<()> {
    // `set_handler` fails only if a handler is already set.
    let _ = ctrlc::set_handler(|| {
        let _no_work = modes::wait_for_work();
        modes::restore();
        process::exit(INTERRUPTED);
    });
    Ok(())
}
