//! The table that holds the counts of layouts.
//!
//! Layouts are always counted apart by how many mines they use, because the total of mines ties the
//! components together. Such a list of counts is a [`Row`]. Beside each count go its *completions*:
//! in how many ways the remainder of the map can then be filled. All rows share two long vectors,
//! which is much faster than giving each a vector of its own.

use std::ops::Range;

use super::weight::Weight;

/// A stretch of a [`CountTable`], with one entry for each number of mines from `fewest` on.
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

    /// Where the entry for `mines` is.
    pub(super) fn at(self, mines: usize) -> usize {
        self.start + mines - self.fewest
    }

    /// The part of this row that is for `mines`.
    pub(super) fn only(self, mines: Range<usize>) -> Self {
        Self { start: self.at(mines.start), fewest: mines.start, len: mines.len() }
    }
}

#[derive(Debug, Default)]
pub(super) struct CountTable<W> {
    pub(super) counts: Vec<W>,
    pub(super) completions: Vec<W>,
}

impl<W: Weight> CountTable<W> {
    pub(super) fn clear(&mut self) {
        self.counts.clear();
        self.counts.reserve(512);
        self.completions.clear();
    }

    /// A new row of zeros.
    pub(super) fn row(&mut self, fewest: usize, most: usize) -> Row {
        let row = Row { start: self.counts.len(), fewest, len: most + 1 - fewest };
        self.counts.resize(row.start + row.len, W::from(0.0));
        row
    }

    /// The row of no cells at all: one layout, with no mines.
    pub(super) fn unit(&mut self) -> Row {
        self.counts.push(W::from(1.0));
        Row { start: self.counts.len() - 1, fewest: 0, len: 1 }
    }

    /// Sets the completions of every count to zero, once all the rows exist.
    pub(super) fn zero_completions(&mut self) {
        self.completions.resize(self.counts.len(), W::from(0.0));
    }

    /// Counts in `to` the layouts of `from`, each extended in `ways` ways by `mines` more mines.
    pub(super) fn carry_forward(&mut self, from: Row, to: Row, mines: usize, ways: W) {
        let (earlier, later) = self.counts.split_at_mut(to.at(from.fewest + mines));
        for (sum, &count) in later.iter_mut().zip(&earlier[from.start..][..from.len]) {
            *sum = *sum + count * ways;
        }
    }

    /// Takes the same step backwards, for the completions. Tells how many whole layouts take it.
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
