//! Signals do what they always do, but give the terminal back first.
//!
//! A handler cannot be removed, so one thread serves for the rest of the run. Being a thread, it
//! answers even while the game is busy with a long search.

use std::time::Duration;
use std::{io, thread};

use once_cell::sync::OnceCell;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::modes;

/// How long a terminal that has stopped reading may put off the end.
const LONGEST_RESTORE: Duration = Duration::from_secs(2);
/// The time for a signal that came with the waking to be noticed.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);

pub(super) fn watch() -> io::Result<()> {
    static WATCHING: OnceCell<()> = OnceCell::new();
    let start = || {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let serve = move || {
            while let Some(signal) = signals.forever().next() {
                if signal == SIGTSTP { stop(&mut signals) } else { end(signal) }
            }
        };
        thread::Builder::new().spawn(serve).map(drop)
    };
    WATCHING.get_or_try_init(start).copied()
}

/// Does what Ctrl-Z does on a terminal that has not been taken over.
pub(super) fn suspend() {
    // A script that started the game stops too, and its shell then wants the terminal at once.
    modes::suspend();
    let _ = kill_current_process_group(Signal::TSTP);
}

fn stop(signals: &mut Signals) {
    let is_suspended = modes::suspend();
    // With no shell above it, as in `xterm -e ludoteca`, nobody could wake the program again.
    while getsid(None) != Ok(getpgrp()) {
        let _ = emulate_default_handler(SIGTSTP);
        if !is_suspended || tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp()) {
            break;
        }
        // Woken in the background, where it has no screen: to be killed, or else to stop again.
        thread::sleep(SIGNAL_DELAY);
        signals.pending().filter(|&signal| signal != SIGTSTP).for_each(end);
    }
    if modes::take_again() {
        // It wakes the reader of keys, and has everything drawn afresh.
        let _ = raise(SIGWINCH);
    }
}

fn end(signal: i32) {
    if modes::is_taken() {
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(LONGEST_RESTORE);
            emulate_default_handler(signal)
        });
        modes::give_back();
    }
    let _ = emulate_default_handler(signal);
}
