//! Snakes and Ladders with cells or a board from another crate.

use super::lines::draw_race;
use super::menu::SnakesMenu;
use super::record;
use super::screen::SnakesScreen;
use crate::app::analysis::OddsError;
use crate::app::analysis::snakes::nondeterministic_cell;
use crate::app::console::App;
use crate::app::console::term::Scene;
use crate::app::console::view::GameScreen;
use crate::app::files::special::named_squares;
use crate::app::files::{FileError, Loaded, Source, read_board_with_cells};
use crate::app::games::variant::{Adapter, Variant};
use crate::app::record::{Setup, SetupError};
use crate::app::text::{Lang, Localized, printable};
use crate::engine::{Die, Face, Game, GameMenu, RealDie, Seat, Seed};
use crate::snakes::{
    BoardFaults, CustomSnakes, CustomSquare, Landing, Race, Rules, SnakesBoard, Square, Turn,
    VariantRules,
};

/// A custom version of Snakes and Ladders. Add it to the menu with
/// [`register_snakes`](GameMenu::register_snakes).
pub trait SnakesVariant: 'static {
    /// One word that names the game in commands, records and the ranking. It must never change.
    const ID: &'static str;

    /// Returns the game's name.
    fn title(lang: Lang) -> String;

    /// Returns the text that explains the rules.
    fn rules(lang: Lang) -> String;

    /// Returns the default board.
    ///
    /// Files and records store each cell's [`saved_name`](CustomSquare::saved_name), so that name must not
    /// change.
    fn board() -> Result<SnakesBoard, BoardFaults>;

    /// Returns the default rules: how the game finishes, and what a six does.
    fn usual_rules() -> Rules {
        Rules::default()
    }

    /// Returns the custom cells that a board file may name, besides those on the default board.
    fn more_cells() -> Vec<Box<dyn CustomSquare>> {
        Vec::new()
    }

    /// Returns the variant's own die, such as a loaded one. With the default, `None`, the die is
    /// fair.
    ///
    /// The same `seed` must give the same rolls. The option `--dice` replaces this die. A variant
    /// with its own die has no odds, because the program cannot know how likely each face is.
    fn die(_seed: Seed) -> Option<Box<dyn Die>> {
        None
    }

    /// Returns how many squares the token walks. The default is the number that the die shows.
    ///
    /// The die shows `turn.face`. To use more dice, call [`Turn::request_rolls`] and return `None`.
    /// The walk is then decided by [`steps_after_rolls`](Self::steps_after_rolls). With `Some(0)`,
    /// the token stays. Like a [`CustomSquare`], this function must do the same thing each time.
    ///
    /// The rules about sixes look only at the first die, so a game with two usually switches them
    /// off in [`usual_rules`](Self::usual_rules).
    fn steps(turn: &mut Turn) -> Option<u8> {
        Some(turn.face.pips())
    }

    /// Like [`steps`](Self::steps), once the player has rolled the extra `faces` that it requested.
    /// The default is the sum of all the dice.
    fn steps_after_rolls(turn: &mut Turn, faces: &[Face]) -> Option<u8> {
        let mut steps = turn.face.pips();
        for face in faces {
            steps = steps.saturating_add(face.pips());
        }
        Some(steps)
    }

    /// Like [`steps`](Self::steps), once the player has given the `answer` to a question that it
    /// [asked](Turn::ask). The default is the number that the die shows.
    fn steps_after_answer(turn: &mut Turn, _answer: usize) -> Option<u8> {
        Some(turn.face.pips())
    }

    /// Runs after every move, on any board, once the token has stopped and if nobody has won.
    ///
    /// It can use every method of [`Turn`] except `ask` and `request_rolls`.
    fn after_move(_turn: &mut Turn) {}

    /// Returns a short text to show beside the player in `seat`, such as "3 coins". Read the
    /// player's counters with [`Race::count`].
    fn player_text(_race: &Race, _seat: Seat, _lang: Lang) -> Option<String> {
        None
    }

    /// Returns the cell to draw on `square` at this moment. With the default, `None`, the board's
    /// own cell is drawn.
    ///
    /// Use it for a square that changes during the game. The symbol, the legend and the shown effect
    /// of the returned cell are drawn, but that cell never acts: the board's own cell still does.
    fn drawn_cell(_race: &Race, _square: Square) -> Option<Box<dyn CustomSquare>> {
        None
    }
}

impl GameMenu<App> {
    /// Adds the variant `V` after the other games, with the menu and the options of Snakes and Ladders.
    pub fn register_snakes<V: SnakesVariant>(mut self) -> Self {
        match default_board::<V>() {
            Ok(board) => {
                let menu =
                    SnakesMenu::<Variant<CustomSnakes, V>, V>::remembered(self.app_mut(), board);
                self.register_with(menu)
            }
            Err(faults) => {
                let app = self.app_mut();
                app.console.warn(&app.lang().variant_left_out(V::ID, &faults.text(app.lang())));
                self
            }
        }
    }
}

/// The built-in game, as the variant that changes nothing.
pub(super) struct Standard;

impl SnakesVariant for Standard {
    /// Empty, because the built-in game is played and saved as `Snakes` itself.
    const ID: &'static str = "";

    fn title(lang: Lang) -> String {
        lang.snakes_title()
    }

    fn rules(lang: Lang) -> String {
        lang.snakes_rules()
    }

    fn board() -> Result<SnakesBoard, BoardFaults> {
        Ok(SnakesBoard::exercise())
    }
}

pub(super) fn is_standard<V: SnakesVariant>() -> bool {
    V::ID.is_empty()
}

/// Returns `true` if the variant `V` has its own die.
pub(super) fn has_custom_die<V: SnakesVariant>() -> bool {
    V::die(Seed(0)).is_some()
}

/// Returns `board` with the dice of the variant `V`, so that play and the odds both use them.
pub(super) fn with_dice<V: SnakesVariant>(mut board: SnakesBoard) -> SnakesBoard {
    if !is_standard::<V>() {
        board.custom.variant_rules = Some(VariantRules {
            steps: V::steps,
            steps_after_rolls: V::steps_after_rolls,
            steps_after_answer: V::steps_after_answer,
            after_move: V::after_move,
            has_custom_die: has_custom_die::<V>(),
        });
    }
    board
}

/// Returns the default board of the variant `V`, with its dice.
pub(super) fn default_board<V: SnakesVariant>() -> Result<SnakesBoard, BoardFaults> {
    Ok(with_dice::<V>(V::board()?))
}

/// Returns the board of `race`, with the cells that the variant `V` wants to draw at this moment.
pub(super) fn drawn_board<V: SnakesVariant>(race: &Race) -> SnakesBoard {
    let mut board = race.board().clone();
    let squares = board.start()..=board.goal();
    for square in (1..=board.goal().0).map(Square) {
        let Some(cell) = V::drawn_cell(race, square) else { continue };
        let leads_outside = match cell.shown_effect() {
            Landing::Slide(to) | Landing::Climb(to) => !squares.contains(&to),
            _ => false,
        };
        if !leads_outside {
            // A cell on the start or on the final square is refused, and so it is not drawn.
            let _ = board.add_custom_square(square, cell);
        }
    }
    board
}

/// Returns `board` as the variant `V` draws it when a game starts.
pub(super) fn drawn_at_start<V: SnakesVariant>(board: &SnakesBoard) -> SnakesBoard {
    match CustomSnakes::new(board.clone(), V::usual_rules(), 2, Box::new(RealDie)) {
        Ok(game) => drawn_board::<V>(game.view()),
        // A board with a trap can still be shown.
        Err(_) => board.clone(),
    }
}

/// Returns the text that the variant `V` shows beside a player, made safe to print.
pub(super) fn player_text<V: SnakesVariant>(race: &Race, seat: Seat, lang: Lang) -> Option<String> {
    let text = V::player_text(race, seat, lang)?;
    if text.is_empty() { None } else { Some(printable(&text)) }
}

/// Returns the custom cells that a file or a record of the variant `V` may name.
pub(super) fn known_cells<V: SnakesVariant>() -> Vec<Box<dyn CustomSquare>> {
    let mut cells = Vec::new();
    if let Ok(board) = V::board() {
        for (_, cell) in named_squares(&board) {
            cells.push(cell);
        }
    }
    cells.extend(V::more_cells());
    cells
}

/// Parses a board file of any format, for the variant `V`.
pub(super) fn read_board_of<V: SnakesVariant>(
    source: &Source,
    rules: Rules,
) -> Result<Loaded<SnakesBoard>, FileError> {
    let loaded = read_board_with_cells(source, rules, &known_cells::<V>())?;
    Ok(Loaded { value: with_dice::<V>(loaded.value), notices: loaded.notices })
}

impl<V: SnakesVariant> Adapter<CustomSnakes> for V {
    const ID: &'static str = <V as SnakesVariant>::ID;

    fn title(lang: Lang) -> String {
        <V as SnakesVariant>::title(lang)
    }

    fn rules(lang: Lang) -> String {
        <V as SnakesVariant>::rules(lang)
    }

    fn set_up(setup: &Setup) -> Result<CustomSnakes, SetupError> {
        let game = record::set_up::<_, V>(setup, CustomSnakes::new)?;
        // With such a cell, the record would give a different game each time it was read.
        match nondeterministic_cell(game.view().board()) {
            Some(square) => Err(SetupError::about("cells", &OddsError::Unsteady(square))),
            None => Ok(game),
        }
    }

    fn draw(game: &CustomSnakes, scene: &Scene) -> String {
        draw_race::<V>(game.view(), scene)
    }

    fn screen() -> Box<dyn GameScreen<CustomSnakes>> {
        Box::new(SnakesScreen::<V>::new())
    }
}
