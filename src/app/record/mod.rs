//! Records: games saved as text, so that they can be resumed or replayed.
//!
//! A game only has to implement [`Recordable`], which says how it is set up and how one move is
//! written. Saving, undo, resuming and replay are the same code for every game.

mod format;
mod journal;
mod playback;
mod recordable;

pub use format::RecordError;
pub(crate) use format::{Entry, EntryKind, Record, RecordProblem, write_entry};
pub(crate) use journal::{Archive, ArchivedFile, Journal};
pub(crate) use playback::read_with;
pub use playback::{Playback, read};
pub use recordable::{Entrant, GameOption, Recordable, Setup, SetupError};
pub(crate) use recordable::{Recipe, TIMED_LEVEL, new_session};
