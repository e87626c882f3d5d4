//! Play by typed lines: the exercise's own way, which also suits pipes and screen readers.

use std::collections::VecDeque;

use super::clock::Clock;
use super::game::ConsoleGame;
use super::table::{Next, Pace, ViewTable};
use super::typed::{Typed, understand};
use crate::engine::{Advice, Leave, Outcome, Rejection, Request, Session, Status, Step, Table};
use crate::shell::term::{BOLD, Console, Scene};
use crate::shell::text::Localized;

pub(crate) struct LineView<'a, G: ConsoleGame> {
    console: &'a mut Console,
    clock: Clock,
    pace: Pace,
    /// Kept apart from `pace`, which changes when the watcher asks for all the moves at once.
    is_watched: bool,
    has_sequels: bool,
    is_practice: bool,
    next: Next,
    /// The moves of the last line that are still to be made. The board is drawn after them all.
    typed_ahead: VecDeque<G::Action>,
    is_board_due: bool,
    /// Whether a hint has been given since the last move.
    has_hinted: bool,
}

impl<'a, G: ConsoleGame> LineView<'a, G> {
    pub(crate) fn new(console: &'a mut Console, clock: Clock, pace: Pace) -> Self {
        Self {
            console,
            clock,
            pace,
            is_watched: pace == Pace::Watch,
            typed_ahead: VecDeque::new(),
            is_board_due: false,
            has_hinted: false,
            has_sequels: false,
            is_practice: false,
            next: Next::NotSaid,
        }
    }

    fn scene(&self, session: &Session<G>) -> Scene {
        Scene {
            is_watched: self.is_watched,
            is_unranked: self.is_practice || session.was_helped(),
            moves: self.clock.moves(),
            may_nudge: !self.has_hinted && !self.is_watched && self.pace != Pace::Step,
            ..self.console.scene_of(session, self.clock.elapsed())
        }
    }

    fn say_if_any(&mut self, text: &str) -> Result<(), Leave> {
        if text.is_empty() { Ok(()) } else { self.console.say(text) }
    }

    /// Draws the board, then says whose turn it is or how the game ended.
    fn present(&mut self, session: &Session<G>) -> Result<(), Leave> {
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

    fn present_if_due(&mut self, session: &Session<G>) -> Result<(), Leave> {
        if session.game().status().is_over() {
            self.typed_ahead.clear();
        }
        let is_due = self.typed_ahead.is_empty() && std::mem::take(&mut self.is_board_due);
        if is_due { self.present(session) } else { Ok(()) }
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

    /// After a loss there is only one move left to ask for.
    fn offer_undo(&mut self, game: &G) -> Result<Request<G::Action>, Leave> {
        let (lang, review) = (self.console.lang, G::review().filter(|_| self.has_sequels));
        let (prompt, help) = match review.as_ref().map(|review| review.same_again_name(lang)) {
            Some(same) => (
                lang.undo_review_or_end(),
                format!("{} {}", lang.help_after_loss(), lang.sequels_help(&same)),
            ),
            None => (lang.undo_or_end(), lang.help_after_loss()),
        };
        loop {
            let line = self.console.prompt(&prompt)?;
            if let Some(next) = Next::typed(&line).filter(|_| review.is_some()) {
                self.next = next;
                return Err(Leave);
            }
            match understand(game, &line, lang)? {
                Typed::Request(Request::Undo) => return Ok(Request::Undo),
                Typed::Help(_) => self.console.say(&help)?,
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

impl<G: ConsoleGame> Table<G> for LineView<'_, G> {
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
            if let Some(action) = self.typed_ahead.pop_front() {
                return Ok(Request::Act(action));
            }
            match understand(game, &self.console.prompt(&game.prompt(lang))?, lang)? {
                Typed::Request(request) => return Ok(request),
                Typed::Moves(actions) => self.typed_ahead = actions.into(),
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
        match outcome {
            // Advice leaves the board as it was.
            Outcome::Advised(advice) => self.has_hinted |= *advice == Advice::Hint,
            _ => (self.has_hinted, self.is_board_due) = (false, true),
        }
        self.present_if_due(session)
    }

    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.console.warn(&why.text(self.console.lang));
        self.present_if_due(session)
    }
}

impl<G: ConsoleGame> ViewTable<G> for LineView<'_, G> {
    fn warn(&mut self, trouble: &str) {
        self.console.warn(trouble);
    }

    fn offer_sequels(&mut self, is_practice: bool) {
        (self.has_sequels, self.is_practice) = (true, is_practice);
    }

    fn next(&self) -> Next {
        self.next
    }
}
