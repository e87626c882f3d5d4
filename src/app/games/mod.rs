//! The built-in games, plugged into the console as a game from another crate is.

mod board_files;
mod drawing;
pub(super) mod mines;
pub(super) mod snakes;
mod variant;

pub use mines::MinesVariant;
pub use snakes::SnakesVariant;
pub use variant::Variant;

use crate::app::text::messages;

// The commands of both games use this placeholder in their help.
messages! {
    rule_word() { es: "REGLA", en: "RULE", }
}
