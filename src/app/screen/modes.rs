//! Switches the terminal to full-screen mode, and restores it.
//!
//! The state is global because a panic or a signal must be able to restore the terminal from any
//! thread. Locking stdout keeps those threads from interrupting a picture halfway.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Once, RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::thread;
use std::time::Duration;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// Whether the terminal is in full-screen mode.
static ACTIVE: AtomicBool = AtomicBool::new(false);
/// Whether the terminal has been restored only for as long as the program is suspended.
static SUSPENDED: AtomicBool = AtomicBool::new(false);

/// Asks a Unix terminal to report mouse buttons and to mark pasted text. Crossterm's command also
/// asks for every mouse movement, which would keep an idle program busy.
const REPORTS_ON: &str = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
const REPORTS_OFF: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

pub(super) fn is_active() -> bool {
    ACTIVE.load(SeqCst)
}

/// Turns on raw mode (single keys, no echo), the mouse and the alternate screen, and hides the
/// cursor.
pub(super) fn enter() -> io::Result<()> {
    restore_on_panic();
    let mut out = io::stdout().lock();
    ACTIVE.store(true, SeqCst);
    terminal::enable_raw_mode()?;
    execute!(out, EnterAlternateScreen, Hide)?;
    if cfg!(unix) { execute!(out, Print(REPORTS_ON)) } else { execute!(out, EnableMouseCapture) }
}

/// Undoes [`enter`]. Every step is tried, even if an earlier one fails.
pub(super) fn restore() {
    let mut out = io::stdout().lock();
    SUSPENDED.store(false, SeqCst);
    if is_active() {
        let _ = if cfg!(unix) {
            execute!(out, Print(REPORTS_OFF))
        } else {
            execute!(out, DisableMouseCapture)
        };
        let _ = execute!(out, ResetColor, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
        ACTIVE.store(false, SeqCst);
    }
}

/// Restores the terminal until [`resume`] is called. Returns `true` if the full screen is
/// suspended.
#[cfg(unix)]
pub(super) fn suspend() -> bool {
    if is_active() {
        let _lock = io::stdout().lock();
        restore();
        SUSPENDED.store(true, SeqCst);
    }
    SUSPENDED.load(SeqCst)
}

/// Returns to full screen after [`suspend`]. Returns `true` if it did so.
#[cfg(unix)]
pub(super) fn resume() -> bool {
    let _lock = io::stdout().lock();
    SUSPENDED.swap(false, SeqCst) && enter().is_ok()
}

/// Writes `picture` in one piece, unless the terminal has been restored.
pub(super) fn send(picture: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if is_active() {
        // A synchronized update avoids flicker: the terminal waits for the whole picture.
        queue!(out, BeginSynchronizedUpdate, Print(picture), EndSynchronizedUpdate)?;
    }
    out.flush()
}

/// Installs a panic hook that restores the terminal. A destructor would run too late: the panic
/// message would already have been printed on the alternate screen, and would vanish with it.
fn restore_on_panic() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            previous_hook(panic);
        }));
    });
}

/// Work that must not be cut short holds this for reading. A signal takes it for writing.
static UNINTERRUPTED: RwLock<()> = RwLock::new(());

/// Makes Ctrl-C, or any signal that ends the program, wait until the returned guard is dropped.
pub(crate) fn delay_signals() -> Option<RwLockReadGuard<'static, ()>> {
    super::system::watch().ok()?;
    UNINTERRUPTED.read().ok()
}

/// Waits for the work of [`delay_signals`], for about two seconds at most. No more can begin while
/// the returned guard lives.
pub(super) fn wait_for_work() -> Option<RwLockWriteGuard<'static, ()>> {
    for _ in 0..200 {
        if let Ok(guard) = UNINTERRUPTED.try_write() {
            return Some(guard);
        }
        thread::sleep(Duration::from_millis(10));
    }
    None
}
