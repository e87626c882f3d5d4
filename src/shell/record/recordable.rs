//! What a game must be able to do, to be written down.

use std::ops::RangeInclusive;

use super::option::GameOption;
use super::setup::{Entrant, Setup, SetupError};
use crate::engine::{Game, Name, Person, Player, Seed, Session};
use crate::shell::text::Lang;

/// A [`Game`] that can be written down.
pub trait Recordable: Game {
    /// One word that names the game in records and in the ranking. It must never change.
    const ID: &'static str;

    /// How many may play.
    const SEATS: RangeInclusive<usize>;

    /// The game before its first move. New and resumed games both begin here.
    fn set_up(setup: &Setup) -> Result<Self, SetupError>;

    /// A move as one line of text, other than `undo`, `hint`, `odds`, `guess` or `pause`.
    fn write_move(mv: &Self::Move) -> String;

    /// The inverse of [`write_move`](Self::write_move).
    fn read_move(text: &str) -> Option<Self::Move>;

    /// A computer player called `name`, if this game has one.
    fn computer(_name: Name) -> Option<Box<dyn Player<Self>>> {
        None
    }

    /// What can be chosen before a game. Each option becomes a line of the game's menu and a flag
    /// of its `play` command, and [`set_up`](Self::set_up) finds its value in the [`Setup`].
    fn options(_lang: Lang) -> Vec<GameOption> {
        Vec::new()
    }

    /// The setup of another game like that of `setup`, with its chance from `seed`.
    fn rematch(setup: &Setup, seed: Seed) -> Setup {
        setup.reseeded(seed)
    }
}

/// The game that `setup` describes, with its players seated.
pub(crate) fn new_session<G: Recordable>(setup: &Setup) -> Result<Session<G>, SetupError> {
    setup.check_entrants(G::SEATS)?;
    // Anybody can edit a record, so its options are checked as typed ones are.
    for option in G::options(Lang::En) {
        setup.parse(option.key, |value| option.accept(value, Lang::En).ok())?;
    }
    let players = setup.entrants().iter().map(|entrant| match entrant.clone() {
        Entrant::Person(name) => Ok(Box::new(Person(name)) as Box<dyn Player<G>>),
        Entrant::Computer(name) => G::computer(name).ok_or_else(SetupError::no_computer),
    });
    let players = players.collect::<Result<_, _>>()?;
    Ok(Session::new(G::set_up(setup)?, players))
}
