//! Choosing among the three tables.

use super::clock::Clock;
use super::game::ConsoleGame;
use super::game_screen::GameScreen;
use super::json::JsonView;
use super::lines::LineView;
use super::notices::Notices;
use super::screen::ScreenView;
use super::table::{Pace, ViewTable};
use crate::shell::term::{Console, Scene};

/// How games are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    #[default]
    Lines,
    Json,
    Screen,
}

impl View {
    /// Lines in place of the full screen.
    pub(crate) fn without_screen(self) -> Self {
        if self == Self::Screen { Self::Lines } else { self }
    }

    /// A table of this kind on `console`, or lines where there can be no full screen.
    pub(crate) fn open<G: ConsoleGame>(
        self,
        console: &mut Console,
        clock: Clock,
        pace: Pace,
        notices: Notices,
    ) -> Box<dyn ViewTable<G> + '_> {
        let scene = Scene::for_screen(console.lang);
        match (self.take_screen::<G>(console), console) {
            (Some(screen), Console { screen: Some(terminal), .. }) => {
                Box::new(ScreenView::new(terminal, screen, scene, clock, pace, notices))
            }
            (_, console) if self == Self::Json => Box::new(JsonView::new(console, clock)),
            (_, console) => Box::new(LineView::new(console, clock, pace)),
        }
    }

    /// Where the full screen is chosen, takes over the terminal and gives the picture of `G`, or
    /// says why that cannot be done.
    pub(crate) fn take_screen<G: ConsoleGame>(
        self,
        console: &mut Console,
    ) -> Option<Box<dyn GameScreen<G>>> {
        if self != Self::Screen {
            return None;
        }
        let screen = G::screen().ok_or_else(|| console.lang.game_has_no_screen());
        let opened = screen.and_then(|screen| console.open_screen().map(|()| screen));
        opened.inspect_err(|notice| console.warn(notice)).ok()
    }
}
