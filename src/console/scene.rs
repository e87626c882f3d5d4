//! What a game needs to know in order to put itself into words.

use std::fmt::Display;
use std::time::Duration;

use anstyle::{Ansi256Color, Color, Style};

use crate::engine::{Game, Name, Seat, Session};
use crate::text::Lang;

pub(crate) const BOLD: Style = Style::new().bold();

/// One of the 256 colours. Unlike the first 16, they look the same under every theme, so mid
/// tones can be picked that read on both dark and light backgrounds.
pub(crate) const fn ink(colour: u8) -> Style {
    Style::new().fg_color(Some(Color::Ansi256(Ansi256Color(colour))))
}

pub(crate) fn paint(colour: bool, style: Style, text: impl Display) -> String {
    if colour { format!("{style}{text}{style:#}") } else { text.to_string() }
}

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
    /// The time played.
    pub(crate) elapsed: Duration,
}

impl Scene {
    /// The name of whoever sits at `seat`.
    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat).map_or("?", Name::as_str)
    }

    pub(crate) fn paint(&self, style: Style, text: impl Display) -> String {
        paint(self.colour, style, text)
    }
}

impl super::Console {
    /// A scene with nobody playing, for showing a board.
    pub(crate) fn scene(&self) -> Scene {
        let (lang, width, colour) = (self.lang, self.width(), self.has_colour());
        Scene { lang, width, colour, names: Vec::new(), is_watched: false, elapsed: Duration::ZERO }
    }

    pub(crate) fn scene_of<G: Game>(&self, session: &Session<G>, elapsed: Duration) -> Scene {
        let names = session.players().iter().map(|player| player.name().clone()).collect();
        Scene { names, elapsed, ..self.scene() }
    }
}
