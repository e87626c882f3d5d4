//! The two views in which moves are typed, as in the exercise.
//!
//! [`LineView`] is for people, and also suits pipes and screen readers. [`JsonView`] is for other
//! programs. Both read their lines with [`next_request`].

use std::collections::VecDeque;

use serde_json::json;

use super::console_game::{ConsoleGame, Description};
use super::table::{Clock, Next, Pace, ViewTable};
use crate::app::console::term::{Console, Keyword};
use crate::app::screen::{Activity, BOLD, Scene};
use crate::app::text::{Lang, Localized};
use crate::engine::{Advice, Leave, Outcome, Rejection, Request, Session, Status, Step, Table};

/// The reply to a typed line that does not change the game.
enum Reply {
    /// Advice that gives no advantage, and so is not recorded as a step of the game.
    FreeAdvice(Advice),
    Help(String),
    Rules(String),
    /// The line was not understood. The message says what was expected.
    Invalid(String),
}

/// A view that reads typed lines.
trait TypedView<G: ConsoleGame> {
    /// Reads a line. The inner error is the message for a line that is refused.
    fn read_line(&mut self, game: &G) -> Result<Result<String, String>, Leave>;

    fn reply(&mut self, session: &Session<G>, reply: Reply) -> Result<(), Leave>;

    /// Returns the moves from the last line that have not been played yet.
    fn pending_moves(&mut self) -> &mut VecDeque<G::Action>;
}

/// Reads lines until one makes a request, and replies to the others. `quit` returns `Err(Leave)`.
fn next_request<G: ConsoleGame>(
    view: &mut impl TypedView<G>,
    session: &Session<G>,
    description: Description,
    lang: Lang,
) -> Result<Request<G::Action>, Leave> {
    let game = session.game();
    loop {
        if let Some(action) = view.pending_moves().pop_front() {
            return Ok(Request::Act(action));
        }
        let line = view.read_line(game)?;
        let reply = match line.as_deref().ok().and_then(Keyword::parse) {
            Some(Keyword::Quit) => return Err(Leave),
            Some(Keyword::Undo) => return Ok(Request::Undo),
            Some(Keyword::Advice(advice)) if description.advice_is_help::<G>() => {
                return Ok(Request::Advice(advice));
            }
            Some(Keyword::Advice(advice)) => Reply::FreeAdvice(advice),
            Some(Keyword::Help) => Reply::Help(lang.help_in_game(&game.help_now(lang))),
            Some(Keyword::Rules) => Reply::Rules((description.rules)(lang)),
            None => match line.and_then(|line| game.read_several(line.trim(), lang)) {
                Ok(actions) => {
                    view.pending_moves().extend(actions);
                    continue;
                }
                Err(message) => Reply::Invalid(message),
            },
        };
        view.reply(session, reply)?;
    }
}

/// Shows a game as text, and prompts for each move.
pub(super) struct LineView<'a, G: ConsoleGame> {
    console: &'a mut Console,
    description: Description,
    clock: Clock,
    pace: Pace,
    /// Whether the user is watching the computer. This stays `true` when `all` changes `pace`.
    is_watched: bool,
    offers_review: bool,
    is_practice: bool,
    /// Whether a win would still count for the ranking.
    is_ranked: bool,
    next: Next,
    pending_moves: VecDeque<G::Action>,
    needs_redraw: bool,
    /// Whether a hint has been given since the last move.
    has_hinted: bool,
}

impl<'a, G: ConsoleGame> LineView<'a, G> {
    pub(super) fn new(
        console: &'a mut Console,
        description: Description,
        clock: Clock,
        pace: Pace,
    ) -> Self {
        console.use_lines();
        Self {
            console,
            description,
            clock,
            pace,
            is_watched: pace == Pace::Watch,
            pending_moves: VecDeque::new(),
            needs_redraw: false,
            has_hinted: false,
            offers_review: false,
            is_practice: false,
            is_ranked: false,
            next: Next::NotSaid,
        }
    }

    fn scene(&self, session: &Session<G>) -> Scene {
        Scene {
            is_watched: self.is_watched,
            is_unranked: self.is_practice || session.was_helped(),
            clicks: self.clock.clicks(),
            may_nudge: !self.has_hinted && !self.is_watched && self.pace != Pace::Step,
            ..self.console.scene_of(session, self.clock.elapsed())
        }
    }

    fn say_unless_empty(&mut self, text: &str) -> Result<(), Leave> {
        if text.is_empty() { Ok(()) } else { self.console.say(text) }
    }

    /// Draws the board, then says whose turn it is or how the game ended.
    fn show_board(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let game = session.game();
        let scene = self.scene(session);
        if self.pace == Pace::Step || !computer_replies_next(session) {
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
            _ => {
                let activity = Activity::start(scene.lang);
                let conclusion = game.conclude(&scene);
                drop(activity);
                self.console.say(&format!("\n{conclusion}"))
            }
        }
    }

    /// Shows the board if it has changed, but only after the last move of a line.
    fn redraw_if_needed(&mut self, session: &Session<G>) -> Result<(), Leave> {
        if session.game().status().is_over() {
            self.pending_moves.clear();
        }
        if self.needs_redraw && self.pending_moves.is_empty() {
            self.needs_redraw = false;
            self.show_board(session)?;
        }
        Ok(())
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

    /// Asks what to do after a loss, when undo is the only request that is still possible.
    fn offer_undo(&mut self) -> Result<Request<G::Action>, Leave> {
        let lang = self.console.lang;
        let review = if self.offers_review { self.description.review::<G>() } else { None };
        let mut prompt = lang.undo_or_end();
        let mut help = lang.help_after_loss();
        if let Some(review) = &review {
            prompt = lang.undo_review_or_end();
            help = format!("{help} {}", lang.sequels_help(&review.same_again_name(lang)));
        }
        loop {
            let line = self.console.prompt(&prompt)?;
            if review.is_some()
                && let Some(next) = Next::typed(&line)
            {
                self.next = next;
                return Err(Leave);
            }
            match Keyword::parse(&line) {
                Some(Keyword::Quit) => return Err(Leave),
                Some(Keyword::Undo) => return Ok(Request::Undo),
                Some(Keyword::Help) => self.console.say(&help)?,
                _ if line.is_empty() || line == "0" => return Err(Leave),
                _ => self.console.warn(&lang.game_is_over()),
            }
        }
    }
}

/// Returns `true` if a computer that plays against a person moves next. The board is not drawn
/// then, because it would push the narration of the person's move off the screen.
fn computer_replies_next<G: ConsoleGame>(session: &Session<G>) -> bool {
    let Status::Turn(seat) = session.game().status() else { return false };
    let players = session.players();
    let is_computer_turn = players.get(seat).is_some_and(|player| !player.is_person());
    is_computer_turn && players.iter().any(|player| player.is_person())
}

impl<G: ConsoleGame> TypedView<G> for LineView<'_, G> {
    fn read_line(&mut self, game: &G) -> Result<Result<String, String>, Leave> {
        self.console.prompt(&game.prompt(self.console.lang)).map(Ok)
    }

    fn reply(&mut self, session: &Session<G>, reply: Reply) -> Result<(), Leave> {
        match reply {
            Reply::FreeAdvice(advice) => {
                self.console.say_paged(&session.game().advise(advice, &self.scene(session)))?
            }
            Reply::Help(text) | Reply::Rules(text) => self.console.say_paged(&text)?,
            Reply::Invalid(message) => self.console.warn(&message),
        }
        Ok(())
    }

    fn pending_moves(&mut self) -> &mut VecDeque<G::Action> {
        &mut self.pending_moves
    }
}

impl<G: ConsoleGame> Table<G> for LineView<'_, G> {
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let scene = self.scene(session);
        if session.was_helped() {
            self.is_ranked = false;
        }
        self.console.heading(&(self.description.title)(scene.lang))?;
        self.say_unless_empty(&session.game().introduce(&scene))?;
        if matches!(self.pace, Pace::Wait | Pace::Auto) {
            self.console.say(&scene.lang.help_is_there())?;
        }
        self.show_board(session)
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        let game = session.game();
        let lang = self.console.lang;
        if game.status().is_over() {
            return self.offer_undo();
        }
        if self.pace == Pace::Auto
            && let Some(action) = game.automatic_action()
        {
            return Ok(Request::Act(action));
        }
        next_request(self, session, self.description, lang)
    }

    fn tell(
        &mut self,
        session: &Session<G>,
        _: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        let activity = Activity::start(self.console.lang);
        let text = session.game().describe(outcome, &self.scene(session));
        drop(activity);
        let was_asked_for = matches!(outcome, Outcome::Advised(_)) && self.pace == Pace::Wait;
        if was_asked_for && !text.is_empty() {
            self.console.say_paged(&text)?;
        } else {
            self.say_unless_empty(&text)?;
        }
        if self.is_ranked && session.was_helped() {
            self.is_ranked = false;
            self.console.say(&self.console.lang.no_longer_ranked())?;
        }
        match outcome {
            Outcome::Advised(Advice::Hint) => self.has_hinted = true,
            Outcome::Advised(_) => {}
            Outcome::Moved(_) | Outcome::Undone(_) => {
                self.has_hinted = false;
                self.needs_redraw = true;
            }
        }
        self.redraw_if_needed(session)
    }

    fn refuse(&mut self, session: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.console.warn(&why.text(self.console.lang));
        self.redraw_if_needed(session)
    }
}

impl<G: ConsoleGame> ViewTable<G> for LineView<'_, G> {
    fn warn(&mut self, message: &str) {
        self.console.warn(message);
    }

    fn offer_sequels(&mut self, is_practice: bool) {
        self.offers_review = true;
        self.is_practice = is_practice;
        self.is_ranked = !is_practice;
    }

    fn next(&self) -> Next {
        self.next
    }
}

/// Prints one line of JSON for each move or command, and no prompts.
pub(super) struct JsonView<'a, G: ConsoleGame> {
    console: &'a mut Console,
    description: Description,
    clock: Clock,
    pending_moves: VecDeque<G::Action>,
}

impl<'a, G: ConsoleGame> JsonView<'a, G> {
    pub(super) fn new(console: &'a mut Console, description: Description, clock: Clock) -> Self {
        Self { console, description, clock, pending_moves: VecDeque::new() }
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

impl<G: ConsoleGame> TypedView<G> for JsonView<'_, G> {
    fn read_line(&mut self, _: &G) -> Result<Result<String, String>, Leave> {
        self.console.read_line()
    }

    fn reply(&mut self, session: &Session<G>, reply: Reply) -> Result<(), Leave> {
        match reply {
            Reply::FreeAdvice(advice) => {
                self.console.json(&session.game().advice_json(advice, &self.scene(session)))
            }
            Reply::Help(help) => self.console.json(&json!({ "help": help })),
            Reply::Rules(rules) => self.console.json(&json!({ "rules": rules })),
            Reply::Invalid(message) => self.print_error(&message),
        }
    }

    fn pending_moves(&mut self) -> &mut VecDeque<G::Action> {
        &mut self.pending_moves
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
        let lang = self.console.lang;
        next_request(self, session, self.description, lang)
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
