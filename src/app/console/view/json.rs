//! The JSON view, for other programs. It prints one line of JSON for each move or command, and
//! no prompts.

use std::collections::VecDeque;

use serde_json::json;

use super::lines::{LineCommand, parse_line};
use super::{Clock, ConsoleGame, ViewTable};
use crate::app::console::term::{Console, Scene};
use crate::app::text::Localized;
use crate::engine::{Leave, Outcome, Rejection, Request, Session, Status, Step, Table};

pub(super) struct JsonView<'a, G: ConsoleGame> {
    console: &'a mut Console,
    clock: Clock,
    /// The moves from the last line that have not been played yet.
    pending_moves: VecDeque<G::Action>,
}

impl<'a, G: ConsoleGame> JsonView<'a, G> {
    pub(super) fn new(console: &'a mut Console, clock: Clock) -> Self {
        Self { console, clock, pending_moves: VecDeque::new() }
    }

    fn scene(&self, session: &Session<G>) -> Scene {
        Scene { colour: false, width: None, ..self.console.scene_of(session, self.clock.elapsed()) }
    }

    /// Prints what the game has to ask, if a person moves next.
    fn print_prompt(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let Status::Turn(seat) = session.game().status() else { return Ok(()) };
        let is_person = session.players().get(seat).is_some_and(|player| player.is_person());
        match session.game().prompt_json(&self.scene(session)) {
            Some(prompt) if is_person => self.console.json(&prompt),
            _ => Ok(()),
        }
    }

    fn print_error(&mut self, message: &str) -> Result<(), Leave> {
        self.console.json(&json!({ "error": message }))
    }
}

impl<G: ConsoleGame> Table<G> for JsonView<'_, G> {
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave> {
        self.print_prompt(session)
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        let game = session.game();
        if let Some(action) = game.automatic_action() {
            return Ok(Request::Act(action));
        }
        if game.status().is_over() {
            self.pending_moves.clear();
        }
        loop {
            if let Some(action) = self.pending_moves.pop_front() {
                return Ok(Request::Act(action));
            }
            let command = match self.console.read_line()? {
                Ok(line) => parse_line(game, &line, self.console.lang)?,
                Err(message) => LineCommand::Invalid(message),
            };
            match command {
                LineCommand::Request(request) => return Ok(request),
                LineCommand::Moves(actions) => self.pending_moves = actions.into(),
                LineCommand::FreeAdvice(advice) => {
                    self.console.json(&game.advice_json(advice, &self.scene(session)))?
                }
                LineCommand::Help(help) => self.console.json(&json!({ "help": help }))?,
                LineCommand::Rules(rules) => self.console.json(&json!({ "rules": rules }))?,
                LineCommand::Invalid(message) => self.print_error(&message)?,
            }
        }
    }

    fn tell(
        &mut self,
        session: &Session<G>,
        _: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        let game = session.game();
        let scene = self.scene(session);
        match outcome {
            Outcome::Moved(events) => self.console.json(&game.move_json(events, &scene))?,
            Outcome::Undone(moves) => self.console.json(&game.undo_json(*moves, &scene))?,
            Outcome::Advised(advice) => self.console.json(&game.advice_json(*advice, &scene))?,
        }
        self.print_prompt(session)
    }

    fn refuse(&mut self, _: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.print_error(&why.text(self.console.lang))
    }
}

impl<G: ConsoleGame> ViewTable<G> for JsonView<'_, G> {
    fn warn(&mut self, message: &str) {
        self.console.warn(message);
    }
}
