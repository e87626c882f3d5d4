//! The clock that measures the time played.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::{ConsoleGame, ViewTable};
use crate::app::screen::time_stopped;
use crate::engine::{Leave, Outcome, Rejection, Request, Session, Step, Table};

/// A function that returns the time since some fixed moment. Tests supply their own.
pub(crate) type TimeSource = Rc<dyn Fn() -> Duration>;

/// Returns a source of real time. Time that the program spends suspended by Ctrl-Z is not counted.
pub(crate) fn real_time() -> TimeSource {
    let start = Instant::now();
    let stopped_before = time_stopped();
    Rc::new(move || {
        let stopped = time_stopped() - stopped_before;
        start.elapsed().saturating_sub(stopped)
    })
}

/// A stopwatch that also counts clicks. All its clones share the same time and count.
#[derive(Clone)]
pub(crate) struct Clock {
    now: TimeSource,
    state: Rc<ClockState>,
}

#[derive(Default)]
struct ClockState {
    /// The time on the clock when it was last started or stopped.
    accumulated: Cell<Duration>,
    /// `None` while the clock is stopped.
    running_since: Cell<Option<Duration>>,
    clicks: Cell<usize>,
}

impl Default for Clock {
    /// Creates a stopped clock that uses real time.
    fn default() -> Self {
        Self::new(real_time())
    }
}

impl Clock {
    /// Creates a clock that is stopped at zero.
    pub(crate) fn new(now: TimeSource) -> Self {
        Self { now, state: Rc::default() }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        let accumulated = self.state.accumulated.get();
        match self.state.running_since.get() {
            Some(start) => accumulated.saturating_add((self.now)().saturating_sub(start)),
            None => accumulated,
        }
    }

    /// Returns the number of clicks: the moves, including those that were undone, and the wasted
    /// clicks.
    pub(crate) fn clicks(&self) -> usize {
        self.state.clicks.get()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.state.running_since.get().is_some()
    }

    /// Starts or stops the clock, keeping the time that it shows.
    pub(crate) fn set_running(&self, running: bool) {
        self.stop_at(self.elapsed());
        if running {
            self.state.running_since.set(Some((self.now)()));
        }
    }

    /// Stops the clock and sets its time.
    pub(crate) fn stop_at(&self, elapsed: Duration) {
        self.state.accumulated.set(elapsed);
        self.state.running_since.set(None);
    }

    /// Stops the clock, and sets the time and the count to those of a step in a recorded game.
    pub(crate) fn show(&self, elapsed: Duration, clicks: usize) {
        self.stop_at(elapsed);
        self.state.clicks.set(clicks);
    }

    pub(super) fn count_click(&self) {
        self.state.clicks.set(self.clicks() + 1);
    }

    pub(super) fn discount_click(&self) {
        self.state.clicks.set(self.clicks().saturating_sub(1));
    }
}

/// A [`Table`] that wraps another, and runs the clock while the game is timed.
pub(crate) struct Timed<'a, G> {
    pub(crate) table: Box<dyn ViewTable<G> + 'a>,
    pub(crate) clock: Clock,
}

impl<G: ConsoleGame> Table<G> for Timed<'_, G> {
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave> {
        self.clock.set_running(session.game().is_timed());
        self.table.begin(session)
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        self.table.ask(session)
    }

    fn tell(
        &mut self,
        session: &Session<G>,
        step: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        self.clock.set_running(session.game().is_timed());
        if let Step::Move(_) = step {
            self.clock.count_click();
        }
        self.table.tell(session, step, outcome)
    }

    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        if let Rejection::Illegal(refusal) = why
            && G::is_wasted_click(refusal)
        {
            self.clock.count_click();
        }
        self.table.refuse(session, why)
    }
}
