//! The game's own menu.

mod choices;
mod first_page;
#[allow(dead_code)]
mod remembered;
mod second_page;
mod training;
#[allow(dead_code)]
mod words;

pub(crate) use choices::MinesMenu;
