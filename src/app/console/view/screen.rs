//! The full-screen view, which decides what each key and click does during a game.

use std::time::{Duration, Instant};

use super::console_game::ConsoleGame;
use super::frame::{GameFrame, Labels};
use super::table::{Next, Notices, Pace, ViewTable};
use crate::app::screen::{Input, Key};
use crate::engine::{Advice, Leave, Outcome, Rejection, Request, Session, Status, Step, Table};

/// How long a position stays on the screen before an automatic move.
const PAUSE_BEFORE_MOVE: Duration = Duration::from_millis(350);

pub(super) struct ScreenView<'a, G: ConsoleGame> {
    frame: GameFrame<'a, G>,
    pace: Pace,
    notices: Notices,
    /// Set when a key skips an animation. Later ones are skipped too, until it is a person's turn.
    skips_animations: bool,
    /// A digit that was typed during an animation. It is the next roll of a real die.
    typed_ahead: Option<Input>,
    /// Whether the user, who is watching the computer, has asked it to play without waiting.
    autoplay: bool,
    /// The label of the key that repeats the game. `None` if repeating and reviewing are not
    /// offered.
    same_again_name: Option<String>,
    next: Next,
}

impl<'a, G: ConsoleGame> ScreenView<'a, G> {
    pub(super) fn new(mut frame: GameFrame<'a, G>, pace: Pace, notices: Notices) -> Self {
        frame.scene.is_watched = pace == Pace::Watch;
        frame.scene.may_nudge = pace != Pace::Watch;
        Self {
            frame,
            pace,
            notices,
            skips_animations: false,
            typed_ahead: None,
            autoplay: false,
            same_again_name: None,
            next: Next::NoRematch,
        }
    }

    /// Returns the texts around the game. `keys` are listed before the keys that every game has.
    fn labels(&self, session: &Session<G>, mut keys: Vec<Key>) -> Labels {
        let lang = self.frame.scene.lang;
        if self.pace == Pace::Watch {
            return Labels { keys, help: lang.screen_help_watching(), subtitle: String::new() };
        }
        let status = session.game().status();
        let can_undo_loss = status == Status::Lost && session.can_undo();
        if matches!(status, Status::Turn(_)) || can_undo_loss {
            keys.push(Key::new("u", lang.pick("deshacer", "undo")));
        }
        keys.push(Key::new("n", lang.key_new_game()));

        let mut help = lang.screen_help(&self.frame.screen.help(lang), G::CAN_BE_GIVEN_UP);
        if let Some(name) = &self.same_again_name {
            help += &lang.screen_help_after_game(name);
            if status.is_over() {
                keys.push(Key::new("r", lang.key_review()));
                keys.push(Key::new("m", name));
            }
        }
        let mut subtitle = String::new();
        if self.is_unranked(session) {
            subtitle = format!(" · {}", lang.unranked());
        }
        Labels { keys, help, subtitle }
    }

    /// Leaves this game for a new one. If that would give up a game that has got past its first
    /// move, the player must confirm it.
    fn start_new_game(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let game = session.game();
        let clock = &self.frame.clock;
        let has_begun = game.is_timed() || !clock.elapsed().is_zero();
        let gives_up = G::CAN_BE_GIVEN_UP && has_begun && !game.status().is_over();
        let must_ask = gives_up && clock.clicks() > 1;
        if must_ask && !self.confirm(session, &self.frame.scene.lang.give_up_the_game())? {
            return Ok(());
        }
        self.next = Next::NewGame;
        Err(Leave)
    }

    fn is_new_game_key(&self, input: Input) -> bool {
        input == Input::Key('n') && self.pace != Pace::Watch
    }

    /// Shows a yes-or-no `question` in place of the game, and returns the answer.
    fn confirm(&mut self, session: &Session<G>, question: &str) -> Result<bool, Leave> {
        let text = format!("{question}\n{}", self.frame.scene.lang.how_to_confirm());
        self.frame.confirm(session.game(), &self.labels(session, Vec::new()), text)
    }

    /// Waits until an input makes a request, and returns that request.
    fn read_request(
        &mut self,
        session: &Session<G>,
        can_undo: bool,
    ) -> Result<Request<G::Action>, Leave> {
        let game = session.game();
        let offers_review = self.same_again_name.is_some() && game.status().is_over();
        let mut wasted_right_click = false;
        loop {
            let keys = self.frame.screen.keys(game, self.frame.scene.lang);
            let input = match self.typed_ahead.take() {
                Some(input) => input,
                None => self.frame.read_input(game, &self.labels(session, keys))?,
            };
            let request = match input {
                _ if self.is_new_game_key(input) => {
                    self.start_new_game(session)?;
                    None
                }
                Input::Key(key @ ('r' | 'm')) if offers_review => {
                    self.next = if key == 'r' { Next::Review } else { Next::SameAgain };
                    return Err(Leave);
                }
                Input::Key('u') if can_undo => Some(Request::Undo),
                _ => self.frame.screen.react(game, input),
            };
            // Both buttons together are one click, although the right one may have arrived first.
            if wasted_right_click && matches!(input, Input::MiddleClick(_)) {
                self.frame.clock.discount_click();
            }
            let is_wasted = request.is_none()
                && self.frame.screen.is_ignored_click(input)
                && !game.status().is_over();
            if is_wasted {
                self.frame.clock.count_click();
            }
            wasted_right_click = is_wasted && matches!(input, Input::RightClick(_));
            if let Some(request) = request
                && self.confirm_unranking(session, &request)?
            {
                return Ok(request);
            }
        }
    }

    fn is_unranked(&self, session: &Session<G>) -> bool {
        self.frame.scene.is_unranked || session.was_helped()
    }

    /// Asks for confirmation if `request` would take the game out of the ranking. Returns `true` if
    /// the request should go ahead.
    fn confirm_unranking(
        &mut self,
        session: &Session<G>,
        request: &Request<G::Action>,
    ) -> Result<bool, Leave> {
        let unranks = match request {
            Request::Act(_) => false,
            Request::Undo => session.can_undo(),
            Request::Advice(_) => true,
        };
        if !unranks || self.is_unranked(session) || !self.frame.screen.asks_before_unranking() {
            return Ok(true);
        }
        let question = self.frame.scene.lang.unrank_the_game(matches!(request, Request::Undo));
        self.confirm(session, &question)
    }

    /// Returns the action to play without asking, if the pace is `Auto` and there is no choice.
    fn automatic_action(&self, game: &G) -> Option<G::Action> {
        if self.pace == Pace::Auto { game.automatic_action() } else { None }
    }

    /// Shows the latest step: its animation, any notices, and a pause if the next move is
    /// automatic.
    fn present(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let game = session.game();
        let lang = self.frame.scene.lang;
        let keys = vec![Key::new(lang.any_key(), lang.pick("para adelantar", "to skip"))];
        let labels = Labels { keys, ..self.labels(session, Vec::new()) };
        let mut input = None;
        if self.skips_animations {
            self.frame.skip_animation();
            self.frame.check_for_quit()?;
        } else {
            input = self.frame.animate(game, &labels)?;
        }
        for message in self.notices.take() {
            self.frame.screen.announce(&message);
        }
        if input.is_none() && !self.skips_animations && self.next_move_is_automatic(session) {
            input = self.frame.wait(game, &labels, Some(Instant::now() + PAUSE_BEFORE_MOVE))?;
        }
        self.typed_ahead = None;
        if let Some(input) = input {
            if self.is_new_game_key(input) {
                self.start_new_game(session)?;
            }
            if self.frame.screen.needs_a_person(game) && matches!(input, Input::Key('0'..='9')) {
                self.typed_ahead = Some(input);
            }
            if self.pace == Pace::Wait {
                self.skips_animations = session.players().iter().any(|player| player.is_person());
            }
        }

        match game.status() {
            Status::Turn(_) if self.pace == Pace::Watch => self.wait_for_watcher(session),
            Status::Turn(_) => Ok(()),
            Status::Lost if session.can_undo() => Ok(()),
            // `play` is about to return, so keep the result on the screen until the user leaves.
            _ => loop {
                self.read_request(session, false)?;
            },
        }
    }

    /// Returns `true` if the next move will be made without any key being pressed.
    fn next_move_is_automatic(&self, session: &Session<G>) -> bool {
        let game = session.game();
        let Status::Turn(seat) = game.status() else { return false };
        let is_computer = session.players().get(seat).is_some_and(|player| !player.is_person());
        let computer_moves = is_computer && !self.frame.screen.needs_a_person(game);
        self.pace != Pace::Watch && (computer_moves || self.automatic_action(game).is_some())
    }

    fn wait_for_watcher(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let game = session.game();
        let lang = self.frame.scene.lang;
        if game.can_explain_next_move() {
            self.frame.observe(game, &Outcome::Advised(Advice::Hint));
        }
        loop {
            let autoplay_label = if self.autoplay {
                lang.pick("detener", "stop")
            } else {
                lang.pick("avanzar sola", "play on by itself")
            };
            let keys = vec![
                Key::new(lang.space_key(), lang.pick("siguiente jugada", "next move")),
                Key::new("a", autoplay_label),
            ];
            let deadline = self.autoplay.then(|| Instant::now() + PAUSE_BEFORE_MOVE);
            match self.frame.wait(game, &self.labels(session, keys), deadline)? {
                None | Some(Input::Confirm | Input::Click(_)) => return Ok(()),
                Some(Input::Key('a')) => self.autoplay = !self.autoplay,
                // The user may look around, but any request is ignored.
                Some(input @ (Input::Move(..) | Input::Tab)) => {
                    self.frame.screen.react(game, input);
                }
                Some(_) => {}
            }
        }
    }
}

impl<G: ConsoleGame> Table<G> for ScreenView<'_, G> {
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave> {
        self.frame.begin(session);
        self.present(session)
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        self.skips_animations = false;
        match self.automatic_action(session.game()) {
            Some(action) => Ok(Request::Act(action)),
            None => self.read_request(session, true),
        }
    }

    fn tell(
        &mut self,
        session: &Session<G>,
        _: &Step<G::Move>,
        outcome: &Outcome<G::Event>,
    ) -> Result<(), Leave> {
        self.frame.observe(session.game(), outcome);
        self.present(session)
    }

    fn refuse(&mut self, _: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.frame.screen.refuse(why, self.frame.scene.lang);
        Ok(())
    }
}

impl<G: ConsoleGame> ViewTable<G> for ScreenView<'_, G> {
    fn warn(&mut self, message: &str) {
        self.notices.post(message.to_owned());
    }

    fn offer_sequels(&mut self, is_practice: bool) {
        self.frame.scene.is_unranked = is_practice;
        self.same_again_name = self
            .frame
            .description
            .review::<G>()
            .map(|review| review.same_again_name(self.frame.scene.lang));
    }

    fn next(&self) -> Next {
        self.next
    }
}
