//! The table at which a game is played on the whole screen.

use std::time::{Duration, Instant};

use super::input::Input;
use super::keys::Key;
use super::stage::{ScreenGame, Stage};
use super::terminal::{Exit, Terminal};
use super::theatre::{Bill, Theatre};
use crate::console::clock::Clock;
use crate::console::{Bulletin, Pace, Scene};
use crate::engine::{Advice, Leave, Outcome, Rejection, Request, Session, Status, Step, Table};

/// The time left to take in a position, before a move that nobody is asked for.
const BEAT: Duration = Duration::from_millis(350);

pub(crate) struct ScreenView<'a, G: ScreenGame> {
    theatre: Theatre<'a, G>,
    pace: Pace,
    bulletin: Bulletin,
    /// A key has skipped an animation, and so skips the computer's too, until a person's turn.
    hurried: bool,
    /// The value of a real die that cut an animation short, and must not be lost for that.
    typed_ahead: Option<Input>,
    /// Whoever is watching has asked not to be waited for.
    unattended: bool,
}

impl<'a, G: ScreenGame> ScreenView<'a, G> {
    pub(crate) fn new(
        terminal: &'a mut Terminal,
        scene: Scene,
        clock: Clock,
        pace: Pace,
        bulletin: Bulletin,
    ) -> Self {
        let scene = Scene { is_watched: pace == Pace::Watch, ..scene };
        let theatre = Theatre::new(terminal, scene, clock);
        Self { theatre, pace, bulletin, hurried: false, typed_ahead: None, unattended: false }
    }

    /// What is shown around the stage, with `keys` ahead of those that every game has.
    fn bill(&self, session: &Session<G>, mut keys: Vec<Key>) -> Bill {
        let lang = self.theatre.scene.lang;
        if self.pace == Pace::Watch {
            return Bill { keys, help: lang.screen_help_watching(), subtitle: String::new() };
        }
        let status = session.game().status();
        if matches!(status, Status::Turn(_)) || status == Status::Lost && session.can_undo() {
            keys.push(Key::new("u", lang.key_undoes()));
        }
        keys.push(Key::new("n", lang.key_starts_anew()));
        Bill { keys, help: lang.screen_help(&G::Stage::help(lang)), subtitle: String::new() }
    }

    /// Leaves if `input` asks for a new game.
    fn heed_new_game(&mut self, input: Option<Input>) -> Result<Option<Input>, Leave> {
        if input == Some(Input::Key('n')) && self.pace != Pace::Watch {
            self.theatre.terminal.exit = Some(Exit::NewGame(G::rematch));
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
            let keys = self.theatre.stage.keys(game, self.theatre.scene.lang);
            let input = match self.typed_ahead.take() {
                None => self.theatre.wait(game, &self.bill(session, keys), None)?,
                typed => typed,
            };
            let request = match self.heed_new_game(input)? {
                Some(Input::Key('u')) if can_undo => Some(Request::Undo),
                Some(input) => {
                    self.theatre.stage.browse(game, input);
                    self.theatre.stage.react(game, input)
                }
                None => None,
            };
            if let Some(request) = request {
                return Ok(request);
            }
        }
    }

    /// The move of a person who has asked not to be waited for, if no choice is involved.
    fn automatic(&self, game: &G) -> Option<G::Action> {
        game.read("", self.theatre.scene.lang).ok().filter(|_| self.pace == Pace::Auto)
    }

    /// Shows the game for as long as is due before the play loop has it back.
    fn present(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let (game, lang) = (session.game(), self.theatre.scene.lang);
        let keys = vec![Key::new(lang.any_key(), lang.key_skips())];
        let skipping = Bill { keys, ..self.bill(session, Vec::new()) };
        let mut input = None;
        if self.hurried {
            self.theatre.skip_animation();
        } else {
            input = self.theatre.animate(game, &skipping)?;
        }
        self.bulletin.take().iter().for_each(|news| self.theatre.stage.announce(news));
        if input.is_none() && !self.hurried && self.moves_unasked(session) {
            input = self.theatre.wait(game, &skipping, Some(Instant::now() + BEAT))?;
        }
        self.typed_ahead = input.filter(|input| {
            G::Stage::needs_a_person(game) && matches!(input, Input::Key('0'..='9'))
        });
        if self.heed_new_game(input)?.is_some() && self.pace == Pace::Wait {
            self.hurried = session.players().iter().any(|player| player.is_person());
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
        let chooses = is_computer && !G::Stage::needs_a_person(game);
        self.pace != Pace::Watch && (chooses || self.automatic(game).is_some())
    }

    fn wait_for_watcher(&mut self, session: &Session<G>) -> Result<(), Leave> {
        let (game, lang) = (session.game(), self.theatre.scene.lang);
        // The clock runs from the first opening to the end, which is when there is a move to explain.
        if game.is_timed() {
            self.theatre.observe(game, &Outcome::Advised(Advice::Hint));
        }
        loop {
            let keys = vec![
                Key::new(lang.space_key(), lang.key_steps()),
                Key::new("a", if self.unattended { lang.key_stops() } else { lang.key_runs() }),
            ];
            let deadline = self.unattended.then(|| Instant::now() + BEAT);
            match self.theatre.wait(game, &self.bill(session, keys), deadline)? {
                None | Some(Input::Confirm | Input::Click(_)) => return Ok(()),
                Some(Input::Key('a')) => self.unattended = !self.unattended,
                Some(input) => self.theatre.stage.browse(game, input),
            }
        }
    }
}

impl<G: ScreenGame> Table<G> for ScreenView<'_, G> {
    fn begin(&mut self, session: &Session<G>) -> Result<(), Leave> {
        self.theatre.begin(session);
        self.present(session)
    }

    fn ask(&mut self, session: &Session<G>) -> Result<Request<G::Action>, Leave> {
        self.hurried = false;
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
        self.theatre.observe(session.game(), outcome);
        self.present(session)
    }

    fn refuse(&mut self, _: &Session<G>, why: &Rejection<G::Refusal>) -> Result<(), Leave> {
        self.theatre.stage.refuse(why, self.theatre.scene.lang);
        Ok(())
    }
}
