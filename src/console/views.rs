//! The ways of sitting at a game. Each is a [`Table`].

use super::clock::Clock;
use super::json_view::{JsonGame, JsonView};
use super::line_view::LineView;
use super::{App, ConsoleGame};
use crate::engine::Table;

/// How games are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    #[default]
    Lines,
    Json,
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
pub(crate) fn any_view<G: JsonGame>(
    app: &mut App,
    clock: Clock,
    pace: Pace,
) -> Box<dyn Table<G> + '_> {
    match app.view {
        View::Lines => lines_only(app, clock, pace),
        View::Json => Box::new(JsonView::new(&mut app.console, clock)),
    }
}
