//! The rules by which one number, or two together, prove mines and safe cells.
//!
//! A number with as many cells as mines *fills* them, and one that has all its mines *clears* the
//! rest. Two numbers do both at once: when the first must put into their shared cells all that the
//! second can take, the first fills its own cells and the second clears its own.

use super::grid::{CellIndex, Cells, Grid};

/// One step of reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// Supposes that this cell is a mine, to see what follows.
    SupposeMine(CellIndex),
    /// Supposes that this cell is safe, to see what follows.
    SupposeSafe(CellIndex),
    /// The undecided neighbours of this number are all mines.
    Fills(CellIndex),
    /// The undecided neighbours of this number are all safe.
    Clears(CellIndex),
    /// The cells that only `fills` touches are mines, and those that only `clears` touches are
    /// safe.
    Pair { fills: CellIndex, clears: CellIndex },
}

impl Rule {
    /// Returns the cells that this rule marks as mines, including any that are already decided.
    pub(super) fn filled(self, grid: &Grid) -> Cells {
        match self {
            Self::SupposeMine(cell) => Cells::only(cell),
            Self::Fills(number) => grid.neighbours(number),
            Self::Pair { fills, clears } => grid.apart_from(fills, clears),
            Self::SupposeSafe(_) | Self::Clears(_) => Cells::NONE,
        }
    }

    /// Returns the cells that this rule marks as safe, including any that are already decided.
    pub(super) fn cleared(self, grid: &Grid) -> Cells {
        match self {
            Self::SupposeSafe(cell) => Cells::only(cell),
            Self::Clears(number) => grid.neighbours(number),
            Self::Pair { fills, clears } => grid.apart_from(clears, fills),
            Self::SupposeMine(_) | Self::Fills(_) => Cells::NONE,
        }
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

/// A rule that the marks violate, so that no layout of the mines agrees with them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contradiction(pub(super) Rule);

/// Returns the rule that applies to `number` alone, if any.
pub(super) fn single_rule(grid: &Grid, number: CellIndex) -> Result<Option<Rule>, Contradiction> {
    let missing = grid.shortfall(number);
    let undecided = undecided_count(grid, number);
    if missing < 0 {
        Err(Contradiction(Rule::Clears(number)))
    } else if missing > undecided {
        Err(Contradiction(Rule::Fills(number)))
    } else if undecided == 0 {
        Ok(None)
    } else if missing == 0 {
        Ok(Some(Rule::Clears(number)))
    } else if missing == undecided {
        Ok(Some(Rule::Fills(number)))
    } else {
        Ok(None)
    }
}

/// Returns the rule that applies to the two numbers together, if any. They must share a cell.
pub(super) fn pair_rule(
    grid: &Grid,
    one: CellIndex,
    other: CellIndex,
) -> Result<Option<Rule>, Contradiction> {
    let mut shared = 0;
    for cell in grid.undecided_neighbours(one) {
        shared += i8::from(grid.touches(cell, other));
    }
    let has_own_cells =
        undecided_count(grid, one) > shared || undecided_count(grid, other) > shared;
    for (fills, clears) in [(one, other), (other, one)] {
        let least_shared = grid.shortfall(fills) - (undecided_count(grid, fills) - shared);
        if least_shared <= 0 {
            continue;
        } else if least_shared > grid.shortfall(clears) {
            return Err(Contradiction(Rule::Pair { fills, clears }));
        } else if least_shared == grid.shortfall(clears) && has_own_cells {
            return Ok(Some(Rule::Pair { fills, clears }));
        }
    }
    Ok(None)
}

/// Returns the other numbers that share an undecided cell with `number`, in reading order.
pub(super) fn partners(grid: &Grid, number: CellIndex) -> impl Iterator<Item = CellIndex> {
    grid.clues_sharing_with(number).filter(move |&other| other != number)
}

fn undecided_count(grid: &Grid, number: CellIndex) -> i8 {
    grid.undecided_around(number).count_ones() as i8
}
