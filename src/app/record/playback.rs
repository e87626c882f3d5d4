//! A recorded game, which can be shown at any of its steps.

use std::path::Path;
use std::time::Duration;

use super::format::{Entry, EntryKind, Record, RecordError, RecordProblem, read_entry};
use super::recordable::{Recipe, Recordable, Setup, SetupError, new_session};
use crate::app::io::with_progress;
use crate::app::text::Localized;
use crate::engine::{Game, Outcome, Rejection, Session, Status, Step};

/// A step, and the time played until then.
type TimedStep<G> = (Step<<G as Game>::Move>, Duration);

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
    /// For each wasted click, the number of steps that were taken before it.
    wasted_clicks: Vec<usize>,
    is_given_up: bool,
    was_left: bool,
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
    /// Creates the game of `setup`, and plays all the `entries`.
    pub(crate) fn of(
        recipe: &Recipe<G>,
        setup: &Setup,
        entries: &[Entry<G::Move>],
    ) -> Result<Self, SetupError> {
        let session = new_session(recipe, setup)?;
        let mut playback = Self {
            setup: setup.clone(),
            start: session.clone(),
            steps: Vec::new(),
            total: Duration::ZERO,
            wasted_clicks: Vec::new(),
            is_given_up: false,
            was_left: false,
            was_resumed: false,
            was_reopened: false,
            session,
            position: 0,
            moves: 0,
            outcome: None,
        };
        for entry in entries {
            playback.play(entry.clone())?;
        }
        Ok(playback)
    }

    /// Like [`of`](Self::of), but does not repeat the steps. `end` is the session that they led to.
    pub(crate) fn just_played(
        recipe: &Recipe<G>,
        setup: &Setup,
        entries: &[Entry<G::Move>],
        end: &Session<G>,
    ) -> Result<Self, SetupError> {
        let mut playback = Self::of(recipe, setup, &[])?;
        for entry in entries {
            playback.store(entry.clone());
        }
        playback.session = end.clone();
        Ok(playback)
    }

    /// Takes every step of `record`, and stays at the end.
    pub(crate) fn load(recipe: &Recipe<G>, record: &Record) -> Result<Self, RecordError> {
        Self::load_with(recipe, record, &record.setup)
    }

    /// Like [`load`](Self::load), but a stalled game is set up so that it can continue.
    pub(crate) fn load_to_resume(recipe: &Recipe<G>, record: &Record) -> Result<Self, RecordError> {
        let playback = Self::load(recipe, record)?;
        if playback.has_stalled() {
            Self::load_with(recipe, record, &record.setup.after_stall())
        } else {
            Ok(playback)
        }
    }

    fn load_with(recipe: &Recipe<G>, record: &Record, setup: &Setup) -> Result<Self, RecordError> {
        if record.game != recipe.id {
            return Err(record.error_at_key("game", RecordProblem::OtherGame));
        }
        let mut playback =
            Self::of(recipe, setup, &[]).map_err(|error| record.error_in_header(error))?;
        for line in with_progress(record.steps(), || record.text().lines().count()) {
            // A step after a stall can only have been taken once the game was resumed.
            if playback.has_stalled() && !setup.has_stalled() {
                return Self::load_with(recipe, record, &setup.after_stall());
            }
            let entry = read_entry(playback.session.game(), line.text)
                .ok_or_else(|| record.error_at(line, RecordProblem::InvalidLine))?;
            let played = playback.play(entry);
            played.map_err(|why| record.error_at(line, RecordProblem::Refused(why)))?;
        }
        Ok(playback)
    }

    /// Checks one more `entry` against the rules, and adds it at the end.
    fn play(&mut self, entry: Entry<G::Move>) -> Result<(), SetupError> {
        let is_over = self.status().is_over();
        match &entry.kind {
            EntryKind::Pause => {}
            // A loss can be undone, but giving up is final.
            EntryKind::Step(step) if !self.is_given_up => {
                self.was_reopened |= is_over;
                self.outcome = Some(self.session.take(step).map_err(|why| SetupError::new(&why))?);
            }
            _ if is_over => return Err(SetupError::new(&Rejection::<G::Refusal>::GameOver)),
            _ => {}
        }
        self.store(entry);
        Ok(())
    }

    /// Adds `entry` at the end, without changing the session.
    fn store(&mut self, entry: Entry<G::Move>) {
        self.total = self.total.max(entry.elapsed);
        if entry.kind.is_move() {
            self.moves += 1;
        }
        match entry.kind {
            EntryKind::Step(step) => {
                self.was_resumed = self.was_left;
                self.steps.push((step, self.total));
                self.position += 1;
            }
            EntryKind::Pause => self.was_left = true,
            EntryKind::WastedClick => self.wasted_clicks.push(self.steps.len()),
            EntryKind::GivenUp => self.is_given_up = true,
        }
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

    /// Returns the number of clicks up to the current position: the moves, including those that
    /// were undone, and the wasted clicks.
    pub(crate) fn clicks(&self) -> usize {
        self.moves + self.wasted_clicks.partition_point(|&steps| steps <= self.position)
    }

    /// Returns the first `count` steps, each with the wasted clicks that follow it.
    pub(crate) fn first_entries(&self, count: usize) -> Vec<Entry<G::Move>> {
        let mut entries = Vec::new();
        let mut wasted_clicks = self.wasted_clicks.iter().peekable();
        for (taken, (step, elapsed)) in (1..).zip(self.steps.iter().take(count)) {
            entries.push(Entry { kind: EntryKind::Step(step.clone()), elapsed: *elapsed });
            while wasted_clicks.next_if(|&&steps| steps <= taken).is_some() {
                entries.push(Entry { kind: EntryKind::WastedClick, elapsed: *elapsed });
            }
        }
        entries
    }

    /// Returns whether the game was given up. The rules do not know that, so the status of its
    /// session is still a turn.
    pub(crate) fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// Returns whether the current position is the end of a game that was given up.
    pub(crate) fn is_given_up_here(&self) -> bool {
        self.is_given_up && self.position == self.len()
    }

    /// Returns the game's status at the current position. Giving up is a loss.
    pub(crate) fn status(&self) -> Status {
        if self.is_given_up_here() { Status::Lost } else { self.session.game().status() }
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

    /// Returns the time played until the step just taken, or until the game was given up.
    pub(crate) fn elapsed(&self) -> Duration {
        if self.is_given_up_here() {
            return self.total;
        }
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
///
/// Giving up is not a step, so the status of a game that was given up is still a turn.
pub fn read<G: Recordable<Refusal: Localized>>(path: &Path) -> Result<Session<G>, RecordError> {
    read_with(&Recipe::default(), path)
}

pub(crate) fn read_with<G: Recordable<Refusal: Localized>>(
    recipe: &Recipe<G>,
    path: &Path,
) -> Result<Session<G>, RecordError> {
    Ok(Playback::load(recipe, &Record::open(path)?)?.into_session())
}
