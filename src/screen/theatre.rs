//! All that surrounds a game's stage: the title, the keys, help, pause and the way out.

use std::time::{Duration, Instant};

use anstyle::Style;

use super::area::Area;
use super::canvas::{Canvas, clipped};
use super::input::Input;
use super::keys::{Key, paint_keys};
use super::note::Note;
use super::stage::{ScreenGame, Stage, on};
use super::terminal::Terminal;
use crate::console::Scene;
use crate::console::clock::Clock;
use crate::console::scene::{BOLD, ink};
use crate::console::wrap::columns;
use crate::engine::{Leave, Outcome, Session, Size};

const TITLE_BAR: Style = on(24, ink(231));

/// What is drawn over the stage. The clock stops meanwhile, since the game cannot be seen.
enum Curtain {
    Pause,
    Help(Note),
}

/// What a game or a replay adds around the stage.
pub(super) struct Bill {
    pub(super) keys: Vec<Key>,
    pub(super) help: String,
    /// Follows the game's name in the title.
    pub(super) subtitle: String,
}

pub(super) struct Theatre<'a, G: ScreenGame> {
    pub(super) terminal: &'a mut Terminal,
    pub(super) stage: G::Stage,
    pub(super) scene: Scene,
    clock: Clock,
}

impl<'a, G: ScreenGame> Theatre<'a, G> {
    pub(super) fn new(terminal: &'a mut Terminal, scene: Scene, clock: Clock) -> Self {
        Self { terminal, stage: G::Stage::default(), scene, clock }
    }

    pub(super) fn begin(&mut self, session: &Session<G>) {
        self.scene.names = session.players().iter().map(|player| player.name().clone()).collect();
        self.scene.elapsed = self.clock.elapsed();
        self.stage.begin(session.game(), &self.scene);
    }

    pub(super) fn observe(&mut self, game: &G, outcome: &Outcome<G::Event>) {
        self.scene.elapsed = self.clock.elapsed();
        self.stage.observe(game, outcome, &self.scene);
    }

    /// Shows `game` until there is an input that is not the theatre's own, or until `deadline`.
    pub(super) fn wait(
        &mut self,
        game: &G,
        bill: &Bill,
        deadline: Option<Instant>,
    ) -> Result<Option<Input>, Leave> {
        loop {
            let fits = self.draw(game, bill, None)?;
            // Nothing moves on while it cannot be seen.
            let deadline = deadline.filter(|_| fits);
            let wake = deadline.into_iter().chain(self.next_tick()).min();
            match self.terminal.input(wake)? {
                Some(Input::Key('q')) => return Err(Leave),
                Some(Input::Suspend) => self.terminal.suspend(),
                Some(_) if !fits => {}
                Some(Input::Key('p')) => self.behind(Curtain::Pause, game, bill)?,
                Some(Input::Key('?')) => {
                    let help = Note::headlined(&bill.help);
                    self.behind(Curtain::Help(help), game, bill)?;
                }
                None if deadline.is_none_or(|deadline| Instant::now() < deadline) => {}
                input => return Ok(input),
            }
        }
    }

    /// Plays the stage's animation, and gives the input that cut it short, if any did.
    pub(super) fn animate(&mut self, game: &G, bill: &Bill) -> Result<Option<Input>, Leave> {
        while let Some(lasts) = self.stage.next_frame() {
            if let Some(input) = self.wait(game, bill, Some(Instant::now() + lasts))? {
                self.skip_animation();
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    pub(super) fn skip_animation(&mut self) {
        while self.stage.next_frame().is_some() {}
    }

    /// Stops the clock, and keeps `curtain` down until a key is pressed.
    fn behind(&mut self, mut curtain: Curtain, game: &G, bill: &Bill) -> Result<(), Leave> {
        let was_running = self.clock.is_running();
        self.clock.set(self.clock.elapsed(), false);
        loop {
            self.draw(game, bill, Some(&mut curtain))?;
            match (self.terminal.input(None)?, &mut curtain) {
                (None, _) => {}
                (Some(Input::Key('q')), _) => return Err(Leave),
                (Some(Input::Suspend), _) => self.terminal.suspend(),
                (Some(Input::Tab), Curtain::Help(note)) => note.turn_page(),
                (Some(_), _) => break,
            }
        }
        self.clock.set(self.clock.elapsed(), was_running);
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
        bill: &Bill,
        curtain: Option<&mut Curtain>,
    ) -> Result<bool, Leave> {
        self.scene.elapsed = self.clock.elapsed();
        let mut canvas = self.terminal.canvas();
        let (all, needs) = (canvas.area(), G::Stage::NEEDS);
        let fits = all.rows >= needs.rows && all.cols >= needs.cols;
        if fits {
            self.paint(&mut canvas, game, bill, curtain);
        } else {
            let plea = self.scene.lang.terminal_too_small(Size::new(all.rows, all.cols), needs);
            canvas.put_centred(all, &plea, BOLD);
        }
        self.terminal.show(canvas).map(|()| fits)
    }

    fn paint(&mut self, canvas: &mut Canvas, game: &G, bill: &Bill, curtain: Option<&mut Curtain>) {
        let lang = self.scene.lang;
        let (title, rest) = canvas.area().split_top(1);
        let body = rest.split_top(rest.rows - 1).0;
        let name = G::title(lang) + &bill.subtitle;
        paint_title(canvas, title, &name, &self.stage.figures(game, &self.scene));

        let mut keys = vec![Key::new(lang.any_key(), lang.key_goes_on())];
        let more = match curtain {
            Some(Curtain::Pause) => {
                canvas.put_centred(body, &lang.paused(), BOLD);
                None
            }
            Some(Curtain::Help(note)) => {
                let page = body.centred(Size::new(body.rows - 2, (body.cols - 2).min(78)));
                note.paint(canvas, page, lang)
            }
            None => {
                keys = [&bill.keys[..], &[Key::new("?", lang.key_helps())]].concat();
                self.stage.paint(game, &self.scene, canvas, body)
            }
        };
        let keys = more.into_iter().chain(keys).chain([Key::new("q", lang.key_quits())]);
        // The keys have a second line for as long as the stage does not need it.
        let lines = 1 + usize::from(canvas.is_blank(body.bottom() - 1));
        paint_keys(canvas, rest.split_top(rest.rows - lines).1, keys.collect());
    }
}

fn paint_title(canvas: &mut Canvas, bar: Area, name: &str, figures: &str) {
    let style = if canvas.has_colour() { TITLE_BAR } else { Style::new().invert() };
    let room = bar.cols.saturating_sub(columns(figures) + 1);
    canvas.put(bar.top, 0, &" ".repeat(bar.cols), style);
    canvas.put(bar.top, 1, &clipped(name, room.saturating_sub(2)), style.bold());
    canvas.put(bar.top, room, figures, style);
}
