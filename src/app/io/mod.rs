//! Reading and writing files safely, whatever they contain.
//!
//! | Module | Job |
//! |---|---|
//! | `decoding` | Turns bytes into text |
//! | `source` | Reads a whole text file, up to a size limit |
//! | `error` | Says why a file was refused |
//! | `replace` | Replaces a file in one step, so that nobody reads half of it |
//! | `lock` | Keeps two programs from changing the same file at once |

mod decoding;
mod error;
mod lock;
mod replace;
mod source;

pub(crate) use decoding::{Decoded, decode};
pub use error::FileError;
pub(crate) use error::{ReadProblem, cause_in};
pub(crate) use lock::Lock;
pub(crate) use replace::{flush_to_disk, replace_file};
pub use source::Source;
pub(crate) use source::{is_binary, open_to_read};
