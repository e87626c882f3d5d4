//! What is particular to Unix. A signal restores the terminal, and then has its default effect.
//!
//! A signal handler cannot be removed, so one thread handles signals until the program ends. That
//! thread responds even while the game is busy with a long search.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, process, thread};

use once_cell::sync::OnceCell;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::modes;

/// How long to wait for an unresponsive terminal to be restored, before exiting anyway.
const LONGEST_RESTORE: Duration = Duration::from_secs(2);
/// How long to wait, after being resumed, for a signal that was sent at the same time.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);
/// How often to check that the terminal is still open.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// This is locked while the program is suspended, so that no thread reads it before it is updated.
static TIME_STOPPED: Mutex<Duration> = Mutex::new(Duration::ZERO);

/// Returns `true` if standard input and output are both a terminal.
pub(crate) fn has_console() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Returns the total time that the program has been suspended by Ctrl-Z.
pub(crate) fn time_stopped() -> Duration {
    TIME_STOPPED.lock().map_or(Duration::ZERO, |time| *time)
}

/// Starts the threads that watch the signals and the terminal, unless they are already running.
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
        thread::Builder::new().spawn(exit_when_terminal_closes)?;
        thread::Builder::new().spawn(serve).map(drop)
    };
    WATCHING.get_or_try_init(start).copied()
}

/// A closed terminal usually sends SIGHUP. Where it does not, as under `nohup`, crossterm would go
/// on trying to read it forever. No move is lost by exiting, because each is saved when it is made.
fn exit_when_terminal_closes() {
    while !modes::is_active() || has_console() {
        thread::sleep(CHECK_INTERVAL);
    }
    process::exit(0);
}

/// Returns `true` if `signal` is ignored, as under `nohup`. Without `unsafe`, this can be found out
/// only on Linux.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let bits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let bits = bits.and_then(|bits| u128::from_str_radix(bits.trim(), 16).ok());
    bits.is_some_and(|bits| bits & (1 << (signal - 1)) != 0)
}

/// Suspends the program, as Ctrl-Z does outside the full screen.
pub(super) fn suspend() {
    if is_ignored(SIGTSTP) {
        return;
    }
    // Restore first: a script that started the game stops too, and its shell then takes the
    // terminal.
    modes::suspend();
    let _ = kill_current_process_group(Signal::TSTP);
}

fn stop(signals: &mut Signals) {
    let time_stopped = TIME_STOPPED.lock();
    let began = Instant::now();
    let is_suspended = modes::suspend();
    // Do not stop without a parent shell, as in `xterm -e ludoteca`: nothing could resume the
    // program.
    while getsid(None) != Ok(getpgrp()) {
        let _ = emulate_default_handler(SIGTSTP);
        let is_in_background = tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp());
        if !is_suspended || !is_in_background {
            break;
        }
        // The program was resumed in the background. Exit if it is being killed, or else stop
        // again.
        thread::sleep(SIGNAL_DELAY);
        signals.pending().filter(|&signal| signal != SIGTSTP).for_each(end);
    }
    if let Ok(mut time) = time_stopped {
        *time += began.elapsed();
    }
    if modes::resume() {
        // A resize signal wakes the thread that reads keys, and makes it redraw the screen.
        let _ = raise(SIGWINCH);
    }
}

fn end(signal: i32) {
    let _no_work = modes::wait_for_work();
    if modes::is_active() {
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(LONGEST_RESTORE);
            emulate_default_handler(signal)
        });
        modes::restore();
    }
    let _ = emulate_default_handler(signal);
}
