//! Keeps the time, the record and the score, whichever view is showing the game.

use std::rc::Rc;
use std::time::{Duration, SystemTime};

use super::app::App;
use super::recorder::{Recorder, Saving};
use super::report::{RankingResult, Report, Timing};
use crate::app::console::view::{ConsoleGame, Edition, Kept, Next, Notices, Pace, Timed};
use crate::app::record::{Entry, EntryKind, Playback, Recordable, Setup};
use crate::app::screen::{Activity, delay_signals};
use crate::app::store::{PastGame, PendingChange, PendingGames, Store, StoreError, Stored, Win};
use crate::app::text::{Lang, Localized, messages};
use crate::engine::{Leave, Name, Outcome, Rejection, Request, Session, Status, Step, Table, play};

/// A [`Table`] that wraps a view. It records and ranks each step, and then forwards the call.
pub(super) struct Referee<'a, G: Recordable> {
    view: Timed<'a, G>,
    store: Store,
    notices: Notices,
    lang: Lang,
    edition: &'a Edition<G>,
    setup: &'a Setup,
    recorder: Recorder<'a, G>,
    /// The time on the record's last line.
    recorded_time: Duration,
    result: RankingResult,
    timing: Timing,
    /// Whether the record still has to say that the game was left and resumed.
    must_write_pause: bool,
    /// Whether a step was taken. In a game that can be given up, the clock must have started too.
    has_begun: bool,
    is_given_up: bool,
    /// Every line so far. It is `None` if the game has no review, which is what needs them.
    entries: Option<Vec<Entry<G::Move>>>,
    /// The game as it was when it last ended.
    finished_game: Option<Playback<G>>,
    /// A game is added to the history only when it first ends, so undo cannot erase a loss.
    is_in_history: bool,
    /// This is set while the game performs a request, which may have to create a large map.
    activity: Option<Activity>,
}

impl<'a, G: ConsoleGame + Recordable> Referee<'a, G> {
    /// Opens the current view for the game that `setup` describes.
    pub(super) fn new(
        app: &'a mut App,
        edition: &'a Edition<G>,
        setup: &'a Setup,
        pace: Pace,
        saving: Saving,
    ) -> Self {
        let clock = app.new_clock();
        let notices = Notices::default();
        let lang = app.lang();
        let mut table = app.view.open(
            &mut app.console,
            edition.description,
            clock.clone(),
            pace,
            notices.clone(),
        );
        table.offer_sequels(setup.is_practice());
        if setup.is_practice() {
            table.warn(&lang.practice_does_not_count());
        }
        Self {
            view: Timed { table, clock },
            store: app.store.clone(),
            notices,
            lang,
            edition,
            setup,
            recorder: Recorder::new(saving, app.store.clone(), edition.recipe.id, setup, lang),
            recorded_time: Duration::ZERO,
            result: RankingResult::Unfinished,
            timing: if setup.timed_level().is_some() { Timing::Timed } else { Timing::Untimed },
            must_write_pause: false,
            has_begun: false,
            is_given_up: false,
            entries: edition.description.review::<G>().map(|_| Vec::new()),
            finished_game: None,
            is_in_history: false,
            activity: None,
        }
    }

    /// Marks the game as resumed, so that its time does not count for the best times.
    pub(super) fn resumed(mut self) -> Self {
        if self.timing == Timing::Timed {
            self.timing = Timing::Resumed;
            self.must_write_pause = true;
            self.warn(&self.lang.resumed_can_set_no_time());
        }
        if let Saving::To(journal) = &self.recorder.saving
            && let Some(copy) = journal.original.clone()
        {
            let converted = StoreError::Converted { file: journal.path().to_owned(), copy };
            self.warn(&converted.text(self.lang));
        }
        self
    }

    /// Makes the record start with a copy of the steps that `game` has taken.
    pub(super) fn copying(mut self, game: &Playback<G>) -> Self {
        self.recorder.unwritten = game.first_entries(game.len());
        self
    }

    pub(super) fn warn(&mut self, message: &str) {
        self.view.table.warn(message);
    }

    /// Continues `game` from its last step, until it ends or the players leave.
    pub(super) fn play_from(mut self, game: Playback<G>) -> Report<G> {
        self.is_in_history = game.was_reopened();
        self.recorded_time = game.total_time();
        self.view.clock.show(game.total_time(), game.clicks());
        if let Some(entries) = &mut self.entries {
            *entries = game.first_entries(game.len());
        }
        if game.len() > 0 {
            self.note_step(game.session());
        }
        // A practice game begins with an opening made, which may clear a small map.
        if game.status().is_over() {
            self.result = self.end_game(game.session(), None);
        }
        // Leaving is not an error. The report says whether the game has ended.
        let _ = play(&mut game.into_session(), &mut self);
        self.finish()
    }

    /// Closes the view and returns the report. The time spent since the last step is recorded.
    pub(super) fn finish(mut self) -> Report<G> {
        let unrecorded_time = self.view.clock.elapsed().saturating_sub(self.recorded_time);
        if unrecorded_time >= Duration::from_secs(1) {
            self.must_write_pause = false;
            self.record(EntryKind::Pause);
        }
        if let Err(warning) = self.recorder.check_saved() {
            self.warn(&warning);
        }
        Report {
            setup: self.setup.clone(),
            result: self.result,
            saving: self.recorder.saving,
            next: self.view.table.next(),
            game: self.finished_game,
            has_begun: self.has_begun,
            notices: if self.is_given_up { self.notices.take() } else { Vec::new() },
        }
    }

    /// Notes that a step has led to `session`. An undo does not change that the game has begun.
    fn note_step(&mut self, session: &Session<G>) {
        let game = session.game();
        let has_ended = game.status().is_over() || self.is_in_history;
        let clock_has_started = game.is_timed() || !self.recorded_time.is_zero();
        if !G::CAN_BE_GIVEN_UP || clock_has_started || has_ended {
            self.has_begun = true;
        }
    }

    /// Appends a line that does not end the game to the record.
    fn record(&mut self, kind: EntryKind<G::Move>) {
        let entry = self.next_entry(kind);
        self.write(&entry);
    }

    fn write(&mut self, entry: &Entry<G::Move>) {
        if let Err(warning) = self.recorder.write(entry, false) {
            self.warn(&warning);
        }
    }

    /// Returns the record's next line, with the time on the clock. The caller must write it.
    fn next_entry(&mut self, kind: EntryKind<G::Move>) -> Entry<G::Move> {
        if self.must_write_pause {
            self.must_write_pause = false;
            self.record(EntryKind::Pause);
        }
        // The record keeps whole milliseconds.
        let elapsed = self.view.clock.elapsed();
        self.recorded_time = Duration::new(elapsed.as_secs(), elapsed.subsec_millis() * 1_000_000);

        let entry = Entry { kind, elapsed: self.recorded_time };
        if let Some(entries) = &mut self.entries {
            entries.push(entry.clone());
        }
        entry
    }

    /// Records the clicks that the view has counted since it had `earlier_clicks`.
    fn record_wasted_clicks(&mut self, earlier_clicks: usize) -> Result<(), Leave> {
        for _ in earlier_clicks..self.view.clock.clicks() {
            self.record(EntryKind::WastedClick);
        }
        if self.recorder.is_full() { Err(Leave) } else { Ok(()) }
    }

    /// Ends the game as a loss, because the player has asked for a new one.
    fn give_up(&mut self, session: &Session<G>) {
        if !self.has_begun {
            return;
        }
        let entry = self.next_entry(EntryKind::GivenUp);
        self.view.clock.stop_at(self.recorded_time);
        self.is_given_up = true;
        if !self.setup.is_practice() {
            self.warn(&self.lang.previous_game_given_up());
        }
        self.result = self.end_game(session, Some(&entry));
    }

    /// Writes the `last` line of a game, and adds the game to the history, the ranking and the
    /// mistakes. Returns what it means for the ranking.
    ///
    /// Ctrl-C waits for this method. In case the program is killed anyway, everything that takes
    /// time comes first and changes nothing, so that the last move can be made again.
    fn end_game(&mut self, session: &Session<G>, last: Option<&Entry<G::Move>>) -> RankingResult {
        let _delay = delay_signals();
        let kept = self.judge(session);
        let first_ending = kept.as_ref().filter(|_| !self.is_in_history);
        let games = first_ending.map(|kept| self.prepare_games(session, kept));
        let win = self.prepare_win(session);

        let written = last.map_or(Ok(()), |entry| self.recorder.write(entry, true));
        if self.recorder.is_full() {
            return RankingResult::Unfinished;
        }
        let added = games.map(|games| games?.commit());
        let result = match win {
            Ok((winner, win)) => match win.commit() {
                Ok(win) => RankingResult::Counted(winner, self.timing, win),
                Err(error) => RankingResult::NotSaved(error),
            },
            Err(not_counted) => not_counted,
        };

        if let Err(warning) = written {
            self.warn(&warning);
        }
        if let Some(added) = added {
            self.is_in_history = true;
            self.warn_about(added, Lang::history_not_saved);
        }
        if let Some(kept) = kept {
            for player in session.players().iter().filter(|player| player.is_person()) {
                let added = self.store.add_mistakes(
                    self.edition.recipe.id,
                    player.name(),
                    kept.mistakes.clone(),
                );
                self.warn_about(added, Lang::mistakes_not_saved);
            }
        }
        result
    }

    /// Prepares to add a win to the ranking, and returns the winner too. The error says why the
    /// game adds no win.
    fn prepare_win(
        &self,
        session: &Session<G>,
    ) -> Result<(Name, PendingChange<Win>), RankingResult> {
        let winner = match session.game().status() {
            Status::Won(seat) => session.players().get(seat).filter(|player| player.is_person()),
            _ => None,
        };
        let winner = winner.ok_or(RankingResult::NoWinner)?.name();
        if self.setup.is_practice() {
            return Err(RankingResult::Practice);
        }
        if session.was_helped() {
            return Err(RankingResult::Helped);
        }
        let level_and_time = match self.setup.timed_level() {
            Some(level) if self.timing == Timing::Timed => Some((level, self.recorded_time)),
            _ => None,
        };
        match self.store.prepare_win(self.edition.recipe.id, winner, level_and_time) {
            Ok(win) => Ok((winner.clone(), win)),
            Err(error) => Err(RankingResult::NotSaved(error)),
        }
    }

    /// Keeps the finished game for its review. Returns the data to store about it, if there is any.
    fn judge(&mut self, session: &Session<G>) -> Option<Kept> {
        let review = self.edition.description.review::<G>()?;
        self.finished_game = Playback::just_played(
            &self.edition.recipe,
            self.setup,
            self.entries.as_ref()?,
            session,
        )
        .ok();
        let game = self.finished_game.as_mut()?;
        if self.setup.is_practice() { None } else { Some(review.to_keep(game)) }
    }

    /// Prepares a line of the history for each person who played.
    fn prepare_games(&self, session: &Session<G>, kept: &Kept) -> Result<PendingGames, StoreError> {
        let mut games = Vec::new();
        for (seat, player) in session.players().iter().enumerate() {
            if player.is_person() {
                games.push(PastGame {
                    ended: SystemTime::now(),
                    player: Rc::new(player.name().clone()),
                    is_won: session.game().status() == Status::Won(seat),
                    time: self.recorded_time,
                    was_helped: session.was_helped(),
                    is_timed: self.timing == Timing::Timed,
                    figures: kept.figures.as_slice(),
                });
            }
        }
        self.store.prepare_games(self.edition.recipe.id, &games)
    }

    /// Shows the warnings of a save. If the save failed, shows the message `not_saved` with its cause.
    fn warn_about(
        &mut self,
        saved: Result<Stored<()>, StoreError>,
        not_saved: fn(Lang, &str) -> String,
    ) {
        match saved {
            Ok(stored) => {
                for warning in stored.warnings {
                    self.view.table.warn(&warning.text(self.lang));
                }
            }
            Err(error) => self.view.table.warn(&not_saved(self.lang, &error.text(self.lang))),
        }
    }
}

impl<G: ConsoleGame + Recordable> Table<G> for Referee<'_, G> {
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave> {
        self.view.begin(session)
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        let clicks = self.view.clock.clicks();
        let request = self.view.ask(session);
        self.record_wasted_clicks(clicks)?;
        let is_over = session.game().status().is_over();
        if G::CAN_BE_GIVEN_UP && self.view.table.next() == Next::NewGame && !is_over {
            self.give_up(session);
        }
        if request.is_ok() {
            self.activity = Some(Activity::start(self.lang));
        }
        request
    }

    fn tell(
        &mut self,
        session: &Session<G>,
        step: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        self.activity = None;
        let entry = self.next_entry(EntryKind::Step(step.clone()));
        // Show the time that was recorded, so that a replay shows the same.
        self.view.clock.stop_at(self.recorded_time);
        self.note_step(session);
        if let Step::Move(mv) = step
            && G::leaves_timed_level(self.setup, mv)
        {
            self.timing = Timing::Untimed;
        }
        if session.game().status().is_over() {
            self.result = self.end_game(session, Some(&entry));
        } else {
            self.write(&entry);
            self.result = RankingResult::Unfinished;
        }
        if self.recorder.is_full() {
            return Err(Leave);
        }
        if let Some(message) = self.result.message(self.lang) {
            self.notices.post(message);
        }
        if let RankingResult::Counted(_, _, win) = &self.result {
            for warning in &win.warnings {
                self.notices.post(warning.text(self.lang));
            }
        }
        self.view.tell(session, step, outcome)
    }

    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.activity = None;
        let clicks = self.view.clock.clicks();
        let shown = self.view.refuse(session, why);
        self.record_wasted_clicks(clicks)?;
        shown
    }
}

messages! {
    resumed_can_set_no_time() {
        es: "Una partida que se deja y se continúa no cuenta para los mejores tiempos.",
        en: "A game that is left and resumed can set no best time.",
    }
}
