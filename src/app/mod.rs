//! The built-in games, plugged into the shell as a game from another crate is.
//!
//! Each game's folder has the same parts:
//!
//! | Part | Job |
//! |---|---|
//! | `mod` | Its [`Launcher`](crate::console::Launcher) |
//! | `console_game` | Its [`ConsoleGame`](crate::console::ConsoleGame), which draws on the next three |
//! | `lines`, `json`, `screen` | How it is shown in each view |
//! | `record` | Its [`Recordable`](crate::record::Recordable) |
//! | `play` | Starting one game |
//! | `menu`, `command` | Its own menu, and its commands |
//! | `tools` | What both of those offer besides play |
//! | `variant` | The trait that another crate implements to change the game. The menu and the commands are generic over it, and the built-in game is the variant `Standard` |
//! | `check` | The rules by which [`check`] marks a student's program |
//! | `words` | The sentences that several parts say |

mod board_files;
mod check;
pub mod cli;
mod drawing;
mod games;
mod mines;
mod snakes;
mod variant;

pub use mines::MinesVariant;
pub use snakes::SnakesVariant;
pub use variant::Variant;
