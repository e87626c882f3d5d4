//! The trait that a game implements to show players their mistakes.

use crate::app::console::term::Scene;
use crate::app::record::{Playback, Setup};
use crate::app::text::Lang;
use crate::engine::Game;

/// Finds and explains the mistakes in a finished game of `G`.
///
/// With this trait, a player can review a finished game or play it again as practice. At any step
/// of a replay, the player can ask for advice or play on from there. Each finished game is also
/// added to a history in the data folder.
pub trait GameReview<G: Game> {
    /// Analyses the whole of `game` and returns its summary. The method may leave the playback at
    /// any step.
    fn sum_up(&self, game: &mut Playback<G>, lang: Lang) -> Summary;

    /// Returns a drawing of `game`, followed by what is wrong with its next move, `mistake`. The
    /// full screen calls [`GameScreen::explain`](crate::screen::GameScreen::explain) instead.
    fn explain(&self, game: &G, mistake: &G::Move, scene: &Scene) -> String;

    /// Returns a setup that repeats the game `ended`, with the same dice, cards or mines. `setup`
    /// is the setup that `ended` started from, and the default returns a copy of it.
    fn same_again(&self, _ended: &G, setup: &Setup) -> Setup {
        setup.clone()
    }

    /// Returns the index of a step that is already taken when `game` is played again, if any.
    /// This method is for the built-in games, and is not part of the public API.
    #[doc(hidden)]
    fn step_to_keep(&self, _game: &Playback<G>) -> Option<usize> {
        None
    }

    /// Returns a short label for playing the same game again, such as "same deal".
    fn same_again_name(&self, lang: Lang) -> String;

    /// Returns the data to store about `game`, which has just ended. This data stays after the
    /// game's record is deleted.
    fn to_keep(&self, _game: &mut Playback<G>) -> Kept {
        Kept::default()
    }
}

/// The result of reviewing a game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// The text that the review shows first.
    pub text: String,
    /// The numbers of the steps that were mistakes, in order. The first step is number 1.
    pub mistakes: Vec<usize>,
}

/// The data that is stored about a finished game, besides its player, date, result and time.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Kept {
    /// The values of the game's own columns in the history.
    pub figures: Vec<String>,
    /// The positions in which the player made a mistake, in a notation that the game chooses.
    pub mistakes: Vec<String>,
}
