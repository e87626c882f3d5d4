//! Snakes and Ladders with cells or a board from another crate.

use super::menu::SnakesMenu;
use super::record;
use super::screen::SnakesScreen;
use crate::analysis::OddsError;
use crate::analysis::snakes::nondeterministic_cell;
use crate::app::variant::{Adapter, Variant};
use crate::engine::{Cell, Game, GameMenu};
use crate::files::special::{Cells, read_special_board};
use crate::files::{FileError, Loaded, Source, read_board};
use crate::shell::console::App;
use crate::shell::record::{Setup, SetupError};
use crate::shell::text::{Lang, Localized};
use crate::shell::view::GameScreen;
use crate::snakes::{BoardFaults, Landing, Rules, Snakes, SnakesBoard};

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
    /// Files and records store each cell's [`saved_name`](Cell::saved_name), so that name must not
    /// change.
    fn board() -> Result<SnakesBoard, BoardFaults>;

    /// Returns the default rules: how the game finishes, and what a six does.
    fn usual_rules() -> Rules {
        Rules::default()
    }

    /// Returns the custom cells that a board file may name, besides those on the default board.
    fn more_cells() -> Vec<Box<dyn Cell<Effect = Landing>>> {
        Vec::new()
    }
}

impl GameMenu<App> {
    /// Adds the variant `V` after the other games, with the menu and the options of Snakes and Ladders.
    pub fn register_snakes<V: SnakesVariant>(mut self) -> Self {
        match V::board() {
            Ok(board) => self.register_with(SnakesMenu::<Variant<Snakes, V>, V>::new(board)),
            Err(faults) => {
                let app = self.host_mut();
                app.console.warn(&app.lang().variant_left_out(V::ID, &faults.text(app.lang())));
                self
            }
        }
    }
}

/// The built-in game, as the variant that changes nothing.
pub(super) struct Standard;

impl SnakesVariant for Standard {
    /// Empty, because the built-in game is played and saved as [`Snakes`] itself.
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

/// Returns the custom cells that a file or a record of the variant `V` may name.
pub(super) fn known_cells<V: SnakesVariant>() -> Cells<Landing> {
    let mut cells = Vec::new();
    if let Ok(board) = V::board() {
        for (_, cell) in board.custom_cells() {
            cells.push(dyn_clone::clone_box(cell));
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
    match read_special_board(source, rules, &known_cells::<V>()) {
        Some(board) => Ok(Loaded { value: board?, notices: Vec::new() }),
        None => read_board(source, rules),
    }
}

impl<V: SnakesVariant> Adapter<Snakes> for V {
    const ID: &'static str = <V as SnakesVariant>::ID;

    fn title(lang: Lang) -> String {
        <V as SnakesVariant>::title(lang)
    }

    fn rules(lang: Lang) -> String {
        <V as SnakesVariant>::rules(lang)
    }

    fn set_up(setup: &Setup) -> Result<Snakes, SetupError> {
        let game = record::set_up(setup, &known_cells::<V>())?;
        // With such a cell, the record would give a different game each time it was read.
        match nondeterministic_cell(game.view().board()) {
            Some(square) => Err(SetupError::about("cells", &OddsError::Unsteady(square))),
            None => Ok(game),
        }
    }

    fn screen() -> Box<dyn GameScreen<Snakes>> {
        Box::new(SnakesScreen::for_variant(<V as SnakesVariant>::rules))
    }
}
