//! The game's own menu.

use crate::console::App;
use crate::console::game_menu::{Item, Submenu, offer};
use crate::console::roster::{parse_name, unnamed_people};
use crate::engine::{Leave, Name, Size};
use crate::files::{BuiltIn, Source, read_board, read_map};
use crate::mines::{Level, MapPlan, MineBoard, Minesweeper, Start};
use crate::record::MapSource;
use crate::snakes::Rules;
use crate::text::{Lang, Localized};

pub(crate) struct MinesMenu {
    pub(super) plan: MapPlan,
    pub(super) start: Start,
    pub(super) no_guess: bool,
    /// A map from a file, with its name. It is played until a level, size or mine count is set.
    pub(super) loaded: Option<(String, MineBoard)>,
    player: Option<Name>,
}

impl Submenu for MinesMenu {
    type Game = Minesweeper;

    fn items(&self, lang: Lang) -> Vec<Item<Self>> {
        let level = self.plan.level().map_or_else(|| lang.custom_level(), |level| level.text(lang));
        let level = match &self.loaded {
            Some((name, _)) => lang.loaded_map(name),
            None if self.no_guess => lang.without_guesses(&level),
            None => level,
        };
        vec![
            (lang.start_game_entry(), Self::play),
            (lang.level_entry(&level), Self::choose_level),
            (lang.size_entry(self.plan.size()), Self::choose_size),
            (lang.mines_entry(self.plan.mines()), Self::choose_mines),
            (lang.load_map_entry(), Self::load),
            (lang.player_entry(&self.player_name(lang)), Self::choose_player),
            (lang.more_entry(), Self::more),
            (lang.rules_entry(), Self::show_rules),
            (lang.top_three_and_times_entry(), Self::show_scores),
        ]
    }
}

impl MinesMenu {
    pub(crate) fn new(player: Option<Name>) -> Self {
        Self {
            plan: Level::Beginner.plan(),
            start: Start::default(),
            no_guess: false,
            loaded: None,
            player,
        }
    }

    fn player_name(&self, lang: Lang) -> String {
        let unnamed = unnamed_people(lang, 1);
        self.player.as_ref().or(unnamed.first()).map(Name::to_string).unwrap_or_default()
    }

    fn play(&mut self, app: &mut App) -> Result<(), Leave> {
        let map = match &self.loaded {
            Some((_, board)) => MapSource::Given(board.clone()),
            None if self.no_guess => MapSource::NoGuess(self.plan),
            None => MapSource::Random(self.plan, self.start),
        };
        app.with_rematches(|app| super::play(app, &map, self.player.clone()))
    }

    fn set_plan(&mut self, plan: MapPlan) -> Result<(), Leave> {
        (self.plan, self.loaded) = (plan, None);
        Ok(())
    }

    fn choose_level(&mut self, app: &mut App) -> Result<(), Leave> {
        let (lang, current) = (app.console.lang, self.plan.level().unwrap_or(Level::Beginner));
        let label =
            |level: &Level| lang.level_line(&lang.capitalized(&level.text(lang)), level.plan());
        self.set_plan(app.console.pick(&lang.level_title(), &Level::ALL, &current, label)?.plan())
    }

    fn choose_size(&mut self, app: &mut App) -> Result<(), Leave> {
        let (lang, old) = (app.console.lang, self.plan.size());
        let rows = app.console.ask_number(&lang.ask_rows(), 1..=MapPlan::MAX_SIDE, old.rows)?;
        let cols = app.console.ask_number(&lang.ask_cols(), 1..=MapPlan::MAX_SIDE, old.cols)?;
        let size = Size::new(rows, cols);
        match MapPlan::new(size, self.plan.mines()) {
            Ok(plan) => self.set_plan(plan),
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
            app.console.ask_number(&app.console.lang.ask_mines(), 0..=size.area() - 1, default)?;
        MapPlan::new(size, mines).map_or(Err(Leave), |plan| self.set_plan(plan))
    }

    pub(super) fn pick_map(app: &mut App, title: &str) -> Result<(String, MineBoard), Leave> {
        // A faulty map is still listed, so that choosing it explains its faults.
        let is_no_board = |source: &Source| {
            read_map(source).is_ok() || read_board(source, Rules::default()).is_err()
        };
        app.console.load(title, BuiltIn::maps(), BuiltIn::map, is_no_board, read_map)
    }

    fn load(&mut self, app: &mut App) -> Result<(), Leave> {
        let (name, board) = Self::pick_map(app, &app.console.lang.load_map_entry())?;
        (self.plan, self.loaded) = (board.plan(), Some((name, board)));
        Ok(())
    }

    fn choose_player(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.console.lang;
        let name = app
            .console
            .ask(&lang.ask_name(), &self.player_name(lang), |typed| parse_name(typed, lang))?;
        self.player = Some(name.clone());
        app.change_settings(|settings| settings.player = Some(name));
        Ok(())
    }

    fn more(&mut self, app: &mut App) -> Result<(), Leave> {
        offer(self, app, &app.console.lang.more_title(), Self::tools)
    }
}
