//! The choice of a view, and opening it on a console.

use super::console_game::{ConsoleGame, Description};
use super::frame::GameFrame;
use super::lines::{JsonView, LineView};
use super::screen::ScreenView;
use super::table::{Clock, Notices, Pace, ViewTable};
use crate::app::console::term::Console;
use crate::app::screen::GameScreen;
use crate::engine::Leave;

/// How games are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    #[default]
    Lines,
    Json,
    Screen,
}

impl View {
    /// Returns `Lines` in place of `Screen`, and any other view unchanged.
    pub(crate) fn without_screen(self) -> Self {
        if self == Self::Screen { Self::Lines } else { self }
    }

    /// Creates this view's table on `console`. Uses lines if the full screen is not available.
    pub(crate) fn open<G: ConsoleGame>(
        self,
        console: &mut Console,
        description: Description,
        clock: Clock,
        pace: Pace,
        notices: Notices,
    ) -> Box<dyn ViewTable<G> + '_> {
        if self == Self::Json {
            return Box::new(JsonView::new(console, description, clock));
        }
        match (self.take_screen::<G>(console), console) {
            (Some(screen), Console { screen: Some(terminal), lang, .. }) => {
                Box::new(ScreenView::new(
                    GameFrame::new(terminal, screen, description, *lang, clock),
                    pace,
                    notices,
                ))
            }
            (_, console) => Box::new(LineView::new(console, description, clock, pace)),
        }
    }

    /// If this view is `Screen`, switches the terminal to full screen and returns the
    /// [`GameScreen`] of `G`. If that fails, prints a warning and returns `None`.
    pub(crate) fn take_screen<G: ConsoleGame>(
        self,
        console: &mut Console,
    ) -> Option<Box<dyn GameScreen<G>>> {
        if self != Self::Screen {
            return None;
        }
        let Some(screen) = G::screen() else {
            console.use_lines();
            console.warn(&console.lang.game_has_no_screen());
            return None;
        };
        if let Err(message) = console.open_screen() {
            console.warn(&message);
            return None;
        }
        Some(screen)
    }
}

/// Shows a text with a title, in full screen or by lines as `view` says.
pub(crate) fn show_page(
    console: &mut Console,
    view: View,
    title: &str,
    text: &str,
) -> Result<(), Leave> {
    if view == View::Screen
        && let Err(message) = console.open_screen()
    {
        console.warn(&message);
    }
    if console.screen.is_none() {
        console.heading(title)?;
        return console.say(text);
    }
    let result = console.page_on_screen(title, text);
    console.close_screen();
    result
}
