//! The patterns that players know by name: numbers side by side in a row or a column.
//!
//! All four come from comparing two neighbours. A pattern is *reduced* where its numbers read that
//! way only after the mines already worked out are taken from them, as a 2-3-2 may read 1-2-1.

use std::collections::BTreeSet;

use super::notes::{Mark, Notes, Rule, Spot};
use crate::engine::Position;

/// A row of numbers that players learn to read at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pattern {
    /// One 1 touches every hidden cell of the other, so its remaining cells are safe.
    OneOne,
    /// The 2 has a single cell that the 1 does not touch, which is a mine.
    OneTwo,
    /// The mines are beside the 1s.
    OneTwoOne,
    /// The mines are beside the 2s.
    OneTwoTwoOne,
}

impl Pattern {
    /// Every pattern, from the simplest.
    pub const ALL: [Self; 4] = [Self::OneOne, Self::OneTwo, Self::OneTwoOne, Self::OneTwoTwoOne];

    /// Its numbers with dashes between, such as `1-2-1`.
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

/// A pattern where it stands on a field.
#[derive(Clone, Debug)]
pub(crate) struct Sighting {
    pub(crate) pattern: Pattern,
    /// Its numbers, in reading order.
    pub(crate) cells: Vec<Position>,
    /// The mines to take from those numbers. There are none unless it is reduced.
    pub(crate) known_mines: Vec<Position>,
}

impl Sighting {
    pub(crate) fn is_reduced(&self) -> bool {
        !self.known_mines.is_empty()
    }
}

/// The longest pattern that begins with the two numbers of `rule`, by the marks that were there
/// before the step at index `step`.
pub(super) fn sighting(notes: &Notes, rule: Rule, step: usize) -> Option<Sighting> {
    let Rule::Pair { fills, clears } = rule else { return None };
    let [one, other] = [fills, clears].map(|number| notes.position(number));
    if one.row.abs_diff(other.row) + one.col.abs_diff(other.col) != 1 {
        return None;
    }
    // The margin of the notes is two cells wide, so these four never leave it.
    let line = [clears, fills, 2 * fills - clears, 3 * fills - 2 * clears];
    let clues: Vec<_> = line.iter().map_while(|&spot| Clue::at(notes, spot, step)).collect();
    let pattern = Pattern::ALL.into_iter().rfind(|&pattern| holds(pattern, &clues))?;

    let clues = &clues[..pattern.numbers().len()];
    let known: BTreeSet<_> = clues.iter().flat_map(|clue| clue.mines.iter().copied()).collect();
    Some(Sighting {
        pattern,
        cells: notes.positions(line.into_iter().take(clues.len()).collect::<BTreeSet<_>>()),
        known_mines: notes.positions(known),
    })
}

fn holds(pattern: Pattern, clues: &[Clue]) -> bool {
    let numbers = pattern.numbers();
    let missing = clues.iter().take(numbers.len()).map(|clue| clue.missing);
    missing.eq(numbers.iter().copied())
        && match pattern {
            Pattern::OneOne => clues[1].cells_apart_from(&clues[0]) == 0,
            // The 2 needs a mine that the 1 does not touch, and that holds from both ends.
            _ => {
                let [one, two] = [&clues[0], &clues[1]];
                let [last, before] = [1, 2].map(|back| &clues[numbers.len() - back]);
                two.cells_apart_from(one) == 1
                    && (pattern == Pattern::OneTwo || before.cells_apart_from(last) == 1)
            }
        }
}

/// A number, less the mines that are known around it.
struct Clue {
    missing: usize,
    mines: Vec<Spot>,
    unknown: Vec<Spot>,
}

impl Clue {
    fn at(notes: &Notes, spot: Spot, step: usize) -> Option<Self> {
        let Mark::Open(value) = notes.mark(spot) else { return None };
        let [mines, unknown] = [Mark::Mine, Mark::Unknown].map(|mark| {
            let around = notes.around(spot).into_iter();
            around.filter(|&near| notes.mark_before(near, step) == mark).collect::<Vec<_>>()
        });
        Some(Self { missing: usize::from(value).checked_sub(mines.len())?, mines, unknown })
    }

    fn cells_apart_from(&self, other: &Self) -> usize {
        self.unknown.iter().filter(|cell| !other.unknown.contains(cell)).count()
    }
}
