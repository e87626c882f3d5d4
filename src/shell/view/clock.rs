//! The time played.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::shell::term::screen::time_stopped;

/// Tells how long it is since some fixed moment.
pub(crate) type TimeSource = Rc<dyn Fn() -> Duration>;

/// The time as it really passes, less any that the program spends stopped by Ctrl-Z.
pub(crate) fn real_time() -> TimeSource {
    let (start, stopped_before) = (Instant::now(), time_stopped());
    Rc::new(move || {
        let stopped = time_stopped() - stopped_before;
        start.elapsed().saturating_sub(stopped)
    })
}

/// A stopwatch that also counts the moves, as a chess clock does. Clones share it: the referee starts and stops it, and the view reads it.
#[derive(Clone)]
pub(crate) struct Clock {
    now: TimeSource,
    state: Rc<Cell<State>>,
    moves: Rc<Cell<usize>>,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// The time on the clock when it was last set.
    set_to: Duration,
    running_since: Option<Duration>,
}

/// A stopped clock that would run in real time.
impl Default for Clock {
    fn default() -> Self {
        Self::new(real_time())
    }
}

impl Clock {
    /// A clock stopped at zero.
    pub(crate) fn new(now: TimeSource) -> Self {
        Self { now, state: Rc::default(), moves: Rc::default() }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        let State { set_to, running_since } = self.state.get();
        let since_then = running_since.map(|since| (self.now)().saturating_sub(since));
        set_to.saturating_add(since_then.unwrap_or_default())
    }

    pub(crate) fn is_running(&self) -> bool {
        self.state.get().running_since.is_some()
    }

    pub(crate) fn stop_at(&self, elapsed: Duration) {
        self.state.set(State { set_to: elapsed, running_since: None });
    }

    /// The moves made, counting those taken back.
    pub(crate) fn moves(&self) -> usize {
        self.moves.get()
    }

    pub(crate) fn count_move(&self) {
        self.moves.set(self.moves() + 1);
    }

    /// Stops it as it stood at some step of a recorded game.
    pub(crate) fn show(&self, elapsed: Duration, moves: usize) {
        self.stop_at(elapsed);
        self.moves.set(moves);
    }

    /// Starts or stops it where it stands.
    pub(crate) fn set_running(&self, running: bool) {
        self.state.set(State { set_to: self.elapsed(), running_since: running.then(&*self.now) });
    }
}
