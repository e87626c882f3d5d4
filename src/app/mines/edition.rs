//! What tells one Minesweeper from another, for the code that the game and its variants share.

use rand::seq::SliceRandom;

use crate::engine::{Board, Position, Seed};
use crate::files::special::{Cells, read_special_maps};
use crate::files::{FileError, Loaded, Problem, Source, read_map, read_maps};
use crate::mines::{
    MapError, MapPlan, MineBoard, MineCell, MineMatrix, Reveal, Start, blank_map, scatter_mines,
};
use crate::shell::console::{App, Rematch};
use crate::shell::record::{Setup, SetupError};

/// The exercise's own game, or one of its variants.
#[derive(Clone, Copy)]
pub(crate) enum Edition {
    Standard,
    Variant(VariantParts),
}

/// A variant's functions, as values: the code that uses them need not be generic.
#[derive(Clone, Copy)]
pub(crate) struct VariantParts {
    pub(crate) start: fn(&mut App, &Setup) -> Result<Rematch, SetupError>,
    pub(crate) board: fn(MineMatrix) -> Result<MineBoard, MapError>,
    pub(crate) cells: fn(MapPlan) -> Cells<Reveal>,
}

impl Edition {
    /// `cells`, with this edition's neighbours.
    pub(crate) fn board(self, cells: MineMatrix) -> Result<MineBoard, MapError> {
        match self {
            Self::Standard => MineBoard::new(&cells),
            Self::Variant(parts) => (parts.board)(cells),
        }
    }

    /// The cells of its own that a map of `plan` has.
    pub(crate) fn cells(self, plan: MapPlan) -> Cells<Reveal> {
        match self {
            Self::Standard => Vec::new(),
            Self::Variant(parts) => (parts.cells)(plan),
        }
    }

    /// A random map, for a game that opens at `first`.
    pub(crate) fn random(
        self,
        plan: MapPlan,
        start: Start,
        first: Position,
        seed: Seed,
    ) -> Result<MineBoard, MapError> {
        if matches!(self, Self::Standard) {
            return Ok(MineBoard::random(plan, start, first, seed));
        }
        let (size, mut generator) = (plan.size(), seed.generator());
        let block = [self.board(blank_map(size))?.neighbours(first), vec![first]].concat();
        let clear = match start {
            Start::Opening if plan.mines() + block.len() <= size.area() => block,
            Start::Opening | Start::Safe => vec![first],
            Start::Any => Vec::new(),
        };
        let is_mine = scatter_mines(size, plan.mines(), &clear, &mut generator);
        let mut matrix = blank_map(size);
        let mut places: Vec<_> = size.positions().filter(|at| !clear.contains(at)).collect();
        places.shuffle(&mut generator);
        let (mut mines, mut safe): (Vec<_>, Vec<_>) =
            places.into_iter().partition(|&at| is_mine[at]);
        mines.iter().for_each(|&at| matrix[at] = Box::new(MineCell));

        // A cell that explodes takes the place of a mine, so the number of mines stays as it is.
        for cell in self.cells(plan) {
            let places = if cell.activate() == Reveal::Explode { &mut mines } else { &mut safe };
            places.pop().into_iter().for_each(|at| matrix[at] = cell.clone());
        }
        self.board(matrix)
    }

    /// Every map in `source`. A variant takes the exercise's maps too, and counts them afresh.
    pub(crate) fn read_all(self, source: &Source) -> Result<Loaded<Vec<MineBoard>>, FileError> {
        let Loaded { value: maps, notices } = match read_special_maps(source, |plan| {
            self.cells(plan)
        }) {
            Some(maps) => Loaded { value: maps?, notices: Vec::new() },
            None => {
                let Loaded { value, notices } = read_maps(source)?;
                Loaded { value: value.iter().map(|board| board.cells().clone()).collect(), notices }
            }
        };
        let boards: Result<_, _> = maps.into_iter().map(|cells| self.board(cells)).collect();
        let value = boards.map_err(|error| FileError::new(source.name(), error))?;
        Ok(Loaded { value, notices })
    }

    /// The one map in `source`.
    pub(crate) fn read(self, source: &Source) -> Result<Loaded<MineBoard>, FileError> {
        if matches!(self, Self::Standard) {
            return read_map(source);
        }
        let Loaded { value: maps, notices } = self.read_all(source)?;
        match <[_; 1]>::try_from(maps) {
            Ok([value]) => Ok(Loaded { value, notices }),
            Err(maps) => Err(FileError::new(source.name(), Problem::SeveralMaps(maps.len()))),
        }
    }
}
