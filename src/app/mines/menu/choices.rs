//! What has been chosen in the menu, on either of its pages.

use crate::analysis::mines::Logic;
use crate::app::mines::edition::Edition;
use crate::engine::{Leave, Name};
use crate::files::{BuiltIn, Source, read_board};
use crate::mines::{Level, MapPlan, MineBoard, Start};
use crate::shell::console::App;
use crate::snakes::Rules;

pub(crate) struct MinesMenu {
    /// The game's id, under which the choices are remembered.
    pub(super) id: &'static str,
    pub(super) edition: Edition,
    pub(super) plan: MapPlan,
    pub(super) start: Start,
    pub(super) no_guess: bool,
    /// The difficulty of no-guess maps, where it matters to the player.
    pub(super) logic: Option<Logic>,
    /// A map from a file, with its name. It is played until a level, size or mine count is set.
    pub(super) loaded: Option<(String, MineBoard)>,
    /// A name typed in this run. Otherwise the one in the settings is used.
    pub(super) player: Option<Name>,
}

impl MinesMenu {
    pub(super) fn new(id: &'static str, edition: Edition) -> Self {
        Self {
            id,
            edition,
            plan: Level::Beginner.plan(),
            start: Start::default(),
            no_guess: false,
            logic: None,
            loaded: None,
            player: None,
        }
    }
}

pub(super) fn pick_map(
    app: &mut App,
    edition: Edition,
    title: &str,
) -> Result<(String, MineBoard), Leave> {
    // A faulty map is still listed, so that choosing it explains its faults.
    let is_no_board = |source: &Source| {
        edition.read(source).is_ok() || read_board(source, Rules::default()).is_err()
    };
    app.console
        .load(title, BuiltIn::maps(), BuiltIn::map, is_no_board, |source| edition.read(source))
}
