//! The pencil marks of somebody who reasons about a field: which hidden cells must be mines, which
//! must be safe, and the step that showed each. Flags are opinions, so they count as hidden cells.

use crate::engine::Position;
use crate::mines::{Field, Tile};

/// A cell's place in the notes' own grid, whose margin saves every check for an edge.
pub(super) type Spot = usize;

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
    marked: Vec<Spot>,
    /// The open cells that touch a hidden one, in reading order.
    numbers: Vec<Spot>,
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
            for (spot, &tile) in (notes.spot(Position::new(row, 0))..).zip(tiles) {
                notes.marks[spot] = match tile {
                    Tile::Hidden | Tile::Flagged => Mark::Unknown,
                    Tile::Open(mines) => {
                        open.push(spot);
                        notes.missing[spot] = i8::try_from(mines).unwrap_or(i8::MAX);
                        Mark::Open(mines)
                    }
                };
            }
        }
        for &spot in &open {
            for near in notes.around(spot) {
                notes.unknown[spot] += i8::from(matches!(notes.marks[near], Mark::Unknown));
            }
        }
        open.retain(|&spot| notes.unknown[spot] > 0);
        Self { numbers: open, ..notes }
    }

    pub(super) fn spot(&self, at: Position) -> Spot {
        (at.row + MARGIN) * self.stride + at.col + MARGIN
    }

    pub(super) fn position(&self, spot: Spot) -> Position {
        Position::new(spot / self.stride - MARGIN, spot % self.stride - MARGIN)
    }

    pub(super) fn around(&self, spot: Spot) -> [Spot; 8] {
        let (up, down) = (spot - self.stride, spot + self.stride);
        [up - 1, up, up + 1, spot - 1, spot + 1, down - 1, down, down + 1]
    }

    pub(super) fn touch(&self, one: Spot, other: Spot) -> bool {
        let gap = one.abs_diff(other);
        gap == 1 || gap.abs_diff(self.stride) <= 1
    }

    /// The other unsettled numbers that are near enough to share a cell with `number`.
    pub(super) fn partners(&self, number: Spot) -> impl Iterator<Item = Spot> {
        let corner = number - MARGIN * self.stride - MARGIN;
        (0..=2 * MARGIN)
            .flat_map(move |row| (corner + row * self.stride..).take(2 * MARGIN + 1))
            .filter(move |&other| other != number && self.is_unsettled(other))
    }

    pub(super) fn numbers(&self) -> &[Spot] {
        &self.numbers
    }

    pub(super) fn is_number(&self, spot: Spot) -> bool {
        matches!(self.marks[spot], Mark::Open(_))
    }

    /// Whether `spot` is a number with unknown neighbours.
    pub(super) fn is_unsettled(&self, spot: Spot) -> bool {
        self.unknown[spot] > 0
    }

    pub(super) fn missing(&self, number: Spot) -> i8 {
        self.missing[number]
    }

    pub(super) fn unknown(&self, number: Spot) -> i8 {
        self.unknown[number]
    }

    pub(super) fn unknown_around(&self, number: Spot) -> impl Iterator<Item = Spot> {
        self.around(number).into_iter().filter(|&near| matches!(self.marks[near], Mark::Unknown))
    }

    pub(super) fn mark(&self, spot: Spot) -> Mark {
        self.marks[spot]
    }

    /// The mark that `spot` had just before the step at index `step`.
    pub(super) fn mark_before(&self, spot: Spot, step: usize) -> Mark {
        match self.marks[spot] {
            Mark::Mine | Mark::Safe if self.cause[spot] >= step => Mark::Unknown,
            mark => mark,
        }
    }

    /// The marked cells, in the order in which they were worked out.
    pub(super) fn marked(&self) -> &[Spot] {
        &self.marked
    }

    /// Every cell that has `mark`, in reading order.
    pub(super) fn all(&self, mark: Mark) -> impl Iterator<Item = Spot> {
        (0..self.marks.len()).filter(move |&spot| self.marks[spot] == mark)
    }

    pub(super) fn steps(&self) -> &[Rule] {
        &self.steps
    }

    pub(super) fn cause(&self, spot: Spot) -> usize {
        self.cause[spot]
    }

    /// Takes a step, and marks the cells that it settles.
    pub(super) fn apply(&mut self, rule: Rule) {
        for (cells, mark) in [(rule.filled(self), Mark::Mine), (rule.cleared(self), Mark::Safe)] {
            for spot in cells {
                if self.marks[spot] == Mark::Unknown {
                    self.marks[spot] = mark;
                    self.cause[spot] = self.steps.len();
                    self.marked.push(spot);
                    self.recount(spot, -1);
                }
            }
        }
        self.steps.push(rule);
    }

    /// Rubs out all but the first `steps` steps.
    pub(super) fn rewind(&mut self, steps: usize) {
        while let Some(&spot) = self.marked.last().filter(|&&spot| self.cause[spot] >= steps) {
            self.recount(spot, 1);
            self.marks[spot] = Mark::Unknown;
            self.marked.pop();
        }
        self.steps.truncate(steps);
    }

    fn recount(&mut self, spot: Spot, change: i8) {
        let mines = if self.marks[spot] == Mark::Mine { change } else { 0 };
        for near in self.around(spot) {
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
    /// No deduction: this cell is taken for a mine, to see what follows.
    SupposeMine(Spot),
    /// Likewise, for safe.
    SupposeSafe(Spot),
    Fills(Spot),
    Clears(Spot),
    Pair {
        fills: Spot,
        clears: Spot,
    },
}

impl Rule {
    /// The cells where it wants mines, with any that are settled already.
    pub(super) fn filled(self, notes: &Notes) -> Vec<Spot> {
        match self {
            Self::SupposeMine(cell) => vec![cell],
            Self::Fills(number) => notes.around(number).to_vec(),
            Self::Pair { fills, clears } => own_cells(notes, fills, clears),
            Self::SupposeSafe(_) | Self::Clears(_) => Vec::new(),
        }
    }

    /// The cells where it wants no more mines, with any that are settled already.
    pub(super) fn cleared(self, notes: &Notes) -> Vec<Spot> {
        match self {
            Self::SupposeSafe(cell) => vec![cell],
            Self::Clears(number) => notes.around(number).to_vec(),
            Self::Pair { fills, clears } => own_cells(notes, clears, fills),
            Self::SupposeMine(_) | Self::Fills(_) => Vec::new(),
        }
    }

    /// The marks that it relies on, as the step at index `step`: safe cells where it wants mines,
    /// and mines where it wants no more.
    pub(super) fn premises(self, notes: &Notes, step: usize) -> Vec<Spot> {
        let mut premises = self.filled(notes);
        premises.retain(|&cell| notes.mark_before(cell, step) == Mark::Safe);
        let cleared = self.cleared(notes).into_iter();
        premises.extend(cleared.filter(|&cell| notes.mark_before(cell, step) == Mark::Mine));
        premises
    }

    pub(super) fn numbers(self) -> Vec<Spot> {
        match self {
            Self::SupposeMine(_) | Self::SupposeSafe(_) => Vec::new(),
            Self::Fills(number) | Self::Clears(number) => vec![number],
            Self::Pair { fills, clears } => vec![fills, clears],
        }
    }

    /// How hard it is to follow. Comparing two numbers is worth several glances at one.
    pub(super) fn effort(self) -> usize {
        if matches!(self, Self::Pair { .. }) { 3 } else { 1 }
    }
}

fn own_cells(notes: &Notes, number: Spot, other: Spot) -> Vec<Spot> {
    notes.around(number).into_iter().filter(|&cell| !notes.touch(cell, other)).collect()
}
