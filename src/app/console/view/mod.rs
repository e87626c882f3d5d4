//! The three views in which any game is played: lines, JSON and the full screen. Each view
//! implements [`Table`].
//!
//! | Module | Job |
//! |---|---|
//! | `console_game`, `game_screen`, `game_review` | The traits that a game implements. Only the first is required. |
//! | `lines`, `json`, `screen` | The three views. [`View::open`] creates one of them. |
//! | `replay` | Stepping through a recorded game, by lines or in full screen |
//! | `clock` | The time played |

mod clock;
mod console_game;
mod game_review;
mod game_screen;
mod json;
mod lines;
mod replay;
mod screen;
mod words;

pub(crate) use clock::{Clock, TimeSource, Timed, real_time};
pub use console_game::ConsoleGame;
pub use game_review::{GameReview, Kept, Summary};
pub use game_screen::GameScreen;
pub(crate) use replay::{Study, show_all, step_through};
pub(crate) use screen::{Notices, Page, PageFrame, show_page};

use crate::app::console::term::Console;
use crate::engine::{Game, Table};
use json::JsonView;
use lines::LineView;
use screen::ScreenView;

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
        clock: Clock,
        pace: Pace,
        notices: Notices,
    ) -> Box<dyn ViewTable<G> + '_> {
        if self == Self::Json {
            return Box::new(JsonView::new(console, clock));
        }
        match (self.take_screen::<G>(console), console) {
            (Some(screen), Console { screen: Some(terminal), lang, .. }) => {
                Box::new(ScreenView::new(terminal, screen, *lang, clock, pace, notices))
            }
            (_, console) => Box::new(LineView::new(console, clock, pace)),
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

/// What the three views have in common, besides the methods of [`Table`].
pub(crate) trait ViewTable<G: Game>: Table<G> {
    /// Shows a warning about something outside the game, such as a move that was not saved.
    fn warn(&mut self, message: &str);

    /// Lets the user ask to review or repeat the game once it is over. The caller must then read
    /// [`next`](Self::next). A game that `is_practice` is labelled as unranked.
    fn offer_sequels(&mut self, _is_practice: bool) {}

    /// Returns what the user asked to do after the game.
    fn next(&self) -> Next {
        Next::NotSaid
    }
}

/// When a view waits for the user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Waits before each person's move.
    #[default]
    Wait,
    /// Waits only when a person has a choice to make. A die is rolled without asking.
    Auto,
    /// Waits before the computer's moves too.
    Watch,
    /// Never waits. A replay uses this, and asks for each step itself.
    Step,
}

/// What the user wants to do after a game or a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    /// The user has not chosen, so a menu may offer a rematch.
    NotSaid,
    /// Start a new game with the same settings.
    NewGame,
    /// Stop. The full screen offered a new game, and the user left instead.
    NoRematch,
    /// Review this game.
    Review,
    /// Play this game again, with the same dice or mines, as practice.
    SameAgain,
    /// Play on as practice, keeping this many of the game's first steps.
    TryFrom(usize),
}

impl Next {
    /// Parses a word that was typed after a game that has a review.
    pub(crate) fn typed(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "r" | "review" | "revisar" => Some(Self::Review),
            "m" | "same" | "mismo" => Some(Self::SameAgain),
            _ => None,
        }
    }
}
