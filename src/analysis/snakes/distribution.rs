//! Following a token turn by turn, as a probability distribution over the states.
//!
//! Sooner or later the distribution keeps its shape and only shrinks, by the same share each turn.
//! From there on the length is geometric and every sum has a closed form, so even an endless game
//! usually takes few turns to follow.

use super::chain::Chain;
use super::dense::dot;
use super::elimination::spread;
use super::lengths::{Lengths, NEGLIGIBLE, SETTLED, Tail};
use super::mixture::Mixture;

/// The most multiplications spent on following tokens: under a second, in a debug build.
const BUDGET: usize = 200_000_000;

/// The turns between two checks of whether the distribution has settled.
const LOOK_EVERY: usize = 8;

/// The turns after which a distribution that has not settled is first tried as a [`Mixture`].
const PATIENCE: usize = 2048;

/// Follows a token from each of `states`, until one has surely finished, the rest of each one's
/// game is known, or the budget is spent.
pub(super) fn follow(chain: &Chain, states: &[usize]) -> Vec<Lengths> {
    let mut distributions: Vec<_> =
        states.iter().map(|&state| Distribution::new(chain, state)).collect();
    let (mut nobody_finished, mut work, mut played) = (1.0, 0, 0);
    while work < BUDGET
        && nobody_finished * chain.longest > NEGLIGIBLE
        && distributions.iter().any(Distribution::is_open)
    {
        for distribution in &mut distributions {
            nobody_finished *= 1.0 - distribution.turn(&mut work);
        }
        played += 1;
        if played == PATIENCE || work >= BUDGET {
            // All or none, so that every mixture begins at the same turn.
            let open: Vec<_> =
                distributions.iter_mut().filter(|distribution| distribution.is_open()).collect();
            let mixtures: Option<Vec<_>> =
                open.iter().map(|distribution| Mixture::of(chain, &distribution.chances)).collect();
            for (distribution, mixture) in open.into_iter().zip(mixtures.unwrap_or_default()) {
                distribution.lengths.tail = Tail::Mixture(mixture);
            }
        }
    }
    distributions.into_iter().map(|distribution| distribution.lengths).collect()
}

/// Where a token may be, given that it has not finished.
struct Distribution<'a> {
    chain: &'a Chain,
    chances: Vec<f64>,
    /// The state that the first turn is played from, which may be the middle of one.
    first: Option<usize>,
    looked_settled: bool,
    lengths: Lengths,
}

impl<'a> Distribution<'a> {
    fn new(chain: &'a Chain, state: usize) -> Self {
        let lengths = Lengths::default();
        Self { chain, chances: Vec::new(), first: Some(state), looked_settled: false, lengths }
    }

    fn is_open(&self) -> bool {
        matches!(self.lengths.tail, Tail::Unknown)
    }

    /// Plays one turn, and gives its hazard.
    fn turn(&mut self, work: &mut usize) -> f64 {
        if let Tail::Geometric(hazard) = self.lengths.tail {
            return hazard;
        }
        let (turns, states) = (self.chain.turns.as_slice(), self.chain.rolls.turn_states);
        let mut after = vec![0.0; states + 1];
        let (before, next) = (self.chances.as_slice(), after.as_mut_slice());
        if let Some(state) = self.first.take() {
            spread(&turns[state], 1.0, next);
        }
        // Dividing by the total as it goes keeps the distribution from becoming too small for an
        // `f64`.
        let (total, mut state) = (before.iter().sum::<f64>(), 0);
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
        if is_over || (self.lengths.head.len().is_multiple_of(LOOK_EVERY) && self.settles(hazard)) {
            self.lengths.tail = Tail::Geometric(hazard);
        }
        self.chances = after;
        hazard
    }

    /// Whether, twice running, the exact mean and mean square of the turns left are those of a
    /// geometric length. Watching the distribution alone would miss a drift of 10⁻²⁰ a turn.
    fn settles(&mut self, hazard: f64) -> bool {
        let Chain { means, squares, longest, .. } = self.chain;
        let total: f64 = self.chances.iter().sum();
        let (mean, square) = (dot(&self.chances, means), dot(&self.chances, squares));
        let ratios = [mean * hazard, square * hazard * (longest * hazard) / (2.0 - hazard)];
        let is_geometric = ratios.iter().all(|ratio| (ratio / total - 1.0).abs() < SETTLED);
        std::mem::replace(&mut self.looked_settled, is_geometric) && is_geometric
    }
}
