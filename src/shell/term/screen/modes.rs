//! Taking the terminal over, and giving it back as it was.
//!
//! The state is global because the terminal is: a panic or a signal must find it from any thread.
//! The lock on stdout keeps those threads from cutting into a drawing.

use std::io::{self, Write};
use std::panic;
use std::sync::Once;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

static TAKEN: AtomicBool = AtomicBool::new(false);
/// It has been given back only while the program is stopped.
static SUSPENDED: AtomicBool = AtomicBool::new(false);

/// Asks a Unix terminal to report the mouse's buttons, and to mark pastes. Crossterm's command
/// asks for every movement of the mouse too, which would keep an idle program busy.
const REPORTS_ON: &str = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
const REPORTS_OFF: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

pub(super) fn is_taken() -> bool {
    TAKEN.load(SeqCst)
}

/// Switches to single keys without echo, the mouse, the second screen and no cursor.
pub(super) fn take() -> io::Result<()> {
    give_back_on_panic();
    let mut out = io::stdout().lock();
    TAKEN.store(true, SeqCst);
    terminal::enable_raw_mode()?;
    execute!(out, EnterAlternateScreen, Hide)?;
    if cfg!(unix) { execute!(out, Print(REPORTS_ON)) } else { execute!(out, EnableMouseCapture) }
}

/// Undoes [`take`]. Each part is tried, whatever became of the others.
pub(super) fn give_back() {
    let mut out = io::stdout().lock();
    SUSPENDED.store(false, SeqCst);
    if is_taken() {
        let _ = if cfg!(unix) {
            execute!(out, Print(REPORTS_OFF))
        } else {
            execute!(out, DisableMouseCapture)
        };
        let _ = execute!(out, ResetColor, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
        TAKEN.store(false, SeqCst);
    }
}

/// Gives the terminal back until [`take_again`], and tells whether that is so now.
#[cfg(unix)]
pub(super) fn suspend() -> bool {
    if is_taken() {
        let _drawing = io::stdout().lock();
        give_back();
        SUSPENDED.store(true, SeqCst);
    }
    SUSPENDED.load(SeqCst)
}

/// Takes the terminal if it was given back by [`suspend`], and tells whether it did.
#[cfg(unix)]
pub(super) fn take_again() -> bool {
    let _drawing = io::stdout().lock();
    SUSPENDED.swap(false, SeqCst) && take().is_ok()
}

/// Sends `picture` in one piece, unless the terminal has been given back.
pub(super) fn send(picture: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if is_taken() {
        // Between these two, a terminal that knows them shows nothing until it has everything.
        queue!(out, BeginSynchronizedUpdate, Print(picture), EndSynchronizedUpdate)?;
    }
    out.flush()
}

/// A destructor would come too late: the message would be lost with the second screen.
fn give_back_on_panic() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
    });
}
