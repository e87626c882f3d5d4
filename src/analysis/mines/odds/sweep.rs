//! Step 4: count the paths of each component, forward and then backward.
//!
//! The forward sweep counts the ways to reach each node. The backward sweep counts the ways to go
//! on from it, to the end of the component and through the rest of the map. Their product at an
//! edge is the number of whole layouts that make that choice, so two sweeps give the chances of
//! all the groups at once.

use super::budget::Budget;
use super::error::Halt;
use super::frontier::Group;
use super::paths::Edge;
use super::table::{CountTable, Row};
use super::weight::{Weight, chance};

/// What the memory for one count costs, in the steps of a [`Budget`].
const ENTRY_STEPS: usize = 4;

/// Adds to `nodes` a row for each node of a graph, and returns the last: the component's layouts.
pub(super) fn forward<W: Weight>(
    edges: &[Edge],
    nodes: &mut Vec<Row>,
    table: &mut CountTable<W>,
    budget: &mut Budget,
) -> Result<Row, Halt> {
    let first = nodes.len();
    let mut row = table.unit();
    nodes.push(row);
    for arrivals in edges.chunk_by(|a, b| a.to == b.to) {
        let (mut fewest, mut most) = (usize::MAX, 0);
        for edge in arrivals {
            let from = nodes[first + edge.from as usize];
            fewest = fewest.min(from.fewest + usize::from(edge.mines));
            most = most.max(from.most() + usize::from(edge.mines));
        }
        row = table.row(fewest, most);
        budget.spend(row.len * (arrivals.len() + ENTRY_STEPS)).ok_or(Halt::TooTangled)?;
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
        let (mut mined, mut clear) = (W::from(0.0), W::from(0.0));
        for edge in choices {
            let (from, to) = (nodes[edge.from as usize], nodes[edge.to as usize]);
            let ways = f64::from(edge.ways).into();
            let layouts = table.carry_back(from, to, edge.mines.into(), ways);
            mined = mined + layouts * f64::from(edge.mines).into();
            clear = clear + layouts * f64::from(groups[group].size - edge.mines).into();
        }
        chances[group] = chance(mined, clear);
    }
}
