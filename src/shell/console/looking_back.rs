//! Replays and reviews, and the practice games that begin in them.

use std::path::Path;

use super::app::App;
use super::records::Saved;
use super::sequels::practice;
use crate::shell::record::{ArchivedFile, Cause, Playback, Record, RecordError, Recordable};
use crate::shell::view::{ConsoleGame, Next, Pace};

impl App {
    /// The finished games of `G` among the automatic records, from the one played last.
    pub(crate) fn finished_games<G: Recordable>(&self) -> impl Iterator<Item = ArchivedFile> {
        let is_of_g = |saved: &Saved| saved.record.as_ref().is_some_and(|it| it.game == G::ID);
        self.saved_games().filter(is_of_g).filter(Saved::looks_finished).map(|saved| saved.file)
    }

    /// The game recorded at `path`. An unfinished one is refused: its review would help to finish it.
    pub(crate) fn open_to_review<G: ConsoleGame + Recordable>(
        &mut self,
        path: &Path,
    ) -> Result<Playback<G>, RecordError> {
        let record = Record::open(path)?;
        let mut game = Playback::<G>::load(&record)?;
        self.mention_cut(&record);
        if !game.session().game().status().is_over() {
            return Err(Cause::Unfinished.in_file(path));
        }
        if let (Some(review), [player, ..]) = (G::review(), record.setup.entrants()) {
            // It may have been played elsewhere. Failing to keep its mistakes spoils no review.
            let _ =
                self.store.add_mistakes(G::ID, player.name(), review.to_keep(&mut game).mistakes);
        }
        Ok(game)
    }

    /// Shows the review of `game`, and plays any practice game that is begun from it.
    pub(crate) fn review<G: ConsoleGame + Recordable>(&mut self, game: Playback<G>) {
        self.look_back(game, Next::Review);
    }

    /// The same for a replay, unless a review is `wanted`.
    pub(super) fn look_back<G: ConsoleGame + Recordable>(
        &mut self,
        mut game: Playback<G>,
        wanted: Next,
    ) {
        let position = match self.step_through_game(&mut game, wanted, false) {
            Next::SameAgain => 0,
            Next::TryFrom(position) => position,
            _ => return self.console.close_screen(),
        };
        match practice(&mut game, position) {
            Ok(practice) => {
                let report = self.play_sequel(practice, Pace::Wait);
                self.after_game(report, Pace::Wait);
            }
            Err(error) => self.complain(&error),
        }
    }
}
