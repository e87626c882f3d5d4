//! What a game needs to know in order to put itself into words.

use std::fmt::Display;
use std::time::Duration;

use anstyle::Style;

use super::console::Console;
use super::style::paint;
use crate::engine::{Game, Name, Seat, Session};
use crate::shell::text::Lang;

/// The language, the players and the room there is: what a game needs to draw and narrate itself.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The language to write in.
    pub lang: Lang,
    /// The columns available, where there is a limit.
    pub width: Option<usize>,
    pub(crate) colour: bool,
    pub(crate) names: Vec<Name>,
    /// Whether the reader only looks on, while the computer plays.
    pub(crate) is_watched: bool,
    /// Whether a hint may keep its answer back, as a player's first one in a position does.
    pub(crate) may_nudge: bool,
    /// Whether a win would no longer count.
    pub(crate) is_unranked: bool,
    /// The time played.
    pub(crate) elapsed: Duration,
    /// The moves made, counting those taken back.
    pub(crate) moves: usize,
}

impl Scene {
    /// The name of whoever sits at `seat`.
    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat).map_or("?", Name::as_str)
    }

    /// The full screen lays out and colours its text itself.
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
            moves: 0,
        }
    }

    pub(crate) fn paint(&self, style: Style, text: impl Display) -> String {
        paint(self.colour, style, text)
    }
}

impl Console {
    /// A scene with nobody playing, for showing a board.
    pub(crate) fn scene(&self) -> Scene {
        Scene { width: self.width(), colour: self.has_colour(), ..Scene::for_screen(self.lang) }
    }

    pub(crate) fn scene_of<G: Game>(&self, session: &Session<G>, elapsed: Duration) -> Scene {
        let names = session.players().iter().map(|player| player.name().clone()).collect();
        Scene { names, elapsed, is_unranked: session.was_helped(), ..self.scene() }
    }
}
