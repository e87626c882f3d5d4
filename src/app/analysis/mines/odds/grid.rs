//! Step 1: settle what single clues prove.
//!
//! If a clue has all its mines, its other neighbours are safe. If a clue has as many undecided
//! neighbours as missing mines, they are all mines. Each cell that is settled may complete the
//! clues around it in turn. This is cheap, and leaves only a small part of a position to count.

use std::iter;

use super::Impossible;
use crate::engine::{Position, Size};
use crate::mines::{Field, Tile};

/// The index of a cell in a [`ClueGrid`]. Cells are stored row by row, inside a border that is one
/// cell wide, so that no code has to check for an edge.
pub(crate) type CellIndex = usize;

/// The eight directions, as a row and a column counted from the top left neighbour.
///
/// A set of directions is a `u8`, with bit `d` for direction `d`. The opposite of `d` is `7 - d`,
/// so the opposite's bit is `0x80 >> d`.
const DIRECTIONS: [(usize, usize); 8] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];

/// Returns the directions in `set`, in increasing order.
pub(super) fn directions(mut set: u8) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1; // Clears the lowest bit.
        Some(lowest)
    })
}

/// Converts a `set` of directions from a cell's neighbour into bits of the 5×5 square around the
/// cell. The neighbour lies in `direction`.
pub(super) fn in_square(set: u8, direction: usize) -> u32 {
    let set = u32::from(set);
    let (row, col) = DIRECTIONS[direction];
    // Spread the three rows of the 3×3 block five bits apart, and leave its centre empty.
    let block =
        set & 0b111 | (set & 0b1000) << 2 | (set & 0b1_0000) << 3 | (set & 0b1110_0000) << 5;
    block << (row * 5 + col)
}

/// A position in the solver's compact form, with everything that single clues prove about it.
#[derive(Clone, Debug)]
pub(crate) struct ClueGrid {
    size: Size,
    /// The offset to add to an index, with wrapping, to move one step in each direction.
    steps: [usize; 8],
    notes: Vec<Note>,
    undecided: usize,
    /// Below zero only in an impossible position.
    mines_left: isize,
    /// Clues that may settle their neighbours.
    pending: Vec<CellIndex>,
    /// The cells found to be safe, in that order. Some may have been opened since.
    safe: Vec<CellIndex>,
}

impl ClueGrid {
    /// Builds and settles the grid of `field`. Flags may be wrong, so they count as hidden cells.
    pub(crate) fn of(field: &Field) -> Result<Self, Impossible> {
        if field.has_custom_parts() {
            return Err(Impossible::NotStandard);
        }
        let size = field.size();
        let width = size.cols + 2;
        let (notes, mines) = first_notes(field);
        // As a separate pass, this test is done for many cells at once.
        let is_decisive: Vec<_> = notes.iter().map(|note| note.is_decisive()).collect();
        let mut grid = Self {
            size,
            steps: DIRECTIONS.map(|(row, col)| (row * width + col).wrapping_sub(width + 1)),
            undecided: size.area() - field.opened() - mines,
            mines_left: field.plan().mines() as isize - mines as isize,
            pending: (0..notes.len()).filter(|&index| is_decisive[index]).collect(),
            safe: Vec::new(),
            notes,
        };
        grid.settle()?;
        Ok(grid)
    }

    /// Applies the two rules until no clue proves anything new.
    pub(crate) fn settle(&mut self) -> Result<(), Impossible> {
        while let Some(clue) = self.pending.pop() {
            let Note { undecided, missing_mines, .. } = self.notes[clue];
            if missing_mines < 0 || missing_mines > undecided.count_ones() as i8 {
                return Err(Impossible::Clue(self.position(clue)));
            }
            for direction in directions(undecided) {
                self.decide(self.step(clue, direction), missing_mines > 0);
            }
        }
        Ok(())
    }

    /// Marks an undecided cell as a mine or as safe. Call [`Self::settle`] for the consequences.
    pub(crate) fn decide(&mut self, index: CellIndex, is_mine: bool) {
        self.notes[index].known = if is_mine { Known::Mine } else { Known::Safe };
        self.undecided -= 1;
        self.mines_left -= isize::from(is_mine);
        if !is_mine {
            self.safe.push(index);
        }
        for direction in 0..8 {
            let near = self.step(index, direction);
            let note = &mut self.notes[near];
            note.undecided &= !(0x80 >> direction);
            note.missing_mines -= i8::from(is_mine);
            if note.is_decisive() {
                self.pending.push(near);
            }
        }
    }

    /// Opens the hidden cell at `index`, which shows `number`.
    pub(crate) fn open(&mut self, index: CellIndex, number: u8) {
        if self.known(index) == Known::Nothing {
            self.decide(index, false);
        }
        let note = &mut self.notes[index];
        note.known = Known::Clue;
        note.missing_mines += number as i8;
        if note.is_decisive() {
            self.pending.push(index);
        }
        for direction in directions(note.undecided) {
            let near = self.step(index, direction);
            self.notes[near].clues |= 0x80 >> direction;
        }
    }

    /// Removes and returns one of the hidden cells that are known to be safe.
    pub(crate) fn take_safe(&mut self) -> Option<CellIndex> {
        iter::from_fn(|| self.safe.pop()).find(|&index| self.notes[index].known == Known::Safe)
    }

    /// Returns the number of indices, including those of the border.
    pub(crate) fn index_count(&self) -> usize {
        self.notes.len()
    }

    pub(crate) fn index_of(&self, at: Position) -> CellIndex {
        (at.row + 1) * (self.size.cols + 2) + at.col + 1
    }

    pub(crate) fn position(&self, index: CellIndex) -> Position {
        let width = self.size.cols + 2;
        Position::new(index / width - 1, index % width - 1)
    }

    pub(super) fn step(&self, index: CellIndex, direction: usize) -> CellIndex {
        index.wrapping_add(self.steps[direction])
    }

    /// Returns the cells that lie in a `set` of directions from `index`.
    pub(crate) fn towards(&self, index: CellIndex, set: u8) -> impl Iterator<Item = CellIndex> {
        directions(set).map(move |direction| self.step(index, direction))
    }

    /// Returns the cell `rows` below and `cols` right of `index`. It must be on the map or border.
    pub(crate) fn shift(&self, index: CellIndex, (rows, cols): (isize, isize)) -> CellIndex {
        index.wrapping_add_signed(rows * (self.size.cols + 2) as isize + cols)
    }

    /// Returns the eight cells around `index`.
    pub(crate) fn neighbours(&self, index: CellIndex) -> impl Iterator<Item = CellIndex> {
        self.towards(index, u8::MAX)
    }

    pub(crate) fn undecided_neighbours(&self, index: CellIndex) -> impl Iterator<Item = CellIndex> {
        self.towards(index, self.undecided_around(index))
    }

    /// Returns the clues around the undecided cell at `index`.
    pub(crate) fn clues_of(&self, index: CellIndex) -> impl Iterator<Item = CellIndex> {
        self.towards(index, self.clues_around(index))
    }

    /// Returns, once each, the clues that share an undecided neighbour with `index`.
    pub(crate) fn clues_sharing_with(&self, index: CellIndex) -> impl Iterator<Item = CellIndex> {
        let mut square = 0;
        for first in directions(self.undecided_around(index)) {
            square |= in_square(self.clues_around(self.step(index, first)), first);
        }
        iter::from_fn(move || {
            if square == 0 {
                return None;
            }
            let bit = square.trailing_zeros() as isize;
            square &= square - 1; // Clears the lowest bit.
            Some(self.shift(index, (bit / 5 - 2, bit % 5 - 2)))
        })
    }

    /// Returns true if the two cells are neighbours.
    pub(crate) fn touches(&self, one: CellIndex, other: CellIndex) -> bool {
        let apart = one.abs_diff(other);
        let width = self.size.cols + 2;
        apart == 1 || apart.abs_diff(width) <= 1
    }

    /// Returns the number of known mines around the hidden cell at `index`.
    pub(crate) fn mines_around(&self, index: CellIndex) -> u8 {
        self.notes[index].missing_mines.unsigned_abs()
    }

    /// Returns the hidden cells that are known to be safe.
    pub(crate) fn safe_cells(&self) -> impl Iterator<Item = CellIndex> {
        self.safe.iter().copied().filter(|&index| self.known(index) == Known::Safe)
    }

    pub(crate) fn is_clue(&self, index: CellIndex) -> bool {
        self.known(index) == Known::Clue
    }

    pub(crate) fn known(&self, index: CellIndex) -> Known {
        self.notes[index].known
    }

    /// Returns what is known about each cell, in index order.
    pub(super) fn knowledge(&self) -> impl Iterator<Item = Known> {
        self.notes.iter().map(|note| note.known)
    }

    /// Returns the directions of the undecided cells around `index`.
    pub(crate) fn undecided_around(&self, index: CellIndex) -> u8 {
        self.notes[index].undecided
    }

    /// Returns the directions of the clues around the undecided cell at `index`.
    pub(crate) fn clues_around(&self, index: CellIndex) -> u8 {
        self.notes[index].clues
    }

    /// Returns the number of mines among the undecided neighbours of `clue`.
    pub(crate) fn missing_mines(&self, clue: CellIndex) -> u8 {
        self.notes[clue].missing_mines.unsigned_abs()
    }

    /// Returns the clues that still have undecided neighbours, in reading order.
    pub(crate) fn live_clues(&self) -> impl Iterator<Item = CellIndex> {
        // Once the grid is settled, these are the only cells that lack a mine.
        self.notes
            .iter()
            .enumerate()
            .filter(|(_, note)| note.missing_mines > 0)
            .map(|(index, _)| index)
    }

    /// Returns the undecided cells, in reading order.
    pub(crate) fn undecided_cells(&self) -> impl Iterator<Item = CellIndex> {
        (0..self.index_count()).filter(|&index| self.known(index) == Known::Nothing)
    }

    /// Returns the undecided cells that touch no clue.
    pub(crate) fn interior(&self) -> impl Iterator<Item = CellIndex> {
        self.undecided_cells().filter(|&cell| self.clues_around(cell) == 0)
    }

    /// Returns the number of undecided cells.
    pub(crate) fn undecided(&self) -> usize {
        self.undecided
    }

    /// Returns the number of mines among the undecided cells, or `None` if too many were found.
    pub(crate) fn mines_left(&self) -> Option<usize> {
        self.mines_left.try_into().ok()
    }
}

/// What is known about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Known {
    /// Hidden, and it may or may not be a mine.
    Nothing,
    /// Hidden, and a mine.
    Mine,
    /// Hidden, and safe.
    Safe,
    /// Open, with its number showing.
    Clue,
    /// Off the map.
    Border,
}

/// The data that a [`ClueGrid`] stores for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Note {
    known: Known,
    /// The directions of the cell's undecided neighbours.
    undecided: u8,
    /// The directions of the clues around the cell. Updated only while the cell is undecided.
    clues: u8,
    /// The cell's number (0 while it is hidden) minus the known mines around it.
    missing_mines: i8,
}

impl Note {
    /// Returns true if this is a clue that settles its neighbours, or that cannot be satisfied.
    fn is_decisive(self) -> bool {
        let room = self.undecided.count_ones() as i8;
        let is_at_a_limit = (self.missing_mines <= 0) | (self.missing_mines >= room);
        let is_finished = (self.missing_mines == 0) & (room == 0);
        // This runs for every cell, and `&` and `|` avoid the branches of `&&` and `||`.
        (self.known == Known::Clue) & is_at_a_limit & !is_finished
    }
}

/// Returns the initial note for each cell of `field` and its border, and how many are mines.
///
/// Most known mines lie around a *full* clue, whose number equals its hidden neighbours. They are
/// found for the whole map at once, in *planes* of one byte per cell. These loops have no branches,
/// so the processor handles many cells per instruction, and little is left for
/// [`ClueGrid::settle`].
fn first_notes(field: &Field) -> (Vec<Note>, usize) {
    let width = field.size().cols + 2;
    let mut codes = vec![BORDER; (field.size().rows + 2) * width];
    for (codes, tiles) in codes.chunks_mut(width).skip(1).zip(field.tiles().rows()) {
        for (code, tile) in codes[1..].iter_mut().zip(tiles) {
            let number = if let Tile::Open(number) = *tile { number } else { 0 };
            *code = number.min(9) | (HIDDEN * u8::from(!matches!(tile, Tile::Open(_))));
        }
    }
    let is_hidden = plane(&codes, &codes, |code, _| code == HIDDEN);
    let is_clue = plane(&codes, &codes, |code, _| code < HIDDEN);
    let is_full = plane(&codes, &around(&is_hidden, width), |code, hidden| code == count(hidden));
    let is_mine =
        plane(&codes, &around(&is_full, width), |code, full| (code == HIDDEN) & (full != 0));
    let is_undecided = plane(&is_hidden, &is_mine, |hidden, mine| hidden > mine);

    let [mines, undecided, clues] = [&is_mine, &is_undecided, &is_clue].map(|is| around(is, width));
    let cells = codes.iter().zip(&is_mine).zip(&mines).zip(&undecided).zip(&clues);
    let notes = cells.map(|((((&code, &is_mine), &mines), &undecided), &clues)| {
        // Unlike a `match`, these choices between plain values need no branch.
        let hidden = if is_mine == 1 { Known::Mine } else { Known::Nothing };
        let closed = if code == BORDER { Known::Border } else { hidden };
        let (known, number) = if code < HIDDEN { (Known::Clue, code) } else { (closed, 0) };
        Note { known, undecided, clues, missing_mines: number as i8 - count(mines) as i8 }
    });
    (notes.collect(), is_mine.iter().map(|&mine| usize::from(mine)).sum())
}

/// In a plane of codes, an open cell has its number, and the others have these.
const HIDDEN: u8 = 10;
const BORDER: u8 = 11;

/// Returns a plane with 1 where `test` is true for the two given planes, and 0 elsewhere.
fn plane(one: &[u8], other: &[u8], test: impl Fn(u8, u8) -> bool) -> Vec<u8> {
    one.iter().zip(other).map(|(&one, &other)| u8::from(test(one, other))).collect()
}

/// Returns, for each cell, the set of directions in which `marks` has a 1.
fn around(marks: &[u8], width: usize) -> Vec<u8> {
    let threes = marks.iter().zip(&marks[1..]).zip(&marks[2..]);
    let threes: Vec<u8> = threes.map(|((left, own), right)| left | own << 1 | right << 2).collect();
    let rows = threes.iter().zip(&threes[width..]).zip(&threes[2 * width..]);
    let mut sets = vec![0; marks.len()];
    for (set, ((above, own), below)) in sets[width + 1..].iter_mut().zip(rows) {
        *set = above | (own & 1) << 3 | (own & 4) << 2 | below << 5;
    }
    sets
}

fn count(directions: u8) -> u8 {
    directions.count_ones() as u8
}
