//! Each player's chance of winning. In a large game a thread calculates the chances, so that the
//! keys still respond at once.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use crate::app::analysis::snakes::win_chances;
use crate::snakes::Race;

/// Up to this many tokens times squares, nobody notices the time that the chances take.
const SMALL_GAME: usize = 5000;

/// The chances are calculated only for a position that is shown, so a skipped turn costs nothing.
#[derive(Default)]
pub(super) struct Chances {
    /// Empty if the analysis cannot handle the board. The game then continues without bars.
    known: Option<Vec<f64>>,
    is_current: bool,
    /// In a large game, the thread that is calculating the chances.
    worker: Option<JoinHandle<Vec<f64>>>,
}

impl Chances {
    /// Returns the latest chances, which may be one move behind.
    pub(super) fn known(&self) -> Option<&[f64]> {
        self.known.as_deref()
    }

    pub(super) fn is_working(&self) -> bool {
        self.worker.is_some()
    }

    pub(super) fn mark_outdated(&mut self) {
        self.is_current = false;
    }

    /// Collects the thread's result if it is ready, and starts on `shown` if that position is new.
    /// `shown` is `None` during an animation.
    pub(super) fn update(&mut self, shown: Option<&Race>) {
        if let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) {
            self.known = Some(worker.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        let Some(race) = shown else { return };
        if self.is_current || self.is_working() {
            return;
        }
        let is_small = race.tokens().len() * usize::from(race.board().goal().0) <= SMALL_GAME;
        let race = race.clone();
        let calculate = move || win_chances(&race).unwrap_or_default();
        if is_small {
            self.known = Some(calculate());
        } else {
            self.worker = thread::Builder::new().spawn(calculate).ok();
        }
        self.is_current = true;
    }
}
