//! The game's own menu.

mod choices;
mod first_page;
mod progress;
mod remembered;
mod second_page;
mod training;
mod words;

pub(crate) use choices::MinesMenu;
