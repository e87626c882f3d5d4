//! The patterns that players know by name: numbers side by side in a row or a column.
//!
//! All four come from comparing two neighbours. A pattern is *reduced* where its numbers read that
//! way only after the known mines are subtracted, as a 2-3-2 may become 1-2-1.

use std::collections::BTreeSet;

use super::notes::{CellIndex, Mark, Notes, Rule};
use crate::engine::Position;

/// A line of adjacent numbers that players learn to recognise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pattern {
    /// One 1 touches all the hidden cells of the other 1, so its remaining cells are safe.
    OneOne,
    /// The 2 has exactly one hidden cell that the 1 does not touch, and that cell is a mine.
    OneTwo,
    /// The mines are beside the 1s.
    OneTwoOne,
    /// The mines are beside the 2s.
    OneTwoTwoOne,
}

impl Pattern {
    /// All the patterns, from the simplest to the hardest.
    pub const ALL: [Self; 4] = [Self::OneOne, Self::OneTwo, Self::OneTwoOne, Self::OneTwoTwoOne];

    /// Returns the pattern's numbers joined by dashes, such as `1-2-1`.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        }
    }

    fn numbers(self) -> &'static [usize] {
        match self {
            Self::OneOne => &[1, 1],
            Self::OneTwo => &[1, 2],
            Self::OneTwoOne => &[1, 2, 1],
            Self::OneTwoTwoOne => &[1, 2, 2, 1],
        }
    }
}

/// An occurrence of a pattern on a field.
#[derive(Clone, Debug)]
pub(crate) struct PatternMatch {
    pub(crate) pattern: Pattern,
    /// The positions of the numbers, in reading order.
    pub(crate) cells: Vec<Position>,
    /// The mines to subtract from those numbers. It is empty unless the pattern is reduced.
    pub(crate) known_mines: Vec<Position>,
}

impl PatternMatch {
    pub(crate) fn is_reduced(&self) -> bool {
        !self.known_mines.is_empty()
    }
}

/// Returns the longest pattern that begins with the two numbers of `rule`. Only the marks made
/// before the step at index `step` are used.
pub(super) fn pattern_match(notes: &Notes, rule: Rule, step: usize) -> Option<PatternMatch> {
    let Rule::Pair { fills, clears } = rule else { return None };
    let one = notes.position(fills);
    let other = notes.position(clears);
    if one.row.abs_diff(other.row) + one.col.abs_diff(other.col) != 1 {
        return None;
    }
    // The margin of the notes is two cells wide, so these four never leave it.
    let line = [clears, fills, 2 * fills - clears, 3 * fills - 2 * clears];
    let clues: Vec<_> = line.iter().map_while(|&cell| Clue::at(notes, cell, step)).collect();
    let pattern = Pattern::ALL.into_iter().rfind(|&pattern| holds(pattern, &clues))?;

    let clues = &clues[..pattern.numbers().len()];
    let known: BTreeSet<_> = clues.iter().flat_map(|clue| clue.mines.iter().copied()).collect();
    Some(PatternMatch {
        pattern,
        cells: notes.positions(line.into_iter().take(clues.len()).collect::<BTreeSet<_>>()),
        known_mines: notes.positions(known),
    })
}

/// Returns true if `clues` begin with `pattern`.
fn holds(pattern: Pattern, clues: &[Clue]) -> bool {
    let numbers = pattern.numbers();
    let missing = clues.iter().take(numbers.len()).map(|clue| clue.missing);
    if !missing.eq(numbers.iter().copied()) {
        return false;
    }
    if pattern == Pattern::OneOne {
        return clues[1].cells_apart_from(&clues[0]) == 0;
    }
    // A 2 must have exactly one cell that the 1 beside it does not touch.
    let holds_at_start = clues[1].cells_apart_from(&clues[0]) == 1;
    if pattern == Pattern::OneTwo {
        return holds_at_start;
    }
    let last = numbers.len() - 1;
    holds_at_start && clues[last - 1].cells_apart_from(&clues[last]) == 1
}

/// A number, minus the known mines around it.
struct Clue {
    missing: usize,
    mines: Vec<CellIndex>,
    unknown: Vec<CellIndex>,
}

impl Clue {
    fn at(notes: &Notes, cell: CellIndex, step: usize) -> Option<Self> {
        let Mark::Open(value) = notes.mark(cell) else { return None };
        let with_mark = |mark| -> Vec<CellIndex> {
            let around = notes.around(cell).into_iter();
            around.filter(|&near| notes.mark_before(near, step) == mark).collect()
        };
        let mines = with_mark(Mark::Mine);
        let unknown = with_mark(Mark::Unknown);
        Some(Self { missing: usize::from(value).checked_sub(mines.len())?, mines, unknown })
    }

    fn cells_apart_from(&self, other: &Self) -> usize {
        self.unknown.iter().filter(|cell| !other.unknown.contains(cell)).count()
    }
}
