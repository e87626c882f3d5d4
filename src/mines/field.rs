//! The face-up side of a game: hidden cells, flags and open numbers.

use std::collections::BTreeMap;

use super::{MapError, MapPlan, Neighbours, Refusal};
use crate::engine::{Matrix, Position, Size, Words};

/// What the player sees of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Nothing yet.
    Hidden,
    /// A flag: the player's note that there may be a mine.
    Flagged,
    /// The count of mines around it.
    Open(u8),
}

/// What the player sees of the whole map. It holds no trace of where the mines are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    tiles: Matrix<Tile>,
    plan: MapPlan,
    // Counted as they change, so that a move on a huge map need not look at every tile.
    flags: usize,
    open: usize,
    pub(super) neighbours: Neighbours,
    /// The symbol and the legend of each face-up cell that is no plain number.
    pub(crate) found: BTreeMap<Position, (char, Option<Words>)>,
    pub(crate) gains: Gains,
}

/// What the cells have given the player. In the exercise's game, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gains {
    /// The points won.
    pub score: i64,
    /// How many more mines can be opened without losing.
    pub lives: u32,
    pub(crate) counts: BTreeMap<String, i64>,
}

impl Field {
    /// A field with everything hidden.
    pub fn hidden(plan: MapPlan) -> Self {
        let tiles = Matrix::filled(plan.size(), Tile::Hidden);
        let (neighbours, found, gains) = Default::default();
        Self { tiles, plan, flags: 0, open: 0, neighbours, found, gains }
    }

    /// A game in progress with `mines` mines in all, as somebody describes it.
    pub fn new(tiles: Matrix<Tile>, mines: usize) -> Result<Self, MapError> {
        let plan = MapPlan::new(tiles.size(), mines)?;
        let flags = tiles.items().iter().filter(|&&tile| tile == Tile::Flagged).count();
        let open = tiles.items().iter().filter(|tile| matches!(tile, Tile::Open(_))).count();
        Ok(Self { tiles, flags, open, ..Self::hidden(plan) })
    }

    /// Every tile.
    pub fn tiles(&self) -> &Matrix<Tile> {
        &self.tiles
    }

    /// The size, and the number of mines in all.
    pub fn plan(&self) -> MapPlan {
        self.plan
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.plan.size()
    }

    /// How many flags there are.
    pub fn flags(&self) -> usize {
        self.flags
    }

    /// How many cells are open.
    pub fn opened(&self) -> usize {
        self.open
    }

    /// What the cells have given the player.
    pub fn gains(&self) -> &Gains {
        &self.gains
    }

    /// Whether it has only the exercise's neighbours and numbers, which is all the solver knows.
    pub fn is_standard(&self) -> bool {
        self.found.is_empty() && self.neighbours == Neighbours::default()
    }

    /// Whether only mines are still hidden.
    pub fn is_cleared(&self) -> bool {
        self.open + self.plan.mines() == self.size().area()
    }

    /// The neighbours of `at` that show `tile`.
    pub fn around(&self, at: Position, tile: Tile) -> impl Iterator<Item = Position> {
        self.neighbours.of(at, self.size()).filter(move |&near| self.tiles[near] == tile)
    }

    fn tile(&self, at: Position) -> Result<Tile, Refusal> {
        self.tiles.get(at).copied().ok_or(Refusal::Outside(at, self.size()))
    }

    /// Puts a flag on `at` or takes it off, and tells whether it is there now.
    pub(super) fn toggle_flag(&mut self, at: Position) -> Result<bool, Refusal> {
        match self.tile(at)? {
            Tile::Hidden => {
                self.tiles[at] = Tile::Flagged;
                self.flags += 1;
                Ok(true)
            }
            Tile::Flagged if !self.found.contains_key(&at) => {
                self.tiles[at] = Tile::Hidden;
                self.flags -= 1;
                Ok(false)
            }
            // A mine that was survived keeps its flag.
            _ => Err(Refusal::AlreadyOpen(at)),
        }
    }

    /// The cells that opening `at` turns over first: itself, or a satisfied number's neighbours.
    pub(super) fn targets(&self, at: Position) -> Result<Vec<Position>, Refusal> {
        let number = match self.tile(at)? {
            Tile::Hidden => return Ok(vec![at]),
            Tile::Flagged => return Err(Refusal::Flagged(at)),
            Tile::Open(number) => number,
        };
        let hidden: Vec<_> = self.around(at, Tile::Hidden).collect();
        let flags = self.around(at, Tile::Flagged).count();
        if hidden.is_empty() {
            Err(Refusal::AlreadyOpen(at))
        } else if flags != usize::from(number) {
            Err(Refusal::FlagsDiffer { at, number, flags })
        } else {
            Ok(hidden)
        }
    }

    /// Turns over the safe cell at `at`.
    pub(super) fn show(&mut self, at: Position, number: u8) {
        self.tiles[at] = Tile::Open(number);
        self.open += 1;
    }
}
