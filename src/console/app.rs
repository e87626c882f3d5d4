//! The running program.

use std::path::PathBuf;
use std::rc::Rc;

use super::catalog::{Listed, Listing};
use super::views::{any_view, replay_on_screen};
use super::{Bulletin, Console, View};
use crate::engine::Seed;
use crate::locale;
use crate::mines::Minesweeper;
use crate::record::Journal;
use crate::snakes::Snakes;
use crate::store::{Settings, Store, Stored};
use crate::text::{Lang, Localized};

/// The running program: its console, its data folder and its source of chance.
pub struct App {
    pub(crate) console: Console,
    pub(crate) store: Store,
    pub(crate) view: View,
    pub(super) bulletin: Bulletin,
    chosen_seed: Option<Seed>,
    seeds_used: u64,
    /// Where the next game is to be saved, instead of the data folder.
    pub(crate) chosen_record: Option<Journal>,
    pub(super) catalog: Vec<Rc<dyn Listed>>,
}

impl App {
    /// The program as `cargo run` starts it: on the standard streams, in the saved language or
    /// else the system's, with the user's data folder.
    pub fn from_env() -> Self {
        let store = Store::from_env();
        let settings = store.settings().value;
        let lang = settings.lang.unwrap_or_else(locale::system_lang);
        let view = if settings.full_screen { View::Screen } else { View::Lines };
        Self { view, ..Self::with_store(Console::stdio(lang), store) }
    }

    /// The program on `console`, keeping what it stores in `data_folder`.
    pub fn new(console: Console, data_folder: impl Into<PathBuf>) -> Self {
        Self::with_store(console, Store::at(data_folder.into()))
    }

    fn with_store(console: Console, store: Store) -> Self {
        Self {
            console,
            store,
            view: View::Lines,
            bulletin: Bulletin::default(),
            chosen_seed: None,
            seeds_used: 0,
            chosen_record: None,
            catalog: vec![
                Rc::new(Listing::<Snakes> { open_view: any_view, replay_on_screen }),
                Rc::new(Listing::<Minesweeper> { open_view: any_view, replay_on_screen }),
            ],
        }
    }

    /// Makes every game follow from `seed`.
    pub fn seeded(self, seed: Seed) -> Self {
        Self { chosen_seed: Some(seed), ..self }
    }

    /// The language in use.
    pub fn lang(&self) -> Lang {
        self.console.lang
    }

    pub(crate) fn is_seeded(&self) -> bool {
        self.chosen_seed.is_some()
    }

    /// The seed for the next game or board.
    pub(crate) fn next_seed(&mut self) -> Seed {
        let seed = self.chosen_seed.map_or_else(Seed::random, |seed| seed.nth(self.seeds_used));
        self.seeds_used += 1;
        seed
    }

    /// Reports what went wrong in reading `stored`, and gives what could be read.
    pub(crate) fn accept<T>(&mut self, stored: Stored<T>) -> T {
        stored.warnings.iter().for_each(|warning| self.complain(warning));
        stored.value
    }

    pub(crate) fn complain(&mut self, about: &dyn Localized) {
        self.console.warn(&about.text(self.console.lang));
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        match self.store.change_settings(change) {
            Ok(stored) => self.accept(stored),
            Err(error) => self.complain(&error),
        }
    }
}
