//! The notes that a person would take while reasoning: which hidden cells are mines, which are
//! safe, and the step that proved each. Flags may be wrong, so they count as hidden cells.

use crate::engine::Position;
use crate::mines::{Field, Tile};

/// The index of a cell in [`Notes`], which has a margin so that no code has to check for an edge.
pub(super) type CellIndex = usize;

/// Two numbers can share a cell when they are at most this far apart.
const MARGIN: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Outside,
    Open(u8),
    Unknown,
    Mine,
    Safe,
}

pub(super) struct Notes {
    stride: usize,
    marks: Vec<Mark>,
    /// For each number, how many of its mines are not marked yet.
    missing: Vec<i8>,
    /// For each number, how many of its neighbours are unknown.
    unknown: Vec<i8>,
    /// For each marked cell, the index of the step that marked it.
    cause: Vec<usize>,
    steps: Vec<Rule>,
    marked: Vec<CellIndex>,
    /// The open cells that touch a hidden one, in reading order.
    numbers: Vec<CellIndex>,
}

impl Notes {
    pub(super) fn new(field: &Field) -> Self {
        let stride = field.size().cols + 2 * MARGIN;
        let area = stride * (field.size().rows + 2 * MARGIN);
        let mut notes = Self {
            stride,
            marks: vec![Mark::Outside; area],
            missing: vec![0; area],
            unknown: vec![0; area],
            cause: vec![0; area],
            steps: Vec::new(),
            marked: Vec::new(),
            numbers: Vec::new(),
        };
        let mut open = Vec::with_capacity(field.opened());
        for (row, tiles) in field.tiles().rows().enumerate() {
            for (cell, &tile) in (notes.index_of(Position::new(row, 0))..).zip(tiles) {
                notes.marks[cell] = match tile {
                    Tile::Hidden | Tile::Flagged => Mark::Unknown,
                    Tile::Open(mines) => {
                        open.push(cell);
                        notes.missing[cell] = i8::try_from(mines).unwrap_or(i8::MAX);
                        Mark::Open(mines)
                    }
                };
            }
        }
        for &cell in &open {
            for near in notes.around(cell) {
                if matches!(notes.marks[near], Mark::Unknown) {
                    notes.unknown[cell] += 1;
                }
            }
        }
        open.retain(|&cell| notes.unknown[cell] > 0);
        Self { numbers: open, ..notes }
    }

    pub(super) fn index_of(&self, at: Position) -> CellIndex {
        (at.row + MARGIN) * self.stride + at.col + MARGIN
    }

    pub(super) fn position(&self, cell: CellIndex) -> Position {
        Position::new(cell / self.stride - MARGIN, cell % self.stride - MARGIN)
    }

    pub(super) fn around(&self, cell: CellIndex) -> [CellIndex; 8] {
        let up = cell - self.stride;
        let down = cell + self.stride;
        [up - 1, up, up + 1, cell - 1, cell + 1, down - 1, down, down + 1]
    }

    pub(super) fn touch(&self, one: CellIndex, other: CellIndex) -> bool {
        let gap = one.abs_diff(other);
        gap == 1 || gap.abs_diff(self.stride) <= 1
    }

    /// Returns the other unsettled numbers that are near enough to share a cell with `number`.
    pub(super) fn partners(&self, number: CellIndex) -> impl Iterator<Item = CellIndex> {
        let corner = number - MARGIN * self.stride - MARGIN;
        (0..=2 * MARGIN)
            .flat_map(move |row| (corner + row * self.stride..).take(2 * MARGIN + 1))
            .filter(move |&other| other != number && self.is_unsettled(other))
    }

    pub(super) fn numbers(&self) -> &[CellIndex] {
        &self.numbers
    }

    pub(super) fn is_number(&self, cell: CellIndex) -> bool {
        matches!(self.marks[cell], Mark::Open(_))
    }

    /// Returns true if `cell` is a number with unknown neighbours.
    pub(super) fn is_unsettled(&self, cell: CellIndex) -> bool {
        self.unknown[cell] > 0
    }

    pub(super) fn missing(&self, number: CellIndex) -> i8 {
        self.missing[number]
    }

    pub(super) fn unknown(&self, number: CellIndex) -> i8 {
        self.unknown[number]
    }

    pub(super) fn unknown_around(&self, number: CellIndex) -> impl Iterator<Item = CellIndex> {
        self.around(number).into_iter().filter(|&near| matches!(self.marks[near], Mark::Unknown))
    }

    pub(super) fn mark(&self, cell: CellIndex) -> Mark {
        self.marks[cell]
    }

    /// Returns the mark that `cell` had just before the step at index `step`.
    pub(super) fn mark_before(&self, cell: CellIndex, step: usize) -> Mark {
        match self.marks[cell] {
            Mark::Mine | Mark::Safe if self.cause[cell] >= step => Mark::Unknown,
            mark => mark,
        }
    }

    /// Returns the marked cells, in the order in which they were marked.
    pub(super) fn marked(&self) -> &[CellIndex] {
        &self.marked
    }

    /// Returns every cell that has `mark`, in reading order.
    pub(super) fn all(&self, mark: Mark) -> impl Iterator<Item = CellIndex> {
        (0..self.marks.len()).filter(move |&cell| self.marks[cell] == mark)
    }

    pub(super) fn steps(&self) -> &[Rule] {
        &self.steps
    }

    pub(super) fn cause(&self, cell: CellIndex) -> usize {
        self.cause[cell]
    }

    /// Records `rule` as the next step, and marks the cells that it settles.
    pub(super) fn apply(&mut self, rule: Rule) {
        for (cells, mark) in [(rule.filled(self), Mark::Mine), (rule.cleared(self), Mark::Safe)] {
            for cell in cells {
                if self.marks[cell] == Mark::Unknown {
                    self.marks[cell] = mark;
                    self.cause[cell] = self.steps.len();
                    self.marked.push(cell);
                    self.recount(cell, -1);
                }
            }
        }
        self.steps.push(rule);
    }

    /// Undoes all but the first `steps` steps.
    pub(super) fn rewind(&mut self, steps: usize) {
        while let Some(&cell) = self.marked.last().filter(|&&cell| self.cause[cell] >= steps) {
            self.recount(cell, 1);
            self.marks[cell] = Mark::Unknown;
            self.marked.pop();
        }
        self.steps.truncate(steps);
    }

    fn recount(&mut self, cell: CellIndex, change: i8) {
        let mines = if self.marks[cell] == Mark::Mine { change } else { 0 };
        for near in self.around(cell) {
            if self.is_number(near) {
                self.unknown[near] += change;
                self.missing[near] += mines;
            }
        }
    }
}

/// One step of reasoning. The module `rules` explains them, and finds where each applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// Supposes that this cell is a mine, to see what follows.
    SupposeMine(CellIndex),
    /// Supposes that this cell is safe, to see what follows.
    SupposeSafe(CellIndex),
    /// The unknown neighbours of this number are all mines.
    Fills(CellIndex),
    /// The unknown neighbours of this number are all safe.
    Clears(CellIndex),
    /// The cells that only `fills` touches are mines, and those that only `clears` touches are
    /// safe.
    Pair { fills: CellIndex, clears: CellIndex },
}

impl Rule {
    /// Returns the cells that this rule marks as mines, including any that are already settled.
    pub(super) fn filled(self, notes: &Notes) -> Vec<CellIndex> {
        match self {
            Self::SupposeMine(cell) => vec![cell],
            Self::Fills(number) => notes.around(number).to_vec(),
            Self::Pair { fills, clears } => unshared_cells(notes, fills, clears),
            Self::SupposeSafe(_) | Self::Clears(_) => Vec::new(),
        }
    }

    /// Returns the cells that this rule marks as safe, including any that are already settled.
    pub(super) fn cleared(self, notes: &Notes) -> Vec<CellIndex> {
        match self {
            Self::SupposeSafe(cell) => vec![cell],
            Self::Clears(number) => notes.around(number).to_vec(),
            Self::Pair { fills, clears } => unshared_cells(notes, clears, fills),
            Self::SupposeMine(_) | Self::Fills(_) => Vec::new(),
        }
    }

    /// Returns the marked cells that this rule relies on, as the step at index `step`. They are the
    /// safe cells among those that it fills, and the mines among those that it clears.
    pub(super) fn premises(self, notes: &Notes, step: usize) -> Vec<CellIndex> {
        let mut premises = self.filled(notes);
        premises.retain(|&cell| notes.mark_before(cell, step) == Mark::Safe);
        let cleared = self.cleared(notes).into_iter();
        premises.extend(cleared.filter(|&cell| notes.mark_before(cell, step) == Mark::Mine));
        premises
    }

    pub(super) fn numbers(self) -> Vec<CellIndex> {
        match self {
            Self::SupposeMine(_) | Self::SupposeSafe(_) => Vec::new(),
            Self::Fills(number) | Self::Clears(number) => vec![number],
            Self::Pair { fills, clears } => vec![fills, clears],
        }
    }

    /// Returns how hard the rule is for a person to follow. A pair counts as three single numbers.
    pub(super) fn effort(self) -> usize {
        if matches!(self, Self::Pair { .. }) { 3 } else { 1 }
    }
}

fn unshared_cells(notes: &Notes, number: CellIndex, other: CellIndex) -> Vec<CellIndex> {
    notes.around(number).into_iter().filter(|&cell| !notes.touch(cell, other)).collect()
}
