//! A sign of life during a calculation whose length is not known.

use std::io::{self, IsTerminal};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossterm::cursor::MoveTo;
use crossterm::execute;
use indicatif::ProgressBar;

use super::modes;
use crate::app::text::Lang;

/// A calculation that ends sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(500);

/// Whether a spinner has been drawn over the full screen's picture.
static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

/// Shows a spinner on a terminal, after a moment, until this value is dropped.
pub(crate) struct Activity(Option<(Sender<()>, JoinHandle<()>)>);

impl Activity {
    pub(crate) fn start(lang: Lang) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let (sender, end) = mpsc::channel();
        let spinner = thread::Builder::new().spawn(move || spin_until(&end, lang));
        Self(spinner.ok().map(|spinner| (sender, spinner)))
    }
}

impl Drop for Activity {
    fn drop(&mut self) {
        if let Some((sender, spinner)) = self.0.take() {
            let _ = sender.send(());
            let _ = spinner.join();
        }
    }
}

fn spin_until(end: &Receiver<()>, lang: Lang) {
    if end.recv_timeout(DELAY) != Err(RecvTimeoutError::Timeout) {
        return;
    }
    if modes::is_active() {
        HAS_DRAWN.store(true, SeqCst);
        // A terminal stops the cursor at its last row.
        let _ = execute!(io::stderr(), MoveTo(0, 999));
    }
    let spinner = ProgressBar::new_spinner().with_message(lang.pick("Calculando…", "Calculating…"));
    spinner.enable_steady_tick(Duration::from_millis(100));
    let _ = end.recv();
    spinner.finish_and_clear();
}

/// Returns `true` if a spinner has been drawn over the full screen since the last call.
pub(super) fn has_spoiled_picture() -> bool {
    HAS_DRAWN.swap(false, SeqCst)
}
