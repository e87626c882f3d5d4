//! Counts the layouts of each component, and then of the whole map.
//!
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
//!
//! Step 5: combine the components, using the total number of mines.
//!
//! Components are joined two by two, like the rounds of a tournament, until one row counts the
//! layouts of the whole frontier. The mines that each of those leaves over go anywhere in the
//! interior. The completions then travel back down through the same joins to each component.

use std::iter;
use std::ops::Range;

use super::paths::{Budget, CountError, Edge, Group};
use super::weight::{Weight, Wide, chance};
use crate::app::analysis::mines::grid::Impossible;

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
            mined = mined.add_product(layouts, f64::from(edge.mines).into());
            clear = clear.add_product(layouts, f64::from(groups[group].size - edge.mines).into());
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
        let counts = &earlier[from.start..from.start + from.len];
        let sums = &mut later[..from.len];
        // Here and below, `while` is several times faster than an iterator in a debug build.
        let mut n = 0;
        while n < from.len {
            sums[n] = sums[n].add_product(counts[n], ways);
            n += 1;
        }
    }

    /// Does the reverse of [`Self::carry_forward`], for the completions. Returns the number of
    /// whole layouts that take this step.
    pub(super) fn carry_back(&mut self, from: Row, to: Row, mines: usize, ways: W) -> W {
        let (earlier, later) = self.completions.split_at_mut(to.at(from.fewest + mines));
        let counts = &self.counts[from.start..from.start + from.len];
        let sums = &mut earlier[from.start..from.start + from.len];
        let completions = &later[..from.len];
        let mut layouts = W::from(0.0);
        let mut n = 0;
        while n < from.len {
            sums[n] = sums[n].add_product(completions[n], ways);
            layouts = layouts.add_product(counts[n], completions[n]);
            n += 1;
        }
        layouts * ways
    }
}

/// The size of the interior, and the mines that the interior and the frontier hold together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Totals {
    pub(super) interior: usize,
    pub(super) mines: usize,
}

/// The result of combining the components.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Total {
    pub(super) layouts: Wide,
    pub(super) interior_chance: f64,
}

#[derive(Debug, Default)]
pub(super) struct Joins {
    /// The components, and after them the result of each join: rows 0 and 1, then 2 and 3…
    rows: Vec<Row>,
    /// Those results before their tails were cut.
    joined: Vec<Row>,
}

impl Joins {
    /// Computes the completions of each of `components`, and returns the result for the whole map.
    pub(super) fn combine<W: Weight>(
        &mut self,
        components: &[Row],
        totals: Totals,
        table: &mut CountTable<W>,
        budget: &mut Budget,
    ) -> Result<Total, CountError> {
        let tails = Tails::worth_cutting(components, totals, table);
        let whole = self.join_all(components, tails.as_ref(), table, budget)?;
        table.zero_completions();
        let (layouts, mut mined, mut clear) = fill_interior(whole, totals, table);
        if layouts.is_zero() {
            return Err(Impossible::MineCount.into());
        }
        for (pair, &joined) in self.rows.chunks_exact(2).zip(&self.joined).rev() {
            for (one, other) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                for mines in other.mines() {
                    table.carry_back(one, joined, mines, table.counts[other.at(mines)]);
                }
            }
        }
        if let Some(tails) = tails {
            tails.restore(components, layouts.widen(), table, [&mut mined, &mut clear]);
        }
        Ok(Total { layouts: layouts.widen(), interior_chance: chance(mined, clear) })
    }

    fn join_all<W: Weight>(
        &mut self,
        components: &[Row],
        tails: Option<&Tails>,
        table: &mut CountTable<W>,
        budget: &mut Budget,
    ) -> Result<Row, CountError> {
        self.rows.clear();
        self.rows.extend(components);
        self.joined.clear();
        while let [left, right, ..] = self.rows[2 * self.joined.len()..] {
            budget.spend(left.len * right.len).ok_or(CountError::TooComplex)?;
            let joined = table.row(left.fewest + right.fewest, left.most() + right.most());
            for mines in right.mines() {
                table.carry_forward(left, joined, mines, table.counts[right.at(mines)]);
            }
            self.joined.push(joined);
            self.rows.push(tails.map_or(joined, |tails| tails.cut(joined, table)));
        }
        Ok(self.rows.last().copied().unwrap_or_else(|| table.unit()))
    }
}

/// Writes the completions of the whole frontier.
///
/// Returns the number of layouts of the map, and two weights. The weights are in proportion to the
/// layouts that have a mine on a given interior cell, and to those that do not.
fn fill_interior<W: Weight>(whole: Row, totals: Totals, table: &mut CountTable<W>) -> (W, W, W) {
    let mut layouts = W::from(0.0);
    let mut mined = W::from(0.0);
    let mut clear = W::from(0.0);
    let Some(most_inside) = totals.mines.checked_sub(whole.fewest) else {
        return (layouts, mined, clear);
    };
    let mut ways = W::from(1.0);
    for inside in 0..most_inside.min(totals.interior) + 1 {
        let empty = (totals.interior - inside) as f64;
        if totals.mines - inside <= whole.most() {
            let entry = whole.at(totals.mines - inside);
            table.completions[entry] = ways;
            let these = table.counts[entry] * ways;
            layouts = layouts + these;
            mined = mined + these * (inside as f64).into();
            clear = clear + these * empty.into();
        }
        ways = ways * (empty / (inside + 1) as f64).into();
    }
    (layouts, mined, clear)
}

/// Frontiers whose total of mines varies by less than this are joined whole.
const SHORT: usize = 500;

/// An entry is cut where it is 2 to this power times less likely than the likeliest of its row.
const NEGLIGIBLE: i64 = 80;

/// A shortcut for huge maps, which cuts the unlikely ends, or tails, off each row.
///
/// A thousand coins may all fall heads, but no digit of an `f64` would change if we ignored it.
/// Likewise a thousand components almost always hold close to their average of mines, so most of a
/// joined row can be cut off. What is *possible* must not be lost with it, so the tails are cut
/// only where a simple rule tells what is possible, and that is put back afterwards.
struct Tails {
    /// The factor by which one more mine in a component multiplies the ways to fill the rest of the
    /// map.
    tilt: f64,
    totals: Totals,
    /// The fewest mines that the frontier can hold, and the most.
    fewest: usize,
    most: usize,
}

impl Tails {
    /// Returns `None` if the rows are short, or if cutting them could lose a possible total.
    fn worth_cutting<W: Weight>(
        components: &[Row],
        totals: Totals,
        table: &CountTable<W>,
    ) -> Option<Self> {
        let fewest: usize = components.iter().map(|row| row.fewest).sum();
        let most: usize = components.iter().map(|row| row.most()).sum();
        if most - fewest <= SHORT || !every_total_is_possible(components, totals, table) {
            return None;
        }
        Some(Self { tilt: balance(components, totals, table), totals, fewest, most })
    }

    /// Returns `row` without its negligible tails.
    fn cut<W: Weight>(&self, row: Row, table: &CountTable<W>) -> Row {
        let powers: Vec<_> = tilted(row, self.tilt, table).map(Wide::power).collect();
        let floor = powers.iter().max().map_or(0, |peak| peak - NEGLIGIBLE);
        let first = powers.iter().position(|&power| power >= floor).unwrap_or(0);
        let last = powers.iter().rposition(|&power| power >= floor).unwrap_or(0);
        row.only(row.fewest + first..row.fewest + last + 1)
    }

    /// Gives a tiny weight to everything that is possible, so that it does not look impossible.
    fn restore<W: Weight>(
        &self,
        components: &[Row],
        layouts: Wide,
        table: &mut CountTable<W>,
        [mined, clear]: [&mut W; 2],
    ) {
        let Totals { interior, mines } = self.totals;
        let trace = layouts.power() - 2 * NEGLIGIBLE;
        for row in components {
            let others = self.fewest - row.fewest..=self.most - row.most() + interior;
            for own in row.mines() {
                let count = table.counts[row.at(own)];
                let completion = &mut table.completions[row.at(own)];
                let fits = mines.checked_sub(own).is_some_and(|left| others.contains(&left));
                if fits && !count.is_zero() {
                    *completion = *completion + W::from_power(trace - count.widen().power());
                }
            }
        }
        if mines > self.fewest {
            *mined = *mined + W::from_power(trace);
        }
        if mines < self.most + interior {
            *clear = *clear + W::from_power(trace);
        }
    }
}

/// Returns true if the map, without any one component or cell, can hold every number of mines from
/// its minimum to its maximum. A component may skip numbers, but the others can compensate.
fn every_total_is_possible<W: Weight>(
    components: &[Row],
    totals: Totals,
    table: &CountTable<W>,
) -> bool {
    let mut slack = totals.interior;
    let mut largest_share = 1;
    let mut widest_gap = 0;
    for row in components {
        let counts = &table.counts[row.at(row.fewest)..][..row.len];
        let gap = counts.split(|count| !count.is_zero()).map(<[W]>::len).max().unwrap_or(0);
        widest_gap = widest_gap.max(gap);
        if gap == 0 {
            slack += row.len - 1;
            largest_share = largest_share.max(row.len - 1);
        }
    }
    slack.saturating_sub(largest_share) >= widest_gap
}

/// Finds, by bisection, the tilt at which the map holds on average the mines that it must.
fn balance<W: Weight>(components: &[Row], totals: Totals, table: &CountTable<W>) -> f64 {
    let mut low: f64 = 1e-12;
    let mut high: f64 = 1e12;
    for _ in 0..18 {
        let tilt = (low * high).sqrt();
        let frontier: f64 = components.iter().map(|&row| average(row, tilt, table)).sum();
        let held = frontier + totals.interior as f64 * tilt / (1.0 + tilt);
        if held < totals.mines as f64 { low = tilt } else { high = tilt }
    }
    low
}

fn average<W: Weight>(row: Row, tilt: f64, table: &CountTable<W>) -> f64 {
    if row.len == 1 {
        return row.fewest as f64;
    }
    let mut sum = Wide::default();
    let mut weighted = Wide::default();
    for (mines, weight) in row.mines().zip(tilted(row, tilt, table)) {
        sum = sum + weight;
        weighted = weighted + weight * (mines as f64).into();
    }
    weighted.share_of(sum)
}

fn tilted<W: Weight>(row: Row, tilt: f64, table: &CountTable<W>) -> impl Iterator<Item = Wide> {
    let factors = iter::successors(Some(Wide::from(1.0)), move |&last| Some(last * tilt.into()));
    row.mines().zip(factors).map(move |(mines, by)| table.counts[row.at(mines)].widen() * by)
}
