//! The words, the menu, the screen and the commands of each built-in game and of its variants.

mod board_files;
mod drawing;
pub(super) mod mines;
pub(super) mod snakes;

pub use mines::{MinesVariant, read_mines};
pub use snakes::{SnakesVariant, read_snakes};

use crate::app::text::messages;

// The commands of both games use this placeholder in their help.
messages! {
    rule_word() { es: "REGLA", en: "RULE", }
}
