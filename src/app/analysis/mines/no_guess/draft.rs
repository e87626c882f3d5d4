//! A map that is being generated, and partly played.
//!
//! The draft knows where its mines are, and also which cells a player could have worked out by
//! now. Each cell stores both facts about its neighbours, so that no rule has to visit them.

use super::patch::{Patch, Step};
use crate::engine::{Matrix, Position, Size};
use crate::mines::{Field, Tile};

/// Cells of margin on every side, so that a step from any cell of the map lands somewhere.
const MARGIN: usize = 2;

/// The index of a cell in a [`Draft`].
pub(super) type CellIndex = usize;

/// What a player would know about a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum CellStatus {
    #[default]
    Margin,
    /// Not worked out yet.
    Unknown,
    /// Proved safe and opened, so that its number can be used.
    Clue,
    /// Proved to be a mine.
    Marked,
}

#[derive(Clone, Copy, Default)]
pub(super) struct DraftCell {
    pub status: CellStatus,
    pub is_mine: bool,
    /// The neighbours that are not worked out yet.
    pub unknown: Patch,
    /// The neighbours that are mines, worked out or not.
    pub mines: Patch,
}

impl DraftCell {
    /// Returns true if this is a clue that still has unknown neighbours.
    pub fn is_live_clue(self) -> bool {
        self.status == CellStatus::Clue && !self.unknown.is_empty()
    }
}

pub(super) struct Draft {
    size: Size,
    stride: usize,
    pub cells: Vec<DraftCell>,
    /// For each neighbour: the offset of its index, and the middle cell as a patch around it.
    around: [(isize, Patch); 8],
    pub unknown_mines: usize,
    pub unknown_safe: usize,
}

impl Draft {
    /// Creates a draft in which every cell is unknown.
    pub fn new(is_mine: &Matrix<bool>) -> Self {
        let size = is_mine.size();
        // The margin at the end of a row is also the one at the start of the next.
        let stride = size.cols + MARGIN;
        let around = Step::NEIGHBOURS.map(|step| {
            (step.rows * stride as isize + step.cols, Patch::CENTRE.moved(step.reversed()))
        });
        let cells = vec![DraftCell::default(); (size.rows + 2 * MARGIN) * stride + MARGIN];
        let mut draft =
            Self { size, stride, cells, around, unknown_mines: 0, unknown_safe: size.area() };
        for (row, mines) in is_mine.rows().enumerate() {
            for (col, &is_mine) in mines.iter().enumerate() {
                let index = draft.index_of(Position::new(row, col));
                draft.cells[index].status = CellStatus::Unknown;
                draft.cells[index].unknown = neighbours_inside(size, row, col);
                if is_mine {
                    draft.flip(index);
                }
            }
        }
        draft
    }

    pub fn index_of(&self, at: Position) -> CellIndex {
        (at.row + MARGIN) * self.stride + at.col + MARGIN
    }

    pub fn beside(&self, index: CellIndex, step: Step) -> CellIndex {
        index.wrapping_add_signed(step.rows * self.stride as isize + step.cols)
    }

    pub fn neighbours(&self, index: CellIndex) -> [CellIndex; 8] {
        self.around.map(|(offset, _)| index.wrapping_add_signed(offset))
    }

    /// Returns true if the unknown cells are all safe or all mines, so that the total settles them.
    pub fn is_cleared(&self) -> bool {
        self.unknown_mines == 0 || self.unknown_safe == 0
    }

    pub fn unknown(&self) -> usize {
        self.unknown_mines + self.unknown_safe
    }

    /// Returns true if a neighbour of `index` has the given `status`.
    pub fn touches(&self, index: CellIndex, status: CellStatus) -> bool {
        self.neighbours(index).iter().any(|&near| self.cells[near].status == status)
    }

    /// Marks an unknown cell as a clue or as a proved mine.
    pub fn settle(&mut self, index: CellIndex) {
        let is_mine = self.cells[index].is_mine;
        self.cells[index].status = if is_mine { CellStatus::Marked } else { CellStatus::Clue };
        *self.unknown_like(is_mine) -= 1;
        self.toggle_around(index, |cell| &mut cell.unknown);
    }

    /// Makes a cell unknown again.
    pub fn unsettle(&mut self, index: CellIndex) {
        self.cells[index].status = CellStatus::Unknown;
        *self.unknown_like(self.cells[index].is_mine) += 1;
        self.toggle_around(index, |cell| &mut cell.unknown);
    }

    /// Puts a mine on an unknown cell, or takes it off.
    pub fn flip(&mut self, index: CellIndex) {
        let was_mine = self.cells[index].is_mine;
        self.cells[index].is_mine = !was_mine;
        *self.unknown_like(was_mine) -= 1;
        *self.unknown_like(!was_mine) += 1;
        self.toggle_around(index, |cell| &mut cell.mines);
    }

    pub fn is_mine(&self) -> Matrix<bool> {
        Matrix::from_fn(self.size, |at| self.cells[self.index_of(at)].is_mine)
    }

    /// Returns the field that a player would see now, on a map with `mines` mines.
    pub fn field(&self, mines: usize) -> Option<Field> {
        let tile = |at| match self.cells[self.index_of(at)] {
            DraftCell { status: CellStatus::Clue, mines, .. } => Tile::Open(mines.len() as u8),
            _ => Tile::Hidden,
        };
        Field::new(Matrix::from_fn(self.size, tile), mines).ok()
    }

    fn unknown_like(&mut self, is_mine: bool) -> &mut usize {
        if is_mine { &mut self.unknown_mines } else { &mut self.unknown_safe }
    }

    fn toggle_around(&mut self, index: CellIndex, patch_of: impl Fn(&mut DraftCell) -> &mut Patch) {
        for &(offset, seen_as) in &self.around {
            let patch = patch_of(&mut self.cells[index.wrapping_add_signed(offset)]);
            *patch = *patch ^ seen_as;
        }
    }
}

/// Returns the neighbours of a cell that are inside the map.
fn neighbours_inside(size: Size, row: usize, col: usize) -> Patch {
    if (1..size.rows - 1).contains(&row) && (1..size.cols - 1).contains(&col) {
        return Patch::NEIGHBOURS;
    }
    let is_inside = |step: &Step| {
        let row = row.wrapping_add_signed(step.rows);
        let col = col.wrapping_add_signed(step.cols);
        size.contains(Position::new(row, col))
    };
    let steps = Step::NEIGHBOURS.into_iter().filter(is_inside);
    steps.fold(Patch::default(), |patch, step| patch | Patch::CENTRE.moved(step))
}
