//! What a game must be able to say, to be played at a console.

use serde::Serialize;
use serde_json::json;

use super::game_review::GameReview;
use super::game_screen::GameScreen;
use crate::engine::{Advice, Game, Outcome, Status};
use crate::shell::record::Setup;
use crate::shell::term::Scene;
use crate::shell::text::{Lang, Localized};

/// The words and the drawing of a [`Game`], kept apart from its rules.
///
/// `help`, `rules`, `undo` and `quit` are understood before a line reaches [`read`](Self::read).
/// The bound asks for a game whose refusals are [`Localized`], so that they can be shown.
/// `examples/tic_tac_toe.rs` implements the required methods, and `examples/connect_four` adds
/// JSON of its own and a full screen.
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

    /// [`help`](Self::help) in the middle of this game, whose examples can fit its board.
    fn help_now(&self, lang: Lang) -> String {
        Self::help(lang)
    }

    /// [`read`](Self::read), for a game that takes several moves on a line. They are made in order.
    fn read_several(&self, line: &str, lang: Lang) -> Result<Vec<Self::Action>, String> {
        self.read(line, lang).map(|action| vec![action])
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

    /// The levels that keep best times: for each, the word that stands for it in
    /// [`Setup::timed_at`](crate::record::Setup::timed_at), and its name for people.
    fn timed_levels(_lang: Lang) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// What the lists of games call the level of this one, which began from `setup`.
    fn level_name(&self, _setup: &Setup, _lang: Lang) -> Option<String> {
        None
    }

    /// What the player in turn does if there is nothing to choose, as with rolling a die.
    /// `--auto` and `--json` take it without asking.
    fn automatic_action(&self) -> Option<Self::Action> {
        None
    }

    /// Whether a [hint](Advice::Hint) explains the coming move, to somebody who watches the computer.
    fn can_explain_next_move(&self) -> bool {
        false
    }

    /// What came of any step, in words: a move's narration, an undo, or the advice asked for.
    fn describe(&self, outcome: &Outcome<Self::Event>, scene: &Scene) -> String {
        match outcome {
            Outcome::Moved(events) => narration::<Self>(events, scene),
            Outcome::Undone(moves) => scene.lang.undone(*moves),
            Outcome::Advised(advice) => self.advise(*advice, scene),
        }
    }

    /// The line that `--json` prints for a move, which caused `events`.
    fn move_json(&self, events: &[Self::Event], scene: &Scene) -> impl Serialize {
        let (state, winner) = match self.status() {
            Status::Won(seat) => ("won", Some(scene.name(seat))),
            Status::Lost => ("lost", None),
            Status::Drawn => ("drawn", None),
            Status::Turn(_) | Status::Stalled => ("playing", None),
        };
        json!({ "narration": narration::<Self>(events, scene), "state": state, "winner": winner })
    }

    /// The line that `--json` prints for an undo that took back so many `moves`.
    fn undo_json(&self, moves: usize, scene: &Scene) -> impl Serialize {
        let turn =
            if let Status::Turn(seat) = self.status() { Some(scene.name(seat)) } else { None };
        json!({ "undo": moves, "turn": turn })
    }

    /// The line that `--json` prints in answer to `hint`, `odds` and the like.
    fn advice_json(&self, advice: Advice, scene: &Scene) -> impl Serialize {
        json!({ "advice": self.advise(advice, scene) })
    }

    /// The game's picture for `--screen`. A game that has none is played by lines.
    fn screen() -> Option<Box<dyn GameScreen<Self>>> {
        None
    }

    /// How a finished game is reviewed. A game that has no review can only be replayed.
    fn review() -> Option<Box<dyn GameReview<Self>>> {
        None
    }
}

fn narration<G: ConsoleGame>(events: &[G::Event], scene: &Scene) -> String {
    let lines = events.iter().map(|event| G::narrate(event, scene));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
