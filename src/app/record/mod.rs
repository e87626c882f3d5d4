//! Records: games saved as text, so that they can be resumed or replayed.
//!
//! A game only has to implement [`Recordable`], which says how it is set up and how one move is
//! written. Saving, undo, resuming and replay are the same code for every game.

mod archive;
mod document;
mod error;
mod format;
mod journal;
mod option;
mod playback;
mod recordable;
mod setup;

pub(crate) use archive::{Archive, ArchivedFile};
pub(crate) use document::Record;
pub use error::RecordError;
pub(crate) use error::RecordProblem;
pub(crate) use format::{Entry, EntryKind};
pub(crate) use journal::Journal;
pub use option::GameOption;
pub use playback::{Playback, read};
pub use recordable::Recordable;
pub(crate) use recordable::new_session;
pub(crate) use setup::TIMED_LEVEL;
pub use setup::{Entrant, Setup, SetupError};
