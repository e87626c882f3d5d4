//! Step 4: count the paths of each component, forward and then backward.
//!
//! The forward sweep counts the ways to reach each node. The backward sweep counts the ways to go
//! on from it, to the end of the component and through the rest of the map. Their product at an
//! edge is the number of whole layouts that make that choice, so two sweeps give the chances of
//! all the groups at once.
//!
//! Layouts are counted separately for each number of mines, because the total number of mines links
//! the components. Such a list of counts is a [`Row`]. Each count also has its *completions*: the
//! number of ways to fill the rest of the map.

use std::ops::Range;

use super::CountError;
use super::counter::Budget;
use super::frontier::Group;
use super::paths::Edge;
use super::weight::{Weight, chance};

/// What the memory for one count costs, in the steps of a [`Budget`].
const ENTRY_STEPS: usize = 4;

/// Adds to `nodes` a row for each node of a graph, and returns the last: the component's layouts.
pub(super) fn forward<W: Weight>(
    edges: &[Edge],
    nodes: &mut Vec<Row>,
    table: &mut CountTable<W>,
    budget: &mut Budget,
) -> Result<Row, CountError> {
    let first = nodes.len();
    let mut row = table.unit();
    nodes.push(row);
    for arrivals in edges.chunk_by(|a, b| a.to == b.to) {
        let mut fewest = usize::MAX;
        let mut most = 0;
        for edge in arrivals {
            let from = nodes[first + edge.from as usize];
            fewest = fewest.min(from.fewest + usize::from(edge.mines));
            most = most.max(from.most() + usize::from(edge.mines));
        }
        row = table.row(fewest, most);
        budget.spend(row.len * (arrivals.len() + ENTRY_STEPS)).ok_or(CountError::TooComplex)?;
        for edge in arrivals {
            let from = nodes[first + edge.from as usize];
            table.carry_forward(from, row, edge.mines.into(), f64::from(edge.ways).into());
        }
        nodes.push(row);
    }
    Ok(row)
}

/// Fills in the `chances` of a graph's groups, once its last node has its completions.
pub(super) fn backward<W: Weight>(
    edges: &[Edge],
    nodes: &[Row],
    table: &mut CountTable<W>,
    groups: &[Group],
    chances: &mut [f64],
) {
    for choices in edges.chunk_by(|a, b| a.group == b.group).rev() {
        let group = choices[0].group as usize;
        let mut mined = W::from(0.0);
        let mut clear = W::from(0.0);
        for edge in choices {
            let from = nodes[edge.from as usize];
            let to = nodes[edge.to as usize];
            let ways = f64::from(edge.ways).into();
            let layouts = table.carry_back(from, to, edge.mines.into(), ways);
            mined = mined + layouts * f64::from(edge.mines).into();
            clear = clear + layouts * f64::from(groups[group].size - edge.mines).into();
        }
        chances[group] = chance(mined, clear);
    }
}

/// A range of a [`CountTable`], with one entry for each number of mines from `fewest` upward.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    start: usize,
    pub(super) fewest: usize,
    pub(super) len: usize,
}

impl Row {
    pub(super) fn mines(self) -> Range<usize> {
        self.fewest..self.fewest + self.len
    }

    pub(super) fn most(self) -> usize {
        self.fewest + self.len - 1
    }

    /// Returns the index in the table of the entry for `mines`.
    pub(super) fn at(self, mines: usize) -> usize {
        self.start + mines - self.fewest
    }

    /// Returns the part of this row that covers `mines`.
    pub(super) fn only(self, mines: Range<usize>) -> Self {
        Self { start: self.at(mines.start), fewest: mines.start, len: mines.len() }
    }
}

/// The storage of every [`Row`]. Two shared vectors are much faster than a vector for each row.
#[derive(Debug, Default)]
pub(super) struct CountTable<W> {
    pub(super) counts: Vec<W>,
    pub(super) completions: Vec<W>,
}

impl<W: Weight> CountTable<W> {
    pub(super) fn clear(&mut self) {
        self.counts.clear();
        self.completions.clear();
    }

    /// Appends a row of zeros, and returns it.
    pub(super) fn row(&mut self, fewest: usize, most: usize) -> Row {
        let row = Row { start: self.counts.len(), fewest, len: most + 1 - fewest };
        self.counts.resize(row.start + row.len, W::from(0.0));
        row
    }

    /// Appends and returns the row of an empty set of cells: one layout, with no mines.
    pub(super) fn unit(&mut self) -> Row {
        self.counts.push(W::from(1.0));
        Row { start: self.counts.len() - 1, fewest: 0, len: 1 }
    }

    /// Sets the completions of every count to zero, once all the rows exist.
    pub(super) fn zero_completions(&mut self) {
        self.completions.resize(self.counts.len(), W::from(0.0));
    }

    /// Adds to `to` the layouts of `from`, each extended with `mines` more mines in `ways` ways.
    pub(super) fn carry_forward(&mut self, from: Row, to: Row, mines: usize, ways: W) {
        let (earlier, later) = self.counts.split_at_mut(to.at(from.fewest + mines));
        for (sum, &count) in later.iter_mut().zip(&earlier[from.start..][..from.len]) {
            *sum = *sum + count * ways;
        }
    }

    /// Does the reverse of [`Self::carry_forward`], for the completions. Returns the number of
    /// whole layouts that take this step.
    pub(super) fn carry_back(&mut self, from: Row, to: Row, mines: usize, ways: W) -> W {
        let (earlier, later) = self.completions.split_at_mut(to.at(from.fewest + mines));
        let entries = earlier[from.start..][..from.len].iter_mut().zip(&self.counts[from.start..]);
        let mut layouts = W::from(0.0);
        for ((sum, &count), &completion) in entries.zip(&*later) {
            *sum = *sum + completion * ways;
            layouts = layouts + count * completion;
        }
        layouts * ways
    }
}
