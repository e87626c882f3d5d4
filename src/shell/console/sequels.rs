//! What follows a game: another like it, its review, or the same one again as practice.

use super::app::App;
use super::referee::{Referee, Report, Saving};
use crate::shell::record::{Entry, Playback, Recordable, SetupError, TIMED_LEVEL};
use crate::shell::view::{ConsoleGame, Next, Pace, Study, step_through};

impl App {
    /// Does what `report` says is to follow, until nothing does. Gives the report of the last game.
    pub(super) fn play_sequels<G: ConsoleGame + Recordable>(
        &mut self,
        mut report: Report<G>,
        pace: Pace,
    ) -> Report<G> {
        loop {
            let sequel = match (report.next, &mut report.game) {
                (Next::NewGame, _) => self.new_game_like(&mut report),
                (Next::Review, Some(game)) => {
                    report.next = self.step_through_game(game, Next::Review, true);
                    continue;
                }
                (Next::SameAgain, Some(game)) => practice(game, 0),
                (Next::TryFrom(position), Some(game)) => practice(game, position),
                _ => return report,
            };
            let Ok(sequel) = sequel.inspect_err(|error| self.complain(error)) else {
                return Report { next: Next::NoRematch, ..report };
            };
            // Closes the last game's record. Its view has already told how that game went.
            let any_finished = report.any_finished;
            drop(report);
            report = self.play_sequel(sequel, pace);
            report.any_finished |= any_finished;
        }
    }

    /// Steps through `game`, as a review if that is `wanted` at first or later, and tells what is
    /// wanted afterwards.
    pub(super) fn step_through_game<G: ConsoleGame>(
        &mut self,
        game: &mut Playback<G>,
        mut wanted: Next,
        follows_a_game: bool,
    ) -> Next {
        loop {
            let study = match wanted {
                Next::Review => Study::new(game).reviewed(self.lang(), follows_a_game),
                _ => Study::new(game),
            };
            wanted = step_through(&mut self.console, self.view, study);
            if wanted != Next::Review {
                return wanted;
            }
        }
    }

    fn new_game_like<G: ConsoleGame + Recordable>(
        &mut self,
        last: &mut Report<G>,
    ) -> Result<Playback<G>, SetupError> {
        let mut setup = G::rematch(&last.setup, self.next_seed()).for_practice(false);
        if self.is_seeded() {
            setup = setup.without(TIMED_LEVEL);
        }
        let game = Playback::of(&setup, &[])?;
        // A game in which nothing was played is not worth a line in the lists.
        if last.is_untouched
            && let Saving::To(journal) = std::mem::replace(&mut last.saving, Saving::Dropped)
        {
            self.drop_record(journal);
        }
        Ok(game)
    }

    /// Plays on from `game`, in a new record that begins with its steps.
    pub(super) fn play_sequel<G: ConsoleGame + Recordable>(
        &mut self,
        game: Playback<G>,
        pace: Pace,
    ) -> Report<G> {
        let (setup, mut saving) = (game.setup().clone(), self.begin_saving::<G>(game.setup()));
        if let Saving::To(journal) = &mut saving {
            let mut entries = game
                .steps()
                .iter()
                .cloned()
                .map(|(step, elapsed)| Entry { step: Some(step), elapsed });
            if let Err(error) = entries.try_for_each(|entry| journal.append::<G>(&entry, false)) {
                saving = Saving::Failed(error);
            }
        }
        Referee::new(self, &setup, pace, saving).go_on(game)
    }
}

/// The finished `game` as it stood after `position` steps, to be played on outside the ranking.
pub(super) fn practice<G: ConsoleGame + Recordable>(
    game: &mut Playback<G>,
    position: usize,
) -> Result<Playback<G>, SetupError> {
    game.seek(game.len());
    let (setup, steps) = (game.setup().clone().for_practice(true), &game.steps()[..position]);
    let same = G::review().map(|review| review.same_again(game.session().game(), &setup));
    // A step that fixes the luck itself is refused where the setup has fixed it, and has no need to.
    same.and_then(|same| Playback::of(&same, steps).ok())
        .map_or_else(|| Playback::of(&setup, steps), Ok)
}
