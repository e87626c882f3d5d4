//! The face-up side of a game: hidden cells, flags and open numbers.

use super::{MapError, MapPlan, MineBoard, Refusal, Reveal};
use crate::engine::{Board, Matrix, Position, Size};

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
}

impl Field {
    /// A field with everything hidden.
    pub fn hidden(plan: MapPlan) -> Self {
        Self { tiles: Matrix::filled(plan.size(), Tile::Hidden), plan, flags: 0, open: 0 }
    }

    /// A game in progress with `mines` mines in all, as somebody describes it.
    pub fn new(tiles: Matrix<Tile>, mines: usize) -> Result<Self, MapError> {
        let plan = MapPlan::new(tiles.size(), mines)?;
        let flags = tiles.items().iter().filter(|&&tile| tile == Tile::Flagged).count();
        let open = tiles.items().iter().filter(|tile| matches!(tile, Tile::Open(_))).count();
        Ok(Self { tiles, plan, flags, open })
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

    /// Whether only mines are still hidden.
    pub fn is_cleared(&self) -> bool {
        self.open + self.plan.mines() == self.size().area()
    }

    /// The neighbours of `at` that show `tile`.
    pub fn around(&self, at: Position, tile: Tile) -> impl Iterator<Item = Position> {
        self.size().neighbours(at).filter(move |&near| self.tiles[near] == tile)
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
            Tile::Flagged => {
                self.tiles[at] = Tile::Hidden;
                self.flags -= 1;
                Ok(false)
            }
            Tile::Open(_) => Err(Refusal::AlreadyOpen(at)),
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

    /// Opens `pending`, and the whole region of each `O` among them. Tells how many cells opened.
    pub(super) fn flood(&mut self, board: &MineBoard, mut pending: Vec<Position>) -> usize {
        let before = self.open;
        // The open `O`s whose neighbours are still to do. Recursion would keep them on the call
        // stack instead, and overflow it on a large map.
        let mut spreading = Vec::new();
        loop {
            for at in pending.drain(..) {
                self.tiles[at] = match board.activate(at) {
                    Some(Reveal::Show(mines)) => Tile::Open(mines),
                    Some(Reveal::Spread) => {
                        spreading.push(at);
                        Tile::Open(0)
                    }
                    Some(Reveal::Explode) | None => continue,
                };
                self.open += 1;
            }
            let Some(at) = spreading.pop() else { return self.open - before };
            pending.extend(self.around(at, Tile::Hidden));
            // Last in, first out: the flood runs along a row, whose cells lie together in memory.
            pending.sort_by_key(|near| near.row == at.row);
        }
    }
}
