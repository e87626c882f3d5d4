//! A proof as plain data, which the application puts into words.

use crate::engine::Position;

/// The proof that a cell is safe. A review also uses this type, reversed, to prove a mine.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub(crate) cell: Position,
    /// The mines that the proof takes as already known.
    pub(crate) known_mines: Vec<Position>,
    pub(crate) argument: Argument,
}

#[derive(Clone, Debug)]
pub(crate) enum Argument {
    /// Steps that find mines, then the one that clears the cell.
    Direct(Vec<Step>),
    /// A mine in the cell leads to a contradiction.
    Supposition(Box<Refutation>),
    /// A mine in the cell leads to a contradiction both with a mine at this position and without.
    Fork(Position, Box<[Refutation; 2]>),
    /// No layout that satisfies these numbers has a mine in the cell.
    Cases(Vec<Number>),
    /// The cell is safe because of the number of mines `left`, not counting the known ones.
    Count { left: usize, why: Shortage },
}

/// Steps that follow from a supposition, and the one that then turns out impossible.
#[derive(Clone, Debug)]
pub(crate) struct Refutation {
    pub(crate) steps: Vec<Step>,
    pub(crate) contradiction: Step,
}

/// How the count of mines rules a cell out.
#[derive(Clone, Debug)]
pub(crate) enum Shortage {
    /// These numbers share no cell, and together need every mine left. Each comes with its share.
    Claimed(Vec<(Number, usize)>),
    /// A mine in the cell would take more mines than are left.
    NeedsMore,
    /// A mine in the cell would leave no room for all the others.
    NeedsFewer,
    /// No layout with just that many mines has one in the cell.
    NoLayout,
}

/// An open cell, and what it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub(crate) at: Position,
    pub(crate) value: usize,
}

/// One use of a rule, with the cells that a reader has to look at.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) by: Numbers,
    /// Where the number that fills can still have mines, outside any shared cells.
    pub(crate) room: Vec<Position>,
    /// The mines that the number that clears has already, outside any shared cells.
    pub(crate) has: Vec<Position>,
    /// The mines that this step finds and the proof uses later.
    pub(crate) mines: Vec<Position>,
    /// The safe cells that this step finds and the proof uses later.
    pub(crate) safe: Vec<Position>,
}

#[derive(Clone, Debug)]
pub(crate) enum Numbers {
    Fills(Number),
    Clears(Number),
    Pair { fills: Number, clears: Number, shared: Vec<Position> },
}

impl Step {
    /// Returns the numbers that this step uses.
    pub(crate) fn numbers(&self) -> Vec<Number> {
        match self.by {
            Numbers::Fills(number) | Numbers::Clears(number) => vec![number],
            Numbers::Pair { fills, clears, .. } => vec![fills, clears],
        }
    }
}

impl Argument {
    /// Returns the numbers that this argument uses.
    pub(crate) fn numbers(&self) -> Vec<Number> {
        let of_refutation = |refutation: &Refutation| {
            refutation
                .steps
                .iter()
                .chain([&refutation.contradiction])
                .flat_map(Step::numbers)
                .collect::<Vec<_>>()
        };
        match self {
            Self::Direct(steps) => steps.iter().flat_map(Step::numbers).collect(),
            Self::Supposition(refutation) => of_refutation(refutation),
            Self::Fork(_, refutations) => refutations.iter().flat_map(of_refutation).collect(),
            Self::Cases(numbers) => numbers.clone(),
            Self::Count { why: Shortage::Claimed(claims), .. } => {
                claims.iter().map(|&(number, _)| number).collect()
            }
            Self::Count { .. } => Vec::new(),
        }
    }
}
