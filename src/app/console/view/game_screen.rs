//! The trait that a game implements to be played in full screen.

use std::time::Duration;

use crate::app::console::term::Scene;
use crate::app::screen::{Area, Canvas, Input, Key};
use crate::app::text::{Lang, Localized};
use crate::engine::{Game, Outcome, Position, Rejection, Request, Size};

/// Draws the game `G` in full screen, and turns keys and clicks into requests.
///
/// The implementing type holds the state that is not part of the rules, such as a cursor, the
/// latest narration or the progress of an animation.
///
/// The shell draws the title and the list of keys. It also handles help (`?`), pause (`p`), undo
/// (`u`), a new game (`n`) and quitting (`q`), so [`react`](Self::react) must not rely on those
/// keys. `examples/connect_four/screen.rs` is a short example.
pub trait GameScreen<G: Game<Refusal: Localized>> {
    /// Returns the minimum size of the terminal. In a smaller one, [`paint`](Self::paint) is not
    /// called.
    fn needs(&self) -> Size;

    /// Resets the screen to show `game`, and clears the narration.
    fn begin(&mut self, game: &G, scene: &Scene);

    /// Returns the help that `?` shows about this game's own keys and symbols.
    fn help(&self, lang: Lang) -> String;

    /// Returns the keys that [`react`](Self::react) accepts now, the most important first.
    fn keys(&self, game: &G, lang: Lang) -> Vec<Key>;

    /// Paints the game in `area`. If something did not fit, returns the key that shows the rest.
    fn paint(&mut self, game: &G, scene: &Scene, canvas: &mut Canvas, area: Area) -> Option<Key>;

    /// Handles a player's `input`, and returns the request that it makes, if any.
    fn react(&mut self, game: &G, input: Input) -> Option<Request<G::Action>>;

    /// Returns `true` if `input` counts as a click, although [`react`](Self::react) ignored it.
    /// This method is for the built-in games, and is not part of the public API.
    #[doc(hidden)]
    fn is_ignored_click(&self, _input: Input) -> bool {
        false
    }

    /// Updates the screen after a step. `game` already includes that step.
    fn observe(&mut self, game: &G, outcome: &Outcome<G::Event>, scene: &Scene);

    /// Adds a message from outside the game to the narration, such as a new place in the ranking.
    fn announce(&mut self, news: &str);

    /// Shows why a request was refused. The default calls [`announce`](Self::announce).
    fn refuse(&mut self, why: &Rejection<G::Refusal>, lang: Lang) {
        self.announce(&why.text(lang));
    }

    /// Returns the text for the right side of the title bar, such as a score.
    fn figures(&self, _game: &G, _scene: &Scene) -> String {
        String::new()
    }

    /// Handles an `input` that changes only the picture, such as scrolling. Unlike
    /// [`react`](Self::react), this method is also called while the user watches the computer play.
    fn browse(&mut self, _game: &G, _input: Input) {}

    /// Returns the board cell that is painted at `place` on the screen, if any. The shell uses this
    /// to ignore a click that starts on one cell and ends outside it.
    fn cell_at(&self, _place: Position) -> Option<Position> {
        None
    }

    /// Returns `true` if the player must confirm the first undo or advice, since either takes the
    /// game out of the ranking.
    fn asks_before_unranking(&self) -> bool {
        false
    }

    /// Shows what is wrong with `mistake`, which is the next move in `game`. This is called only
    /// for a game that has a [review](crate::console::GameReview).
    fn explain(&mut self, _game: &G, _mistake: &G::Move, _scene: &Scene) {}

    /// Removes any marks that advice has left on the picture.
    fn clear_advice(&mut self) {}

    /// Returns `true` if a person must type the next move even on the computer's turn. This is the
    /// case when playing with a real die.
    fn needs_a_person(&self, _game: &G) -> bool {
        false
    }

    /// Returns `true` while another thread is computing part of the picture. Meanwhile the shell
    /// repaints the screen many times a second.
    fn is_still_working(&self) -> bool {
        false
    }

    /// Advances the animation by one frame, and returns how long to show that frame. Returns `None`
    /// when the animation is over.
    fn next_frame(&mut self) -> Option<Duration> {
        None
    }
}
