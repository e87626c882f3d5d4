//! The choices that are remembered from one run to the next.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::{Document, Entry, Store, Stored, StoredName, UnknownKeys};
use super::error::{EntryProblem, StoreError};
use crate::app::text::Lang;
use crate::engine::Name;

/// The choices that are remembered from one run to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// The language chosen from the menu.
    pub(crate) lang: Option<Lang>,
    /// Whether games and menus take the whole terminal, or `None` if the user has never said.
    pub(crate) full_screen: Option<bool>,
    /// The name to offer when one is asked for.
    pub(crate) player: Option<Name>,
    /// What each game wants remembered, by the game's id.
    pub(crate) games: BTreeMap<String, GameSettings>,
}

/// Values by their keys, which only the game understands.
pub(crate) type GameSettings = BTreeMap<String, String>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SettingsFile {
    lang: Option<LangCode>,
    full_screen: bool,
    /// Tells a choice from a default: `full_screen` is `false` in both cases.
    #[serde(skip_serializing_if = "is_false")]
    chose_lines: bool,
    player: Option<Entry<StoredName>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    games: BTreeMap<String, GameSettings>,
    /// Settings that a later release has added.
    #[serde(flatten)]
    unknown: UnknownKeys,
}

fn is_false(value: &bool) -> bool {
    !value
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum LangCode {
    Es,
    En,
}

impl Document for SettingsFile {
    const FILE: &str = "settings.json";
    const VERSION: u64 = 1;

    fn repair(&mut self, file: &Path) -> Vec<StoreError> {
        let Some(Entry::Invalid(value)) = &self.player else { return Vec::new() };
        let error = Name::from_saved(value.as_str().unwrap_or_default()).err();
        vec![StoreError::InvalidEntry {
            file: file.into(),
            list: "player".to_owned(),
            entry: value.to_string(),
            problem: error.map_or(EntryProblem::NoName, EntryProblem::Name),
        }]
    }
}

impl SettingsFile {
    fn get(&self) -> Settings {
        let lang = self.lang.map(|code| match code {
            LangCode::Es => Lang::Es,
            LangCode::En => Lang::En,
        });
        let player = self.player.as_ref().and_then(Entry::valid).map(|name| name.0.clone());
        let has_chosen = self.full_screen || self.chose_lines;
        let full_screen = has_chosen.then_some(self.full_screen);
        Settings { lang, full_screen, player, games: self.games.clone() }
    }

    fn set(&mut self, Settings { lang, full_screen, player, games }: Settings) {
        self.lang = lang.map(|lang| lang.pick(LangCode::Es, LangCode::En));
        self.full_screen = full_screen == Some(true);
        self.chose_lines = full_screen == Some(false);
        // An invalid name stays in the file until a valid one replaces it.
        if player != self.get().player {
            self.player = player.map(|name| Entry::Valid(StoredName(name)));
        }
        self.games = games;
    }
}

impl Store {
    /// Returns the settings. If their file cannot be used, returns the defaults and a warning.
    pub(crate) fn settings(&self) -> Stored<Settings> {
        let Stored { value, warnings } = self.read::<SettingsFile>();
        Stored { value: value.get(), warnings }
    }

    /// Applies `edit` to the settings that are in the file now, and saves them.
    pub(crate) fn change_settings(
        &self,
        edit: impl FnOnce(&mut Settings),
    ) -> Result<Stored<()>, StoreError> {
        self.change(|file: &mut SettingsFile| {
            let mut settings = file.get();
            edit(&mut settings);
            file.set(settings);
        })
    }
}
