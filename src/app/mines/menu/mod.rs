//! The Minesweeper menu: its main page, and the choices that it remembers.

mod options;
mod practice;
mod words;

use super::edition::Edition;
use super::play::play_one;
use super::record::{MapSource, logic_word};
use crate::analysis::mines::Logic;
use crate::engine::{Leave, Name, Size};
use crate::files::{BuiltIn, Source, read_board};
use crate::mines::{Level, MapPlan, MineBoard, Minesweeper, Start};
use crate::shell::console::{App, Item, offer, parse_name, unnamed_people};
use crate::shell::text::{Localized, from_word};
use crate::snakes::Rules;

pub(crate) struct MinesMenu {
    /// The game's id, under which the choices are remembered.
    pub(super) id: &'static str,
    pub(super) edition: Edition,
    pub(super) plan: MapPlan,
    pub(super) start: Start,
    pub(super) no_guess: bool,
    /// The difficulty of no-guess maps, where it matters to the player.
    pub(super) logic: Option<Logic>,
    /// A map from a file, with its name. It is played until a level, size or mine count is set.
    pub(super) loaded: Option<(String, MineBoard)>,
    /// A name typed in this run. Otherwise the one in the settings is used.
    pub(super) player: Option<Name>,
}

impl MinesMenu {
    pub(super) fn new(id: &'static str, edition: Edition) -> Self {
        Self {
            id,
            edition,
            plan: Level::Beginner.plan(),
            start: Start::default(),
            no_guess: false,
            logic: None,
            loaded: None,
            player: None,
        }
    }
}

pub(super) fn pick_map(
    app: &mut App,
    edition: Edition,
    title: &str,
) -> Result<(String, MineBoard), Leave> {
    // A faulty map is still listed, so that choosing it explains its faults.
    let is_no_board = |source: &Source| {
        edition.read(source).is_ok() || read_board(source, Rules::default()).is_err()
    };
    app.console
        .load(title, BuiltIn::maps(), BuiltIn::map, is_no_board, |source| edition.read(source))
}

impl MinesMenu {
    pub(crate) fn items(&self, app: &App) -> Vec<Item<Self>> {
        let mut items = self.shared_items(app);
        items.extend([Item::rules::<Minesweeper>(app), Item::ranking::<Minesweeper>(app)]);
        let lang = app.lang();
        let logic = self.logic.map_or_else(|| lang.any_difficulty(), |logic| logic.text(lang));
        items.extend([
            Item::new(lang.no_guess_entry(&lang.yes_no(self.no_guess)), Self::toggle_no_guess),
            Item::new(lang.difficulty_entry(&logic), Self::choose_difficulty),
            Item::new(lang.training_entry(), Self::training),
        ]);
        items.extend(Self::progress_items(app));
        items
    }

    /// The first lines, which a variant has too.
    pub(crate) fn shared_items(&self, app: &App) -> Vec<Item<Self>> {
        let lang = app.lang();
        let level = self.plan.level().map_or_else(|| lang.custom_level(), |level| level.text(lang));
        let level = match &self.loaded {
            Some((name, _)) => lang.loaded_map(name),
            None if self.no_guess => lang.without_guesses(&level),
            None => level,
        };
        vec![
            Item::new(lang.start_game_entry(), Self::play),
            Item::new(lang.level_entry(&level), Self::choose_level),
            Item::new(lang.size_entry(self.plan.size()), Self::choose_size),
            Item::new(lang.mines_entry(self.plan.mines()), Self::choose_mines),
            Item::new(lang.load_map_entry(), Self::load),
            Item::new(lang.player_entry(&self.player_name(app)), Self::choose_player),
            Item::new(lang.more_entry(), Self::more),
        ]
    }

    fn player(&self, app: &App) -> Option<Name> {
        self.player.clone().or_else(|| app.store.settings().value.player)
    }

    fn player_name(&self, app: &App) -> String {
        let name = self.player(app).or_else(|| unnamed_people(app.lang(), 1).pop());
        name.map(|name| name.to_string()).unwrap_or_default()
    }

    fn play(&mut self, app: &mut App) -> Result<(), Leave> {
        let map = match &self.loaded {
            Some((_, board)) => MapSource::Given(board.clone()),
            None if self.no_guess => MapSource::NoGuess(self.plan, self.logic),
            None => MapSource::Random(self.plan, self.start),
        };
        app.with_rematches(|app| play_one(app, self.edition, &map, self.player(app)))
    }

    fn set_plan(&mut self, app: &mut App, plan: MapPlan) -> Result<(), Leave> {
        (self.plan, self.loaded) = (plan, None);
        self.remember_plan(app);
        Ok(())
    }

    fn choose_level(&mut self, app: &mut App) -> Result<(), Leave> {
        let (lang, current) = (app.lang(), self.plan.level().unwrap_or(Level::Beginner));
        let label =
            |level: &Level| lang.level_line(&lang.capitalized(&level.text(lang)), level.plan());
        let level = app.console.pick(&lang.level_title(), &Level::ALL, &current, label)?;
        self.set_plan(app, level.plan())
    }

    fn choose_size(&mut self, app: &mut App) -> Result<(), Leave> {
        let (lang, old) = (app.lang(), self.plan.size());
        let rows = app.console.ask_number(&lang.ask_rows(), 1..=MapPlan::MAX_SIDE, old.rows)?;
        let cols = app.console.ask_number(&lang.ask_cols(), 1..=MapPlan::MAX_SIDE, old.cols)?;
        let size = Size::new(rows, cols);
        match MapPlan::new(size, self.plan.mines()) {
            Ok(plan) => self.set_plan(app, plan),
            Err(error) => {
                app.console.warn(&lang.sentence(&error.text(lang)));
                self.ask_mines(app, size, size.area() / 8)
            }
        }
    }

    fn choose_mines(&mut self, app: &mut App) -> Result<(), Leave> {
        self.ask_mines(app, self.plan.size(), self.plan.mines())
    }

    fn ask_mines(&mut self, app: &mut App, size: Size, default: usize) -> Result<(), Leave> {
        let mines =
            app.console.ask_number(&app.lang().ask_mines(), 0..=size.area() - 1, default)?;
        MapPlan::new(size, mines).map_or(Err(Leave), |plan| self.set_plan(app, plan))
    }

    fn load(&mut self, app: &mut App) -> Result<(), Leave> {
        let (name, board) = pick_map(app, self.edition, &app.lang().load_map_entry())?;
        (self.plan, self.loaded) = (board.plan(), Some((name, board)));
        Ok(())
    }

    fn choose_player(&mut self, app: &mut App) -> Result<(), Leave> {
        let (lang, current) = (app.lang(), self.player_name(app));
        let name = app.console.ask(&lang.ask_name(), &current, |typed| parse_name(typed, lang))?;
        self.player = Some(name.clone());
        app.change_settings(|settings| settings.player = Some(name));
        Ok(())
    }

    fn more(&mut self, app: &mut App) -> Result<(), Leave> {
        offer(self, app, &app.lang().more_title(), Self::tools)
    }
}

impl MinesMenu {
    /// The menu of the game `id` as it was last left. A value that makes no sense is passed over.
    pub(crate) fn remembered(id: &'static str, edition: Edition, app: &App) -> Self {
        let saved = app.store.settings().value.games.remove(id).unwrap_or_default();
        let (menu, get) = (Self::new(id, edition), |key| saved.get(key).map_or("", String::as_str));
        let plan = match ["rows", "cols", "mines"].map(|key| get(key).parse()) {
            [Ok(rows), Ok(cols), Ok(mines)] => MapPlan::new(Size::new(rows, cols), mines).ok(),
            _ => None,
        };
        Self {
            plan: plan.unwrap_or(menu.plan),
            no_guess: get("no_guess") == "true" && matches!(edition, Edition::Standard),
            logic: from_word(&Logic::ALL, logic_word, get("difficulty")),
            ..menu
        }
    }

    /// Saves whether maps need no guess, and their difficulty.
    pub(super) fn remember_no_guess(&self, app: &mut App) {
        let difficulty = self.logic.map_or("any", logic_word).to_owned();
        self.remember(app, [("no_guess", self.no_guess.to_string()), ("difficulty", difficulty)]);
    }

    pub(super) fn remember_plan(&self, app: &mut App) {
        let (Size { rows, cols }, mines) = (self.plan.size(), self.plan.mines());
        let values = [("rows", rows), ("cols", cols), ("mines", mines)];
        self.remember(app, values.map(|(key, n)| (key, n.to_string())));
    }

    fn remember(&self, app: &mut App, values: impl IntoIterator<Item = (&'static str, String)>) {
        app.change_settings(|settings| {
            let saved = settings.games.entry(self.id.to_owned()).or_default();
            saved.extend(values.into_iter().map(|(key, value)| (key.to_owned(), value)));
        });
    }
}
