//! The ways of sitting at a game. Each is a [`Table`].

use super::clock::Clock;
use super::json_view::{JsonGame, JsonView};
use super::line_view::LineView;
use super::{App, Console, ConsoleGame, Scene};
use crate::engine::Table;
use crate::record::Tape;
use crate::screen::{self, ScreenGame, ScreenView};

/// How games are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    #[default]
    Lines,
    Json,
    Screen,
}

/// When a game waits for Enter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pace {
    /// At each person's move.
    #[default]
    Wait,
    /// Only where Enter alone is no move.
    Auto,
    /// Before each of the computer's moves too.
    Watch,
    /// Never, because the steps come from a record, each when it is asked for.
    Step,
}

/// Opens the view that the program is set to, out of those that the game `G` has.
pub(crate) type OpenView<G> = for<'a> fn(&'a mut App, Clock, Pace) -> Box<dyn Table<G> + 'a>;

/// For a game from another crate.
pub(crate) fn lines_only<G: ConsoleGame>(
    app: &mut App,
    clock: Clock,
    pace: Pace,
) -> Box<dyn Table<G> + '_> {
    Box::new(LineView::new(&mut app.console, clock, pace))
}

/// For the two games of this one.
pub(crate) fn any_view<G: JsonGame + ScreenGame>(
    app: &mut App,
    clock: Clock,
    pace: Pace,
) -> Box<dyn Table<G> + '_> {
    if app.view == View::Json {
        return Box::new(JsonView::new(&mut app.console, clock));
    }
    let (scene, bulletin) = (screen_scene(app), app.bulletin.clone());
    open_screen_if_chosen(app);
    match &mut app.console {
        Console { screen: Some(terminal), .. } => {
            Box::new(ScreenView::new(terminal, scene, clock, pace, bulletin))
        }
        console => Box::new(LineView::new(console, clock, pace)),
    }
}

/// Steps through a tape on the whole screen, or hands it back where that is not to be.
pub(crate) type ReplayOnScreen<G> = fn(&mut App, Tape<G>) -> Option<Tape<G>>;

pub(crate) fn replay_on_screen<G: ScreenGame>(app: &mut App, tape: Tape<G>) -> Option<Tape<G>> {
    let scene = screen_scene(app);
    open_screen_if_chosen(app);
    let Some(terminal) = &mut app.console.screen else { return Some(tape) };
    // Leaving is the only way that a replay ends.
    let _ = screen::replay(terminal, scene, tape);
    app.console.close_screen();
    None
}

fn open_screen_if_chosen(app: &mut App) {
    if app.view == View::Screen
        && let Err(notice) = app.console.open_screen()
    {
        app.console.warn(&notice);
    }
}

/// The screen lays out and colours its text itself.
fn screen_scene(app: &App) -> Scene {
    Scene { width: None, colour: false, ..app.console.scene() }
}
