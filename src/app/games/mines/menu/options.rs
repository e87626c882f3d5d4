//! The "Options and tools" page: rarer options, map files, the solver and the computer player.

use super::MinesMenu;
use crate::app::analysis::mines::{Logic, Sweeper, first_move};
use crate::app::console::{App, Group, Item, parse_name};
use crate::app::files::{Positions, write_map};
use crate::app::games::mines::lines::describe_map;
use crate::app::games::mines::record::designer;
use crate::app::games::mines::tools::{HintFollower, Question, Trial, answer_each};
use crate::app::text::Localized;
use crate::engine::{Leave, Position, Session};
use crate::mines::{MapPlan, MineBoard, Minesweeper, Start};

impl MinesMenu {
    pub(super) fn option_items(&self, app: &App) -> Vec<Item<Self>> {
        let lang = app.lang();
        let mut items = vec![
            Item::new(lang.start_rule_entry(&self.start.text(lang)), Self::choose_start)
                .under(Group::Settings),
            Item::new(lang.see_map_entry(), Self::show_map).under(Group::Tools),
            Item::new(lang.make_map_entry(), Self::make_map).under(Group::Tools),
        ];
        // The other entries need the solver, which does not support variants.
        if !self.variant.has_solver() {
            return items;
        }
        items.extend([
            Item::new(lang.no_guess_entry(&lang.yes_no(self.no_guess)), Self::toggle_no_guess)
                .under(Group::Settings),
            Item::new(lang.position_odds_entry(), |_, app| analyse(app, Question::Odds))
                .under(Group::Tools),
            Item::new(lang.position_hint_entry(), |_, app| analyse(app, Question::Hint))
                .under(Group::Tools),
            Item::new(lang.watch_entry(), Self::watch).under(Group::Browse),
            Item::new(lang.measure_entry(), Self::measure).under(Group::Tools),
        ]);
        items
    }

    fn choose_start(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let label = |start: &Start| lang.capitalized(&start.text(lang));
        self.start = app.console.pick(&lang.start_rule_title(), &Start::ALL, &self.start, label)?;
        if self.no_guess && self.start != Start::Opening {
            self.no_guess = false;
            self.remember_no_guess(app);
            app.console.say(&lang.no_guess_is_off())?;
        }
        Ok(())
    }

    pub(super) fn toggle_no_guess(&mut self, app: &mut App) -> Result<(), Leave> {
        self.set_no_guess(app, !self.no_guess)
    }

    /// Only no-guess maps have a difficulty, so choosing one turns them on.
    pub(super) fn choose_difficulty(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let mut choices = vec![None];
        choices.extend(Logic::ALL.map(Some));
        let label = |logic: &Option<Logic>| match logic {
            None => lang.capitalized(&lang.any_difficulty()),
            Some(Logic::Easy) => lang.easy_line(),
            Some(Logic::Medium) => lang.medium_line(),
            Some(Logic::Hard) => lang.hard_line(),
        };
        self.logic = app.console.pick(&lang.difficulty_title(), &choices, &self.logic, label)?;
        self.set_no_guess(app, self.no_guess || self.logic.is_some())
    }

    fn set_no_guess(&mut self, app: &mut App, no_guess: bool) -> Result<(), Leave> {
        self.no_guess = no_guess;
        if no_guess {
            self.start = Start::Opening;
            self.loaded = None;
        }
        self.remember_no_guess(app);
        Ok(())
    }

    fn show_map(&mut self, app: &mut App) -> Result<(), Leave> {
        let (_, board) = self.pick_map(app, &app.lang().see_map_entry())?;
        app.console.show(&format!("\n{}", describe_map(self.variant, &board, &app.console.scene())))
    }

    /// Generates a map with the menu's choices. If no no-guess map is found, offers an ordinary
    /// one.
    fn new_map(&self, app: &mut App, first: Position) -> Result<MineBoard, Leave> {
        let lang = app.lang();
        let seed = app.next_seed();
        if self.no_guess {
            if let Some(board) = designer(self.logic)(self.plan, first, seed) {
                app.console.say(&lang.no_guess_from(first))?;
                return Ok(board);
            }
            app.console.warn(&lang.sentence(&lang.none_without_guesses(self.plan, first)));
            if let Some(logic) = self.logic {
                app.console.warn(&lang.none_so_difficult(&logic.text(lang)));
            }
            if !app.console.confirm(&lang.use_an_ordinary_map(), true)? {
                return Err(Leave);
            }
        }
        self.variant.random_map(self.plan, self.start, first, seed).map_err(|error| {
            app.warn(&error);
            Leave
        })
    }

    fn make_map(&mut self, app: &mut App) -> Result<(), Leave> {
        let lang = app.lang();
        let board = self.new_map(app, self.plan.size().centre())?;
        app.console
            .show(&format!("\n{}", describe_map(self.variant, &board, &app.console.scene())))?;
        if app.console.confirm(&lang.save_it(), true)? {
            app.save_file(self.edition.recipe.id, &write_map(&board), &lang.default_map_file())?;
        }
        Ok(())
    }

    fn watch(&mut self, app: &mut App) -> Result<(), Leave> {
        let best_start = first_move(self.plan, self.start);
        let (board, first) = match &self.loaded {
            Some((_, board)) => (board.clone(), self.plan.size().centre()),
            None => (self.new_map(app, best_start)?, best_start),
        };
        let lang = app.lang();
        let name = parse_name(&lang.computer_name(), lang).map_err(|_| Leave)?;
        let computer = HintFollower { sweeper: Sweeper::new(name, self.start), first };
        let mut session = Session::new(Minesweeper::on(board), vec![Box::new(computer)]);
        app.watch(&mut session);
        Ok(())
    }

    fn measure(&mut self, app: &mut App) -> Result<(), Leave> {
        if self.no_guess || self.loaded.is_some() {
            app.console.say(&app.lang().measured_on_ordinary_maps())?;
        }
        let question = app.lang().ask_games();
        let games =
            app.console.ask_number(&question, 1..=Trial::MAX_GAMES, Trial::DEFAULT_GAMES)?;
        // The trial draws a progress bar, and Ctrl-C must be able to stop it.
        app.console.share_terminal();
        Trial { plan: self.plan, start: self.start, games, threads: None }.run(app)
    }
}

/// Asks for a file of positions until one can be read, and answers `question` for each position.
fn analyse(app: &mut App, question: Question) -> Result<(), Leave> {
    let lang = app.lang();
    app.console.say(&lang.position_file_is())?;
    loop {
        let path = app.console.ask_path(&lang.ask_file(), "")?;
        let mines =
            if Positions::needs_mine_count(&path) { Some(ask_mine_count(app)?) } else { None };
        let outcome = match Positions::from_path(&path, mines) {
            Ok(positions) => answer_each(app, question, &path.to_string_lossy(), positions)?,
            Err(error) => Err(error.text(lang)),
        };
        match outcome {
            Ok(()) => return Ok(()),
            Err(message) => app.console.warn(&message),
        }
    }
}

fn ask_mine_count(app: &mut App) -> Result<usize, Leave> {
    let lang = app.lang();
    let max = MapPlan::MAX_SIDE.pow(2);
    app.console.ask(&lang.ask_mines_in_all(), "", |typed| {
        typed.parse().map_err(|_| lang.type_a_number(&0, &max))
    })
}
