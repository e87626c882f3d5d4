//! Signals do what they always do, but give the terminal back first.
//!
//! A handler cannot be removed, so one thread serves for the rest of the run. Being a thread, it
//! answers even while the game is busy with a long search.

use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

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

/// Locked during a stop, so that whoever wakes first waits until that stop has been added.
static TIME_STOPPED: Mutex<Duration> = Mutex::new(Duration::ZERO);

/// How long the program has been stopped by Ctrl-Z, in all.
pub(crate) fn time_stopped() -> Duration {
    TIME_STOPPED.lock().map_or(Duration::ZERO, |time| *time)
}

pub(super) fn watch() -> io::Result<()> {
    static WATCHING: OnceCell<()> = OnceCell::new();
    let start = || {
        let all = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP];
        let mut signals = Signals::new(all.into_iter().filter(|&signal| !is_ignored(signal)))?;
        let serve = move || {
            while let Some(signal) = signals.forever().next() {
                if signal == SIGTSTP { stop(&mut signals) } else { end(signal) }
            }
        };
        thread::Builder::new().spawn(serve).map(drop)
    };
    WATCHING.get_or_try_init(start).copied()
}

/// Whether `signal` is set to do nothing, as `nohup` sets one. Only Linux tells that to safe code.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let bits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let bits = bits.and_then(|bits| u128::from_str_radix(bits.trim(), 16).ok());
    bits.is_some_and(|bits| bits & (1 << (signal - 1)) != 0)
}

/// Does what Ctrl-Z does on a terminal that has not been taken over.
pub(super) fn suspend() {
    if is_ignored(SIGTSTP) {
        return;
    }
    // A script that started the game stops too, and its shell then wants the terminal at once.
    modes::suspend();
    let _ = kill_current_process_group(Signal::TSTP);
}

fn stop(signals: &mut Signals) {
    let (time_stopped, began) = (TIME_STOPPED.lock(), Instant::now());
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
    if let Ok(mut time) = time_stopped {
        *time += began.elapsed();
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
