//! A recorded game, which can be shown at any of its steps.

use std::path::Path;
use std::time::Duration;

use super::document::Record;
use super::error::{RecordError, RecordProblem};
use super::format::read_entry;
use super::recordable::{Recordable, new_session};
use super::setup::{Setup, SetupError};
use crate::engine::{Game, Outcome, Session, Status, Step};
use crate::shell::text::Localized;

/// A step, and the time played until then.
pub(crate) type TimedStep<G> = (Step<<G as Game>::Move>, Duration);

/// A step and its outcome.
type Taken<'a, G> = (&'a Step<<G as Game>::Move>, &'a Outcome<<G as Game>::Event>);

/// A recorded game that can be moved to any of its steps.
///
/// Every step has been checked against the rules. [`seek`](Self::seek) changes the current position,
/// and [`session`](Self::session) returns the game at that position.
pub struct Playback<G: Game> {
    setup: Setup,
    start: Session<G>,
    steps: Vec<TimedStep<G>>,
    /// The total time played, which may include time after the last step.
    total: Duration,
    /// Whether a step was taken after the players had left.
    was_resumed: bool,
    /// Whether a step was taken after the game had ended.
    was_reopened: bool,
    session: Session<G>,
    /// The number of steps that `session` has taken.
    position: usize,
    /// How many of those steps were moves.
    moves: usize,
    /// The outcome of the last of those steps.
    outcome: Option<Outcome<G::Event>>,
}

impl<G: Recordable<Refusal: Localized>> Playback<G> {
    /// Creates the game of `setup`, and takes all the `steps`.
    pub(crate) fn of(setup: &Setup, steps: &[TimedStep<G>]) -> Result<Self, SetupError> {
        let session = new_session::<G>(setup)?;
        let mut playback = Self {
            setup: setup.clone(),
            start: session.clone(),
            steps: Vec::new(),
            total: Duration::ZERO,
            was_resumed: false,
            was_reopened: false,
            session,
            position: 0,
            moves: 0,
            outcome: None,
        };
        for (step, elapsed) in steps {
            playback.push(step.clone(), *elapsed)?;
        }
        Ok(playback)
    }

    /// Like [`of`](Self::of), but does not repeat the steps. `end` is the session that they led to.
    pub(crate) fn just_played(
        setup: &Setup,
        steps: Vec<TimedStep<G>>,
        end: &Session<G>,
    ) -> Result<Self, SetupError> {
        let moves = steps.iter().filter(|(step, _)| matches!(step, Step::Move(_))).count();
        Ok(Self {
            position: steps.len(),
            moves,
            steps,
            session: end.clone(),
            ..Self::of(setup, &[])?
        })
    }

    /// Takes every step of `record`, and stays at the end.
    pub(crate) fn load(record: &Record) -> Result<Self, RecordError> {
        Self::load_with(record, &record.setup)
    }

    /// Like [`load`](Self::load), but a stalled game is set up so that it can continue.
    pub(crate) fn load_to_resume(record: &Record) -> Result<Self, RecordError> {
        let playback = Self::load(record)?;
        if playback.has_stalled() {
            Self::load_with(record, &record.setup.after_stall())
        } else {
            Ok(playback)
        }
    }

    fn load_with(record: &Record, setup: &Setup) -> Result<Self, RecordError> {
        if record.game != G::ID {
            return Err(record.error_at_key("game", RecordProblem::OtherGame));
        }
        let mut playback = Self::of(setup, &[]).map_err(|error| record.error_in_header(error))?;
        let mut was_left = false;
        for line in record.steps() {
            // A step after a stall can only have been taken once the game was resumed.
            if playback.has_stalled() && !setup.has_stalled() {
                return Self::load_with(record, &setup.after_stall());
            }
            let entry = read_entry::<G>(line.text)
                .ok_or_else(|| record.error_at(line, RecordProblem::InvalidLine))?;
            playback.total = playback.total.max(entry.elapsed);
            let Some(step) = entry.step else {
                was_left = true;
                continue;
            };
            playback.was_resumed = was_left;
            let taken = playback.push(step, playback.total);
            taken.map_err(|why| record.error_at(line, RecordProblem::Refused(why)))?;
        }
        Ok(playback)
    }

    /// Takes one more step, at the end.
    fn push(&mut self, step: Step<G::Move>, elapsed: Duration) -> Result<(), SetupError> {
        if self.session.game().status().is_over() {
            self.was_reopened = true;
        }
        self.outcome = Some(self.session.take(&step).map_err(|why| SetupError::new(&why))?);
        self.position += 1;
        if matches!(step, Step::Move(_)) {
            self.moves += 1;
        }
        self.total = self.total.max(elapsed);
        self.steps.push((step, elapsed));
        Ok(())
    }
}

impl<G: Game> Playback<G> {
    /// Returns every step of the game, each with the time played until that step.
    pub fn steps(&self) -> &[(Step<G::Move>, Duration)] {
        &self.steps
    }

    /// Moves to the point where `position` steps have been taken. Pass 0 for the start of the game.
    ///
    /// A `position` past the last step moves to the end. Moving back repeats the game from its start.
    pub fn seek(&mut self, position: usize) {
        if position < self.position {
            self.session = self.start.clone();
            self.outcome = None;
            self.position = 0;
            self.moves = 0;
        }
        for (step, _) in self.steps.iter().take(position).skip(self.position) {
            self.outcome = self.session.take(step).ok();
            self.position += 1;
            if matches!(step, Step::Move(_)) {
                self.moves += 1;
            }
        }
    }

    /// Returns the game at the current position.
    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn position(&self) -> usize {
        self.position
    }

    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    /// Returns the number of moves up to the current position, including those that were undone.
    pub(crate) fn moves(&self) -> usize {
        self.moves
    }

    /// Returns whether the game was left, and later continued.
    pub(crate) fn was_resumed(&self) -> bool {
        self.was_resumed
    }

    /// Returns whether the game ended, and then continued after an undo.
    pub(crate) fn was_reopened(&self) -> bool {
        self.was_reopened
    }

    /// Returns the step just taken and its outcome, or `None` at the start.
    pub(crate) fn last(&self) -> Option<Taken<'_, G>> {
        let (step, _) = self.steps[..self.position].last()?;
        Some((step, self.outcome.as_ref()?))
    }

    /// Returns the time played until the step just taken.
    pub(crate) fn elapsed(&self) -> Duration {
        self.steps[..self.position].last().map_or(Duration::ZERO, |&(_, elapsed)| elapsed)
    }

    pub(crate) fn total_time(&self) -> Duration {
        self.total
    }

    /// Returns the game at the current position.
    pub(crate) fn into_session(self) -> Session<G> {
        self.session
    }

    fn has_stalled(&self) -> bool {
        self.session.game().status() == Status::Stalled
    }
}

/// Reads the record at `path`, and returns the game as it was after the last complete step.
pub fn read<G: Recordable<Refusal: Localized>>(path: &Path) -> Result<Session<G>, RecordError> {
    let record = Record::open(path)?;
    Ok(Playback::load(&record)?.into_session())
}
