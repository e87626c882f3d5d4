//! The line view, in which moves are typed as in the exercise. It also suits pipes and screen
//! readers.

use std::collections::VecDeque;

use super::{Clock, ConsoleGame, Next, Pace, ViewTable};
use crate::app::console::term::{BOLD, Console, Keyword, Scene};
use crate::app::text::{Lang, Localized};
use crate::engine::{Advice, Leave, Outcome, Rejection, Request, Session, Status, Step, Table};

/// The meaning of a line that was typed during a game, in this view or in the JSON view.
pub(super) enum LineCommand<Action> {
    Request(Request<Action>),
    Moves(Vec<Action>),
    /// Advice that gives no advantage, and so is not recorded as a step of the game.
    FreeAdvice(Advice),
    Help(String),
    Rules(String),
    /// The line could not be parsed. The message says what was expected.
    Invalid(String),
}

/// Parses a line that was typed during `game`. Returns `Err(Leave)` for `quit`.
pub(super) fn parse_line<G: ConsoleGame>(
    game: &G,
    line: &str,
    lang: Lang,
) -> Result<LineCommand<G::Action>, Leave> {
    let command = match Keyword::parse(line) {
        Some(Keyword::Quit) => return Err(Leave),
        Some(Keyword::Undo) => LineCommand::Request(Request::Undo),
        Some(Keyword::Advice(advice)) if G::ADVICE_IS_HELP => {
            LineCommand::Request(Request::Advice(advice))
        }
        Some(Keyword::Advice(advice)) => LineCommand::FreeAdvice(advice),
        Some(Keyword::Help) => LineCommand::Help(lang.help_in_game(&game.help_now(lang))),
        Some(Keyword::Rules) => LineCommand::Rules(G::rules(lang)),
        None => match game.read_several(line.trim(), lang) {
            Ok(actions) => LineCommand::Moves(actions),
            Err(message) => LineCommand::Invalid(message),
        },
    };
    Ok(command)
}

pub(super) struct LineView<'a, G: ConsoleGame> {
    console: &'a mut Console,
    clock: Clock,
    pace: Pace,
    /// Whether the user is watching the computer. This stays `true` when `all` changes `pace`.
    is_watched: bool,
    offers_review: bool,
    is_practice: bool,
    next: Next,
    /// The moves from the last line that have not been played yet.
    pending_moves: VecDeque<G::Action>,
    needs_redraw: bool,
    /// Whether a hint has been given since the last move.
    has_hinted: bool,
}

impl<'a, G: ConsoleGame> LineView<'a, G> {
    pub(super) fn new(console: &'a mut Console, clock: Clock, pace: Pace) -> Self {
        console.use_lines();
        Self {
            console,
            clock,
            pace,
            is_watched: pace == Pace::Watch,
            pending_moves: VecDeque::new(),
            needs_redraw: false,
            has_hinted: false,
            offers_review: false,
            is_practice: false,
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
            _ => self.console.say(&format!("\n{}", game.conclude(&scene))),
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
    fn offer_undo(&mut self, game: &G) -> Result<Request<G::Action>, Leave> {
        let lang = self.console.lang;
        let review = if self.offers_review { G::review() } else { None };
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
            match parse_line(game, &line, lang)? {
                LineCommand::Request(Request::Undo) => return Ok(Request::Undo),
                LineCommand::Help(_) => self.console.say(&help)?,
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

impl<G: ConsoleGame> Table<G> for LineView<'_, G> {
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let scene = self.scene(session);
        self.console.heading(&G::title(scene.lang))?;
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
            return self.offer_undo(game);
        }
        if self.pace == Pace::Auto
            && let Some(action) = game.automatic_action()
        {
            return Ok(Request::Act(action));
        }
        loop {
            if let Some(action) = self.pending_moves.pop_front() {
                return Ok(Request::Act(action));
            }
            let line = self.console.prompt(&game.prompt(lang))?;
            match parse_line(game, &line, lang)? {
                LineCommand::Request(request) => return Ok(request),
                LineCommand::Moves(actions) => self.pending_moves = actions.into(),
                LineCommand::FreeAdvice(advice) => {
                    self.console.say_paged(&game.advise(advice, &self.scene(session)))?
                }
                LineCommand::Help(text) | LineCommand::Rules(text) => {
                    self.console.say_paged(&text)?
                }
                LineCommand::Invalid(message) => self.console.warn(&message),
            }
        }
    }

    fn tell(
        &mut self,
        session: &Session<G>,
        _: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        let text = session.game().describe(outcome, &self.scene(session));
        let was_asked_for = matches!(outcome, Outcome::Advised(_)) && self.pace == Pace::Wait;
        if was_asked_for && !text.is_empty() {
            self.console.say_paged(&text)?;
        } else {
            self.say_unless_empty(&text)?;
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
    }

    fn next(&self) -> Next {
        self.next
    }
}
