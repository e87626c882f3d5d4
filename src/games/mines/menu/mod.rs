//! The game's own menu.

mod choices;
mod first_page;
mod second_page;
mod words;

pub(crate) use choices::MinesMenu;
