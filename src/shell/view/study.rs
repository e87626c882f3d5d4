//! A recorded game that somebody is stepping through, by lines or on the full screen.

use super::game::ConsoleGame;
use super::game_review::{GameReview, Summary};
use super::table::Next;
use crate::engine::Step;
use crate::shell::record::Playback;
use crate::shell::text::Lang;

/// A replay, or with a summary a review, which also stops before each mistake.
pub(crate) struct Study<'a, G: ConsoleGame> {
    pub(super) playback: &'a mut Playback<G>,
    /// Only for a finished game: advice on any other would help whoever resumes it.
    pub(super) review: Option<Box<dyn GameReview<G>>>,
    pub(super) summary: Option<Summary>,
    /// Whether it follows a game just played, so that another can be asked for.
    pub(super) follows_a_game: bool,
}

impl<'a, G: ConsoleGame> Study<'a, G> {
    /// A replay of `playback`, from its start.
    pub(crate) fn new(playback: &'a mut Playback<G>) -> Self {
        playback.seek(playback.len());
        let review = G::review().filter(|_| playback.session().game().status().is_over());
        playback.seek(0);
        Self { playback, review, summary: None, follows_a_game: false }
    }

    /// A review of the same game, from its start.
    pub(crate) fn reviewed(mut self, lang: Lang, follows_a_game: bool) -> Self {
        self.summary = self.review.as_ref().map(|review| review.sum_up(self.playback, lang));
        self.playback.seek(0);
        Self { follows_a_game, ..self }
    }

    pub(super) fn game(&self) -> &G {
        self.playback.session().game()
    }

    /// The positions just before each mistake.
    pub(super) fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        let mistakes = self.summary.iter().flat_map(|summary| &summary.mistakes);
        mistakes.map(|step| step.saturating_sub(1))
    }

    pub(super) fn next_stop(&self) -> Option<usize> {
        self.stops().find(|&stop| stop > self.playback.position())
    }

    pub(super) fn previous_stop(&self) -> Option<usize> {
        self.stops().rfind(|&stop| stop < self.playback.position())
    }

    /// The mistake that is about to be made, if one is, after its number among them.
    pub(super) fn mistake(&self) -> Option<(usize, &G::Move)> {
        let here = self.playback.position();
        let number = self.stops().position(|stop| stop == here)? + 1;
        match self.playback.steps().get(here)? {
            (Step::Move(mv), _) => Some((number, mv)),
            _ => None,
        }
    }

    /// Playing on from here, or where the game is over, from before its last move.
    pub(super) fn try_again(&self) -> Next {
        let is_over = self.game().status().is_over();
        Next::TryFrom(self.playback.position().saturating_sub(is_over.into()))
    }
}
