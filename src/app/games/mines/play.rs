//! Starts one game, and asks who plays it.

use super::record::MapSource;
use super::variant::Variant;
use crate::app::console::{App, Edition, Pace, Rematch, parse_name, unnamed_people};
use crate::app::record::{Entrant, Setup, SetupError};
use crate::engine::{Board, Leave, Name, Person};
use crate::mines::{Minesweeper, start_game};

pub(super) fn ask_name(app: &mut App, default: &str) -> Result<Name, Leave> {
    let lang = app.lang();
    app.console.ask(&lang.ask_name(), default, |typed| parse_name(typed, lang))
}

/// Returns `known`. If that is `None`, asks a person at a terminal for a name, and saves it.
pub(super) fn ask_name_if_unknown(
    app: &mut App,
    known: Option<Name>,
) -> Result<Option<Name>, Leave> {
    if known.is_some() || !app.console.is_interactive() {
        return Ok(known);
    }
    let default = unnamed_people(app.lang(), 1).pop().ok_or(Leave)?;
    let name = ask_name(app, default.as_str())?;
    // The default name is not saved, so the next run asks again.
    if name != default {
        app.change_settings(|settings| settings.player = Some(name.clone()));
    }
    Ok(Some(name))
}

/// Plays one game on `map`. If `player` is `None`, the player gets the default name.
pub(super) fn play_one(
    app: &mut App,
    edition: &Edition<Minesweeper>,
    variant: Variant,
    map: &MapSource,
    player: Option<Name>,
) -> Result<Rematch, SetupError> {
    let people = player.map_or_else(|| unnamed_people(app.lang(), 1), |name| vec![name]);
    let seed = app.next_seed();
    let mut setup = Setup::new(seed, people.iter().cloned().map(Entrant::Person).collect());
    // A loaded or seeded map can be known in advance, so it cannot set a best time.
    if !app.is_seeded()
        && let Some(level) = map.timed_level()
    {
        setup = setup.timed_at(level);
    }
    let setup = map.write_into(variant, setup);
    // A map of the exercise that already exists is played through the exercise's `start_game`.
    match (map.ready_made(variant, seed), people.into_iter().next()) {
        (Some(board), Some(name)) if variant.0.is_none() => {
            app.host(edition, &setup, Pace::Wait, |table| {
                let status = start_game(board.cells(), Box::new(Person(name)), table);
                status.map(drop).map_err(|error| SetupError::new(&error))
            })
        }
        _ => app.start_at(edition, &setup, Pace::Wait),
    }
}
