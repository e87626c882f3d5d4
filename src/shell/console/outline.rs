//! A recorded game in brief, for a list, and for telling which records to keep.

use std::time::Duration;

use crate::engine::{Name, Status};
use crate::shell::record::{Entrant, Playback, Recordable};
use crate::shell::text::Lang;
use crate::shell::view::ConsoleGame;

/// What only playing a record through can tell.
pub(crate) struct Outline {
    pub(crate) status: Status,
    pub(crate) level: Option<String>,
    pub(crate) time: Duration,
    pub(crate) is_practice: bool,
    /// The winner and the level, where `time` competes for the best times.
    pub(super) timed_win: Option<(Name, String)>,
}

impl Outline {
    /// The outline of `game`, which is at its end.
    pub(super) fn of<G: ConsoleGame + Recordable>(game: &Playback<G>, lang: Lang) -> Self {
        let (session, setup) = (game.session(), game.setup());
        let status = session.game().status();
        let winner = if let Status::Won(seat) = status { setup.entrants().get(seat) } else { None };
        let timed_win = match (winner, setup.timed_level()) {
            _ if session.was_helped() || game.was_resumed() => None,
            (Some(Entrant::Person(name)), Some(level)) => Some((name.clone(), level.to_owned())),
            _ => None,
        };
        let level = session.game().level_name(setup, lang);
        Self { status, level, time: game.elapsed(), is_practice: setup.is_practice(), timed_win }
    }
}
