//! Follows a token turn by turn, as a probability distribution over the states.
//!
//! Sooner or later the distribution keeps its shape and only shrinks, by the same share each turn.
//! From there on the length is geometric and every sum has a closed form, so even an endless game
//! usually takes few turns to follow.

use super::chain::Chain;
use super::dense::dot;
use super::elimination::spread;
use super::lengths::{Lengths, NEGLIGIBLE, SETTLED, Tail};
use super::mixture::Mixture;

/// The maximum multiplications spent on following tokens: under a second in a debug build.
const BUDGET: usize = 200_000_000;

/// The turns between two checks of whether the distribution has settled.
const CHECK_EVERY: usize = 8;

/// The turns after which a distribution that has not settled is first tried as a [`Mixture`].
const PATIENCE: usize = 2048;

/// Returns the distribution of the game's length for a token that starts in each of `states`.
///
/// Stops when some token has almost surely finished, every tail is known, or the budget is spent.
pub(super) fn follow(chain: &Chain, states: &[usize]) -> Vec<Lengths> {
    let mut distributions: Vec<_> =
        states.iter().map(|&state| Distribution::new(chain, state)).collect();
    let mut nobody_finished = 1.0;
    let mut work = 0;
    let mut played = 0;
    while work < BUDGET
        && nobody_finished * chain.longest > NEGLIGIBLE
        && distributions.iter().any(Distribution::has_unknown_tail)
    {
        for distribution in &mut distributions {
            nobody_finished *= 1.0 - distribution.turn(&mut work);
        }
        played += 1;
        if played == PATIENCE || work >= BUDGET {
            // All or none, so that every mixture begins at the same turn.
            let open: Vec<_> = distributions
                .iter_mut()
                .filter(|distribution| distribution.has_unknown_tail())
                .collect();
            let mixtures: Option<Vec<_>> =
                open.iter().map(|distribution| Mixture::of(chain, &distribution.chances)).collect();
            for (distribution, mixture) in open.into_iter().zip(mixtures.unwrap_or_default()) {
                distribution.lengths.tail = Tail::Mixture(mixture);
            }
        }
    }
    distributions.into_iter().map(|distribution| distribution.lengths).collect()
}

/// The probability that a token is in each state, given that it has not finished.
struct Distribution<'a> {
    chain: &'a Chain,
    chances: Vec<f64>,
    /// The state where the first turn is played from, which may be in the middle of that turn.
    first: Option<usize>,
    looked_settled: bool,
    lengths: Lengths,
}

impl<'a> Distribution<'a> {
    fn new(chain: &'a Chain, state: usize) -> Self {
        let lengths = Lengths::default();
        Self { chain, chances: Vec::new(), first: Some(state), looked_settled: false, lengths }
    }

    fn has_unknown_tail(&self) -> bool {
        matches!(self.lengths.tail, Tail::Unknown)
    }

    /// Plays one turn, and returns its hazard.
    fn turn(&mut self, work: &mut usize) -> f64 {
        if let Tail::Geometric(hazard) = self.lengths.tail {
            return hazard;
        }
        let turns = self.chain.turns.as_slice();
        let states = self.chain.rolls.turn_states;
        let mut after = vec![0.0; states + 1];
        let before = self.chances.as_slice();
        let next = after.as_mut_slice();
        if let Some(state) = self.first.take() {
            spread(&turns[state], 1.0, next);
        }
        // Dividing by the total on each turn keeps the values from becoming too small for an `f64`.
        let total: f64 = before.iter().sum();
        // Most of the time goes here, and a `while` is much faster than a `for` in a debug build.
        let mut state = 0;
        while state < before.len() {
            // Anything less would soon be subnormal, which processors are very slow at.
            if before[state] > 1e-300 {
                let row = turns[state].as_slice();
                spread(row, before[state] / total, next);
                *work += row.len();
            }
            state += 1;
        }
        *work += 5 * states + 200;

        let finished = after.pop().unwrap_or(0.0).min(1.0);
        let is_over = after.iter().all(|&chance| chance == 0.0);
        let hazard = if is_over { 1.0 } else { finished };
        self.lengths.head.push(hazard);
        let is_time_to_check = self.lengths.head.len().is_multiple_of(CHECK_EVERY);
        if is_over || (is_time_to_check && self.settles(hazard)) {
            self.lengths.tail = Tail::Geometric(hazard);
        }
        self.chances = after;
        hazard
    }

    /// Returns true if, in two checks in a row, the exact mean and mean square of the turns left
    /// are those of a geometric distribution. Comparing the distribution between turns would miss
    /// a drift of 10⁻²⁰ per turn.
    fn settles(&mut self, hazard: f64) -> bool {
        let Chain { means, squares, longest, .. } = self.chain;
        let total: f64 = self.chances.iter().sum();
        let mean = dot(&self.chances, means);
        let square = dot(&self.chances, squares);
        let ratios = [mean * hazard, square * hazard * (longest * hazard) / (2.0 - hazard)];
        let is_geometric = ratios.iter().all(|ratio| (ratio / total - 1.0).abs() < SETTLED);
        let was_geometric = self.looked_settled;
        self.looked_settled = is_geometric;
        was_geometric && is_geometric
    }
}
