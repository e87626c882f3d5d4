//! Keeps the time, the record and the score, whichever view is showing the game.

use std::time::Duration;

use super::clock::Clock;
use super::{App, Bulletin, ConsoleGame};
use crate::engine::{Game, Leave, Name, Outcome, Rejection, Request, Session, Status, Step, Table};
use crate::record::{Entry, Journal, RecordError, Recordable, Setup};
use crate::store::{Store, StoreError, Stored, Win};
use crate::text::{Lang, Localized};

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

impl Verdict {
    /// What there is to say about the ranking.
    pub(crate) fn news(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Unfinished | Self::NoWinner => None,
            Self::Helped => Some(lang.helped_win_not_counted()),
            Self::Counted(_, Err(error)) => Some(lang.win_not_saved(&error.text(lang))),
            Self::Counted(name, Ok(win)) => Some(lang.win_counted(name, win.value.is_best_time)),
        }
    }
}

/// Whether the game is being saved.
pub(crate) enum Saving {
    To(Journal),
    /// No record could be begun, and the players have been told.
    Off,
    /// Writing failed. It is not tried again, because a record with a gap would be refused whole.
    Failed(RecordError),
}

/// A [`Table`] wrapped around another. It does its bookkeeping first, and then passes each call on.
pub(crate) struct Referee<'a, G> {
    view: Box<dyn Table<G> + 'a>,
    store: Store,
    bulletin: Bulletin,
    lang: Lang,
    setup: &'a Setup,
    clock: Clock,
    saving: Saving,
    /// The time on the record's last line.
    last_noted: Duration,
    verdict: Verdict,
}

impl<'a, G: ConsoleGame + Recordable> Referee<'a, G> {
    pub(crate) fn new(
        app: &'a mut App,
        open_view: impl FnOnce(&'a mut App, Clock) -> Box<dyn Table<G> + 'a>,
        setup: &'a Setup,
        clock: Clock,
        saving: Saving,
    ) -> Self {
        Self {
            store: app.store.clone(),
            bulletin: app.bulletin.clone(),
            lang: app.console.lang,
            view: open_view(app, clock.clone()),
            setup,
            last_noted: clock.elapsed(),
            clock,
            saving,
            verdict: Verdict::Unfinished,
        }
    }

    /// Closes the view, noting any time spent since the last step.
    pub(crate) fn finish(mut self) -> (Verdict, Saving) {
        if self.clock.elapsed().saturating_sub(self.last_noted) >= Duration::from_secs(1) {
            self.note(None, false);
        }
        (self.verdict, self.saving)
    }

    /// Stops the clock at what the record can hold, so that a replay shows the very same time.
    fn note(&mut self, step: Option<Step<<G as Game>::Move>>, ends: bool) {
        let elapsed = self.clock.elapsed();
        let elapsed = Duration::new(elapsed.as_secs(), elapsed.subsec_millis() * 1_000_000);
        self.clock.set(elapsed, false);
        self.last_noted = elapsed;
        if let Saving::To(journal) = &mut self.saving
            && let Err(error) = journal.append::<G>(&Entry { step, elapsed }, ends)
        {
            self.bulletin.post(self.lang.game_partly_saved(&error.text(self.lang)));
            self.saving = Saving::Failed(error);
        }
    }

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
        self.note(Some(step.clone()), session.game().status().is_over());
        self.clock.set(self.last_noted, session.game().is_timed());
        // After the record: if the program dies in between, a win is missed rather than doubled.
        self.verdict = self.judge(session);
        if let Some(news) = self.verdict.news(self.lang) {
            self.bulletin.post(news);
        }
        if let Verdict::Counted(_, Ok(win)) = &self.verdict {
            win.warnings.iter().for_each(|warning| self.bulletin.post(warning.text(self.lang)));
        }
        self.view.tell(session, step, outcome)
    }

    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.view.refuse(session, why)
    }
}
