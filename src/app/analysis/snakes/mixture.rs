//! The end of a game that has several slow parts, and would take millions of turns to settle.
//!
//! After a few thousand turns, all that is left of a token's distribution lies in a space of very
//! few dimensions. Arnoldi's method finds that space, and there a turn is a tiny matrix, which
//! squaring turns into leaps of 2, 4, 8… turns. Dimensions are added until one more changes
//! nothing.

use super::chain::Chain;
use super::dense::{SquareMatrix, add_scaled, dot};

const MAX_DIMENSIONS: usize = 40;

/// How closely two models must agree on every survival probability, for the result to be accepted.
const AGREEMENT: f64 = 1e-11;

/// The exact turn of a peak that is later than this cannot be determined.
const LATEST_PEAK: u64 = 1_000_000_000;

/// With longer means than this, the count of turns would not fit in a `u64`.
const LONGEST_MEAN: f64 = 1e15;

/// The turns still to play, for a token that has not finished.
#[derive(Clone, Debug)]
pub(super) struct Mixture {
    /// What a distribution loses in 1, 2, 4… turns. What it keeps would round to 1.
    losses: Vec<SquareMatrix>,
    /// The probability that each basis vector represents.
    mass: Vec<f64>,
    /// How much of that finishes in the next turn.
    outflow: Vec<f64>,
    /// The turns played before the likeliest last one, where the models agree on it.
    peak: Option<u64>,
}

/// A [`Mixture`] after some turns.
#[derive(Clone)]
pub(super) struct Moment<'a> {
    mixture: &'a Mixture,
    distribution: Vec<f64>,
    pub(super) played: u64,
}

impl Mixture {
    /// Returns the mixture for a token with these `chances` of being in each state, if one is
    /// found.
    pub(super) fn of(chain: &Chain, chances: &[f64]) -> Option<Self> {
        if chain.longest >= LONGEST_MEAN {
            return None;
        }
        let leaps = (chain.longest as u64).ilog2() + 9;
        let mut basis = vec![unit(chances.to_vec())];
        let mut projections: Vec<Vec<f64>> = Vec::new();
        let mut smaller: Option<Self> = None;
        while basis.len() <= MAX_DIMENSIONS {
            // Counting the turns to come in each state brings out the slowest parts first.
            let mut next = chain.turns_begun(basis.last()?.clone());
            projections.push(orthogonalize(&mut next, &basis));
            let is_complete = basis.len() == chances.len() || dot(&next, &next) == 0.0;
            if let Some(model) = Self::project(&projections, &basis, leaps) {
                let other = if is_complete { Some(&model) } else { smaller.as_ref() };
                if let Some(other) = other.filter(|other| other.agrees_with(&model)) {
                    let peak = Some(model.find_peak())
                        .filter(|&peak| peak < LATEST_PEAK && peak == other.find_peak());
                    return Some(Self { peak, ..model });
                }
                smaller = Some(model);
            }
            basis.push(unit(next));
        }
        None
    }

    /// Builds a model. Returns `None` if its games never end, which rounding errors can cause.
    fn project(projections: &[Vec<f64>], basis: &[Vec<f64>], leaps: u32) -> Option<Self> {
        let loss = SquareMatrix::from_rows(projections).inverse()?;
        let total: f64 = basis.first()?.iter().sum();
        let mass: Vec<f64> = basis.iter().map(|unit| unit.iter().sum::<f64>() / total).collect();
        let outflow = loss.times_column(&mass);
        let losses = std::iter::successors(Some(loss), |loss| Some(loss.loss_applied_twice()));
        let model =
            Self { losses: losses.take(leaps as usize).collect(), mass, outflow, peak: None };
        let dies_out = model.checkpoints().last()?.abs() < AGREEMENT;
        dies_out.then_some(model)
    }

    /// Returns the probability of lasting 1, 2, 4… turns.
    fn checkpoints(&self) -> impl Iterator<Item = f64> {
        (0..self.losses.len()).map(|leap| self.start().leap(leap).survival())
    }

    fn agrees_with(&self, other: &Self) -> bool {
        self.checkpoints().zip(other.checkpoints()).all(|(a, b)| (a - b).abs() < AGREEMENT)
    }

    pub(super) fn start(&self) -> Moment<'_> {
        let distribution = (0..self.mass.len()).map(|index| f64::from(index == 0)).collect();
        Moment { mixture: self, distribution, played: 0 }
    }

    /// Returns the turns played before the likeliest last turn, if known, and its probability.
    pub(super) fn peak(&self) -> (Option<u64>, f64) {
        (self.peak, self.start().after(self.peak.unwrap_or_else(|| self.find_peak())).finishes())
    }

    /// Finds the peak: samples all the turns coarsely, then searches around the best sample.
    fn find_peak(&self) -> u64 {
        let stride = |moment: &Moment| (moment.played / 32).max(1).ilog2() as usize;
        let mut moment = self.start();
        let mut foot = self.start();
        let mut highest = 0.0;
        while moment.survival() > highest && stride(&moment) + 6 < self.losses.len() {
            let next = moment.leap(stride(&moment));
            highest = moment.finishes().max(highest);
            if next.finishes() > highest {
                foot = moment;
            }
            moment = next;
        }
        let slope = self.losses[0].times_column(&self.outflow);
        let rises = |moment: &Moment| dot(&moment.distribution, &slope) < 0.0;
        let leaps = stride(&foot) + 3;
        if rises(&foot) { foot.last_where(leaps, rises).played + 1 } else { foot.played }
    }

    /// Returns the fewest turns after which the probability of not having finished is at most
    /// `left`.
    pub(super) fn turns_until(&self, left: f64) -> u64 {
        self.start().last_where(self.losses.len(), |moment| moment.survival() > left).played + 1
    }
}

impl Moment<'_> {
    /// Returns the probability of not having finished.
    pub(super) fn survival(&self) -> f64 {
        dot(&self.distribution, &self.mixture.mass)
    }

    /// Returns the probability of finishing in the next turn.
    pub(super) fn finishes(&self) -> f64 {
        dot(&self.distribution, &self.mixture.outflow)
    }

    pub(super) fn after(&self, turns: u64) -> Self {
        let bits = (0..u64::BITS as usize).filter(|bit| turns >> bit & 1 == 1);
        bits.fold(self.clone(), |moment, bit| moment.leap(bit))
    }

    /// Returns the moment `2^leap` turns later. No game outlasts the longest stored leap.
    pub(super) fn leap(&self, leap: usize) -> Self {
        let lost = self.mixture.losses.get(leap).map(|loss| loss.row_times(&self.distribution));
        let lost = lost.as_ref().unwrap_or(&self.distribution);
        let distribution =
            self.distribution.iter().zip(lost).map(|(had, lost)| had - lost).collect();
        Self { mixture: self.mixture, distribution, played: self.played.saturating_add(1 << leap) }
    }

    /// Returns the last moment for which `holds` is true, by a binary search of `leaps` steps.
    fn last_where(self, leaps: usize, holds: impl Fn(&Self) -> bool) -> Self {
        let mut moment = self;
        for leap in (0..leaps).rev() {
            let later = moment.leap(leap);
            if holds(&later) {
                moment = later;
            }
        }
        moment
    }
}

/// Returns `vector` scaled to length 1.
fn unit(mut vector: Vec<f64>) -> Vec<f64> {
    let length = dot(&vector, &vector).sqrt();
    for entry in &mut vector {
        *entry /= length;
    }
    vector
}

/// Subtracts from `vector` its component along each vector of `basis`. Returns the sizes of those
/// components, followed by the length of what is left.
fn orthogonalize(vector: &mut [f64], basis: &[Vec<f64>]) -> Vec<f64> {
    let mut parts = vec![0.0; basis.len()];
    // The second pass removes the rounding errors of the first.
    for _ in 0..2 {
        for (unit, total) in basis.iter().zip(&mut parts) {
            let part = dot(vector, unit);
            add_scaled(vector, -part, unit);
            *total += part;
        }
    }
    parts.push(dot(vector, vector).sqrt());
    parts
}
