//! Records: a game as text, from which it can be resumed or replayed.
//!
//! A game only has to implement [`Recordable`], which says how it is set up and how one move is
//! written. Saving, undo, resuming and replay are the same code for every game.

mod archive;
mod document;
mod error;
mod format;
mod journal;
mod mines;
mod setup;
mod snakes;
mod tape;

use std::ops::RangeInclusive;
use std::path::Path;

use crate::engine::{Game, Name, Person, Player, Session};
use crate::text::Localized;
pub(crate) use archive::{Archive, Filed};
pub(crate) use document::Record;
pub(crate) use error::Cause;
pub use error::RecordError;
pub(crate) use format::Entry;
pub(crate) use journal::{Journal, Mend};
pub(crate) use mines::{MapSource, level_word, start_word};
pub use setup::{Entrant, Setup, SetupError};
pub(crate) use snakes::{Dice, finish_word, parse_faces, snakes_setup};
pub(crate) use tape::Tape;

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
}

/// The game recorded at `path`, as it stood after its last whole step.
pub fn read<G: Recordable<Refusal: Localized>>(path: &Path) -> Result<Session<G>, RecordError> {
    Ok(Tape::load(&Record::open(path)?)?.into_session().0)
}

/// The game that `setup` describes, with its players seated.
pub(crate) fn seat<G: Recordable>(setup: &Setup) -> Result<Session<G>, SetupError> {
    setup.check_entrants(G::SEATS)?;
    let players = setup.entrants().iter().map(|entrant| match entrant.clone() {
        Entrant::Person(name) => Ok(Box::new(Person(name)) as Box<dyn Player<G>>),
        Entrant::Computer(name) => G::computer(name).ok_or_else(SetupError::no_computer),
    });
    let players = players.collect::<Result<_, _>>()?;
    Ok(Session::new(G::set_up(setup)?, players))
}

/// The item whose `word` is `text`.
pub(crate) fn from_word<T: Copy>(all: &[T], word: fn(T) -> &'static str, text: &str) -> Option<T> {
    all.iter().copied().find(|&item| word(item).eq_ignore_ascii_case(text))
}
