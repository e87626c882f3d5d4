//! A recorded game, which can be shown at any of its steps.

use std::path::Path;
use std::time::Duration;

use super::document::Record;
use super::error::{Cause, RecordError};
use super::format::read_entry;
use super::recordable::{Recordable, new_session};
use super::setup::{Setup, SetupError};
use crate::engine::{Game, Outcome, Session, Status, Step};
use crate::shell::text::Localized;

/// A step, and the time played until then.
pub(crate) type TimedStep<G> = (Step<<G as Game>::Move>, Duration);

/// A step, and what came of it.
type Taken<'a, G> = (&'a Step<<G as Game>::Move>, &'a Outcome<<G as Game>::Event>);

/// A recorded game, every step of which has been checked against the rules.
///
/// It stands after one of its steps, and can be moved to any other.
pub struct Playback<G: Game> {
    setup: Setup,
    start: Session<G>,
    steps: Vec<TimedStep<G>>,
    /// The time played in all, which may go past the last step.
    total: Duration,
    /// Whether a step was taken after the players had left, and after the game had ended.
    was_resumed: bool,
    was_reopened: bool,
    session: Session<G>,
    /// How many steps `session` has taken, how many of those were moves, and what came of the last.
    position: usize,
    moves: usize,
    outcome: Option<Outcome<G::Event>>,
}

impl<G: Recordable<Refusal: Localized>> Playback<G> {
    /// The game of `setup` with `steps` taken, at its end.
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
        steps.iter().cloned().try_for_each(|(step, elapsed)| playback.push(step, elapsed))?;
        Ok(playback)
    }

    /// The same for a game that has just been played, which is quicker: `end` is what the steps led to.
    pub(crate) fn just_played(
        setup: &Setup,
        steps: Vec<TimedStep<G>>,
        end: &Session<G>,
    ) -> Result<Self, SetupError> {
        let moves = steps.iter().filter(|(step, _)| matches!(step, Step::Move(_))).count();
        let (position, session) = (steps.len(), end.clone());
        Ok(Self { steps, session, position, moves, ..Self::of(setup, &[])? })
    }

    /// Plays `record` through, and stays at its end.
    pub(crate) fn load(record: &Record) -> Result<Self, RecordError> {
        Self::load_with(record, &record.setup)
    }

    /// As [`load`](Self::load), but a game that had stalled is made able to go on.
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
            return Err(record.blame_key("game", Cause::OtherGame));
        }
        let mut playback = Self::of(setup, &[]).map_err(|error| record.blame_head(error))?;
        let mut was_left = false;
        for line in record.steps() {
            // A step after a stall can only have been taken once the game was resumed.
            if playback.has_stalled() && !setup.has_stalled() {
                return Self::load_with(record, &setup.after_stall());
            }
            let entry =
                read_entry::<G>(line.1).ok_or_else(|| record.blame(line, Cause::Garbled))?;
            playback.total = playback.total.max(entry.elapsed);
            was_left |= entry.step.is_none();
            let Some(step) = entry.step else { continue };
            playback.was_resumed = was_left;
            let taken = playback.push(step, playback.total);
            taken.map_err(|why| record.blame(line, Cause::Refused(why)))?;
        }
        Ok(playback)
    }

    /// Takes one more step, at the end.
    fn push(&mut self, step: Step<G::Move>, elapsed: Duration) -> Result<(), SetupError> {
        self.was_reopened |= self.session.game().status().is_over();
        self.outcome = Some(self.session.take(&step).map_err(|why| SetupError::new(&why))?);
        self.position += 1;
        self.moves += usize::from(matches!(step, Step::Move(_)));
        self.total = self.total.max(elapsed);
        self.steps.push((step, elapsed));
        Ok(())
    }
}

impl<G: Game> Playback<G> {
    /// Every step, each with the time played until then.
    pub fn steps(&self) -> &[(Step<G::Move>, Duration)] {
        &self.steps
    }

    /// Goes to just after step `position`, counted from 1, or to the end if there are fewer.
    /// Going back plays the game again from its start.
    pub fn seek(&mut self, position: usize) {
        if position < self.position {
            (self.session, self.outcome) = (self.start.clone(), None);
            (self.position, self.moves) = (0, 0);
        }
        for (step, _) in self.steps.iter().take(position).skip(self.position) {
            self.outcome = self.session.take(step).ok();
            self.position += 1;
            self.moves += usize::from(matches!(step, Step::Move(_)));
        }
    }

    /// The game where it stands.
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

    /// How many moves have been made so far, counting those taken back.
    pub(crate) fn moves(&self) -> usize {
        self.moves
    }

    /// Whether it was left, and later played on.
    pub(crate) fn was_resumed(&self) -> bool {
        self.was_resumed
    }

    /// Whether it once ended, and went on after an undo.
    pub(crate) fn was_reopened(&self) -> bool {
        self.was_reopened
    }

    /// The step just taken and what came of it, or `None` at the start.
    pub(crate) fn last(&self) -> Option<Taken<'_, G>> {
        Some((&self.steps[..self.position].last()?.0, self.outcome.as_ref()?))
    }

    /// The time played until the step just taken.
    pub(crate) fn elapsed(&self) -> Duration {
        self.steps[..self.position].last().map_or(Duration::ZERO, |&(_, elapsed)| elapsed)
    }

    /// The game where the playback stands, and the time played in all.
    pub(crate) fn into_session(self) -> (Session<G>, Duration) {
        (self.session, self.total)
    }

    fn has_stalled(&self) -> bool {
        self.session.game().status() == Status::Stalled
    }
}

/// The game recorded at `path`, as it stood after its last whole step.
pub fn read<G: Recordable<Refusal: Localized>>(path: &Path) -> Result<Session<G>, RecordError> {
    Ok(Playback::load(&Record::open(path)?)?.into_session().0)
}
