//! A game's picture, in the frame that every page has.

use std::time::Instant;

use super::clock::Clock;
use super::game::ConsoleGame;
use super::game_screen::GameScreen;
use super::page_frame::{Page, PageFrame};
use crate::engine::{Leave, Outcome, Position, Session, Size};
use crate::shell::term::Scene;
use crate::shell::term::screen::{Area, Canvas, Input, Key, Terminal};

/// The texts of the frame that differ between playing, watching and replaying.
pub(super) struct Labels {
    pub(super) keys: Vec<Key>,
    pub(super) help: String,
    /// Follows the game's name in the title.
    pub(super) subtitle: String,
}

pub(super) struct Frame<'a, G: ConsoleGame> {
    frame: PageFrame<'a>,
    pub(super) screen: Box<dyn GameScreen<G>>,
    pub(super) scene: Scene,
    clock: Clock,
}

impl<'a, G: ConsoleGame> Frame<'a, G> {
    pub(super) fn new(
        terminal: &'a mut Terminal,
        screen: Box<dyn GameScreen<G>>,
        scene: Scene,
        clock: Clock,
    ) -> Self {
        Self { frame: PageFrame::new(terminal, scene.lang, clock.clone()), screen, scene, clock }
    }

    pub(super) fn begin(&mut self, session: &Session<G>) {
        self.scene.names = session.players().iter().map(|player| player.name().clone()).collect();
        self.scene.elapsed = self.clock.elapsed();
        self.screen.begin(session.game(), &self.scene);
    }

    pub(super) fn observe(&mut self, game: &G, outcome: &Outcome<G::Event>) {
        (self.scene.elapsed, self.scene.moves) = (self.clock.elapsed(), self.clock.moves());
        self.screen.observe(game, outcome, &self.scene);
    }

    /// Shows `game` until there is an input that the frame does not handle, or until `deadline`.
    pub(super) fn wait(
        &mut self,
        game: &G,
        labels: &Labels,
        deadline: Option<Instant>,
    ) -> Result<Option<Input>, Leave> {
        let Self { frame, screen, scene, clock } = self;
        frame.wait(&mut GamePage { screen: screen.as_mut(), game, labels, scene, clock }, deadline)
    }

    /// Asks `question` in place of `game`. Pressing `same_key` once more is a yes too.
    pub(super) fn confirm(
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

    pub(super) fn check_for_leaving(&mut self) -> Result<(), Leave> {
        self.frame.check_for_leaving()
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
}

/// A game as it stands, with its picture.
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
