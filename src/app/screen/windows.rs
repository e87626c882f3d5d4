//! Reads keys and clicks from a Windows console, with a timeout.

use std::time::Duration;
use std::{io, process};

use crossterm::event::{self, Event};
use crossterm_winapi::{ConsoleMode, Handle, HandleType};

use super::modes;
use super::paste::{is_paste, read_together};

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

pub(super) struct Reader {
    accepts_paste: bool,
}

impl Reader {
    pub(super) fn open() -> io::Result<Self> {
        // Ctrl-Break never arrives as a key. `set_handler` fails only if a handler is already set.
        let _ = ctrlc::set_handler(|| {
            modes::restore();
            process::exit(INTERRUPTED);
        });
        Ok(Self { accepts_paste: false })
    }

    pub(super) fn accept_paste(&mut self, accepts: bool) {
        self.accepts_paste = accepts;
    }

    /// Returns the next events, which may be none. Waits at most `timeout`, if there is one.
    pub(super) fn read(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Event>> {
        let next_event = |wait| if event::poll(wait)? { event::read().map(Some) } else { Ok(None) };
        let mut events = read_together(timeout.unwrap_or(Duration::from_secs(60)), next_event)?;
        if is_paste(&events) && !self.accepts_paste {
            events.retain(|event| !event.is_key_press() || is_ctrl_key(event));
        }
        Ok(events)
    }
}

fn is_ctrl_key(event: &Event) -> bool {
    event.as_key_event().is_some_and(|key| key.modifiers == event::KeyModifiers::CONTROL)
}
