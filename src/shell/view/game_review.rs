//! What a game must bring, for its players to learn from a finished one.

use crate::engine::Game;
use crate::shell::record::{Playback, Setup};
use crate::shell::term::Scene;
use crate::shell::text::Lang;

/// How finished games of `G` are looked back on.
///
/// A game that has one can be reviewed and played again from its end, and gets advice and a second
/// try at any step of its replay. Each game that ends is also added to a history in the data folder.
pub trait GameReview<G: Game> {
    /// Judges the whole of `game`, which may be left at any step.
    fn sum_up(&self, game: &mut Playback<G>, lang: Lang) -> Summary;

    /// Draws `game` as it stood before `mistake`, and says what was wrong with that move. The full
    /// screen asks [`GameScreen::explain`](crate::screen::GameScreen::explain) instead.
    fn explain(&self, game: &G, mistake: &G::Move, scene: &Scene) -> String;

    /// The setup of a game with just the same luck as `ended`, which began from `setup`.
    fn same_again(&self, _ended: &G, setup: &Setup) -> Setup {
        setup.clone()
    }

    /// What that is called among the keys, such as "same deal".
    fn same_again_name(&self, lang: Lang) -> String;

    /// What to keep of `game`, which has just ended, for after its record is gone.
    fn to_keep(&self, _game: &mut Playback<G>) -> Kept {
        Kept::default()
    }
}

/// A game, judged.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// What is said first.
    pub text: String,
    /// The steps that were mistakes, in order and counted from 1.
    pub mistakes: Vec<usize>,
}

/// What the data folder keeps of a finished game, besides its player, date, result and time.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Kept {
    /// The game's own columns of the history.
    pub figures: Vec<String>,
    /// The positions in which the player went wrong, in any notation.
    pub mistakes: Vec<String>,
}
