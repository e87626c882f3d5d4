//! All that surrounds a game's picture: the title, the keys, help, pause and the way out.

use std::time::{Duration, Instant};

use anstyle::Style;

use super::clock::Clock;
use super::game::ConsoleGame;
use super::game_screen::GameScreen;
use crate::engine::{Leave, Outcome, Session, Size};
use crate::term::screen::{Area, Canvas, Footer, Input, Key, Note, Terminal, paint_keys};
use crate::term::{BOLD, Scene, ink, on};
use crate::text::{clipped, columns};

const TITLE_BAR: Style = on(24, ink(231));

/// What is drawn in place of the game. The clock stops meanwhile, since the game cannot be seen.
enum Overlay {
    Pause,
    Help(Note),
}

/// The texts of the frame that differ between playing, watching and replaying.
pub(super) struct Labels {
    pub(super) keys: Vec<Key>,
    pub(super) help: String,
    /// Follows the game's name in the title.
    pub(super) subtitle: String,
}

pub(super) struct Frame<'a, G: ConsoleGame> {
    terminal: &'a mut Terminal,
    pub(super) screen: Box<dyn GameScreen<G>>,
    pub(super) scene: Scene,
    clock: Clock,
    footer: Footer,
}

impl<'a, G: ConsoleGame> Frame<'a, G> {
    pub(super) fn new(
        terminal: &'a mut Terminal,
        screen: Box<dyn GameScreen<G>>,
        scene: Scene,
        clock: Clock,
    ) -> Self {
        Self { terminal, screen, scene, clock, footer: Footer::default() }
    }

    pub(super) fn begin(&mut self, session: &Session<G>) {
        self.scene.names = session.players().iter().map(|player| player.name().clone()).collect();
        self.scene.elapsed = self.clock.elapsed();
        self.screen.begin(session.game(), &self.scene);
    }

    pub(super) fn observe(&mut self, game: &G, outcome: &Outcome<G::Event>) {
        self.scene.elapsed = self.clock.elapsed();
        self.screen.observe(game, outcome, &self.scene);
    }

    /// Shows `game` until there is an input that the frame does not handle, or until `deadline`.
    pub(super) fn wait(
        &mut self,
        game: &G,
        labels: &Labels,
        deadline: Option<Instant>,
    ) -> Result<Option<Input>, Leave> {
        loop {
            if !self.draw(game, labels, None)? {
                self.wait_for_room(game, labels)?;
            }
            let wake = deadline.into_iter().chain(self.next_tick()).min();
            match self.input(wake)? {
                Some(Input::Key('q')) => return Err(Leave),
                Some(Input::Key('p')) => self.show_overlay(Overlay::Pause, game, labels)?,
                Some(Input::Key('?')) => {
                    let help = Note::headlined(&labels.help);
                    self.show_overlay(Overlay::Help(help), game, labels)?;
                }
                None if deadline.is_none_or(|deadline| Instant::now() < deadline) => {}
                input => return Ok(input),
            }
        }
    }

    /// The next input, where a click on the list of keys is that key. One that slid off is none.
    fn input(&mut self, deadline: Option<Instant>) -> Result<Option<Input>, Leave> {
        let input = self.terminal.input(deadline)?;
        let target = |place| self.footer.key_at(place);
        Ok(match input {
            Some(Input::Click(place) | Input::MiddleClick(place))
                if target(place) != target(self.terminal.pressed_at()) =>
            {
                None
            }
            Some(Input::Click(place)) => self.footer.key_at(place).or(input),
            _ => input,
        })
    }

    /// Leaves if that has been asked for, without waiting or drawing. Other keys keep their turn.
    pub(super) fn check_for_leaving(&mut self) -> Result<(), Leave> {
        if self.terminal.peek()? == Some(Input::Key('q')) { Err(Leave) } else { Ok(()) }
    }

    /// Stops the clock, the animation and the computer, until the terminal is large enough.
    fn wait_for_room(&mut self, game: &G, labels: &Labels) -> Result<(), Leave> {
        let was_running = self.clock.is_running();
        self.clock.set_running(false);
        while !self.draw(game, labels, None)? {
            if self.input(None)? == Some(Input::Key('q')) {
                return Err(Leave);
            }
        }
        self.clock.set_running(was_running);
        Ok(())
    }

    /// Plays the screen's animation, and gives the input that cut it short, if any did.
    pub(super) fn animate(&mut self, game: &G, labels: &Labels) -> Result<Option<Input>, Leave> {
        while let Some(lasts) = self.screen.next_frame() {
            if let Some(input) = self.wait(game, labels, Some(Instant::now() + lasts))? {
                self.skip_animation();
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    pub(super) fn skip_animation(&mut self) {
        while self.screen.next_frame().is_some() {}
    }

    /// Stops the clock, and shows `overlay` until a key is pressed.
    fn show_overlay(
        &mut self,
        mut overlay: Overlay,
        game: &G,
        labels: &Labels,
    ) -> Result<(), Leave> {
        let was_running = self.clock.is_running();
        self.clock.set_running(false);
        loop {
            self.draw(game, labels, Some(&mut overlay))?;
            match (self.input(None)?, &mut overlay) {
                (None, _) => {}
                (Some(Input::Key('q')), _) => return Err(Leave),
                (Some(Input::Tab), Overlay::Help(note)) => note.turn_page(),
                (Some(_), _) => break,
            }
        }
        self.clock.set_running(was_running);
        Ok(())
    }

    /// When the clock's seconds next change, if it is running.
    fn next_tick(&self) -> Option<Instant> {
        let into_second = Duration::from_nanos(self.clock.elapsed().subsec_nanos().into());
        self.clock.is_running().then(|| Instant::now() + (Duration::from_secs(1) - into_second))
    }

    /// Tells whether the terminal is large enough for the game.
    fn draw(
        &mut self,
        game: &G,
        labels: &Labels,
        overlay: Option<&mut Overlay>,
    ) -> Result<bool, Leave> {
        self.scene.elapsed = self.clock.elapsed();
        let mut canvas = self.terminal.canvas();
        let (all, needs) = (canvas.area(), self.screen.needs());
        let fits = all.rows >= needs.rows && all.cols >= needs.cols;
        if fits {
            self.paint(&mut canvas, game, labels, overlay);
        } else {
            let message = self.scene.lang.terminal_too_small(Size::new(all.rows, all.cols), needs);
            canvas.put_centred(all, &message, BOLD);
            self.footer = Footer::default();
        }
        self.terminal.show(canvas).map(|()| fits)
    }

    fn paint(
        &mut self,
        canvas: &mut Canvas,
        game: &G,
        labels: &Labels,
        overlay: Option<&mut Overlay>,
    ) {
        let lang = self.scene.lang;
        let (title, rest) = canvas.area().split_top(1);
        let body = rest.split_top(rest.rows - 1).0;
        let name = G::title(lang) + &labels.subtitle;
        paint_title(canvas, title, &name, &self.screen.figures(game, &self.scene));

        let mut keys = vec![Key::new(lang.any_key(), lang.key_goes_on())];
        let more = match overlay {
            Some(Overlay::Pause) => {
                canvas.put_centred(body, &lang.paused(), BOLD);
                None
            }
            Some(Overlay::Help(note)) => {
                let page = body.centred(Size::new(body.rows - 2, (body.cols - 2).min(78)));
                note.paint(canvas, page, lang)
            }
            None => {
                keys = [&labels.keys[..], &[Key::new("?", lang.key_helps())]].concat();
                self.screen.paint(game, &self.scene, canvas, body)
            }
        };
        let keys = more.into_iter().chain(keys).chain([Key::new("q", lang.key_quits())]);
        // The keys have a second line for as long as the game leaves it blank.
        let lines = 1 + usize::from(canvas.is_blank(body.bottom() - 1));
        self.footer = paint_keys(canvas, rest.split_top(rest.rows - lines).1, keys.collect());
    }
}

fn paint_title(canvas: &mut Canvas, bar: Area, name: &str, figures: &str) {
    let style = if canvas.has_colour() { TITLE_BAR } else { Style::new().invert() };
    let room = bar.cols.saturating_sub(columns(figures) + 1);
    canvas.put(bar.top, 0, &" ".repeat(bar.cols), style);
    canvas.put(bar.top, 1, &clipped(name, room.saturating_sub(2)), style.bold());
    canvas.put(bar.top, room, figures, style);
}
