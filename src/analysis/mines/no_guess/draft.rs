//! A map in the making, half played.
//!
//! The draft knows where its mines are, and also which cells a player could have worked out by
//! now. Each cell keeps both facts about its neighbours, so that no rule has to look around.

use super::patch::{Patch, Step};
use crate::engine::{Matrix, Position, Size};
use crate::mines::{Field, Tile};

/// Cells of margin on every side, so that a step from any cell of the map lands somewhere.
const MARGIN: usize = 2;

/// Where a cell is in a [`Draft`].
pub(super) type Place = usize;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum State {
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
pub(super) struct Spot {
    pub state: State,
    pub is_mine: bool,
    /// The neighbours that are not worked out yet.
    pub unknown: Patch,
    /// The neighbours that are mines, worked out or not.
    pub mines: Patch,
}

impl Spot {
    /// Whether it is a clue that still has unknown neighbours.
    pub fn is_live_clue(self) -> bool {
        (self.state == State::Clue) & !self.unknown.is_empty()
    }
}

pub(super) struct Draft {
    size: Size,
    stride: usize,
    pub spots: Vec<Spot>,
    /// For each neighbour: how far off it is, and how it sees the cell in the middle.
    around: [(isize, Patch); 8],
    pub unknown_mines: usize,
    pub unknown_safe: usize,
}

impl Draft {
    /// A draft with nothing worked out.
    pub fn new(is_mine: &Matrix<bool>) -> Self {
        let size = is_mine.size();
        // The margin at the end of a row is also the one at the start of the next.
        let stride = size.cols + MARGIN;
        let around = Step::NEIGHBOURS.map(|step| {
            (step.rows * stride as isize + step.cols, Patch::CENTRE.moved(step.reversed()))
        });
        let spots = vec![Spot::default(); (size.rows + 2 * MARGIN) * stride + MARGIN];
        let mut draft =
            Self { size, stride, spots, around, unknown_mines: 0, unknown_safe: size.area() };
        for (row, mines) in is_mine.rows().enumerate() {
            for (col, &is_mine) in mines.iter().enumerate() {
                let place = draft.place(Position::new(row, col));
                draft.spots[place].state = State::Unknown;
                draft.spots[place].unknown = neighbours_inside(size, row, col);
                if is_mine {
                    draft.flip(place);
                }
            }
        }
        draft
    }

    pub fn place(&self, at: Position) -> Place {
        (at.row + MARGIN) * self.stride + at.col + MARGIN
    }

    pub fn beside(&self, place: Place, step: Step) -> Place {
        place.wrapping_add_signed(step.rows * self.stride as isize + step.cols)
    }

    pub fn neighbours(&self, place: Place) -> [Place; 8] {
        self.around.map(|(offset, _)| place.wrapping_add_signed(offset))
    }

    /// Whether the count of mines settles all that is left: none of it is a mine, or all of it.
    pub fn is_cleared(&self) -> bool {
        self.unknown_mines == 0 || self.unknown_safe == 0
    }

    pub fn unknown(&self) -> usize {
        self.unknown_mines + self.unknown_safe
    }

    /// Whether a neighbour of `place` is in `state`.
    pub fn touches(&self, place: Place, state: State) -> bool {
        self.neighbours(place).iter().any(|&near| self.spots[near].state == state)
    }

    /// Works out an unknown cell.
    pub fn settle(&mut self, place: Place) {
        let is_mine = self.spots[place].is_mine;
        self.spots[place].state = if is_mine { State::Marked } else { State::Clue };
        *self.unknown_like(is_mine) -= 1;
        self.toggle_around(place, |spot| &mut spot.unknown);
    }

    /// Makes a cell unknown again.
    pub fn forget(&mut self, place: Place) {
        self.spots[place].state = State::Unknown;
        *self.unknown_like(self.spots[place].is_mine) += 1;
        self.toggle_around(place, |spot| &mut spot.unknown);
    }

    /// Puts a mine on an unknown cell, or takes it off.
    pub fn flip(&mut self, place: Place) {
        let was_mine = self.spots[place].is_mine;
        self.spots[place].is_mine = !was_mine;
        *self.unknown_like(was_mine) -= 1;
        *self.unknown_like(!was_mine) += 1;
        self.toggle_around(place, |spot| &mut spot.mines);
    }

    pub fn is_mine(&self) -> Matrix<bool> {
        Matrix::from_fn(self.size, |at| self.spots[self.place(at)].is_mine)
    }

    /// What a player would see by now, with so many `mines` in all.
    pub fn field(&self, mines: usize) -> Option<Field> {
        let tile = |at| match self.spots[self.place(at)] {
            Spot { state: State::Clue, mines, .. } => Tile::Open(mines.len() as u8),
            _ => Tile::Hidden,
        };
        Field::new(Matrix::from_fn(self.size, tile), mines).ok()
    }

    fn unknown_like(&mut self, is_mine: bool) -> &mut usize {
        if is_mine { &mut self.unknown_mines } else { &mut self.unknown_safe }
    }

    fn toggle_around(&mut self, place: Place, patch_of: impl Fn(&mut Spot) -> &mut Patch) {
        for &(offset, seen_as) in &self.around {
            let patch = patch_of(&mut self.spots[place.wrapping_add_signed(offset)]);
            *patch = *patch ^ seen_as;
        }
    }
}

fn neighbours_inside(size: Size, row: usize, col: usize) -> Patch {
    if (1..size.rows - 1).contains(&row) && (1..size.cols - 1).contains(&col) {
        return Patch::NEIGHBOURS;
    }
    let is_inside = |step: &Step| {
        let (row, col) = (row.wrapping_add_signed(step.rows), col.wrapping_add_signed(step.cols));
        size.contains(Position::new(row, col))
    };
    let steps = Step::NEIGHBOURS.into_iter().filter(is_inside);
    steps.fold(Patch::default(), |patch, step| patch | Patch::CENTRE.moved(step))
}
