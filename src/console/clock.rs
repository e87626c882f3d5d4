//! The time played.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A stopwatch. Clones share it: the referee starts and stops it, and the view reads it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Clock(Rc<Cell<Reading>>);

#[derive(Clone, Copy, Debug, Default)]
struct Reading {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub(crate) fn elapsed(&self) -> Duration {
        let Reading { banked, running_since } = self.0.get();
        banked.saturating_add(running_since.map_or(Duration::ZERO, |since| since.elapsed()))
    }

    pub(crate) fn is_running(&self) -> bool {
        self.0.get().running_since.is_some()
    }

    /// Sets it to `elapsed`, running or stopped.
    pub(crate) fn set(&self, elapsed: Duration, running: bool) {
        self.0.set(Reading { banked: elapsed, running_since: running.then(Instant::now) });
    }
}
