//! What a game must be able to say, to be played at a console.

use super::Scene;
use crate::engine::{Advice, Game, Rejection, Status};
use crate::text::{Lang, Localized};

/// The words and the drawing of a [`Game`], kept apart from its rules.
///
/// `help`, `rules`, `undo` and `quit` are understood before a line reaches [`read`](Self::read).
/// The bound asks for a game whose refusals are [`Localized`], so that they can be shown.
/// `examples/tic_tac_toe.rs` implements the trait in full.
#[doc(alias = "TableroConsola")]
pub trait ConsoleGame: Game<Refusal: Localized> {
    /// Whether [`advise`](Self::advise) gives an edge, which keeps the game out of the ranking.
    const ADVICE_IS_HELP: bool = false;

    /// The game's name.
    fn title(lang: Lang) -> String;

    /// The rules screen.
    #[doc(alias = "mostrarReglas")]
    fn rules(lang: Lang) -> String;

    /// The board as it stands.
    fn draw(&self, scene: &Scene) -> String;

    /// What to ask the player in turn.
    fn prompt(&self, lang: Lang) -> String;

    /// Understands a typed line, or says what was expected.
    fn read(&self, line: &str, lang: Lang) -> Result<Self::Action, String>;

    /// Tells what happened. An event that is not worth a word gives an empty string.
    fn narrate(event: &Self::Event, scene: &Scene) -> String;

    /// How to type a move.
    fn help(lang: Lang) -> String {
        Self::rules(lang)
    }

    /// Said once, under the title.
    fn introduce(&self, _scene: &Scene) -> String {
        String::new()
    }

    /// Announces the result.
    fn conclude(&self, scene: &Scene) -> String {
        match self.status() {
            Status::Won(seat) => scene.lang.wins(scene.name(seat)),
            Status::Lost => scene.lang.game_lost(),
            Status::Drawn => scene.lang.game_drawn(),
            Status::Stalled | Status::Turn(_) => scene.lang.game_stalled(),
        }
    }

    /// Answers `hint`, `odds` and the like.
    fn advise(&self, _advice: Advice, scene: &Scene) -> String {
        scene.lang.no_such_advice()
    }

    /// Whether the clock runs now.
    fn is_timed(&self) -> bool {
        false
    }
}

impl<Refusal: Localized> Localized for Rejection<Refusal> {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Illegal(refusal) => refusal.text(lang),
            Self::NothingToUndo => lang.nothing_to_undo(),
            Self::GameOver => lang.game_is_over(),
        }
    }
}
