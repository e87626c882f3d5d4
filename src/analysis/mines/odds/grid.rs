//! Step 1: settle what single clues prove.
//!
//! A clue that has all its mines makes its other neighbours safe, and a clue with only as many
//! neighbours left as it lacks mines makes them all mines. Each cell settled may complete the
//! clues around it in turn. This is cheap, and leaves only a small part of a position to count.

use std::iter;

use super::error::Impossible;
use super::note::{Known, Note, first_notes};
use crate::engine::{Position, Size};
use crate::mines::Field;

/// A cell's place in a [`Grid`]: row after row, with a wall all round to spare checks at the edges.
pub(crate) type Spot = usize;

/// The eight directions as rows and columns from the top left neighbour. Opposites add up to 7.
const DIRECTIONS: [(usize, usize); 8] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];

/// The directions in a set of them that is kept as one bit each.
pub(super) fn directions(mut set: u8) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize % 8)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// A `set` of directions from the neighbour that lies in `direction`, as bits of the 5×5 square.
pub(super) fn in_square(set: u8, direction: usize) -> u32 {
    let (set, (row, col)) = (u32::from(set), DIRECTIONS[direction]);
    let block =
        set & 0b111 | (set & 0b1000) << 2 | (set & 0b1_0000) << 3 | (set & 0b1110_0000) << 5;
    block << (row * 5 + col)
}

/// A position packed for speed, with all that single clues prove about it.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    size: Size,
    /// What to add to a spot, wrapping round, to go one step in each direction.
    steps: [usize; 8],
    notes: Vec<Note>,
    undecided: usize,
    /// Below zero only in an impossible position.
    mines_left: isize,
    /// Clues that may settle their neighbours.
    pending: Vec<Spot>,
    /// The cells found to be safe, in that order. Some may have been opened since.
    safe: Vec<Spot>,
}

impl Grid {
    /// Packs and settles `field`. Flags are only opinions, so they count as hidden cells.
    pub(crate) fn of(field: &Field) -> Result<Self, Impossible> {
        if !field.is_standard() {
            return Err(Impossible::NotStandard);
        }
        let (size, width) = (field.size(), field.size().cols + 2);
        let (notes, mines) = first_notes(field);
        let is_decisive: Vec<_> = notes.iter().map(|note| note.is_decisive()).collect();
        let mut grid = Self {
            size,
            steps: DIRECTIONS.map(|(row, col)| (row * width + col).wrapping_sub(width + 1)),
            undecided: size.area() - field.opened() - mines,
            mines_left: field.plan().mines() as isize - mines as isize,
            pending: (0..notes.len()).filter(|&spot| is_decisive[spot]).collect(),
            safe: Vec::new(),
            notes,
        };
        grid.settle()?;
        Ok(grid)
    }

    /// Applies the two rules until no clue has more to say.
    pub(crate) fn settle(&mut self) -> Result<(), Impossible> {
        while let Some(clue) = self.pending.pop() {
            let Note { undecided, lacks, .. } = self.notes[clue];
            if lacks < 0 || lacks > undecided.count_ones() as i8 {
                return Err(Impossible::Clue(self.position(clue)));
            }
            for direction in directions(undecided) {
                self.decide(self.step(clue, direction), lacks > 0);
            }
        }
        Ok(())
    }

    /// Records what the undecided cell at `spot` is. [`Grid::settle`] draws the consequences.
    pub(crate) fn decide(&mut self, spot: Spot, is_mine: bool) {
        self.notes[spot].known = if is_mine { Known::Mine } else { Known::Safe };
        self.undecided -= 1;
        self.mines_left -= isize::from(is_mine);
        if !is_mine {
            self.safe.push(spot);
        }
        for direction in 0..8 {
            let near = self.step(spot, direction);
            let note = &mut self.notes[near];
            note.undecided &= !(0x80 >> direction);
            note.lacks -= i8::from(is_mine);
            if note.is_decisive() {
                self.pending.push(near);
            }
        }
    }

    /// Turns over the hidden cell at `spot`, which shows `number`.
    pub(crate) fn open(&mut self, spot: Spot, number: u8) {
        if self.known(spot) == Known::Nothing {
            self.decide(spot, false);
        }
        let note = &mut self.notes[spot];
        note.known = Known::Clue;
        note.lacks += number as i8;
        if note.is_decisive() {
            self.pending.push(spot);
        }
        for direction in directions(note.undecided) {
            let near = self.step(spot, direction);
            self.notes[near].clues |= 0x80 >> direction;
        }
    }

    /// Hands over, once each, the hidden cells that are known to be safe.
    pub(crate) fn take_safe(&mut self) -> Option<Spot> {
        iter::from_fn(|| self.safe.pop()).find(|&spot| self.notes[spot].known == Known::Safe)
    }

    /// One more than the highest spot.
    pub(crate) fn spots(&self) -> usize {
        self.notes.len()
    }

    pub(crate) fn spot(&self, at: Position) -> Spot {
        (at.row + 1) * (self.size.cols + 2) + at.col + 1
    }

    pub(crate) fn position(&self, spot: Spot) -> Position {
        let width = self.size.cols + 2;
        Position::new(spot / width - 1, spot % width - 1)
    }

    pub(super) fn step(&self, spot: Spot, direction: usize) -> Spot {
        spot.wrapping_add(self.steps[direction])
    }

    /// The spots that lie in a set of directions from `spot`.
    pub(crate) fn towards(&self, spot: Spot, set: u8) -> impl Iterator<Item = Spot> {
        directions(set).map(move |direction| self.step(spot, direction))
    }

    /// The spot some rows down and columns right of `spot`. It must be on the map or its wall.
    pub(crate) fn shift(&self, spot: Spot, (rows, cols): (isize, isize)) -> Spot {
        spot.wrapping_add_signed(rows * (self.size.cols + 2) as isize + cols)
    }

    /// The eight spots around `spot`.
    pub(crate) fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.towards(spot, u8::MAX)
    }

    pub(crate) fn undecided_neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.towards(spot, self.undecided_around(spot))
    }

    /// The clues around the undecided cell at `spot`.
    pub(crate) fn clues_of(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.towards(spot, self.clues_around(spot))
    }

    /// The clues that have an undecided neighbour in common with `spot`, once each.
    pub(crate) fn clues_sharing_with(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let mut square = 0;
        for first in directions(self.undecided_around(spot)) {
            square |= in_square(self.clues_around(self.step(spot, first)), first);
        }
        iter::from_fn(move || {
            let bit = (square != 0).then(|| square.trailing_zeros() as isize)?;
            square &= square - 1;
            Some(self.shift(spot, (bit / 5 - 2, bit % 5 - 2)))
        })
    }

    /// Whether two cells are neighbours.
    pub(crate) fn touches(&self, one: Spot, other: Spot) -> bool {
        let (apart, width) = (one.abs_diff(other), self.size.cols + 2);
        apart == 1 || apart.abs_diff(width) <= 1
    }

    /// How many mines are known around the hidden cell at `spot`.
    pub(crate) fn mines_around(&self, spot: Spot) -> u8 {
        self.notes[spot].lacks.unsigned_abs()
    }

    /// The hidden cells that are known to be safe.
    pub(crate) fn safe_cells(&self) -> impl Iterator<Item = Spot> {
        self.safe.iter().copied().filter(|&spot| self.known(spot) == Known::Safe)
    }

    /// Becomes a copy of `other`, a settled grid of the same size, without asking for memory.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.notes.clone_from(&other.notes);
        self.safe.clone_from(&other.safe);
        self.pending.clear();
        (self.undecided, self.mines_left) = (other.undecided, other.mines_left);
    }

    pub(crate) fn is_clue(&self, spot: Spot) -> bool {
        self.known(spot) == Known::Clue
    }

    pub(crate) fn known(&self, spot: Spot) -> Known {
        self.notes[spot].known
    }

    /// What is known of each spot.
    pub(super) fn knowledge(&self) -> impl Iterator<Item = Known> {
        self.notes.iter().map(|note| note.known)
    }

    /// The directions of the undecided cells around `spot`.
    pub(crate) fn undecided_around(&self, spot: Spot) -> u8 {
        self.notes[spot].undecided
    }

    /// The directions of the clues around the undecided cell at `spot`.
    pub(crate) fn clues_around(&self, spot: Spot) -> u8 {
        self.notes[spot].clues
    }

    /// How many mines the clue at `spot` has among its undecided neighbours.
    pub(crate) fn lacks(&self, clue: Spot) -> u8 {
        self.notes[clue].lacks.unsigned_abs()
    }

    /// The clues that still have undecided neighbours, in reading order.
    pub(crate) fn live_clues(&self) -> impl Iterator<Item = Spot> {
        // Once the grid is settled, these are the only cells that lack a mine.
        self.notes.iter().enumerate().filter(|(_, note)| note.lacks > 0).map(|(spot, _)| spot)
    }

    /// The undecided cells, in reading order.
    pub(crate) fn undecided_cells(&self) -> impl Iterator<Item = Spot> {
        (0..self.spots()).filter(|&spot| self.known(spot) == Known::Nothing)
    }

    /// The undecided cells that touch no clue.
    pub(crate) fn interior(&self) -> impl Iterator<Item = Spot> {
        self.undecided_cells().filter(|&cell| self.clues_around(cell) == 0)
    }

    /// How many cells are undecided.
    pub(crate) fn undecided(&self) -> usize {
        self.undecided
    }

    /// How many mines lie among the undecided cells, or `None` if too many have been found.
    pub(crate) fn mines_left(&self) -> Option<usize> {
        self.mines_left.try_into().ok()
    }
}
