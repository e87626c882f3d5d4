//! Keeps the time, the record and the score, whichever view is showing the game.

use std::time::{Duration, SystemTime};

use super::app::App;
use super::verdict::{Timing, Verdict};
use crate::engine::{Game, Leave, Outcome, Rejection, Request, Session, Status, Step, Table, play};
use crate::shell::record::{
    Cause, Entry, Journal, Playback, RecordError, Recordable, Setup, TimedStep,
};
use crate::shell::store::{PastGame, Store, StoreError, Stored, join_columns};
use crate::shell::text::{Lang, Localized};
use crate::shell::view::{ConsoleGame, Next, Notices, Pace, Timed};

/// How a game stood when its view closed.
pub(super) struct Report<G: Game> {
    pub(super) setup: Setup,
    pub(super) verdict: Verdict,
    pub(super) saving: Saving,
    pub(super) next: Next,
    /// The whole game, if it has ended and has a review.
    pub(super) game: Option<Playback<G>>,
    /// Whether it has no step at all.
    pub(super) is_untouched: bool,
    /// Whether it, or any of the games that it followed, was finished.
    pub(super) any_finished: bool,
}

impl<G: Game> Report<G> {
    pub(super) fn is_finished(&self) -> bool {
        !matches!(self.verdict, Verdict::Unfinished)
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
    /// The record is closed, and there is no more to say about it.
    Dropped,
}

/// A [`Table`] wrapped around another. It does its bookkeeping first, and then passes each call on.
pub(super) struct Referee<'a, G: Game> {
    view: Timed<'a, G>,
    store: Store,
    notices: Notices,
    lang: Lang,
    setup: &'a Setup,
    saving: Saving,
    /// The time on the record's last line.
    last_noted: Duration,
    verdict: Verdict,
    timing: Timing,
    /// Whether the record still has to say that the game was left and resumed.
    owes_a_pause: bool,
    is_untouched: bool,
    /// Every step, where the game has a review that needs them.
    steps: Option<Vec<TimedStep<G>>>,
    /// Those steps as a whole game, as it last ended.
    ended: Option<Playback<G>>,
    /// A game goes into the history once, when it first ends: undoing a loss does not unlose it.
    is_in_history: bool,
}

impl<'a, G: ConsoleGame + Recordable> Referee<'a, G> {
    /// Referees the game of `setup`, from its start.
    pub(super) fn new(app: &'a mut App, setup: &'a Setup, pace: Pace, saving: Saving) -> Self {
        let (clock, notices, lang) = (app.new_clock(), Notices::default(), app.lang());
        if let Saving::Off(notice) = &saving {
            app.console.warn(notice);
            notices.post(notice.clone());
        }
        let mut table = app.view.open(&mut app.console, clock.clone(), pace, notices.clone());
        table.offer_sequels(setup.is_practice());
        if setup.is_practice() {
            table.warn(&lang.practice_does_not_count());
        }
        Self {
            view: Timed { table, clock },
            store: app.store.clone(),
            notices,
            lang,
            setup,
            saving,
            last_noted: Duration::ZERO,
            verdict: Verdict::Unfinished,
            timing: if setup.timed_level().is_some() { Timing::Timed } else { Timing::Untimed },
            owes_a_pause: false,
            is_untouched: true,
            steps: G::review().map(|_| Vec::new()),
            ended: None,
            is_in_history: false,
        }
    }

    /// For a game that had been left.
    pub(super) fn resumed(mut self) -> Self {
        if self.timing == Timing::Timed {
            (self.timing, self.owes_a_pause) = (Timing::Resumed, true);
        }
        self
    }

    /// Plays on from the end of `game`, until it ends or is left.
    pub(super) fn go_on(mut self, game: Playback<G>) -> Report<G> {
        (self.is_untouched, self.is_in_history) = (game.len() == 0, game.was_reopened());
        self.steps.iter_mut().for_each(|steps| steps.extend_from_slice(game.steps()));
        let (moves, (mut session, elapsed)) = (game.moves(), game.into_session());
        self.view.clock.show(elapsed, moves);
        self.last_noted = elapsed;
        // The report tells whether the game was left unfinished.
        let (Ok(()) | Err(Leave)) = play(&mut session, &mut self);
        self.finish()
    }

    /// Closes the view, noting any time spent since the last step.
    pub(super) fn finish(mut self) -> Report<G> {
        if self.view.clock.elapsed().saturating_sub(self.last_noted) >= Duration::from_secs(1) {
            self.note(None, false);
        }
        let Self { verdict, saving, ended: game, is_untouched, .. } = self;
        let (setup, next) = (self.setup.clone(), self.view.table.next());
        let any_finished = !matches!(verdict, Verdict::Unfinished);
        Report { setup, verdict, saving, next, game, is_untouched, any_finished }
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
            Some(_) if self.setup.is_practice() => Verdict::Practice,
            Some(_) if session.was_helped() => Verdict::Helped,
            Some(winner) => {
                let level = self.setup.timed_level().filter(|_| self.timing == Timing::Timed);
                let win =
                    self.store.add_win(G::ID, winner.name(), level.zip(Some(self.last_noted)));
                Verdict::Counted(winner.name().clone(), self.timing, win)
            }
        }
    }

    /// Gathers the game that has just ended for its review, and adds it to the history.
    fn keep(&mut self, session: &Session<G>) -> Result<(), StoreError> {
        let (Some(review), Some(steps)) = (G::review(), self.steps.clone()) else { return Ok(()) };
        self.ended = Playback::just_played(self.setup, steps, session).ok();
        let Some(game) = self.ended.as_mut().filter(|_| !self.setup.is_practice()) else {
            return Ok(());
        };
        let (kept, is_first_end) = (review.to_keep(game), !self.is_in_history);
        self.is_in_history = true;
        let people = session.players().iter().enumerate().filter(|(_, player)| player.is_person());
        for (seat, player) in people {
            let past = PastGame {
                ended: SystemTime::now(),
                player: player.name().as_str(),
                is_won: session.game().status() == Status::Won(seat),
                time: self.last_noted,
                was_helped: session.was_helped(),
                is_timed: self.timing == Timing::Timed,
                figures: &join_columns(&kept.figures),
            };
            if is_first_end {
                self.store.add_to_history(G::ID, &past)?;
            }
            let Stored { warnings, .. } =
                self.store.add_mistakes(G::ID, player.name(), kept.mistakes.clone())?;
            warnings.iter().for_each(|warning| self.view.table.warn(&warning.text(self.lang)));
        }
        Ok(())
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
        if std::mem::take(&mut self.owes_a_pause) {
            self.note(None, false);
        }
        let is_over = session.game().status().is_over();
        self.note(Some(step.clone()), is_over);
        self.is_untouched = false;
        self.steps.iter_mut().for_each(|steps| steps.push((step.clone(), self.last_noted)));
        if matches!(self.saving, Saving::Full(_)) {
            return Err(Leave);
        }
        // After the record: if the program dies in between, a win is missed rather than doubled.
        self.verdict = self.judge(session);
        if let Some(news) = self.verdict.news(self.lang) {
            self.notices.post(news);
        }
        if let Verdict::Counted(_, _, Ok(win)) = &self.verdict {
            win.warnings.iter().for_each(|warning| self.notices.post(warning.text(self.lang)));
        }
        if is_over && let Err(error) = self.keep(session) {
            self.view.table.warn(&self.lang.history_not_saved(&error.text(self.lang)));
        }
        self.view.tell(session, step, outcome)
    }

    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.view.refuse(session, why)
    }
}
