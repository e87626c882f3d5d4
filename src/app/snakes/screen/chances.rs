//! Each player's chance of winning, kept up to date without keeping a key waiting.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use crate::analysis::snakes::win_chances;
use crate::snakes::Race;

/// The most tokens times squares whose chances take too little time to be noticed.
const SMALL_GAME: usize = 5000;

/// They are worked out only for a position that is shown, so a skipped turn costs nothing.
#[derive(Default)]
pub(super) struct Chances {
    /// Empty for a board that is beyond the analysis: the game goes on without bars.
    known: Option<Vec<f64>>,
    is_current: bool,
    /// In a large game, the thread that is working them out.
    worker: Option<JoinHandle<Vec<f64>>>,
}

impl Chances {
    /// The latest that are known, which may be a move behind.
    pub(super) fn known(&self) -> Option<&[f64]> {
        self.known.as_deref()
    }

    pub(super) fn is_working(&self) -> bool {
        self.worker.is_some()
    }

    pub(super) fn mark_outdated(&mut self) {
        self.is_current = false;
    }

    /// Takes in a result that is ready, and begins on the position `shown` if that is a new one.
    pub(super) fn update(&mut self, shown: Option<&Race>) {
        if let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) {
            self.known = Some(worker.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        let Some(race) = shown.filter(|_| !self.is_current && !self.is_working()) else { return };
        let is_small = race.tokens().len() * usize::from(race.board().goal().0) <= SMALL_GAME;
        let race = race.clone();
        let work = move || win_chances(&race).unwrap_or_default();
        if is_small {
            self.known = Some(work());
        } else {
            self.worker = thread::Builder::new().spawn(work).ok();
        }
        self.is_current = true;
    }
}
