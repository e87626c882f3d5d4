//! The trait that a game implements so that it can be saved.

use std::ops::RangeInclusive;

use super::option::GameOption;
use super::setup::{Entrant, Setup, SetupError};
use crate::app::text::Lang;
use crate::engine::{Game, Name, Person, Player, Seed, Session};

/// A [`Game`] that can be saved as text, and then resumed or replayed.
pub trait Recordable: Game {
    /// One word that names the game in records and in the ranking. It must never change.
    const ID: &'static str;

    /// The minimum and maximum number of players.
    const SEATS: RangeInclusive<usize>;

    /// Creates the game as it is before the first move. New and resumed games both start here.
    fn set_up(setup: &Setup) -> Result<Self, SetupError>;

    /// Returns a move as one line of text.
    ///
    /// The text must not be `undo`, `hint`, `odds`, `guess` or `pause`, which records reserve.
    fn write_move(mv: &Self::Move) -> String;

    /// Parses a line that [`write_move`](Self::write_move) wrote. Returns `None` for any other text.
    fn read_move(text: &str) -> Option<Self::Move>;

    /// Parses the line of the next move of this game. Override it if the meaning of a line depends
    /// on the state of the game. The default calls [`read_move`](Self::read_move).
    fn read_next_move(&self, text: &str) -> Option<Self::Move> {
        Self::read_move(text)
    }

    /// Returns a computer player called `name`. The default is `None`: only people can play.
    fn computer(_name: Name) -> Option<Box<dyn Player<Self>>> {
        None
    }

    /// Returns the options that can be chosen before a game. There are none by default.
    ///
    /// Each option becomes an entry in the game's menu and a flag of its `play` command.
    /// [`set_up`](Self::set_up) reads the chosen value from the [`Setup`].
    fn options(_lang: Lang) -> Vec<GameOption> {
        Vec::new()
    }

    /// Returns the setup for a rematch. The default is a copy of `setup` with the new `seed`.
    fn rematch(setup: &Setup, seed: Seed) -> Setup {
        setup.reseeded(seed)
    }
}

/// Creates the game that `setup` describes, together with its players.
pub(crate) fn new_session<G: Recordable>(setup: &Setup) -> Result<Session<G>, SetupError> {
    setup.check_entrants(G::SEATS)?;
    // Anybody can edit a record, so its options are checked as typed ones are.
    for option in G::options(Lang::En) {
        setup.parse(option.key, |value| option.parse(value, Lang::En).ok())?;
    }
    let mut players: Vec<Box<dyn Player<G>>> = Vec::new();
    for entrant in setup.entrants() {
        players.push(match entrant.clone() {
            Entrant::Person(name) => Box::new(Person(name)),
            Entrant::Computer(name) => G::computer(name).ok_or_else(SetupError::no_computer)?,
        });
    }
    Ok(Session::new(G::set_up(setup)?, players))
}
