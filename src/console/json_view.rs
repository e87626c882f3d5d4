//! Play for programs: a line of JSON for each line read, and no prompts.

use serde::Serialize;
use serde_json::json;

use super::clock::Clock;
use super::words::Command;
use super::{Console, ConsoleGame, Scene};
use crate::engine::{Advice, Leave, Outcome, Rejection, Request, Session, Step, Table};
use crate::text::Localized;

/// A game that can report itself as JSON.
pub(crate) trait JsonGame: ConsoleGame {
    /// The line for a move, which caused `events`.
    fn move_json(&self, events: &[Self::Event], scene: &Scene) -> impl Serialize;

    /// The line for an undo that took back so many `moves`.
    fn undo_json(&self, moves: usize, scene: &Scene) -> impl Serialize;

    /// The line that answers `hint`, `odds` and the like.
    fn advice_json(&self, advice: Advice, scene: &Scene) -> impl Serialize {
        json!({ "advice": self.advise(advice, scene) })
    }
}

impl Console {
    /// Writes `value` as one line of JSON.
    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<(), Leave> {
        // Only a map with keys that are not strings can fail, and none is ever written.
        self.show(&serde_json::to_string(value).map_err(|_| Leave)?)
    }
}

pub(crate) struct JsonView<'a> {
    console: &'a mut Console,
    clock: Clock,
}

impl<'a> JsonView<'a> {
    pub(crate) fn new(console: &'a mut Console, clock: Clock) -> Self {
        Self { console, clock }
    }

    fn scene<G: JsonGame>(&self, session: &Session<G>) -> Scene {
        Scene { colour: false, width: None, ..self.console.scene_of(session, self.clock.elapsed()) }
    }

    fn error(&mut self, complaint: &str) -> Result<(), Leave> {
        self.console.json(&json!({ "error": complaint }))
    }
}

impl<G: JsonGame> Table<G> for JsonView<'_> {
    fn begin(&mut self, _: &Session<G>) -> Result<(), Leave> {
        Ok(())
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        let (game, lang) = (session.game(), self.console.lang);
        if let Ok(action) = game.read("", lang) {
            return Ok(Request::Act(action));
        }
        loop {
            let line = match self.console.read_line()? {
                Ok(line) => line,
                Err(complaint) => {
                    self.error(&complaint)?;
                    continue;
                }
            };
            match Command::parse(&line) {
                Some(Command::Quit) => return Err(Leave),
                Some(Command::Undo) => return Ok(Request::Undo),
                Some(Command::Advice(advice)) if G::ADVICE_IS_HELP => {
                    return Ok(Request::Advice(advice));
                }
                Some(Command::Advice(advice)) => {
                    self.console.json(&game.advice_json(advice, &self.scene(session)))?
                }
                Some(Command::Help) => {
                    self.console.json(&json!({ "help": lang.help_in_game(&G::help(lang)) }))?
                }
                Some(Command::Rules) => self.console.json(&json!({ "rules": G::rules(lang) }))?,
                None => match game.read(line.trim(), lang) {
                    Ok(action) => return Ok(Request::Act(action)),
                    Err(complaint) => self.error(&complaint)?,
                },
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
