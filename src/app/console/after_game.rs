//! What happens after a game: its review, a practice game, a new game, or the final messages.

use std::mem;
use std::time::Duration;

use super::app::App;
use super::recorder::Saving;
use super::referee::Referee;
use super::report::{RankingResult, Report};
use crate::app::console::term::parse_yes_no;
use crate::app::console::view::{
    ConsoleGame, Description, Edition, Next, Pace, Study, step_through,
};
use crate::app::record::{Entry, EntryKind, Playback, Recordable, SetupError, TIMED_LEVEL};
use crate::app::text::{Localized, shell_word};
use crate::engine::Leave;

/// Whether a menu should ask "Play again?" after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rematch {
    /// The game was played to its end.
    Offer,
    /// The game was left unfinished, or the full screen has already offered a rematch.
    DoNotOffer,
}

impl App {
    /// Calls `start` to play a game, and calls it again each time the players want a rematch.
    pub(crate) fn with_rematches(
        &mut self,
        mut start: impl FnMut(&mut Self) -> Result<Rematch, SetupError>,
    ) -> Result<(), Leave> {
        // `after_game` asks the question, because some of the answers need the finished game.
        self.asks_play_again = true;
        let mut result = start(self);
        while result == Ok(Rematch::Offer) {
            result = start(self);
        }
        self.asks_play_again = false;
        if let Err(error) = result {
            self.warn(&error);
        }
        self.console.still_there()
    }

    /// Does what the players ask for after a game, until they ask for nothing more.
    ///
    /// Inside [`with_rematches`](Self::with_rematches) this also asks "Play again?", and returns
    /// [`Rematch::Offer`] only if the answer is yes.
    pub(super) fn after_game<G: ConsoleGame + Recordable>(
        &mut self,
        edition: &Edition<G>,
        mut report: Report<G>,
        pace: Pace,
    ) -> Rematch {
        if let Saving::To(journal) = &report.saving {
            self.mark_as_latest(journal);
        }
        let mut needs_pruning = report.is_finished();
        loop {
            let next_game = match (report.next, &mut report.game) {
                (Next::NewGame, _) => self.new_game_like(edition, &mut report),
                (Next::SameAgain, Some(game)) => practice_game(edition, game, 0),
                (Next::TryFrom(position), Some(game)) => practice_game(edition, game, position),
                (Next::Review, Some(game)) => {
                    report.next =
                        self.step_through_game(edition.description, game, Next::Review, true);
                    continue;
                }
                _ => {
                    self.console.close_screen();
                    if needs_pruning {
                        self.prune_records();
                        needs_pruning = false;
                    }
                    let rematch = self.close_report(edition.description, &mut report);
                    if rematch == Rematch::DoNotOffer || !self.asks_play_again {
                        return rematch;
                    }
                    match self.ask_play_again::<G>(edition.description) {
                        Ok(Next::NewGame) => return Rematch::Offer,
                        Ok(Next::NoRematch) | Err(Leave) => return Rematch::DoNotOffer,
                        Ok(next) => report.next = next,
                    }
                    continue;
                }
            };
            match next_game {
                Ok(game) => {
                    let notices = mem::take(&mut report.notices);
                    // This closes the previous record. The view has already shown that result.
                    drop(report);
                    report = self.play_in_new_record(edition, game, pace, notices);
                    needs_pruning |= report.is_finished();
                }
                Err(error) => {
                    self.warn(&error);
                    report.next = Next::NoRematch;
                }
            }
        }
    }

    /// Asks "Play again?". If `G` has a review, "review" and "same" are answers too.
    fn ask_play_again<G: ConsoleGame>(&mut self, description: Description) -> Result<Next, Leave> {
        let lang = self.lang();
        let review = description.review::<G>();
        let mut question = lang.yes_or_no(&lang.play_again());
        let mut help = lang.type_yes_or_no();
        if let Some(review) = &review {
            question += lang.pick(", o «revisar» o «mismo»", ", or 'review' or 'same'");
            help = format!("{help} {}", lang.sequels_help(&review.same_again_name(lang)));
        }
        self.console.ask(&question, &lang.yes_no(false), |typed| {
            match (parse_yes_no(typed), Next::typed(typed)) {
                (Some(true), _) => Ok(Next::NewGame),
                (Some(false), _) => Ok(Next::NoRematch),
                (None, Some(next)) if review.is_some() => Ok(next),
                _ => Err(help.clone()),
            }
        })
    }

    /// Closes the game's record, and tells the players what was saved and ranked. A second call
    /// with the same `report` prints nothing.
    fn close_report<G: ConsoleGame>(
        &mut self,
        description: Description,
        report: &mut Report<G>,
    ) -> Rematch {
        let is_finished = report.is_finished();
        let offers_rematch = is_finished && report.next == Next::NotSaid;
        let saving = mem::replace(&mut report.saving, Saving::Closed);
        let result = mem::replace(&mut report.result, RankingResult::NoWinner);

        let can_review_win =
            offers_rematch && result.is_win() && description.review::<G>().is_some();
        self.won_record = match &saving {
            Saving::To(journal) if can_review_win => Some(journal.path().to_owned()),
            _ => None,
        };
        self.announce_saving(saving, is_finished);
        self.announce_result(result);
        if offers_rematch { Rematch::Offer } else { Rematch::DoNotOffer }
    }

    fn announce_saving(&mut self, saving: Saving, is_finished: bool) {
        let lang = self.lang();
        match saving {
            Saving::Failed(error) => self.console.warn(&lang.game_partly_saved(&error.text(lang))),
            Saving::Full(error) => self.console.warn(&lang.game_too_long(&error.text(lang))),
            Saving::To(journal) if !is_finished => {
                let message = if self.is_automatic_record(journal.path()) {
                    lang.game_saved(&self.program)
                } else {
                    lang.game_saved_in(&self.program, &shell_word(journal.path()))
                };
                self.tell_people(&message);
            }
            Saving::To(_) | Saving::NotYet | Saving::Closed => {}
        }
    }

    fn announce_result(&mut self, result: RankingResult) {
        let Some(message) = result.message(self.lang()) else { return };
        match result {
            RankingResult::NotSaved(_) => self.console.warn(&message),
            RankingResult::Counted(_, _, win) => {
                self.accept(win);
                self.tell_people(&message);
            }
            _ => self.tell_people(&message),
        }
    }

    /// Returns the argument with which a command can name the record of the game just won. It is
    /// empty for an automatic record, because commands use the latest one by default.
    pub(crate) fn name_of_won_record(&self) -> Option<String> {
        let path = self.won_record.as_ref()?;
        if self.is_automatic_record(path) { Some(String::new()) } else { Some(shell_word(path)) }
    }

    /// Shows the review of a recorded game, and plays any practice game that is started from it.
    pub(crate) fn review<G: ConsoleGame + Recordable>(&mut self, game: Playback<G>) {
        self.browse(&Edition::default(), game, Next::Review);
    }

    /// Steps through a recorded game, and plays any practice game that is started from it.
    pub(super) fn browse<G: ConsoleGame + Recordable>(
        &mut self,
        edition: &Edition<G>,
        mut game: Playback<G>,
        first: Next,
    ) {
        let position = match self.step_through_game(edition.description, &mut game, first, false) {
            Next::SameAgain => 0,
            Next::TryFrom(position) => position,
            _ => return self.console.close_screen(),
        };
        match practice_game(edition, &mut game, position) {
            Ok(practice) => {
                let report = self.play_in_new_record(edition, practice, Pace::Wait, Vec::new());
                self.after_game(edition, report, Pace::Wait);
            }
            Err(error) => self.warn(&error),
        }
    }

    /// Lets the player step through `game`, and returns what the player wants afterwards. It starts
    /// as a review if `next` is [`Next::Review`], and as a plain replay otherwise.
    fn step_through_game<G: ConsoleGame>(
        &mut self,
        description: Description,
        game: &mut Playback<G>,
        mut next: Next,
        was_just_played: bool,
    ) -> Next {
        loop {
            let study = match next {
                Next::Review => {
                    Study::new(game, description).reviewed(self.lang(), was_just_played)
                }
                _ => Study::new(game, description),
            };
            next = step_through(&mut self.console, self.view, study);
            if next != Next::Review {
                return next;
            }
        }
    }

    /// Returns a new game with the players and options of the `previous` one, and a new seed.
    fn new_game_like<G: ConsoleGame + Recordable>(
        &mut self,
        edition: &Edition<G>,
        previous: &mut Report<G>,
    ) -> Result<Playback<G>, SetupError> {
        let mut setup =
            (edition.recipe.rematch)(&previous.setup, self.next_seed()).for_practice(false);
        if self.is_seeded() {
            setup = setup.without(TIMED_LEVEL);
        }
        let game = Playback::of(&edition.recipe, &setup, &[])?;
        // A game that never began would only clutter the lists.
        if !previous.has_begun
            && let Saving::To(journal) = mem::replace(&mut previous.saving, Saving::Closed)
        {
            self.discard_record(journal);
        }
        if !previous.is_finished() && matches!(previous.saving, Saving::To(_)) {
            previous.notices.push(self.lang().previous_game_saved());
        }
        Ok(game)
    }

    /// Continues `game` in a new record, which starts with a copy of the steps taken so far.
    /// The `notices` are shown when it begins.
    fn play_in_new_record<G: ConsoleGame + Recordable>(
        &mut self,
        edition: &Edition<G>,
        game: Playback<G>,
        pace: Pace,
        notices: Vec<String>,
    ) -> Report<G> {
        let setup = game.setup().clone();
        let saving = self.begin_saving(edition.recipe.id, &setup);
        let mut referee = Referee::new(self, edition, &setup, pace, saving);
        for notice in notices {
            referee.warn(&notice);
        }
        referee.copying(&game).play_from(game)
    }
}

/// Returns the finished `game` as it was after `position` steps, marked as unranked practice.
fn practice_game<G: ConsoleGame + Recordable>(
    edition: &Edition<G>,
    game: &mut Playback<G>,
    position: usize,
) -> Result<Playback<G>, SetupError> {
    game.seek(game.len());
    let setup = game.setup().clone().for_practice(true);
    let entries = game.first_entries(position);
    if let Some(review) = edition.description.review::<G>() {
        if let Some(kept) = review.step_to_keep(game).filter(|&kept| kept >= position) {
            let (step, _) = game.steps()[kept].clone();
            let first = Entry { kind: EntryKind::Step(step), elapsed: Duration::ZERO };
            return Playback::of(&edition.recipe, &setup, &[first]);
        }
        let same_luck = review.same_again(game.session().game(), &setup);
        if let Ok(practice) = Playback::of(&edition.recipe, &same_luck, &entries) {
            return Ok(practice);
        }
    }
    // Keep the original setup if one of the steps already fixes the luck, as a first move that
    // lays the mines does. The game refuses such a step when the setup has fixed the luck too.
    Playback::of(&edition.recipe, &setup, &entries)
}
