//! What the three views have in common: their trait, their pace and the clock.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::console_game::ConsoleGame;
use crate::app::screen::time_stopped;
use crate::engine::{Game, Leave, Outcome, Rejection, Request, Session, Step, Table};

/// What the three views have in common, besides the methods of [`Table`].
pub(crate) trait ViewTable<G: Game>: Table<G> {
    /// Shows a warning about something outside the game, such as a move that was not saved.
    fn warn(&mut self, message: &str);

    /// Lets the user ask to review or repeat the game once it is over. The caller must then read
    /// [`next`](Self::next). A game that `is_practice` is labelled as unranked.
    fn offer_sequels(&mut self, _is_practice: bool) {}

    /// Returns what the user asked to do after the game.
    fn next(&self) -> Next {
        Next::NotSaid
    }
}

/// When a view waits for the user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Waits before each person's move.
    #[default]
    Wait,
    /// Waits only when a person has a choice to make. A die is rolled without asking.
    Auto,
    /// Waits before the computer's moves too.
    Watch,
    /// Never waits. A replay uses this, and asks for each step itself.
    Step,
}

/// What the user wants to do after a game or a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    /// The user has not chosen, so a menu may offer a rematch.
    NotSaid,
    /// Start a new game with the same settings.
    NewGame,
    /// Stop. The full screen offered a new game, and the user left instead.
    NoRematch,
    /// Review this game.
    Review,
    /// Play this game again, with the same dice or mines, as practice.
    SameAgain,
    /// Play on as practice, keeping this many of the game's first steps.
    TryFrom(usize),
}

impl Next {
    /// Parses a word that was typed after a game that has a review.
    pub(crate) fn typed(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "r" | "review" | "revisar" => Some(Self::Review),
            "m" | "same" | "mismo" => Some(Self::SameAgain),
            _ => None,
        }
    }
}

/// A queue of messages for the full screen, such as "the game was not saved". They cannot be
/// printed, because the full screen hides ordinary output. All clones share the same queue.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notices(Rc<RefCell<Vec<String>>>);

impl Notices {
    pub(crate) fn post(&self, message: String) {
        self.0.borrow_mut().push(message);
    }

    /// Removes and returns all the messages.
    pub(crate) fn take(&self) -> Vec<String> {
        self.0.take()
    }
}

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
