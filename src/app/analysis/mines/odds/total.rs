//! Step 5: combine the components, using the total number of mines.
//!
//! Components are joined two by two, like the rounds of a tournament, until one row counts the
//! layouts of the whole frontier. The mines that each of those leaves over go anywhere in the
//! interior. The completions then travel back down through the same joins to each component.

use super::counter::Budget;
use super::sweep::{CountTable, Row};
use super::tails::Tails;
use super::weight::{Weight, Wide, chance};
use super::{CountError, Impossible};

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
