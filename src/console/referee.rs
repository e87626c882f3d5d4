//! Keeps the time, the record and the score, whichever view is showing the game.

use std::time::Duration;

use super::app::App;
use crate::engine::{
    Game, Leave, Name, Outcome, Rejection, Request, Session, Status, Step, Table, play,
};
use crate::record::{Cause, Entry, Journal, RecordError, Recordable, Setup, TIMED_LEVEL};
use crate::store::{Store, StoreError, Stored, Win};
use crate::text::{Lang, Localized};
use crate::view::{ConsoleGame, Next, Notices, Pace, Timed};

/// How a game stood when its view closed.
pub(super) struct Report {
    pub(super) verdict: Verdict,
    pub(super) saving: Saving,
    pub(super) next: Next,
}

impl Report {
    pub(super) fn is_finished(&self) -> bool {
        !matches!(self.verdict, Verdict::Unfinished)
    }
}

/// What a game means for the ranking.
pub(super) enum Verdict {
    Unfinished,
    /// It ended with no person to credit.
    NoWinner,
    /// A person won, but with help.
    Helped,
    Counted(Name, Result<Stored<Win>, StoreError>),
}

impl Verdict {
    /// What there is to say about the ranking.
    pub(super) fn news(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Unfinished | Self::NoWinner => None,
            Self::Helped => Some(lang.helped_win_not_counted()),
            Self::Counted(_, Err(error)) => Some(lang.win_not_saved(&error.text(lang))),
            Self::Counted(name, Ok(win)) => Some(lang.win_counted(name, win.value.is_best_time)),
        }
    }
}

/// Whether the game is being saved.
pub(super) enum Saving {
    To(Journal),
    /// No record could be begun, for the reason that this gives.
    Off(String),
    /// Writing failed. It is not tried again, because a record with a gap would be refused whole.
    Failed(RecordError),
    /// The record can take no more, so the game has been stopped.
    Full(RecordError),
}

/// A [`Table`] wrapped around another. It does its bookkeeping first, and then passes each call on.
pub(super) struct Referee<'a, G> {
    view: Timed<'a, G>,
    store: Store,
    notices: Notices,
    lang: Lang,
    setup: &'a Setup,
    saving: Saving,
    /// The time on the record's last line.
    last_noted: Duration,
    verdict: Verdict,
}

impl<'a, G: ConsoleGame + Recordable> Referee<'a, G> {
    /// Referees the game of `setup`, which has been played for `elapsed` so far.
    pub(super) fn new(
        app: &'a mut App,
        setup: &'a Setup,
        pace: Pace,
        saving: Saving,
        elapsed: Duration,
    ) -> Self {
        let (clock, notices, lang) = (app.new_clock(), Notices::default(), app.lang());
        clock.stop_at(elapsed);
        if let Saving::Off(notice) = &saving {
            app.console.warn(notice);
            notices.post(notice.clone());
        }
        let table = app.view.open(&mut app.console, clock.clone(), pace, notices.clone());
        Self {
            view: Timed { table, clock },
            store: app.store.clone(),
            notices,
            lang,
            setup,
            saving,
            last_noted: elapsed,
            verdict: Verdict::Unfinished,
        }
    }

    /// Plays `session` until it ends or is left.
    pub(super) fn play(mut self, session: &mut Session<G>) -> Report {
        // The report tells whether the game was left unfinished.
        let (Ok(()) | Err(Leave)) = play(session, &mut self);
        self.finish()
    }

    /// Closes the view, noting any time spent since the last step.
    pub(super) fn finish(mut self) -> Report {
        if self.view.clock.elapsed().saturating_sub(self.last_noted) >= Duration::from_secs(1) {
            self.note(None, false);
        }
        Report { verdict: self.verdict, saving: self.saving, next: self.view.table.next() }
    }

    /// Adds a line to the record. The clock is cut to whole milliseconds, as the record is, so that
    /// a replay shows the very same time.
    fn note(&mut self, step: Option<Step<<G as Game>::Move>>, ends: bool) {
        let elapsed = self.view.clock.elapsed();
        let elapsed = Duration::new(elapsed.as_secs(), elapsed.subsec_millis() * 1_000_000);
        self.view.clock.stop_at(elapsed);
        self.last_noted = elapsed;
        if let Saving::To(journal) = &mut self.saving
            && let Err(error) = journal.append::<G>(&Entry { step, elapsed }, ends)
        {
            self.saving = if matches!(*error.cause, Cause::Full) {
                Saving::Full(error)
            } else {
                self.view.table.warn(&self.lang.saving_stopped(&error.text(self.lang)));
                Saving::Failed(error)
            };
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
                let timed =
                    self.setup.get(TIMED_LEVEL).map(|level| (level, self.view.clock.elapsed()));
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
        if matches!(self.saving, Saving::Full(_)) {
            return Err(Leave);
        }
        // After the record: if the program dies in between, a win is missed rather than doubled.
        self.verdict = self.judge(session);
        if let Some(news) = self.verdict.news(self.lang) {
            self.notices.post(news);
        }
        if let Verdict::Counted(_, Ok(win)) = &self.verdict {
            win.warnings.iter().for_each(|warning| self.notices.post(warning.text(self.lang)));
        }
        self.view.tell(session, step, outcome)
    }

    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.view.refuse(session, why)
    }
}
