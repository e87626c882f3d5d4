//! Maps with custom cells, or with custom neighbours, such as hexagons.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::seq::SliceRandom;

use super::CustomCell;
use crate::engine::{Board, Cell, Position, Seed, Size, Words};
use crate::mines::generate::scatter_mines;
use crate::mines::{Field, MapError, MapPlan, MineBoard, MineCell, MineMatrix, NumberCell};
use crate::mines::{Reveal, Start, blank_map};

impl MineBoard {
    /// Creates a map with the cells and the [neighbours](Board::neighbours) of a custom board.
    ///
    /// The numbers are counted again, so a [`NumberCell`] may start with any value.
    pub fn from_board(board: &impl Board<Effect = Reveal>) -> Result<Self, MapError> {
        let mut map = Self::with_unchecked_numbers(board.cells())?;
        map.neighbours = Neighbours::of_board(board);
        map.count_numbers();
        Ok(map)
    }

    /// Returns this map with each of `cells` at its position, and with the numbers counted again.
    pub fn with_custom_cells(
        mut self,
        cells: Vec<(Position, Box<dyn CustomCell>)>,
    ) -> Result<Self, MapError> {
        for (at, cell) in cells {
            if !self.size().contains(at) {
                return Err(MapError::Outside(at));
            }
            self.cells[at] = Box::new(AsCell(cell.clone()));
            Arc::make_mut(&mut self.custom_cells).insert(at, cell);
        }
        self.plan = Self::with_unchecked_numbers(&self.cells)?.plan;
        self.count_numbers();
        self.check_numbers()?;
        Ok(self)
    }

    /// Returns `true` if the map has custom cells or custom neighbours.
    #[cfg(feature = "app")]
    pub(crate) fn has_custom_parts(&self) -> bool {
        !self.custom_cells.is_empty() || !self.neighbours.exceptions.is_empty()
    }

    /// Gives each number its right value. Custom cells stay as they are.
    fn count_numbers(&mut self) {
        for at in self.size().positions() {
            let is_number = matches!(self.cells[at].activate(), Reveal::Show(_) | Reveal::Spread);
            if is_number && !self.custom_cells.contains_key(&at) {
                self.cells[at] = Box::new(NumberCell(self.mines_around(at)));
            }
        }
    }
}

/// An adapter that lets a custom cell stand in a map's matrix of cells.
#[derive(Clone, Debug)]
struct AsCell(Box<dyn CustomCell>);

impl Cell for AsCell {
    type Effect = Reveal;

    fn activate(&self) -> Reveal {
        self.0.shown_effect()
    }

    fn symbol(&self) -> char {
        self.0.symbol()
    }
}

/// Which cells are next to which. The default is the exercise's eight neighbours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::mines) struct Neighbours {
    /// The neighbours of each cell that does not have the usual eight.
    pub(super) exceptions: Arc<BTreeMap<Position, Vec<Position>>>,
}

impl Neighbours {
    /// Asks `board` for the neighbours of every cell. It drops repeated neighbours, positions
    /// outside the board, and the cell itself.
    fn of_board(board: &impl Board) -> Self {
        let size = board.size();
        let mut exceptions = BTreeMap::new();
        for at in size.positions() {
            let mut neighbours = board.neighbours(at);
            neighbours.retain(|&neighbour| neighbour != at && size.contains(neighbour));
            neighbours.sort();
            neighbours.dedup();
            if !size.neighbours(at).eq(neighbours.iter().copied()) {
                exceptions.insert(at, neighbours);
            }
        }
        Self { exceptions: Arc::new(exceptions) }
    }

    /// Calls `visit` for each neighbour of `at`, on a map of `size`.
    pub(in crate::mines) fn for_each(&self, at: Position, size: Size, visit: impl FnMut(Position)) {
        match self.exceptions.get(&at) {
            Some(neighbours) => neighbours.iter().copied().for_each(visit),
            None => size.neighbours(at).for_each(visit),
        }
    }

    /// Returns the neighbours of `at`, on a map of `size`.
    pub(in crate::mines) fn of(&self, at: Position, size: Size) -> Vec<Position> {
        let mut neighbours = Vec::with_capacity(8);
        self.for_each(at, size, |neighbour| neighbours.push(neighbour));
        neighbours
    }
}

/// The functions with which a variant changes the game. See `MinesVariant` for each of them.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "app"), expect(dead_code, reason = "only the application has variants"))]
pub(crate) struct VariantRules {
    pub(crate) cells: fn(MapPlan) -> Vec<Box<dyn CustomCell>>,
    pub(crate) board: fn(MineMatrix) -> Result<MineBoard, MapError>,
    pub(crate) row_offset: fn(usize) -> usize,
    pub(crate) player_text: fn(&Field) -> Words,
    pub(crate) explanation: fn() -> Words,
}

impl VariantRules {
    /// Returns a map with the mines of `cells`, the `custom` cells and this variant's neighbours.
    pub(crate) fn map_of(
        &self,
        cells: MineMatrix,
        custom: Vec<(Position, Box<dyn CustomCell>)>,
    ) -> Result<MineBoard, MapError> {
        (self.board)(cells)?.with_custom_cells(custom)
    }

    /// Returns a random map, for a game whose first move opens `first`.
    pub(crate) fn random_map(
        &self,
        plan: MapPlan,
        start: Start,
        first: Position,
        seed: Seed,
    ) -> Result<MineBoard, MapError> {
        let size = plan.size();
        let neighbours = self.map_of(blank_map(size), Vec::new())?.neighbours(first);
        let protected = start.keeps_clear_among(plan, first, neighbours);

        let mut generator = seed.generator();
        let is_mine = scatter_mines(size, plan.mines(), &protected, &mut generator);
        let mut places: Vec<_> = size.positions().filter(|at| !protected.contains(at)).collect();
        places.shuffle(&mut generator);
        let (mut mines, mut safe): (Vec<_>, Vec<_>) =
            places.into_iter().partition(|&at| is_mine[at]);

        let mut matrix = blank_map(size);
        for &at in &mines {
            matrix[at] = Box::new(MineCell);
        }
        // A custom cell that explodes replaces a mine, so the number of mines does not change.
        let mut custom = Vec::new();
        for cell in (self.cells)(plan) {
            let places =
                if cell.shown_effect() == Reveal::Explode { &mut mines } else { &mut safe };
            if let Some(at) = places.pop() {
                custom.push((at, cell));
            }
        }
        self.map_of(matrix, custom)
    }
}
