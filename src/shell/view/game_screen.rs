//! What a game must bring, to be played on the whole screen.

use std::time::Duration;

use crate::engine::{Game, Outcome, Position, Rejection, Request, Size};
use crate::shell::term::Scene;
use crate::shell::term::screen::{Area, Canvas, Input, Key};
use crate::shell::text::{Lang, Localized};

/// The picture of the game `G`, with all it needs that is no part of the rules: a cursor, the
/// latest narration, a token halfway up a ladder.
///
/// The title, the list of keys, help (`?`), pause (`p`), undo (`u`), a new game (`n`) and leaving
/// (`q`) are the same for every game, and those keys never reach [`react`](Self::react).
/// `examples/connect_four/screen.rs` is a short example.
pub trait GameScreen<G: Game<Refusal: Localized>> {
    /// The smallest terminal that it can be played in. Nothing is painted in a smaller one.
    fn needs(&self) -> Size;

    /// Shows the game afresh, forgetting all narration.
    fn begin(&mut self, game: &G, scene: &Scene);

    /// What `?` says about this game's own keys and marks.
    fn help(&self, lang: Lang) -> String;

    /// The keys that [`react`](Self::react) takes now, the most needed first.
    fn keys(&self, game: &G, lang: Lang) -> Vec<Key>;

    /// Paints the game in `area`. Gives the key that shows more, if something did not fit.
    fn paint(&mut self, game: &G, scene: &Scene, canvas: &mut Canvas, area: Area) -> Option<Key>;

    /// What a player's `input` asks of the game, if anything.
    fn react(&mut self, game: &G, input: Input) -> Option<Request<G::Action>>;

    /// Takes in a step that has left the game as it is now.
    fn observe(&mut self, game: &G, outcome: &Outcome<G::Event>, scene: &Scene);

    /// Adds `news` from outside the game, such as a win that was counted, to the narration.
    fn announce(&mut self, news: &str);

    /// Shows why a request was refused.
    fn refuse(&mut self, why: &Rejection<G::Refusal>, lang: Lang) {
        self.announce(&why.text(lang));
    }

    /// The figures beside the title, such as a score.
    fn figures(&self, _game: &G, _scene: &Scene) -> String {
        String::new()
    }

    /// Takes an `input` that only changes the picture, such as scrolling. Unlike
    /// [`react`](Self::react), it is called for somebody who only watches too.
    fn browse(&mut self, _game: &G, _input: Input) {}

    /// The cell that is painted at this `place` on the screen. A click that begins on one cell and
    /// ends off it is no click.
    fn cell_at(&self, _place: Position) -> Option<Position> {
        None
    }

    /// Whether the first key that would keep the game out of the ranking has to be confirmed.
    fn asks_before_unranking(&self) -> bool {
        false
    }

    /// Marks on `game` what was wrong with the `mistake` that is about to be made, and says why.
    /// It is asked only of a game that has a [review](crate::console::GameReview).
    fn explain(&mut self, _game: &G, _mistake: &G::Move, _scene: &Scene) {}

    /// Takes off whatever advice has left on the picture.
    fn clear_advice(&mut self) {}

    /// Whether even the computer's next move has to be typed, as the face of a real die does.
    fn needs_a_person(&self, _game: &G) -> bool {
        false
    }

    /// Whether part of the picture is being worked out on another thread. For as long as it is,
    /// the picture is painted again every moment.
    fn is_still_working(&self) -> bool {
        false
    }

    /// Moves an animation on, and tells how long its next picture lasts. `None` is its end.
    fn next_frame(&mut self) -> Option<Duration> {
        None
    }
}
