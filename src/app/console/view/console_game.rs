//! The traits that a game implements to be played at a console, and to be reviewed.

use serde::Serialize;
use serde_json::json;

use crate::app::record::{Playback, Recipe, Recordable, Setup};
use crate::app::screen::{GameScreen, Scene};
use crate::app::text::{Lang, Localized};
use crate::engine::{Advice, Game, Outcome, Status};

/// Draws a [`Game`], describes it in words and parses its moves. This keeps text out of the rules.
///
/// The commands `help`, `rules`, `undo` and `quit` are handled before a line reaches
/// [`read`](Self::read). The bound `Refusal: Localized` ensures that the console can print why a
/// move is illegal.
///
/// `examples/tic_tac_toe.rs` implements the required methods. `examples/connect_four` adds custom
/// JSON and a full screen.
pub trait ConsoleGame: Game<Refusal: Localized> {
    /// Whether [`advise`](Self::advise) gives the player an advantage. If so, asking for advice
    /// takes the game out of the ranking.
    const ADVICE_IS_HELP: bool = false;

    /// Whether starting a new game gives up the current one, instead of saving it. Once the clock
    /// has started, that is a loss.
    const CAN_BE_GIVEN_UP: bool = false;

    /// Returns the game's name.
    fn title(lang: Lang) -> String;

    /// Returns the text that explains the rules.
    fn rules(lang: Lang) -> String;

    /// Returns a drawing of the current board.
    fn draw(&self, scene: &Scene) -> String;

    /// Returns the prompt that asks the current player for a move.
    fn prompt(&self, lang: Lang) -> String;

    /// Parses a typed line into an action. The error is a message that says what was expected.
    fn read(&self, line: &str, lang: Lang) -> Result<Self::Action, String>;

    /// Returns a sentence that describes `event`. Return an empty string to print nothing.
    fn narrate(event: &Self::Event, scene: &Scene) -> String;

    /// Returns the text that explains how to type a move. The default is the rules.
    fn help(lang: Lang) -> String {
        Self::rules(lang)
    }

    /// Returns the help to show during this game, so that its examples can fit the board. The
    /// default is [`help`](Self::help).
    fn help_now(&self, lang: Lang) -> String {
        Self::help(lang)
    }

    /// Parses a line that may hold several moves, which are then played in order. The default
    /// parses one move with [`read`](Self::read).
    fn read_several(&self, line: &str, lang: Lang) -> Result<Vec<Self::Action>, String> {
        self.read(line, lang).map(|action| vec![action])
    }

    /// Returns a text to print once, under the title. The default is empty.
    fn introduce(&self, _scene: &Scene) -> String {
        String::new()
    }

    /// Returns the sentence that announces the result.
    fn conclude(&self, scene: &Scene) -> String {
        match self.status() {
            Status::Won(seat) => scene.lang.wins(scene.name(seat)),
            Status::Lost => scene.lang.pick("¡Perdiste!", "You lost!").to_owned(),
            Status::Drawn => scene.lang.game_drawn(),
            Status::Stalled | Status::Turn(_) => scene.lang.game_stalled(),
        }
    }

    /// Returns the answer to a command such as `hint` or `odds`. The default says that the game
    /// has no such help.
    fn advise(&self, _advice: Advice, scene: &Scene) -> String {
        scene.lang.no_such_advice()
    }

    /// Returns `true` if the clock should be running now. The default is `false`.
    fn is_timed(&self) -> bool {
        false
    }

    /// Returns the levels that have a table of best times. Each pair holds the level's id, as
    /// passed to [`Setup::timed_at`](crate::record::Setup::timed_at), and its display name.
    fn timed_levels(_lang: Lang) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Returns `true` if `mv` takes a game out of the level at which `setup` times it.
    fn leaves_timed_level(_setup: &Setup, _mv: &Self::Move) -> bool {
        false
    }

    /// Returns `true` if a move that got this `refusal` still counts as a click.
    fn is_wasted_click(_refusal: &Self::Refusal) -> bool {
        false
    }

    /// Returns the name of this game's level, for the lists of saved games. `setup` is the setup
    /// that the game started from.
    fn level_name(&self, _setup: &Setup, _lang: Lang) -> Option<String> {
        None
    }

    /// Returns the current player's action if there is nothing to choose, such as rolling a die.
    /// `--auto` and `--json` play that action without asking.
    fn automatic_action(&self) -> Option<Self::Action> {
        None
    }

    /// Returns `true` if a [hint](Advice::Hint) would explain the next move. The hint is then shown
    /// to a user who is watching the computer play.
    fn can_explain_next_move(&self) -> bool {
        false
    }

    /// Returns the text for the outcome of a step: the narration of a move, the confirmation of an
    /// undo, or the advice that was asked for.
    fn describe(&self, outcome: &Outcome<Self::Event>, scene: &Scene) -> String {
        match outcome {
            Outcome::Moved(events) => narration::<Self>(events, scene),
            Outcome::Undone(moves) => scene.lang.undone(*moves),
            Outcome::Advised(advice) => self.advise(*advice, scene),
        }
    }

    /// Returns the value that `--json` prints after a move that caused `events`.
    fn move_json(&self, events: &[Self::Event], scene: &Scene) -> impl Serialize {
        let (state, winner) = match self.status() {
            Status::Won(seat) => ("won", Some(scene.name(seat))),
            Status::Lost => ("lost", None),
            Status::Drawn => ("drawn", None),
            Status::Turn(_) | Status::Stalled => ("playing", None),
        };
        json!({ "narration": narration::<Self>(events, scene), "state": state, "winner": winner })
    }

    /// Returns the value that `--json` prints when a person is about to move, such as a question
    /// that they must answer. With the default, `None`, nothing is printed.
    fn prompt_json(&self, _scene: &Scene) -> Option<impl Serialize> {
        None::<()>
    }

    /// Returns the value that `--json` prints after an undo. `moves` is the number of moves undone.
    fn undo_json(&self, moves: usize, scene: &Scene) -> impl Serialize {
        let turn = match self.status() {
            Status::Turn(seat) => Some(scene.name(seat)),
            _ => None,
        };
        json!({ "undo": moves, "turn": turn })
    }

    /// Returns the value that `--json` prints for a command such as `hint` or `odds`.
    fn advice_json(&self, advice: Advice, scene: &Scene) -> impl Serialize {
        json!({ "advice": self.advise(advice, scene) })
    }

    /// Returns the object that draws the game for `--screen`. With the default, `None`, the game is
    /// always played by lines.
    fn screen() -> Option<Box<dyn GameScreen<Self>>> {
        None
    }

    /// Returns the object that reviews a finished game. With the default, `None`, a game can be
    /// replayed but not reviewed.
    fn review() -> Option<Box<dyn GameReview<Self>>> {
        None
    }
}

/// Returns the narration of `events`, one to a line.
fn narration<G: ConsoleGame>(events: &[G::Event], scene: &Scene) -> String {
    let lines = events.iter().map(|event| G::narrate(event, scene));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// How the views present a game. A variant has its own description.
#[derive(Clone, Copy)]
pub(crate) struct Description {
    pub(crate) title: fn(Lang) -> String,
    pub(crate) rules: fn(Lang) -> String,
    /// Whether the game's advice and review apply.
    pub(crate) has_help: bool,
}

impl Description {
    pub(crate) fn of<G: ConsoleGame>() -> Self {
        Self { title: G::title, rules: G::rules, has_help: true }
    }

    pub(crate) fn review<G: ConsoleGame>(self) -> Option<Box<dyn GameReview<G>>> {
        if self.has_help { G::review() } else { None }
    }

    pub(super) fn advice_is_help<G: ConsoleGame>(self) -> bool {
        self.has_help && G::ADVICE_IS_HELP
    }
}

/// A game or one of its variants, as a value: how to create it, and how to present it.
#[derive(Clone)]
pub(crate) struct Edition<G> {
    pub(crate) recipe: Recipe<G>,
    pub(crate) description: Description,
}

/// The game `G` itself.
impl<G: ConsoleGame + Recordable> Default for Edition<G> {
    fn default() -> Self {
        Self { recipe: Recipe::default(), description: Description::of::<G>() }
    }
}

/// Finds and explains the mistakes in a finished game of `G`.
///
/// With this trait, a player can review a finished game or play it again as practice. At any step
/// of a replay, the player can ask for advice or play on from there. Each finished game is also
/// added to a history in the data folder.
pub trait GameReview<G: Game> {
    /// Analyses the whole of `game` and returns its summary. The method may leave the playback at
    /// any step.
    fn sum_up(&self, game: &mut Playback<G>, lang: Lang) -> Summary;

    /// Returns a drawing of `game`, followed by what is wrong with its next move, `mistake`. The
    /// full screen calls [`GameScreen::explain`](crate::screen::GameScreen::explain) instead.
    fn explain(&self, game: &G, mistake: &G::Move, scene: &Scene) -> String;

    /// Returns a setup that repeats the game `ended`, with the same dice, cards or mines. `setup`
    /// is the setup that `ended` started from, and the default returns a copy of it.
    fn same_again(&self, _ended: &G, setup: &Setup) -> Setup {
        setup.clone()
    }

    /// Returns the index of a step that is already taken when `game` is played again, if any.
    /// In Minesweeper it is the first opening, which the map was laid to make safe.
    fn step_to_keep(&self, _game: &Playback<G>) -> Option<usize> {
        None
    }

    /// Returns a short label for playing the same game again, such as "same deal".
    fn same_again_name(&self, lang: Lang) -> String;

    /// Returns the data to store about `game`, which has just ended. This data stays after the
    /// game's record is deleted.
    fn to_keep(&self, _game: &mut Playback<G>) -> Kept {
        Kept::default()
    }
}

/// The result of reviewing a game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// The text that the review shows first.
    pub text: String,
    /// The numbers of the steps that were mistakes, in order. The first step is number 1.
    pub mistakes: Vec<usize>,
}

/// The data that is stored about a finished game, besides its player, date, result and time.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Kept {
    /// The values of the game's own columns in the history.
    pub figures: Vec<String>,
    /// The positions in which the player made a mistake, in a notation that the game chooses.
    pub mistakes: Vec<String>,
}
