//! The [`ConsoleGame`] of Snakes and Ladders, through which the shell shows the game and reads moves.

use serde::Serialize;
use serde_json::json;

use super::json::{chances_json, question_json, roll_json};
use super::lines::{RaceGame, draw_race, list_jumps, narrate};
use super::screen::SnakesScreen;
use crate::app::analysis::win_chances;
use crate::app::console::ConsoleGame;
use crate::app::screen::{GameScreen, Scene};
use crate::app::text::{Lang, Localized};
use crate::engine::{Advice, Face, Status};
use crate::snakes::{Action, CustomEvent, Refusal};

#[diagnostic::do_not_recommend]
impl<G: RaceGame> ConsoleGame for G {
    fn title(lang: Lang) -> String {
        lang.snakes_title()
    }

    fn rules(lang: Lang) -> String {
        lang.snakes_rules()
    }

    fn help(lang: Lang) -> String {
        lang.snakes_help()
    }

    fn introduce(&self, scene: &Scene) -> String {
        let race = self.view();
        format!("{}\n{}", list_jumps(race.board(), scene), scene.lang.rules_in_force(race.rules()))
    }

    fn draw(&self, scene: &Scene) -> String {
        draw_race(self.view(), scene)
    }

    fn prompt(&self, lang: Lang) -> String {
        if let Some(question) = self.view().question() {
            lang.ask_answer(question.answers.len())
        } else if self.view().die_is_real() {
            lang.ask_real_die()
        } else {
            lang.press_enter_to_roll()
        }
    }

    fn read(&self, line: &str, lang: Lang) -> Result<Action, String> {
        if let Some(question) = self.view().question() {
            match line.parse::<usize>() {
                Ok(number @ 1..) => Ok(Action::Answer(number - 1)),
                _ => Err(Refusal::AnswerNeeded(question.answers.len()).text(lang)),
            }
        } else if self.view().die_is_real() {
            let face = line.parse().ok().and_then(Face::new);
            face.map(Action::Report).ok_or_else(|| Refusal::FaceNeeded.text(lang))
        } else if matches!(line.to_lowercase().as_str(), "" | "roll" | "tirar") {
            Ok(Action::Roll)
        } else {
            Err(Refusal::FaceNotAllowed.text(lang))
        }
    }

    fn narrate(event: &G::Event, scene: &Scene) -> String {
        narrate(&event.clone().into(), scene)
    }

    fn conclude(&self, scene: &Scene) -> String {
        match self.status() {
            Status::Won(seat) => scene.lang.wins(scene.name(seat)),
            Status::Drawn => scene.lang.everybody_is_held(),
            _ if self.view().custom.fault.is_some() => scene.lang.game_stalled(),
            _ => Refusal::RanOut.text(scene.lang),
        }
    }

    fn advise(&self, advice: Advice, scene: &Scene) -> String {
        let lang = scene.lang;
        if advice != Advice::Odds {
            let has_a_choice = self.view().question().is_some();
            return if has_a_choice { lang.no_such_advice() } else { lang.luck_needs_no_hint() };
        }
        match win_chances(self.view()) {
            Ok(chances) => {
                let mut text = lang.chances_from_here();
                for (seat, &chance) in chances.iter().enumerate() {
                    text += &format!("\n- {}: {}", scene.name(seat), lang.percent(chance));
                }
                text
            }
            Err(error) => lang.sentence(&error.text(lang)),
        }
    }

    fn automatic_action(&self) -> Option<Action> {
        let needs_a_person = self.view().die_is_real() || self.view().question().is_some();
        if needs_a_person { None } else { Some(Action::Roll) }
    }

    fn prompt_json(&self, scene: &Scene) -> Option<impl Serialize> {
        question_json(self.view(), scene)
    }

    fn move_json(&self, events: &[G::Event], scene: &Scene) -> impl Serialize {
        let events: Vec<CustomEvent> = events.iter().cloned().map(Into::into).collect();
        roll_json(self.view(), self.status(), &events, scene)
    }

    fn advice_json(&self, advice: Advice, scene: &Scene) -> impl Serialize {
        match advice {
            Advice::Odds => chances_json(self.view(), scene.lang),
            _ => json!({ "advice": self.advise(advice, scene) }),
        }
    }

    fn screen() -> Option<Box<dyn GameScreen<Self>>> {
        Some(Box::new(SnakesScreen::default()))
    }
}
