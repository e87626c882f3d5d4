//! Keeps the time and the score, whichever view is showing the game.

use super::ConsoleGame;
use super::clock::Clock;
use crate::engine::{Leave, Name, Outcome, Rejection, Request, Session, Status, Step, Table};
use crate::record::{Recordable, Setup};
use crate::store::{Store, StoreError, Stored, Win};

/// The option that names the level for whose best times a game competes.
pub(crate) const TIMED_LEVEL: &str = "timed";

/// What the referee has to say once the view has closed.
pub(crate) enum Verdict {
    Unfinished,
    /// It ended with no person to credit.
    NoWinner,
    /// A person won, but with help.
    Helped,
    Counted(Name, Result<Stored<Win>, StoreError>),
}

/// A [`Table`] wrapped around another. It does its bookkeeping first, and then passes each call on.
pub(crate) struct Referee<'a, G> {
    pub(crate) view: Box<dyn Table<G> + 'a>,
    pub(crate) store: Store,
    pub(crate) setup: &'a Setup,
    pub(crate) clock: Clock,
    pub(crate) verdict: Verdict,
}

impl<G: ConsoleGame + Recordable> Referee<'_, G> {
    fn judge(&self, session: &Session<G>) -> Verdict {
        let winner = match session.game().status() {
            Status::Turn(_) | Status::Stalled => return Verdict::Unfinished,
            Status::Won(seat) => session.players().get(seat).filter(|player| player.is_person()),
            Status::Lost | Status::Drawn => None,
        };
        match winner {
            None => Verdict::NoWinner,
            Some(_) if session.was_helped() => Verdict::Helped,
            Some(winner) => {
                let timed = self.setup.get(TIMED_LEVEL).map(|level| (level, self.clock.elapsed()));
                Verdict::Counted(
                    winner.name().clone(),
                    self.store.add_win(G::ID, winner.name(), timed),
                )
            }
        }
    }
}

impl<G: ConsoleGame + Recordable> Table<G> for Referee<'_, G> {
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave> {
        self.clock.set(self.clock.elapsed(), session.game().is_timed());
        self.view.begin(session)
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        self.view.ask(session)
    }

    fn tell(
        &mut self,
        session: &Session<G>,
        step: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        self.clock.set(self.clock.elapsed(), session.game().is_timed());
        self.verdict = self.judge(session);
        self.view.tell(session, step, outcome)
    }

    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.view.refuse(session, why)
    }
}
