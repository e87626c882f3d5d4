//! The menu's page for training.

use super::choices::MinesMenu;
use crate::app::mines::tools::{Course, Topic, train};
use crate::engine::Leave;
use crate::shell::console::{App, Item, offer};
use crate::shell::text::Localized;

impl MinesMenu {
    pub(super) fn training(&mut self, app: &mut App) -> Result<(), Leave> {
        offer(self, app, &app.lang().training_title(), |_, app| {
            let lang = app.lang();
            vec![
                Item::new(lang.tutorial_entry(), move |_, app| train(app, Course::tutorial(lang))),
                Item::new(lang.all_patterns_entry(), |_, app| drill(app, None)),
                Item::new(lang.one_pattern_entry(), |_, app| choose_pattern(app)),
                Item::new(lang.own_mistakes_entry(), Self::drill_mistakes),
            ]
        })
    }

    fn drill_mistakes(&mut self, app: &mut App) -> Result<(), Leave> {
        match Course::of_mistakes(app, self.player.clone(), Course::USUAL_LENGTH) {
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
    let course = Course::of_patterns(topic, Course::USUAL_LENGTH, app.next_seed());
    train(app, course)
}
