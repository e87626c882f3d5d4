//! Play by typed lines: the exercise's own way, which also suits pipes and screen readers.

use super::clock::Clock;
use super::game::ConsoleGame;
use super::table::{Pace, ViewTable};
use super::typed::{Typed, understand};
use crate::engine::{Advice, Leave, Outcome, Rejection, Request, Session, Status, Step, Table};
use crate::term::{BOLD, Console, Scene};
use crate::text::Localized;

pub(crate) struct LineView<'a> {
    console: &'a mut Console,
    clock: Clock,
    pace: Pace,
    /// Kept apart from `pace`, which changes when the watcher asks for all the moves at once.
    is_watched: bool,
}

impl<'a> LineView<'a> {
    pub(crate) fn new(console: &'a mut Console, clock: Clock, pace: Pace) -> Self {
        Self { console, clock, pace, is_watched: pace == Pace::Watch }
    }

    fn scene<G: ConsoleGame>(&self, session: &Session<G>) -> Scene {
        Scene {
            is_watched: self.is_watched,
            ..self.console.scene_of(session, self.clock.elapsed())
        }
    }

    fn say_if_any(&mut self, text: &str) -> Result<(), Leave> {
        if text.is_empty() { Ok(()) } else { self.console.say(text) }
    }

    /// Draws the board, then says whose turn it is or how the game ended.
    fn present<G: ConsoleGame>(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let (game, scene) = (session.game(), self.scene(session));
        if self.pace == Pace::Step || !computer_is_about_to_answer(session) {
            self.console.show(&format!("\n{}", game.draw(&scene)))?;
        }
        if self.is_watched && game.can_explain_next_move() {
            self.console.say(&game.advise(Advice::Hint, &scene))?;
        }
        match game.status() {
            Status::Turn(_) if self.pace == Pace::Watch => self.wait_for_watcher(),
            Status::Turn(_) if session.players().len() < 2 => Ok(()),
            Status::Turn(seat) => {
                let turn = scene.paint(BOLD, scene.lang.turn_of(scene.name(seat)));
                self.console.say(&format!("\n{turn}"))
            }
            _ => self.console.say(&format!("\n{}", game.conclude(&scene))),
        }
    }

    fn wait_for_watcher(&mut self) -> Result<(), Leave> {
        let lang = self.console.lang;
        self.pace = self.console.ask(&lang.ask_next_move(), "", |typed| {
            match typed.to_lowercase().as_str() {
                "" => Ok(Pace::Watch),
                "all" | "todo" => Ok(Pace::Auto),
                _ => Err(lang.how_to_watch()),
            }
        })?;
        Ok(())
    }

    /// After a loss there is only one thing left to ask.
    fn offer_undo<G: ConsoleGame>(&mut self, game: &G) -> Result<Request<G::Action>, Leave> {
        let lang = self.console.lang;
        loop {
            let line = self.console.prompt(&lang.undo_or_end())?;
            match understand(game, &line, lang)? {
                Typed::Request(Request::Undo) => return Ok(Request::Undo),
                Typed::Help(_) => self.console.say(&lang.help_after_loss())?,
                _ if line.is_empty() || line == "0" => return Err(Leave),
                _ => self.console.warn(&lang.game_is_over()),
            }
        }
    }
}

/// A board drawn between a person's move and the computer's would push both off the screen.
fn computer_is_about_to_answer<G: ConsoleGame>(session: &Session<G>) -> bool {
    let Status::Turn(seat) = session.game().status() else { return false };
    let players = session.players();
    players.get(seat).is_some_and(|next| !next.is_person()) && players.iter().any(|p| p.is_person())
}

impl<G: ConsoleGame> Table<G> for LineView<'_> {
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let scene = self.scene(session);
        self.console.heading(&G::title(scene.lang))?;
        self.say_if_any(&session.game().introduce(&scene))?;
        if matches!(self.pace, Pace::Wait | Pace::Auto) {
            self.console.say(&scene.lang.help_is_there())?;
        }
        self.present(session)
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        let (game, lang) = (session.game(), self.console.lang);
        if game.status().is_over() {
            return self.offer_undo(game);
        }
        if let (Pace::Auto, Some(action)) = (self.pace, game.automatic_action()) {
            return Ok(Request::Act(action));
        }
        loop {
            match understand(game, &self.console.prompt(&game.prompt(lang))?, lang)? {
                Typed::Request(request) => return Ok(request),
                Typed::FreeAdvice(advice) => {
                    self.console.say(&game.advise(advice, &self.scene(session)))?
                }
                Typed::Help(text) | Typed::Rules(text) => self.console.say(&text)?,
                Typed::Mistake(complaint) => self.console.warn(&complaint),
            }
        }
    }

    fn tell(
        &mut self,
        session: &Session<G>,
        _: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        self.say_if_any(&session.game().describe(outcome, &self.scene(session)))?;
        // Advice leaves the board as it was.
        if matches!(outcome, Outcome::Advised(_)) { Ok(()) } else { self.present(session) }
    }

    fn refuse(&mut self, _: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.console.warn(&why.text(self.console.lang));
        Ok(())
    }
}

impl<G: ConsoleGame> ViewTable<G> for LineView<'_> {
    fn warn(&mut self, trouble: &str) {
        self.console.warn(trouble);
    }
}
