//! The context that a game needs in order to draw and narrate itself.

use std::fmt::Display;
use std::time::Duration;

use anstyle::Style;

use super::console::Console;
use crate::app::screen::style::paint;
use crate::app::text::Lang;
use crate::engine::{Game, Name, Seat, Session};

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

impl Console {
    /// Returns a scene with no players, for showing a board outside a game.
    pub(crate) fn scene(&self) -> Scene {
        Scene { width: self.width(), colour: self.has_colour(), ..Scene::for_screen(self.lang) }
    }

    pub(crate) fn scene_of<G: Game>(&self, session: &Session<G>, elapsed: Duration) -> Scene {
        let names = session.players().iter().map(|player| player.name().clone()).collect();
        Scene { names, elapsed, is_unranked: session.was_helped(), ..self.scene() }
    }
}
