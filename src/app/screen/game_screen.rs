//! The trait that a game implements to be played in full screen, and the scene that it draws.

use std::fmt::Display;
use std::time::Duration;

use anstyle::Style;

use super::area::Area;
use super::canvas::Canvas;
use super::input::Input;
use super::style::paint;
use super::widgets::Key;
use crate::app::text::{Lang, Localized};
use crate::engine::{Game, Name, Outcome, Position, Rejection, Request, Seat, Size};

/// Draws the game `G` in full screen, and turns keys and clicks into requests.
///
/// The implementing type holds the state that is not part of the rules, such as a cursor, the
/// latest narration or the progress of an animation.
///
/// The shell draws the title and the list of keys. It also handles help (`?`), pause (`p`), undo
/// (`u`), a new game (`n`) and quitting (`q` or Esc), so [`react`](Self::react) must not rely on
/// those keys. `examples/connect_four/screen.rs` is a short example.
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
    ///
    /// An input may change only the picture, as an arrow that moves a cursor does. Such inputs
    /// also arrive after the game has ended, and while the user watches the computer or a replay.
    fn react(&mut self, game: &G, input: Input) -> Option<Request<G::Action>>;

    /// Returns `true` if `input` counts as a click, although [`react`](Self::react) ignored it.
    /// The clicks are recorded, for a game that measures how few a player needs.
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

    /// Returns the board cell that is painted at `place` on the screen, if any. The shell uses this
    /// to ignore a click that starts on one cell and ends outside it.
    fn cell_at(&self, _place: Position) -> Option<Position> {
        None
    }

    /// Returns `true` if the player must confirm the first undo or advice, since either takes the
    /// game out of the ranking. The default is `true`.
    fn asks_before_unranking(&self) -> bool {
        true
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

/// The context in which a game is drawn and narrated: the language, the players' names and the
/// available width.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The language to write in.
    pub lang: Lang,
    /// The available width in columns, or `None` if there is no limit.
    pub width: Option<usize>,
    pub(crate) colour: bool,
    pub(crate) names: Vec<Name>,
    /// Whether the user is only watching the computer play.
    pub(crate) is_watched: bool,
    /// Whether the first hint in a position may give a clue in place of the answer.
    pub(crate) may_nudge: bool,
    /// Whether a win would be left out of the ranking.
    pub(crate) is_unranked: bool,
    /// The time played.
    pub(crate) elapsed: Duration,
    /// The number of moves made, including those that were undone, and of wasted clicks.
    pub(crate) clicks: usize,
}

impl Scene {
    /// Returns the name of the player at `seat`, or `"?"` if there is no such player.
    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat).map_or("?", Name::as_str)
    }

    /// Creates a scene with no width or colour, because the full screen wraps and colours text
    /// itself.
    pub(crate) fn for_screen(lang: Lang) -> Self {
        Self {
            lang,
            width: None,
            colour: false,
            names: Vec::new(),
            is_watched: false,
            may_nudge: false,
            is_unranked: false,
            elapsed: Duration::ZERO,
            clicks: 0,
        }
    }

    /// Returns `text` in `style`, or plain if colour is off.
    pub(crate) fn paint(&self, style: Style, text: impl Display) -> String {
        paint(self.colour, style, text)
    }
}
