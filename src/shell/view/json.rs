//! Play for programs: a line of JSON for each move or other line read, and no prompts.

use std::collections::VecDeque;

use serde_json::json;

use super::clock::Clock;
use super::game::ConsoleGame;
use super::table::ViewTable;
use super::typed::{Typed, understand};
use crate::engine::{Leave, Outcome, Rejection, Request, Session, Step, Table};
use crate::shell::term::{Console, Scene};
use crate::shell::text::Localized;

pub(crate) struct JsonView<'a, G: ConsoleGame> {
    console: &'a mut Console,
    clock: Clock,
    /// The moves of the last line that are still to be made.
    typed_ahead: VecDeque<G::Action>,
}

impl<'a, G: ConsoleGame> JsonView<'a, G> {
    pub(crate) fn new(console: &'a mut Console, clock: Clock) -> Self {
        Self { console, clock, typed_ahead: VecDeque::new() }
    }

    fn scene(&self, session: &Session<G>) -> Scene {
        Scene { colour: false, width: None, ..self.console.scene_of(session, self.clock.elapsed()) }
    }

    fn error(&mut self, complaint: &str) -> Result<(), Leave> {
        self.console.json(&json!({ "error": complaint }))
    }
}

impl<G: ConsoleGame> Table<G> for JsonView<'_, G> {
    fn begin(&mut self, _: &Session<G>) -> Result<(), Leave> {
        Ok(())
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        let (game, lang) = (session.game(), self.console.lang);
        if let Some(action) = game.automatic_action() {
            return Ok(Request::Act(action));
        }
        if game.status().is_over() {
            self.typed_ahead.clear();
        }
        loop {
            if let Some(action) = self.typed_ahead.pop_front() {
                return Ok(Request::Act(action));
            }
            let typed = match self.console.read_line()? {
                Ok(line) => understand(game, &line, lang)?,
                Err(complaint) => Typed::Mistake(complaint),
            };
            match typed {
                Typed::Request(request) => return Ok(request),
                Typed::Moves(actions) => self.typed_ahead = actions.into(),
                Typed::FreeAdvice(advice) => {
                    self.console.json(&game.advice_json(advice, &self.scene(session)))?
                }
                Typed::Help(help) => self.console.json(&json!({ "help": help }))?,
                Typed::Rules(rules) => self.console.json(&json!({ "rules": rules }))?,
                Typed::Mistake(complaint) => self.error(&complaint)?,
            }
        }
    }

    fn tell(
        &mut self,
        session: &Session<G>,
        _: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        let (game, scene) = (session.game(), self.scene(session));
        match outcome {
            Outcome::Moved(events) => self.console.json(&game.move_json(events, &scene)),
            Outcome::Undone(moves) => self.console.json(&game.undo_json(*moves, &scene)),
            Outcome::Advised(advice) => self.console.json(&game.advice_json(*advice, &scene)),
        }
    }

    fn refuse(&mut self, _: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.error(&why.text(self.console.lang))
    }
}

impl<G: ConsoleGame> ViewTable<G> for JsonView<'_, G> {
    fn warn(&mut self, trouble: &str) {
        self.console.warn(trouble);
    }
}
