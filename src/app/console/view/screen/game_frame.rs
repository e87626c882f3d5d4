//! Shows a game's [`GameScreen`] inside a [`PageFrame`]. Both live games and replays use this.

use std::time::Instant;

use super::page::{Page, PageFrame};
use crate::app::console::term::Scene;
use crate::app::console::view::{Clock, ConsoleGame, GameScreen};
use crate::app::screen::{Area, Canvas, Input, Key, Terminal};
use crate::app::text::Lang;
use crate::engine::{Leave, Outcome, Position, Session, Size};

/// The texts around a game. They differ between playing, watching and replaying.
pub(crate) struct Labels {
    pub(crate) keys: Vec<Key>,
    pub(crate) help: String,
    /// The text that follows the game's name in the title bar.
    pub(crate) subtitle: String,
}

pub(crate) struct GameFrame<'a, G: ConsoleGame> {
    frame: PageFrame<'a>,
    pub(crate) screen: Box<dyn GameScreen<G>>,
    pub(crate) scene: Scene,
    pub(crate) clock: Clock,
}

impl<'a, G: ConsoleGame> GameFrame<'a, G> {
    pub(crate) fn new(
        terminal: &'a mut Terminal,
        screen: Box<dyn GameScreen<G>>,
        lang: Lang,
        clock: Clock,
    ) -> Self {
        let frame = PageFrame::new(terminal, lang, clock.clone());
        Self { frame, screen, scene: Scene::for_screen(lang), clock }
    }

    pub(crate) fn begin(&mut self, session: &Session<G>) {
        self.scene.names = session.players().iter().map(|player| player.name().clone()).collect();
        self.scene.elapsed = self.clock.elapsed();
        self.screen.begin(session.game(), &self.scene);
    }

    pub(crate) fn observe(&mut self, game: &G, outcome: &Outcome<G::Event>) {
        self.scene.elapsed = self.clock.elapsed();
        self.scene.clicks = self.clock.clicks();
        self.screen.observe(game, outcome, &self.scene);
    }

    /// Shows `game` and returns the next input that the frame does not handle itself. Returns
    /// `None` at `deadline`.
    pub(crate) fn wait(
        &mut self,
        game: &G,
        labels: &Labels,
        deadline: Option<Instant>,
    ) -> Result<Option<Input>, Leave> {
        let Self { frame, screen, scene, clock } = self;
        let mut page = GamePage { screen: screen.as_mut(), game, labels, scene, clock };
        frame.wait(&mut page, deadline)
    }

    /// Like [`wait`](Self::wait), with no deadline.
    pub(crate) fn read_input(&mut self, game: &G, labels: &Labels) -> Result<Input, Leave> {
        loop {
            if let Some(input) = self.wait(game, labels, None)? {
                return Ok(input);
            }
        }
    }

    /// Shows a yes-or-no question in place of `game`. Pressing `same_key` again also means yes.
    pub(crate) fn confirm(
        &mut self,
        game: &G,
        labels: &Labels,
        question: String,
        same_key: Input,
    ) -> Result<bool, Leave> {
        let Self { frame, screen, scene, clock } = self;
        let mut page = GamePage { screen: screen.as_mut(), game, labels, scene, clock };
        frame.confirm(&mut page, question, same_key)
    }

    pub(crate) fn check_for_quit(&mut self) -> Result<(), Leave> {
        self.frame.check_for_quit()
    }

    /// Plays the screen's animation. If an input interrupts it, skips the rest and returns the
    /// input.
    pub(crate) fn animate(&mut self, game: &G, labels: &Labels) -> Result<Option<Input>, Leave> {
        while let Some(duration) = self.screen.next_frame() {
            if let Some(input) = self.wait(game, labels, Some(Instant::now() + duration))? {
                self.skip_animation();
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    pub(crate) fn skip_animation(&mut self) {
        while self.screen.next_frame().is_some() {}
    }
}

/// Adapts a [`GameScreen`] and its game to the [`Page`] trait.
struct GamePage<'a, G: ConsoleGame> {
    screen: &'a mut dyn GameScreen<G>,
    game: &'a G,
    labels: &'a Labels,
    scene: &'a Scene,
    clock: &'a Clock,
}

impl<G: ConsoleGame> GamePage<'_, G> {
    fn scene_now(&self) -> Scene {
        Scene { elapsed: self.clock.elapsed(), ..self.scene.clone() }
    }
}

impl<G: ConsoleGame> Page for GamePage<'_, G> {
    fn title(&self) -> String {
        G::title(self.scene.lang) + &self.labels.subtitle
    }

    fn figures(&self) -> String {
        self.screen.figures(self.game, &self.scene_now())
    }

    fn needs(&self) -> Size {
        self.screen.needs()
    }

    fn help(&self) -> String {
        self.labels.help.clone()
    }

    fn keys(&self) -> Vec<Key> {
        self.labels.keys.clone()
    }

    fn paint(&mut self, canvas: &mut Canvas, area: Area) -> Option<Key> {
        self.screen.paint(self.game, &self.scene_now(), canvas, area)
    }

    fn is_still_working(&self) -> bool {
        self.screen.is_still_working()
    }

    fn cell_at(&self, place: Position) -> Option<Position> {
        self.screen.cell_at(place)
    }
}
