//! Buscaminas at the console.

pub(crate) mod advice;
mod coordinates;
pub(crate) mod draw;
mod follower;
pub(crate) mod heat;
mod json;
mod menu;
mod narration;
mod positions;
mod tools;
mod trial;

pub(crate) use coordinates::parse_position;
pub(crate) use draw::describe_map;
pub(crate) use json::MapJson;
pub(crate) use menu::MinesMenu;
pub(crate) use positions::{Question, answer_each};
pub(crate) use trial::Trial;

use super::referee::TIMED_LEVEL;
use super::roster::unnamed_people;
use super::views::any_view;
use super::{App, Pace};
use crate::engine::{Board, Name, Person};
use crate::mines::{Minesweeper, start_game};
use crate::record::{Entrant, MapSource, Setup, SetupError, level_word};

/// Plays one game, and tells whether it reached its end.
pub(crate) fn play(
    app: &mut App,
    map: &MapSource,
    player: Option<Name>,
) -> Result<bool, SetupError> {
    let people = player.map_or_else(|| unnamed_people(app.console.lang, 1), |name| vec![name]);
    let seed = app.next_seed();
    let mut setup = Setup::new(seed, people.iter().cloned().map(Entrant::Person).collect());
    // A map that can be known beforehand, or that was made easier, sets no best time.
    if let (MapSource::Random(plan, _), false) = (map, app.is_seeded())
        && let Some(level) = plan.level()
    {
        setup = setup.with(TIMED_LEVEL, level_word(level));
    }
    let setup = map.write_into(setup);
    match (map.ready_made(seed), people.into_iter().next()) {
        (Some(board), Some(name)) => Ok(app.host(&setup, any_view, Pace::Wait, |table| {
            start_game(board.cells(), Box::new(Person(name)), table)
        })),
        _ => app.start::<Minesweeper>(&setup, any_view, Pace::Wait),
    }
}
