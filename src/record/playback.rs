//! A recorded game, which can be shown at any of its steps.

use std::path::Path;
use std::time::Duration;

use super::document::Record;
use super::error::{Cause, RecordError};
use super::format::read_entry;
use super::recordable::{Recordable, new_session};
use super::setup::{Setup, SetupError};
use crate::engine::{Game, Outcome, Session, Status, Step};
use crate::text::Localized;

/// A step, and what came of it.
type Taken<'a, G> = (&'a Step<<G as Game>::Move>, &'a Outcome<<G as Game>::Event>);

/// A recorded game, every step of which has been checked against the rules.
pub(crate) struct Playback<G: Game> {
    start: Session<G>,
    /// Each with the time played until then.
    steps: Vec<(Step<G::Move>, Duration)>,
    /// The time played in all, which may go past the last step.
    total: Duration,
    session: Session<G>,
    /// How many steps `session` has taken, and what came of the last.
    position: usize,
    outcome: Option<Outcome<G::Event>>,
}

impl<G: Recordable<Refusal: Localized>> Playback<G> {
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
        let session = new_session::<G>(setup).map_err(|error| record.blame_head(error))?;
        let (start, steps, total) = (session.clone(), Vec::new(), Duration::ZERO);
        let mut playback = Self { start, steps, total, session, position: 0, outcome: None };
        for line in record.steps() {
            // A step after a stall can only have been taken once the game was resumed.
            if playback.has_stalled() && !setup.has_stalled() {
                return Self::load_with(record, &setup.after_stall());
            }
            let entry =
                read_entry::<G>(line.1).ok_or_else(|| record.blame(line, Cause::Garbled))?;
            playback.total = playback.total.max(entry.elapsed);
            let Some(step) = entry.step else { continue };
            let refused = |why| record.blame(line, Cause::Refused(SetupError::new(&why)));
            playback.outcome = Some(playback.session.take(&step).map_err(refused)?);
            playback.steps.push((step, playback.total));
            playback.position += 1;
        }
        Ok(playback)
    }
}

impl<G: Game> Playback<G> {
    /// Goes to just after step `position`, or to the end if there are fewer.
    pub(crate) fn seek(&mut self, position: usize) {
        if position < self.position {
            (self.session, self.position, self.outcome) = (self.start.clone(), 0, None);
        }
        for (step, _) in self.steps.iter().take(position).skip(self.position) {
            self.outcome = self.session.take(step).ok();
            self.position += 1;
        }
    }

    pub(crate) fn position(&self) -> usize {
        self.position
    }

    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn session(&self) -> &Session<G> {
        &self.session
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
