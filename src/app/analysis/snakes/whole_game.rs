//! The chain of all the rolls of a game, in the order that makes it quick to solve.
//!
//! It is eliminated from the final square backwards, so each state comes to depend only on the
//! snakes that pass over it. The costly part is reaching up a ladder, to a top that was eliminated
//! long before. So each ladder's start gets a node, which does that once for all who land there.

use std::cmp::Reverse;

use super::elimination::{Elimination, Row};
use super::rolls::Rolls;
use crate::snakes::Transition;
use crate::snakes::{Happening, Square};

#[derive(Clone, Debug)]
pub(super) struct WholeGame {
    elimination: Elimination,
    /// The node of each state.
    node_of: Vec<usize>,
    nodes: usize,
}

impl WholeGame {
    pub(super) fn of(rolls: &Rolls) -> Option<Self> {
        // The states are the first nodes. Then come the ladders, each with the state it leads to.
        let mut squares: Vec<Square> = rolls.tokens.iter().map(|token| token.square).collect();
        let mut tops = Vec::new();
        let mut ladders_to = vec![Vec::new(); squares.len()];
        let mut node = |roll: &Transition| match (roll.to?, roll.rolled.happenings.as_slice()) {
            (top, &[Happening::Walked(start), Happening::Climbed(_), ..]) => {
                let known = ladders_to[top].iter().copied().find(|&node| squares[node] == start);
                known.or_else(|| {
                    ladders_to[top].push(squares.len());
                    squares.push(start);
                    tops.push(vec![Some(top)]);
                    Some(squares.len() - 1)
                })
            }
            (state, _) => Some(state),
        };
        let mut next: Vec<Vec<Option<usize>>> =
            rolls.by_state.iter().map(|rolls| rolls.iter().map(&mut node).collect()).collect();
        next.append(&mut tops);

        let nodes = next.len();
        let mut order: Vec<usize> = (0..nodes).collect();
        order.sort_by_cached_key(|&node| Reverse(squares[node].0));
        let mut node_of = vec![0; nodes];
        order.iter().enumerate().for_each(|(new, &old)| node_of[old] = new);

        // Each face weighs 1, which unlike a sixth is exact. Only the proportions matter.
        let place = |to: &Option<usize>| (to.map_or(nodes, |node| node_of[node]), 1.0);
        let rows: Vec<Row> =
            order.iter().map(|&old| next[old].iter().map(place).collect()).collect();
        node_of.truncate(rolls.tokens.len());
        Some(Self { elimination: Elimination::of(&rows, 1)?, node_of, nodes })
    }

    /// The multiplications that it took to solve.
    pub(super) fn work(&self) -> usize {
        self.elimination.work
    }

    /// What a game from each state can expect to pay, given what its six faces cost together.
    pub(super) fn totals(&self, costs: &[f64]) -> Vec<f64> {
        let costs = self.by_node(costs);
        self.by_state(&self.elimination.totals(|node| costs[node]))
    }

    /// How often each face is rolled from each state, given how many `games` begin in each.
    pub(super) fn rolls_made(&self, games: &[f64]) -> Vec<f64> {
        self.by_state(&self.elimination.visits(self.by_node(games)))
    }

    fn by_node(&self, by_state: &[f64]) -> Vec<f64> {
        let mut by_node = vec![0.0; self.nodes];
        self.node_of.iter().zip(by_state).for_each(|(&node, &value)| by_node[node] = value);
        by_node
    }

    fn by_state(&self, by_node: &[f64]) -> Vec<f64> {
        self.node_of.iter().map(|&node| by_node[node]).collect()
    }
}
