//! The menu's first page: play, and the size of the map.

use super::choices::{MinesMenu, pick_map};
use crate::app::mines::play::play_one;
use crate::app::mines::record::MapSource;
use crate::engine::{Leave, Name, Size};
use crate::mines::{Level, MapPlan, Minesweeper};
use crate::shell::console::{App, Item, offer, parse_name, unnamed_people};
use crate::shell::text::Localized;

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
