//! The menu entries that help a player to improve: training, the review and the statistics.

use super::MinesMenu;
use crate::app::console::program::choose_game;
use crate::app::console::term::Group;
use crate::app::console::{App, Failure, Item, offer};
use crate::app::games::mines::tools::{Course, Topic, run_tutorial, show_stats, train};
use crate::app::text::Localized;
use crate::engine::Leave;
use crate::mines::Minesweeper;

impl MinesMenu {
    pub(super) fn training(&mut self, app: &mut App) -> Result<(), Leave> {
        offer(self, app, &app.lang().training_title(), |_, app| {
            let lang = app.lang();
            vec![
                Item::new(lang.tutorial_entry(), Self::tutorial).under(Group::Play),
                Item::new(lang.all_patterns_entry(), |_, app| drill(app, None)).under(Group::Play),
                Item::new(lang.one_pattern_entry(), |_, app| choose_pattern(app))
                    .under(Group::Play),
                Item::new(lang.own_mistakes_entry(), Self::drill_mistakes).under(Group::Play),
            ]
        })
    }

    fn tutorial(&mut self, app: &mut App) -> Result<(), Leave> {
        run_tutorial(app, self.player(app))
    }

    fn drill_mistakes(&mut self, app: &mut App) -> Result<(), Leave> {
        match Course::of_mistakes(app, self.player.clone(), Course::DEFAULT_LENGTH) {
            Ok(course) => train(app, course),
            Err(why) => app.console.say(&app.lang().sentence(&why)),
        }
    }
}

fn choose_pattern(app: &mut App) -> Result<(), Leave> {
    let lang = app.lang();
    let label = |topic: &Topic| lang.capitalized(&topic.text(lang));
    let topic = app.console.pick(&lang.one_pattern_entry(), &Topic::ALL, &Topic::ALL[0], label)?;
    drill(app, Some(topic))
}

fn drill(app: &mut App, topic: Option<Topic>) -> Result<(), Leave> {
    let course = Course::of_patterns(topic, Course::DEFAULT_LENGTH, app.next_seed());
    train(app, course)
}

pub(super) fn review(app: &mut App) -> Result<(), Leave> {
    let lang = app.lang();
    let games: Vec<_> = app.finished_games::<Minesweeper>().collect();
    if games.is_empty() {
        app.console.say(&lang.no_games_yet())?;
    }
    let path = choose_game(app, &lang.review_entry(), &games)?;
    match app.open_to_review::<Minesweeper>(&path) {
        Ok(game) => app.review(game),
        Err(error) => app.warn(&error),
    }
    Ok(())
}

pub(super) fn stats(app: &mut App) -> Result<(), Leave> {
    if let Err(Failure::Data(cause)) = show_stats(app, None) {
        app.console.warn(&cause);
    }
    Ok(())
}
