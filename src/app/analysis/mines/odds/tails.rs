//! A shortcut for step 5 on huge maps: leave out the totals that are extremely unlikely.
//!
//! A thousand coins may all fall heads, but no digit of an `f64` would change if we ignored it.
//! Likewise a thousand components almost always hold close to their average of mines, so most of a
//! joined row can be cut off. What is *possible* must not be lost with it, so the tails are cut
//! only where a simple rule tells what is possible, and that is put back afterwards.

use std::iter;

use super::sweep::{CountTable, Row};
use super::total::Totals;
use super::weight::{Weight, Wide};

/// Frontiers whose total of mines varies by less than this are joined whole.
const SHORT: usize = 500;

/// An entry is cut where it is 2 to this power times less likely than the likeliest of its row.
const NEGLIGIBLE: i64 = 80;

/// The data needed to cut the unlikely ends, or tails, off each row.
pub(super) struct Tails {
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
    pub(super) fn worth_cutting<W: Weight>(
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
    pub(super) fn cut<W: Weight>(&self, row: Row, table: &CountTable<W>) -> Row {
        let powers: Vec<_> = tilted(row, self.tilt, table).map(Wide::power).collect();
        let floor = powers.iter().max().map_or(0, |peak| peak - NEGLIGIBLE);
        let first = powers.iter().position(|&power| power >= floor).unwrap_or(0);
        let last = powers.iter().rposition(|&power| power >= floor).unwrap_or(0);
        row.only(row.fewest + first..row.fewest + last + 1)
    }

    /// Gives a tiny weight to everything that is possible, so that it does not look impossible.
    pub(super) fn restore<W: Weight>(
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
