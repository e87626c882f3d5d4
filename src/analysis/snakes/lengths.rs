//! How the length of a token's game is distributed.
//!
//! The token is followed turn by turn, as a cloud of chances over the states. Sooner or later the
//! cloud keeps its shape and only fades, by the same share each turn. From there on the length is
//! geometric and every sum has a closed form, so even an endless game takes few turns to follow.

use super::chain::Chain;
use super::elimination::spread;

/// A chance, or a number of turns, too small to change any figure.
pub(super) const NEGLIGIBLE: f64 = 1e-15;

/// The most multiplications spent on following tokens: about a second, in a debug build.
const BUDGET: usize = 200_000_000;

/// How closely a geometric tail must match the exact moments before it is believed.
const SETTLED: f64 = 1e-11;

/// The turns between two looks at whether the cloud has settled.
const LOOK_EVERY: usize = 8;

/// One token's hazards: its chance of finishing in each turn, if it has not finished before.
#[derive(Clone, Debug, Default)]
pub(super) struct Lengths {
    head: Vec<f64>,
    /// The hazard of every later turn, if it is known.
    tail: Option<f64>,
}

impl Lengths {
    /// Follows a token from each of `states`, until one has surely finished, all have settled, or
    /// the budget is spent.
    pub(super) fn follow(chain: &Chain, states: &[usize]) -> Vec<Self> {
        let mut clouds: Vec<_> = states.iter().map(|&state| Cloud::new(chain, state)).collect();
        let (mut nobody_finished, mut work) = (1.0, 0);
        while work < BUDGET
            && nobody_finished * chain.longest > NEGLIGIBLE
            && clouds.iter().any(|cloud| cloud.lengths.tail.is_none())
        {
            for cloud in &mut clouds {
                nobody_finished *=
                    1.0 - cloud.lengths.tail.unwrap_or_else(|| cloud.turn(&mut work));
            }
        }
        clouds.into_iter().map(|cloud| cloud.lengths).collect()
    }

    /// The hazard of the turn after `played` turns.
    pub(super) fn hazard(&self, played: usize) -> Option<f64> {
        self.head.get(played).copied().or(self.tail)
    }

    /// Whether the hazard never changes again after `played` turns.
    pub(super) fn is_steady(&self, played: usize) -> bool {
        played >= self.head.len() && self.tail.is_some()
    }

    /// The chance of not having finished after each turn followed, from turn 0.
    fn survivals(&self) -> impl Iterator<Item = f64> {
        let later = self.head.iter().scan(1.0, |survival, hazard| {
            *survival *= 1.0 - hazard;
            Some(*survival)
        });
        [1.0].into_iter().chain(later)
    }

    fn last_survival(&self) -> f64 {
        self.survivals().last().unwrap_or(1.0)
    }

    /// The chance of needing more than `turns`, which is a whole number.
    pub(super) fn longer_than(&self, turns: f64) -> Option<f64> {
        let beyond = turns - self.head.len() as f64;
        if beyond <= 0.0 {
            return self.survivals().nth(turns as usize);
        }
        let survival = self.last_survival();
        match self.tail {
            Some(hazard) => Some(survival * (beyond * (-hazard).ln_1p()).exp()),
            None => (survival <= NEGLIGIBLE).then_some(0.0),
        }
    }

    /// The fewest turns within which `share` of all games end.
    pub(super) fn quantile(&self, share: f64) -> Option<f64> {
        // A chance of exactly a half must count as one, whichever way it was rounded.
        let left = (1.0 - share) * (1.0 + 1e-14);
        if let Some(turns) = self.survivals().position(|survival| survival <= left) {
            return Some(turns as f64);
        }
        let beyond = (left / self.last_survival()).ln() / (-self.tail?).ln_1p();
        Some(self.head.len() as f64 + beyond.ceil().max(1.0)).filter(|turns| turns.is_finite())
    }

    /// The likeliest length, and the shortest of them if there is a tie.
    pub(super) fn mode(&self) -> Option<usize> {
        let chances: Vec<f64> = self.survivals().zip(&self.head).map(|(s, h)| s * h).collect();
        let peak = chances.iter().copied().fold(0.0, f64::max);
        // On a top that is flat to the last digits, rounding would pick the winner.
        let best_later = self.last_survival() * self.tail.unwrap_or(1.0) * (1.0 + 10.0 * SETTLED);
        let first = chances.iter().position(|&chance| chance >= peak * (1.0 - 1e-14))?;
        (peak > best_later).then_some(first + 1)
    }
}

/// Where a token may be, given that it has not finished.
struct Cloud<'a> {
    chain: &'a Chain,
    chances: Vec<f64>,
    /// The state that the first turn is played from, which may be the middle of one.
    first: Option<usize>,
    looked_settled: bool,
    lengths: Lengths,
}

impl<'a> Cloud<'a> {
    fn new(chain: &'a Chain, state: usize) -> Self {
        let lengths = Lengths::default();
        Self { chain, chances: Vec::new(), first: Some(state), looked_settled: false, lengths }
    }

    /// Plays one turn, and gives its hazard.
    fn turn(&mut self, work: &mut usize) -> f64 {
        let (turns, states) = (self.chain.turns.as_slice(), self.chain.rolls.turn_states);
        let mut after = vec![0.0; states + 1];
        let (before, next) = (self.chances.as_slice(), after.as_mut_slice());
        if let Some(state) = self.first.take() {
            spread(&turns[state], 1.0, next);
        }
        // Dividing by the total as it goes keeps the cloud from fading out of an `f64`'s range.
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
            self.lengths.tail = Some(hazard);
        }
        self.chances = after;
        hazard
    }

    /// Whether, twice running, the exact mean and mean square of the turns left are those of a
    /// geometric length. Watching the cloud alone would miss a drift of 10⁻²⁰ a turn.
    fn settles(&mut self, hazard: f64) -> bool {
        let Chain { means, squares, longest, .. } = self.chain;
        let (mut total, mut mean, mut square, mut state) = (0.0, 0.0, 0.0, 0);
        let (chances, means, squares) = (&self.chances[..], &means[..], &squares[..]);
        while state < chances.len() {
            total += chances[state];
            mean += chances[state] * means[state];
            square += chances[state] * squares[state];
            state += 1;
        }
        let ratios = [mean * hazard, square * hazard * (longest * hazard) / (2.0 - hazard)];
        let is_geometric = ratios.iter().all(|ratio| (ratio / total - 1.0).abs() < SETTLED);
        std::mem::replace(&mut self.looked_settled, is_geometric) && is_geometric
    }
}
