//! Records: a game as text, from which it can be resumed or replayed.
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
mod words;

pub(crate) use archive::{Archive, ArchivedFile};
pub(crate) use document::Record;
pub(crate) use error::Cause;
pub use error::RecordError;
pub(crate) use format::Entry;
pub(crate) use journal::Journal;
pub use option::GameOption;
pub(crate) use playback::TimedStep;
pub use playback::{Playback, read};
pub use recordable::Recordable;
pub(crate) use recordable::new_session;
pub(crate) use setup::TIMED_LEVEL;
pub use setup::{Entrant, Setup, SetupError};
