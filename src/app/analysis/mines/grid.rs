//! A position in the solver's compact form. The odds, the hints and the no-guess maps all use it.
//!
//! A *clue* is an open cell with its number. A hidden cell is *undecided* until it is marked as a
//! mine or as safe. Each cell keeps a summary of its neighbours, so that no rule has to visit them.

use std::iter;

use crate::engine::{Matrix, Position, Size};
use crate::mines::{Field, Tile};

/// The error returned when no layout of the mines fits a [`Field`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Impossible {
    /// The number at this position cannot be satisfied, alone or with the numbers around it.
    Clue(Position),
    /// The numbers cannot be satisfied with the field's total number of mines.
    MineCount,
    /// The field has custom cells or neighbours, so the solver cannot analyse it.
    NotStandard,
}

/// The index of a cell in a [`Grid`]. Cells are stored row by row, inside a border that is one cell
/// wide, so that no code has to check for an edge.
pub(super) type CellIndex = usize;

/// What is known about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Known {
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

/// The data that a [`Grid`] stores for one cell.
///
/// The eight directions to the neighbours are numbered in reading order. A set of directions is a
/// `u8`, with bit `d` for direction `d`. The opposite of `d` is `7 - d`, whose bit is `0x80 >> d`.
#[derive(Clone, Copy, Debug)]
struct Note {
    known: Known,
    /// The directions of the undecided neighbours.
    undecided: u8,
    /// The directions of the clues around the cell.
    clues: u8,
    /// The cell's number (0 while it is hidden) minus the marked mines around it.
    missing_mines: i8,
}

impl Note {
    /// Returns true if this clue settles its neighbours, or cannot be satisfied.
    fn is_decisive(self) -> bool {
        if self.missing_mines == 0 {
            return self.undecided != 0;
        }
        self.missing_mines < 0 || self.missing_mines >= self.undecided.count_ones() as i8
    }
}

/// A position, and what has been worked out about it. Flags may be wrong, so they count as hidden.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// The length of a row, with its border.
    width: usize,
    notes: Vec<Note>,
    undecided: usize,
    /// Below zero only in an impossible position.
    mines_left: isize,
    /// The clues that [`Self::settle`] has yet to apply.
    pending: Vec<CellIndex>,
    /// The cells decided to be safe, in that order. Some may have been opened since.
    safe: Vec<CellIndex>,
}

// Building a grid, and changing it.
impl Grid {
    /// Returns the settled grid of `field`.
    pub(super) fn of(field: &Field) -> Result<Self, Impossible> {
        if field.has_custom_parts() {
            return Err(Impossible::NotStandard);
        }
        let mut grid = Self::unsettled(field.tiles(), field.plan().mines());
        grid.settle()?;
        Ok(grid)
    }

    /// Creates a grid in which every hidden cell of `tiles` is undecided.
    pub(super) fn unsettled(tiles: &Matrix<Tile>, mines: usize) -> Self {
        let mut grid = Self::hidden(tiles.size(), mines);
        let mut clues = Vec::with_capacity(tiles.size().area());
        for (row, tiles) in tiles.rows().enumerate() {
            let first = grid.index_of(Position::new(row, 0));
            for (col, tile) in tiles.iter().enumerate() {
                if let Tile::Open(number) = *tile {
                    // A 9 is as impossible as any larger number.
                    grid.show(first + col, if number > 9 { 9 } else { number });
                    clues.push(first + col);
                }
            }
        }
        clues.retain(|&clue| grid.notes[clue].is_decisive());
        Self { pending: clues, ..grid }
    }

    /// Creates a grid in which every cell is undecided.
    pub(super) fn hidden(size: Size, mines: usize) -> Self {
        const ABOVE: u8 = 0b0000_0111;
        const BELOW: u8 = 0b1110_0000;
        const LEFT: u8 = 0b0010_1001;
        const RIGHT: u8 = 0b1001_0100;
        let width = size.cols + 2;
        let border = Note { known: Known::Border, undecided: 0, clues: 0, missing_mines: 0 };
        let mut row = vec![Note { known: Known::Nothing, undecided: u8::MAX, ..border }; width];
        row[0] = border;
        row[1].undecided &= !LEFT;
        row[size.cols].undecided &= !RIGHT;
        row[size.cols + 1] = border;
        let mut notes = row.repeat(size.rows + 2);
        for col in 0..width {
            notes[col] = border;
            notes[width + col].undecided &= !ABOVE;
            notes[size.rows * width + col].undecided &= !BELOW;
            notes[(size.rows + 1) * width + col] = border;
        }
        Self {
            width,
            notes,
            undecided: size.area(),
            mines_left: mines as isize,
            pending: Vec::new(),
            safe: Vec::new(),
        }
    }

    /// Decides everything that single clues prove.
    ///
    /// If a clue has all its mines, its other neighbours are safe. If it has as many undecided
    /// neighbours as missing mines, they are all mines. Each of those may complete another clue.
    pub(super) fn settle(&mut self) -> Result<(), Impossible> {
        while let Some(clue) = self.pending.pop() {
            let Note { undecided, missing_mines, .. } = self.notes[clue];
            if missing_mines < 0 || missing_mines > undecided.count_ones() as i8 {
                return Err(Impossible::Clue(self.position(clue)));
            }
            for cell in self.towards(clue, undecided) {
                self.decide(cell, missing_mines > 0);
            }
        }
        Ok(())
    }

    /// Marks an undecided cell as a mine or as safe. Call [`Self::settle`] for the consequences.
    pub(super) fn decide(&mut self, index: CellIndex, is_mine: bool) {
        self.mark(index, is_mine);
        if !is_mine {
            self.safe.push(index);
        }
        for clue in self.clues_of(index) {
            if self.notes[clue].is_decisive() {
                self.pending.push(clue);
            }
        }
    }

    /// Opens a hidden cell, which shows `number`. Call [`Self::settle`] for the consequences.
    pub(super) fn open(&mut self, index: CellIndex, number: u8) {
        if self.known(index) == Known::Nothing {
            self.decide(index, false);
        }
        self.show(index, number);
        if self.notes[index].is_decisive() {
            self.pending.push(index);
        }
    }

    /// Like [`Self::decide`], for a caller that finds the consequences itself.
    pub(super) fn mark(&mut self, index: CellIndex, is_mine: bool) {
        let mines = is_mine as i8;
        self.notes[index].known = if is_mine { Known::Mine } else { Known::Safe };
        self.undecided -= 1;
        self.mines_left -= mines as isize;
        self.update_neighbours(index, |note, this_way| {
            note.undecided &= !this_way;
            note.missing_mines -= mines;
        });
    }

    /// Like [`Self::open`], for a caller that finds the consequences itself.
    pub(super) fn show(&mut self, index: CellIndex, number: u8) {
        let note = &mut self.notes[index];
        if let Known::Nothing = note.known {
            self.undecided -= 1;
        }
        note.known = Known::Clue;
        note.missing_mines += number as i8;
        self.update_neighbours(index, |note, this_way| {
            note.undecided &= !this_way;
            note.clues |= this_way;
        });
    }

    /// Undoes [`Self::mark`] or [`Self::show`], so that the cell is undecided again.
    pub(super) fn forget(&mut self, index: CellIndex) {
        if self.is_clue(index) {
            self.add_to_number(index, -(self.number(index) as i8));
        }
        let mines = i8::from(self.known(index) == Known::Mine);
        self.notes[index].known = Known::Nothing;
        self.undecided += 1;
        self.mines_left += isize::from(mines);
        self.update_neighbours(index, |note, this_way| {
            note.undecided |= this_way;
            note.clues &= !this_way;
            note.missing_mines += mines;
        });
    }

    /// Changes the number that `clue` shows.
    pub(super) fn add_to_number(&mut self, clue: CellIndex, change: i8) {
        self.notes[clue].missing_mines += change;
    }

    /// Calls `update` with the note of each neighbour, and the direction from there to `index`.
    fn update_neighbours(&mut self, index: CellIndex, update: impl Fn(&mut Note, u8)) {
        let (above, rest) = self.notes[index - self.width - 1..].split_at_mut(self.width);
        let (beside, below) = rest.split_at_mut(self.width);
        update(&mut above[0], 0x80);
        update(&mut above[1], 0x40);
        update(&mut above[2], 0x20);
        update(&mut beside[0], 0x10);
        update(&mut beside[2], 0x08);
        update(&mut below[0], 0x04);
        update(&mut below[1], 0x02);
        update(&mut below[2], 0x01);
    }

    /// Removes and returns one of the hidden cells that were decided to be safe.
    pub(super) fn take_safe(&mut self) -> Option<CellIndex> {
        while let Some(index) = self.safe.pop() {
            if self.known(index) == Known::Safe {
                return Some(index);
            }
        }
        None
    }
}

// The shape of the grid.
impl Grid {
    /// Returns the number of indices, including those of the border.
    pub(super) fn index_count(&self) -> usize {
        self.notes.len()
    }

    pub(super) fn index_of(&self, at: Position) -> CellIndex {
        (at.row + 1) * self.width + at.col + 1
    }

    pub(super) fn position(&self, index: CellIndex) -> Position {
        Position::new(index / self.width - 1, index % self.width - 1)
    }

    pub(super) fn positions(&self, cells: impl IntoIterator<Item = CellIndex>) -> Vec<Position> {
        cells.into_iter().map(|cell| self.position(cell)).collect()
    }

    /// Returns the neighbour that lies in `direction` from `index`.
    pub(super) fn step(&self, index: CellIndex, direction: usize) -> CellIndex {
        let (row, col) = DIRECTIONS[direction];
        index - self.width - 1 + row * self.width + col
    }

    /// Returns the neighbours that lie in a `set` of directions from `index`.
    pub(super) fn towards(&self, index: CellIndex, set: u8) -> Cells {
        Cells { corner: index - self.width - 1, width: self.width, set }
    }

    /// Returns the eight cells around `index`.
    pub(super) fn neighbours(&self, index: CellIndex) -> Cells {
        self.towards(index, u8::MAX)
    }

    /// Returns the neighbours of `index` that do not touch `other`.
    pub(super) fn apart_from(&self, index: CellIndex, other: CellIndex) -> Cells {
        let apart = directions(u8::MAX).filter(|&way| !self.touches(self.step(index, way), other));
        self.towards(index, apart.map(|way| 1 << way).sum())
    }

    /// Returns the cell `rows` below and `cols` right of `index`. It must be on the map or border.
    pub(super) fn shift(&self, index: CellIndex, (rows, cols): (isize, isize)) -> CellIndex {
        index.wrapping_add_signed(rows * self.width as isize + cols)
    }

    /// Returns true if the two cells are neighbours.
    pub(super) fn touches(&self, one: CellIndex, other: CellIndex) -> bool {
        let apart = one.abs_diff(other);
        apart == 1 || apart.abs_diff(self.width) <= 1
    }
}

// What is known.
impl Grid {
    pub(super) fn known(&self, index: CellIndex) -> Known {
        self.notes[index].known
    }

    pub(super) fn is_clue(&self, index: CellIndex) -> bool {
        matches!(self.notes[index].known, Known::Clue)
    }

    /// Returns true if `index` is a clue with undecided neighbours.
    pub(super) fn is_live_clue(&self, index: CellIndex) -> bool {
        matches!(self.notes[index], Note { known: Known::Clue, undecided: 1.., .. })
    }

    /// Returns the number that `clue` shows.
    pub(super) fn number(&self, clue: CellIndex) -> u8 {
        let mines = self.neighbours(clue).filter(|&near| self.known(near) == Known::Mine);
        (self.notes[clue].missing_mines + mines.count() as i8).unsigned_abs()
    }

    /// Returns the number of mines that the undecided neighbours of `clue` must hold. It is below
    /// zero only if the marks are wrong.
    pub(super) fn shortfall(&self, clue: CellIndex) -> i8 {
        self.notes[clue].missing_mines
    }

    /// Returns the [`shortfall`](Self::shortfall) of `clue` in a settled grid.
    pub(super) fn missing_mines(&self, clue: CellIndex) -> u8 {
        self.notes[clue].missing_mines as u8
    }

    /// Returns the number of known mines around the hidden cell at `index`.
    pub(super) fn mines_around(&self, index: CellIndex) -> u8 {
        self.notes[index].missing_mines.unsigned_abs()
    }

    /// Returns the directions of the undecided cells around `index`.
    pub(super) fn undecided_around(&self, index: CellIndex) -> u8 {
        self.notes[index].undecided
    }

    /// Returns the directions of the clues around `index`.
    pub(super) fn clues_around(&self, index: CellIndex) -> u8 {
        self.notes[index].clues
    }

    pub(super) fn undecided_neighbours(&self, index: CellIndex) -> Cells {
        self.towards(index, self.notes[index].undecided)
    }

    /// Returns the clues around `index`.
    pub(super) fn clues_of(&self, index: CellIndex) -> Cells {
        self.towards(index, self.notes[index].clues)
    }

    /// Returns, in reading order, the clues that share an undecided neighbour with `index`.
    pub(super) fn clues_sharing_with(&self, index: CellIndex) -> impl Iterator<Item = CellIndex> {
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

    /// Returns what is known about each cell, in index order.
    pub(super) fn knowledge(&self) -> impl Iterator<Item = Known> {
        self.notes.iter().map(|note| note.known)
    }

    /// Returns the cells of which exactly this is `known`, in reading order.
    pub(super) fn all(&self, known: Known) -> impl Iterator<Item = CellIndex> {
        self.cells_where(move |note| note.known == known)
    }

    /// Returns the undecided cells, in reading order.
    pub(super) fn undecided_cells(&self) -> impl Iterator<Item = CellIndex> {
        self.all(Known::Nothing)
    }

    /// Returns the undecided cells that touch no clue.
    pub(super) fn interior(&self) -> impl Iterator<Item = CellIndex> {
        self.cells_where(|note| matches!(note, Note { known: Known::Nothing, clues: 0, .. }))
    }

    /// Returns the clues that still have undecided neighbours, in reading order.
    pub(super) fn live_clues(&self) -> impl Iterator<Item = CellIndex> {
        self.cells_where(|note| (note.undecided != 0) & matches!(note.known, Known::Clue))
    }

    fn cells_where(&self, test: impl Fn(Note) -> bool) -> impl Iterator<Item = CellIndex> {
        let notes = self.notes.as_slice();
        let mut next = 0;
        // In a debug build, this loop is several times faster than `filter`.
        iter::from_fn(move || {
            while next < notes.len() {
                next += 1;
                if test(notes[next - 1]) {
                    return Some(next - 1);
                }
            }
            None
        })
    }

    /// Returns the hidden cells that were decided to be safe.
    pub(super) fn safe_cells(&self) -> impl Iterator<Item = CellIndex> {
        self.safe.iter().copied().filter(|&index| self.known(index) == Known::Safe)
    }

    /// Returns the number of undecided cells.
    pub(super) fn undecided(&self) -> usize {
        self.undecided
    }

    /// Returns the number of mines among the undecided cells, or `None` if too many were found.
    pub(super) fn mines_left(&self) -> Option<usize> {
        self.mines_left.try_into().ok()
    }
}

/// The eight directions, as a row and a column counted from the top left neighbour.
const DIRECTIONS: [(usize, usize); 8] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];

/// An iterator over some of the neighbours of a cell, in reading order.
#[derive(Clone)]
pub(super) struct Cells {
    /// The top left neighbour.
    corner: CellIndex,
    width: usize,
    /// The directions that are left.
    set: u8,
}

impl Cells {
    pub(super) const NONE: Self = Self { corner: 0, width: 0, set: 0 };

    /// Returns an iterator over this one cell.
    pub(super) fn only(cell: CellIndex) -> Self {
        Self { corner: cell, width: 0, set: 1 }
    }
}

impl Iterator for Cells {
    type Item = CellIndex;

    fn next(&mut self) -> Option<CellIndex> {
        if self.set == 0 {
            return None;
        }
        let (row, col) = DIRECTIONS[self.set.trailing_zeros() as usize];
        self.set &= self.set - 1; // Clears the lowest bit.
        Some(self.corner + row * self.width + col)
    }
}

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
