//! What tells one Snakes and Ladders from another, for the code that the game and its variants share.

use crate::files::special::{Cells, read_special_board};
use crate::files::{FileError, Loaded, Source, read_board};
use crate::shell::console::{App, Rematch};
use crate::shell::record::{Setup, SetupError};
use crate::shell::view::Pace;
use crate::snakes::{BoardFaults, Landing, Rules, Snakes, SnakesBoard};

/// The exercise's own game, or one of its variants. Its functions are values, so the code that
/// uses them need not be generic.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edition {
    pub(crate) start: fn(&mut App, &Setup, Pace) -> Result<Rematch, SetupError>,
    /// The board that is played unless another is chosen.
    pub(crate) board: fn() -> Result<SnakesBoard, BoardFaults>,
    /// The rules that hold unless others are chosen.
    pub(crate) rules: Rules,
    /// The cells of its own that a file or a record may name.
    pub(crate) cells: fn() -> Cells<Landing>,
}

impl Edition {
    pub(crate) fn standard() -> Self {
        Self {
            start: App::start_at::<Snakes>,
            board: || Ok(SnakesBoard::exercise()),
            rules: Rules::default(),
            cells: Vec::new,
        }
    }

    pub(crate) fn read(
        self,
        source: &Source,
        rules: Rules,
    ) -> Result<Loaded<SnakesBoard>, FileError> {
        match read_special_board(source, rules, &(self.cells)()) {
            Some(board) => Ok(Loaded { value: board?, notices: Vec::new() }),
            None => read_board(source, rules),
        }
    }
}
