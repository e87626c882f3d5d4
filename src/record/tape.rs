//! A recorded game, which can be wound to any of its steps.

use std::time::Duration;

use super::error::{Cause, RecordError};
use super::format::read_entry;
use super::{Record, Recordable, Setup, SetupError, seat};
use crate::engine::{Game, Outcome, Session, Status, Step};
use crate::text::Localized;

/// A step, and what came of it.
type Taken<'a, G> = (&'a Step<<G as Game>::Move>, &'a Outcome<<G as Game>::Event>);

/// A recorded game, every step of which has been checked against the rules.
pub(crate) struct Tape<G: Game> {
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

impl<G: Recordable<Refusal: Localized>> Tape<G> {
    /// Plays `record` through, and stays at its end.
    pub(crate) fn load(record: &Record) -> Result<Self, RecordError> {
        Self::load_with(record, &record.setup)
    }

    /// As [`load`](Self::load), but a game that had stalled is made able to go on.
    pub(crate) fn load_to_resume(record: &Record) -> Result<Self, RecordError> {
        let tape = Self::load(record)?;
        if tape.has_stalled() {
            Self::load_with(record, &record.setup.after_stall())
        } else {
            Ok(tape)
        }
    }

    fn load_with(record: &Record, setup: &Setup) -> Result<Self, RecordError> {
        if record.game != G::ID {
            return Err(record.blame_key("game", Cause::OtherGame));
        }
        let session = seat::<G>(setup).map_err(|error| record.blame_head(error))?;
        let (start, steps, total) = (session.clone(), Vec::new(), Duration::ZERO);
        let mut tape = Self { start, steps, total, session, position: 0, outcome: None };
        for line in record.steps() {
            // A step after a stall can only have been taken once the game was resumed.
            if tape.has_stalled() && !setup.has_stalled() {
                return Self::load_with(record, &setup.after_stall());
            }
            let entry =
                read_entry::<G>(line.1).ok_or_else(|| record.blame(line, Cause::Garbled))?;
            tape.total = tape.total.max(entry.elapsed);
            let Some(step) = entry.step else { continue };
            let refused = |why| record.blame(line, Cause::Refused(SetupError::new(&why)));
            tape.outcome = Some(tape.session.take(&step).map_err(refused)?);
            tape.steps.push((step, tape.total));
            tape.position += 1;
        }
        Ok(tape)
    }
}

impl<G: Game> Tape<G> {
    /// Winds to just after step `position`, or to the end if there are fewer.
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

    /// The game where the tape stands, and the time played in all.
    pub(crate) fn into_session(self) -> (Session<G>, Duration) {
        (self.session, self.total)
    }

    fn has_stalled(&self) -> bool {
        self.session.game().status() == Status::Stalled
    }
}
