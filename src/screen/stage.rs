//! What a game must bring, to be played on the whole screen.

use std::time::Duration;

use anstyle::{Ansi256Color, Color, Style};

use super::area::Area;
use super::canvas::Canvas;
use super::input::Input;
use super::keys::Key;
use crate::console::scene::ink;
use crate::console::{ConsoleGame, Scene};
use crate::engine::{Outcome, Rejection, Request, Seed, Size};
use crate::record::Setup;
use crate::text::Lang;

/// For frames and labels. A middle grey reads on dark and light backgrounds alike.
pub(super) const QUIET: Style = ink(244);

/// `style` on one of the 256 colours.
pub(super) const fn on(paper: u8, style: Style) -> Style {
    style.bg_color(Some(Color::Ansi256(Ansi256Color(paper))))
}

/// A game that has a [`Stage`].
pub(crate) trait ScreenGame: ConsoleGame {
    type Stage: Stage<Self>;

    /// The setup of another game like that of `setup`, with its chance from `seed`.
    fn rematch(setup: &Setup, seed: Seed) -> Setup {
        setup.reseeded(seed)
    }
}

/// The picture of the game `G`, with all it needs that is no part of the rules: a cursor, the
/// latest narration, a token halfway up a ladder.
pub(crate) trait Stage<G: ConsoleGame>: Default {
    /// The smallest terminal that it can be played in.
    const NEEDS: Size;

    /// Shows the game afresh, forgetting all narration.
    fn begin(&mut self, game: &G, scene: &Scene);

    /// What `?` says about this game's own keys and marks.
    fn help(lang: Lang) -> String;

    /// The keys that [`react`](Self::react) takes now, the most needed first.
    fn keys(&self, game: &G, lang: Lang) -> Vec<Key>;

    /// The figures beside the title.
    fn figures(&self, game: &G, scene: &Scene) -> String;

    /// Gives the key that shows more, if something did not fit.
    fn paint(&mut self, game: &G, scene: &Scene, canvas: &mut Canvas, area: Area) -> Option<Key>;

    /// Takes an `input` that only changes the picture, as a spectator's may.
    fn browse(&mut self, game: &G, input: Input);

    /// What a player's `input` asks of the game, if anything.
    fn react(&mut self, game: &G, input: Input) -> Option<Request<G::Action>>;

    /// Takes in a step that has left the game as it is now.
    fn observe(&mut self, game: &G, outcome: &Outcome<G::Event>, scene: &Scene);

    fn refuse(&mut self, why: &Rejection<G::Refusal>, lang: Lang);

    /// Takes off whatever advice has left on the picture.
    fn clear_advice(&mut self) {}

    /// Adds `news` from outside the game to the narration.
    fn announce(&mut self, news: &str);

    /// Whether even the computer's next move has to be asked for.
    fn needs_a_person(_game: &G) -> bool {
        false
    }

    /// Moves an animation on, and tells how long its next picture lasts. `None` is its end.
    fn next_frame(&mut self) -> Option<Duration> {
        None
    }
}
