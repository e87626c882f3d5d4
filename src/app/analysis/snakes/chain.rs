//! The Markov chain of one token's rolls, and its solution.
//!
//! The chain is eliminated from the final square backwards, so each state comes to depend only on
//! the snakes that pass over it. The costly part is reaching up a ladder, to a top that was
//! eliminated long before. So each ladder's start gets a node of its own besides the states, which
//! does that once for all who land there.

use std::cmp::Reverse;
use std::mem::take;

use super::elimination::{Elimination, Row};
use super::error::OddsError;
use super::rolls::{Rolls, nondeterministic_cell};
use crate::snakes::{Happening, Rules, SnakesBoard, Square, Transition};

/// A solved Markov chain. Its states are those of [`Rolls`].
#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub(super) rolls: Rolls,
    /// The mean turns still to play, from each state in which a turn can begin.
    pub(super) means: Vec<f64>,
    /// The largest of the means.
    pub(super) longest: f64,
    elimination: Elimination,
    /// The index in the elimination of each node. The first nodes are the states.
    index_of: Vec<usize>,
}

impl Chain {
    /// Solves `board` under `rules`, or returns the reason why it has no odds.
    pub(super) fn of(board: &SnakesBoard, rules: Rules) -> Result<Self, OddsError> {
        if let Some(square) = nondeterministic_cell(board) {
            return Err(OddsError::Unsteady(square));
        }
        Self::from_rolls(Rolls::discover(board, rules)?, &mut 0).ok_or_else(|| {
            rules.check(board).map_or_else(OddsError::Board, |()| OddsError::TooLong)
        })
    }

    /// Like [`Self::of`], but spends no time on finding the reason for a failure. Adds its cost to
    /// `work`, roughly in multiplications.
    pub(super) fn solve(board: &SnakesBoard, rules: Rules, work: &mut usize) -> Option<Self> {
        Self::from_rolls(Rolls::discover(board, rules).ok()?, work)
    }

    fn from_rolls(rolls: Rolls, work: &mut usize) -> Option<Self> {
        const FINDING_A_STATE: usize = 2000;
        *work += rolls.tokens.len() * FINDING_A_STATE;
        let (rows, index_of) = rows_from_the_end(&rolls);
        let elimination = Elimination::of(&rows)?;
        *work += elimination.work;

        let mut chain = Self { rolls, means: Vec::new(), longest: 1.0, elimination, index_of };
        chain.means = chain.sum_over_turns(|_| 1.0);
        chain.longest = chain.means.iter().copied().fold(1.0, f64::max);
        // The standard deviation needs twice the mean.
        let is_finite = chain.means.iter().all(|mean| (2.0 * mean).is_finite());
        is_finite.then_some(chain)
    }

    pub(super) fn mean(&self) -> f64 {
        self.means[self.rolls.start]
    }

    pub(super) fn standard_deviation(&self) -> f64 {
        // T² is the sum, over the turns played, of twice the turns left after each, plus one. It
        // is divided by `longest` here, so that it cannot overflow.
        let turns_left = |next: Option<usize>| next.map_or(0.0, |state| self.means[state]);
        let squares = self.sum_over_turns(|next| (2.0 * turns_left(next) + 1.0) / self.longest);
        let square = squares[self.rolls.start];
        let mean = self.mean();
        (square - mean * (mean / self.longest)).max(0.0).sqrt() * self.longest.sqrt()
    }

    /// Returns the expected arrivals at each square, by number, in one token's game.
    pub(super) fn arrivals(&self) -> Vec<f64> {
        let mut games = vec![0.0; self.index_of.len()];
        games[self.index_of[self.rolls.start]] = 1.0;
        let visits = self.elimination.visits(&games);
        let states = &self.index_of[..self.rolls.tokens.len()];
        self.rolls.arrivals(&states.iter().map(|&index| visits[index]).collect::<Vec<_>>())
    }

    /// Returns the expected cost of all the turns still to play, from each state in which a turn
    /// can begin. `cost` gets the state in which a turn ends, or `None` for the final square.
    fn sum_over_turns(&self, cost: impl Fn(Option<usize>) -> f64) -> Vec<f64> {
        let mut costs = vec![0.0; self.index_of.len()];
        for state in 0..self.rolls.tokens.len() {
            costs[self.index_of[state]] = self.rolls.turn_ends(state).map(&cost).sum();
        }
        let totals = self.elimination.totals(&costs);
        self.index_of[..self.rolls.turn_states].iter().map(|&index| totals[index]).collect()
    }
}

/// Returns a row for each node, from the highest square to the lowest, and the index of each node.
fn rows_from_the_end(rolls: &Rolls) -> (Vec<Row>, Vec<usize>) {
    const FINISHED: usize = usize::MAX;
    let mut squares: Vec<Square> = rolls.tokens.iter().map(|token| token.square).collect();
    let mut ladder_rows: Vec<Row> = Vec::new();
    // For each state, the nodes of the ladders that lead to it.
    let mut ladders_to = vec![Vec::new(); squares.len()];
    let mut next_node = |roll: &Transition| {
        let Some(state) = roll.to else { return FINISHED };
        let [Happening::Walked(start), Happening::Climbed(_), ..] = roll.rolled.happenings[..]
        else {
            return state;
        };
        if let Some(&ladder) = ladders_to[state].iter().find(|&&node| squares[node] == start) {
            return ladder;
        }
        let ladder = squares.len();
        squares.push(start);
        ladder_rows.push(vec![(state, 1.0)]);
        ladders_to[state].push(ladder);
        ladder
    };
    // Each face weighs 1, which unlike a sixth is exact. Only the proportions matter.
    let row_of =
        |rolls: &Vec<Transition>| rolls.iter().map(|roll| (next_node(roll), 1.0)).collect();
    let mut rows: Vec<Row> = rolls.by_state.iter().map(row_of).collect();
    rows.append(&mut ladder_rows);

    let mut order: Vec<usize> = (0..rows.len()).collect();
    order.sort_by_cached_key(|&node| Reverse(squares[node]));
    let mut index_of = vec![0; order.len()];
    for (index, &node) in order.iter().enumerate() {
        index_of[node] = index;
    }
    for (to, _) in rows.iter_mut().flatten() {
        *to = if *to == FINISHED { order.len() } else { index_of[*to] };
    }
    (order.iter().map(|&node| take(&mut rows[node])).collect(), index_of)
}
