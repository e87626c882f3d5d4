//! Everything that a console game needs besides its rules. The shell knows no game.
//!
//! Each module uses only [`engine`](crate::engine) and the modules above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `text` | The two languages, and wrapping and quoting text |
//! | `io` | Decoding, locking and replacing files |
//! | `record`, `store` | Games as text; the ranking, the settings and the history |
//! | `term` | Lines, prompts and the full screen |
//! | `view` | The three [`Table`](crate::Table)s: lines, JSON and the full screen |
//! | `console` | The running program, and the menus and commands that all games share |
//! | `program` | The main menu and the command line |

pub mod console;
pub(crate) mod io;
pub(crate) mod program;
pub mod record;
pub(crate) mod store;
pub(crate) mod term;
pub(crate) mod text;
pub(crate) mod view;
