//! The table at which a game is played on the whole screen.

use std::time::{Duration, Instant};

use super::clock::Clock;
use super::game::ConsoleGame;
use super::game_screen::GameScreen;
use super::notices::Notices;
use super::screen_frame::{Frame, Labels};
use super::table::{Next, Pace, ViewTable};
use crate::engine::{Advice, Leave, Outcome, Rejection, Request, Session, Status, Step, Table};
use crate::shell::term::Scene;
use crate::shell::term::screen::{Input, Key, Terminal};

/// The time left to take in a position, before a move that nobody is asked for.
const PAUSE_BEFORE_MOVE: Duration = Duration::from_millis(350);

pub(crate) struct ScreenView<'a, G: ConsoleGame> {
    frame: Frame<'a, G>,
    pace: Pace,
    notices: Notices,
    /// A key has skipped one animation. The rest are skipped too, until it is a person's turn.
    skips_animations: bool,
    /// The value of a real die that cut an animation short, kept for the next roll.
    typed_ahead: Option<Input>,
    /// Whoever is watching has asked not to be waited for.
    plays_on: bool,
    /// What playing the same game again is called, where that and a review can follow this one.
    same_again: Option<String>,
    next: Next,
}

impl<'a, G: ConsoleGame> ScreenView<'a, G> {
    pub(crate) fn new(
        terminal: &'a mut Terminal,
        screen: Box<dyn GameScreen<G>>,
        scene: Scene,
        clock: Clock,
        pace: Pace,
        notices: Notices,
    ) -> Self {
        let scene =
            Scene { is_watched: pace == Pace::Watch, may_nudge: pace != Pace::Watch, ..scene };
        let frame = Frame::new(terminal, screen, scene, clock);
        Self {
            frame,
            pace,
            notices,
            skips_animations: false,
            typed_ahead: None,
            plays_on: false,
            same_again: None,
            next: Next::NoRematch,
        }
    }

    /// What is shown around the game, with `keys` ahead of those that every game has.
    fn labels(&self, session: &Session<G>, mut keys: Vec<Key>) -> Labels {
        let lang = self.frame.scene.lang;
        if self.pace == Pace::Watch {
            return Labels { keys, help: lang.screen_help_watching(), subtitle: String::new() };
        }
        let status = session.game().status();
        if matches!(status, Status::Turn(_)) || status == Status::Lost && session.can_undo() {
            keys.push(Key::new("u", lang.key_undoes()));
        }
        keys.push(Key::new("n", lang.key_starts_anew()));
        if let Some(name) = self.same_again.as_ref().filter(|_| status.is_over()) {
            keys.extend([Key::new("r", lang.key_reviews()), Key::new("m", name)]);
        }
        let sequels = self.same_again.as_ref().map(|name| lang.screen_help_sequels(name));
        Labels {
            keys,
            help: lang.screen_help(&self.frame.screen.help(lang)) + &sequels.unwrap_or_default(),
            subtitle: if self.is_unranked(session) {
                format!(" · {}", lang.unranked())
            } else {
                String::new()
            },
        }
    }

    /// Where `input` asks for a new game, notes that and leaves this one.
    fn check_for_new_game(&mut self, input: Option<Input>) -> Result<Option<Input>, Leave> {
        if input == Some(Input::Key('n')) && self.pace != Pace::Watch {
            self.next = Next::NewGame;
            return Err(Leave);
        }
        Ok(input)
    }

    /// Waits for an input that makes a request. Undo is offered only where `can_undo`.
    fn request(
        &mut self,
        session: &Session<G>,
        can_undo: bool,
    ) -> Result<Request<G::Action>, Leave> {
        let game = session.game();
        loop {
            let keys = self.frame.screen.keys(game, self.frame.scene.lang);
            let input = match self.typed_ahead.take() {
                None => self.frame.wait(game, &self.labels(session, keys), None)?,
                typed => typed,
            };
            let request = match self.check_for_new_game(input)? {
                Some(Input::Key(key @ ('r' | 'm')))
                    if self.same_again.is_some() && game.status().is_over() =>
                {
                    self.next = if key == 'r' { Next::Review } else { Next::SameAgain };
                    return Err(Leave);
                }
                Some(Input::Key('u')) if can_undo => Some(Request::Undo),
                Some(input) => {
                    self.frame.screen.browse(game, input);
                    self.frame.screen.react(game, input)
                }
                None => None,
            };
            if let (Some(request), Some(input)) = (request, input)
                && self.is_meant(session, &request, input)?
            {
                return Ok(request);
            }
        }
    }

    fn is_unranked(&self, session: &Session<G>) -> bool {
        self.frame.scene.is_unranked || session.was_helped()
    }

    /// Where `request` would cost the ranking, asks whether `input` was a slip of the finger.
    fn is_meant(
        &mut self,
        session: &Session<G>,
        request: &Request<G::Action>,
        input: Input,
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
        self.frame.confirm(session.game(), &self.labels(session, Vec::new()), question, input)
    }

    /// The move of a person who has asked not to be waited for, if no choice is involved.
    fn automatic(&self, game: &G) -> Option<G::Action> {
        game.automatic_action().filter(|_| self.pace == Pace::Auto)
    }

    /// Shows the latest step: its animation, any notices, and a pause if the next comes unasked.
    fn present(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let (game, lang) = (session.game(), self.frame.scene.lang);
        let keys = vec![Key::new(lang.any_key(), lang.key_skips())];
        let skipping = Labels { keys, ..self.labels(session, Vec::new()) };
        let mut input = None;
        if self.skips_animations {
            self.frame.skip_animation();
            self.frame.check_for_leaving()?;
        } else {
            input = self.frame.animate(game, &skipping)?;
        }
        self.notices.take().iter().for_each(|news| self.frame.screen.announce(news));
        if input.is_none() && !self.skips_animations && self.moves_unasked(session) {
            input = self.frame.wait(game, &skipping, Some(Instant::now() + PAUSE_BEFORE_MOVE))?;
        }
        self.typed_ahead = input.filter(|input| {
            self.frame.screen.needs_a_person(game) && matches!(input, Input::Key('0'..='9'))
        });
        if self.check_for_new_game(input)?.is_some() && self.pace == Pace::Wait {
            self.skips_animations = session.players().iter().any(|player| player.is_person());
        }

        match game.status() {
            Status::Turn(_) if self.pace == Pace::Watch => self.wait_for_watcher(session),
            Status::Turn(_) => Ok(()),
            Status::Lost if session.can_undo() => Ok(()),
            // The loop is about to end, and the result must stay in sight until it has been seen.
            _ => loop {
                self.request(session, false)?;
            },
        }
    }

    /// Whether the next move will come without any key being pressed.
    fn moves_unasked(&self, session: &Session<G>) -> bool {
        let game = session.game();
        let Status::Turn(seat) = game.status() else { return false };
        let is_computer = session.players().get(seat).is_some_and(|player| !player.is_person());
        let chooses = is_computer && !self.frame.screen.needs_a_person(game);
        self.pace != Pace::Watch && (chooses || self.automatic(game).is_some())
    }

    fn wait_for_watcher(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let (game, lang) = (session.game(), self.frame.scene.lang);
        if game.can_explain_next_move() {
            self.frame.observe(game, &Outcome::Advised(Advice::Hint));
        }
        loop {
            let keys = vec![
                Key::new(lang.space_key(), lang.key_steps()),
                Key::new("a", if self.plays_on { lang.key_stops() } else { lang.key_runs() }),
            ];
            let deadline = self.plays_on.then(|| Instant::now() + PAUSE_BEFORE_MOVE);
            match self.frame.wait(game, &self.labels(session, keys), deadline)? {
                None | Some(Input::Confirm | Input::Click(_)) => return Ok(()),
                Some(Input::Key('a')) => self.plays_on = !self.plays_on,
                Some(input) => self.frame.screen.browse(game, input),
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
        match self.automatic(session.game()) {
            Some(action) => Ok(Request::Act(action)),
            None => self.request(session, true),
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
    fn warn(&mut self, trouble: &str) {
        self.notices.post(trouble.to_owned());
    }

    fn offer_sequels(&mut self, is_practice: bool) {
        self.frame.scene.is_unranked = is_practice;
        self.same_again = G::review().map(|review| review.same_again_name(self.frame.scene.lang));
    }

    fn next(&self) -> Next {
        self.next
    }
}
