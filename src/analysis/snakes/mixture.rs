//! The end of a game that has several slow parts, and would take millions of turns to settle.
//!
//! After a few thousand turns, all that is left of a token's distribution lies in a space of very
//! few dimensions. Arnoldi's method finds that space, and there a turn is a tiny matrix, which
//! squaring turns into leaps of 2, 4, 8… turns. Dimensions are added until one more changes
//! nothing.

use super::chain::Chain;
use super::dense::{Dense, add_scaled, dot};

const MOST_DIMENSIONS: usize = 40;

/// How closely two models must agree, on the chance of lasting any time, to be believed.
const AGREEMENT: f64 = 1e-11;

/// A peak that is later than this cannot be placed to the turn.
const LATEST_PEAK: u64 = 1_000_000_000;

/// With longer means than this, the count of turns would not fit in a `u64`.
const LONGEST_MEAN: f64 = 1e15;

/// The turns still to play, for a token that has not finished.
#[derive(Clone, Debug)]
pub(super) struct Mixture {
    /// What a distribution loses in 1, 2, 4… turns. What it keeps would round to 1.
    losses: Vec<Dense>,
    /// The chance that each unit of a distribution stands for.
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
    /// The mixture for a token with these `chances` of being in each state, if one is found.
    pub(super) fn of(chain: &Chain, chances: &[f64]) -> Option<Self> {
        let leaps = (chain.longest < LONGEST_MEAN).then(|| (chain.longest as u64).ilog2() + 9)?;
        let mut basis = vec![unit(chances.to_vec())];
        let mut projections: Vec<Vec<f64>> = Vec::new();
        let mut smaller: Option<Self> = None;
        while basis.len() <= MOST_DIMENSIONS {
            // Counting the turns to come in each state brings out the slowest parts first.
            let mut next = chain.turns_begun(basis.last()?.clone());
            projections.push(orthogonalize(&mut next, &basis));
            let is_complete = basis.len() == chances.len() || dot(&next, &next) == 0.0;
            if let Some(model) = Self::project(&projections, &basis, leaps) {
                let other = if is_complete { Some(&model) } else { smaller.as_ref() };
                if let Some(other) = other.filter(|other| other.agrees_with(&model)) {
                    let peak = Some(model.climb())
                        .filter(|&peak| peak < LATEST_PEAK && peak == other.climb());
                    return Some(Self { peak, ..model });
                }
                smaller = Some(model);
            }
            basis.push(unit(next));
        }
        None
    }

    /// Gives `None` for a model that does not die out, as one made of rounding errors may not.
    fn project(projections: &[Vec<f64>], basis: &[Vec<f64>], leaps: u32) -> Option<Self> {
        let loss = Dense::from_rows(projections).inverse()?;
        let total: f64 = basis.first()?.iter().sum();
        let mass: Vec<f64> = basis.iter().map(|unit| unit.iter().sum::<f64>() / total).collect();
        let outflow = loss.times_column(&mass);
        let losses = std::iter::successors(Some(loss), |loss| Some(loss.loss_twice_over()));
        let model =
            Self { losses: losses.take(leaps as usize).collect(), mass, outflow, peak: None };
        let dies_out = model.checkpoints().last()?.abs() < AGREEMENT;
        dies_out.then_some(model)
    }

    /// The chance of lasting 1, 2, 4… turns.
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

    /// The turns played before the likeliest last one, if that is sure, and that turn's chance.
    pub(super) fn peak(&self) -> (Option<u64>, f64) {
        (self.peak, self.start().after(self.peak.unwrap_or_else(|| self.climb())).finishes())
    }

    /// Samples all the turns coarsely, and then searches around the likeliest sample.
    fn climb(&self) -> u64 {
        let stride = |moment: &Moment| (moment.played / 32).max(1).ilog2() as usize;
        let (mut moment, mut foot, mut highest) = (self.start(), self.start(), 0.0);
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

    /// The fewest turns after which the chance of going on is at most `left`.
    pub(super) fn turns_until(&self, left: f64) -> u64 {
        self.start().last_where(self.losses.len(), |moment| moment.survival() > left).played + 1
    }
}

impl Moment<'_> {
    /// The chance of not having finished.
    pub(super) fn survival(&self) -> f64 {
        dot(&self.distribution, &self.mixture.mass)
    }

    /// The chance of finishing in the next turn.
    pub(super) fn finishes(&self) -> f64 {
        dot(&self.distribution, &self.mixture.outflow)
    }

    pub(super) fn after(&self, turns: u64) -> Self {
        let bits = (0..u64::BITS as usize).filter(|bit| turns >> bit & 1 == 1);
        bits.fold(self.clone(), |moment, bit| moment.leap(bit))
    }

    /// The moment 2 to the power `leap` turns later. Nothing outlasts the longest leap.
    pub(super) fn leap(&self, leap: usize) -> Self {
        let lost = self.mixture.losses.get(leap).map(|loss| loss.row_times(&self.distribution));
        let lost = lost.as_ref().unwrap_or(&self.distribution);
        let distribution =
            self.distribution.iter().zip(lost).map(|(had, lost)| had - lost).collect();
        Self { mixture: self.mixture, distribution, played: self.played.saturating_add(1 << leap) }
    }

    /// A binary search, with so many `leaps`, for the last moment that `holds`.
    fn last_where(self, leaps: usize, holds: impl Fn(&Self) -> bool) -> Self {
        (0..leaps)
            .rfold(self, |moment, leap| Some(moment.leap(leap)).filter(&holds).unwrap_or(moment))
    }
}

fn unit(mut vector: Vec<f64>) -> Vec<f64> {
    let length = dot(&vector, &vector).sqrt();
    vector.iter_mut().for_each(|entry| *entry /= length);
    vector
}

/// Takes out of `vector` its part along each of `basis`, and gives those parts and what is left.
fn orthogonalize(vector: &mut [f64], basis: &[Vec<f64>]) -> Vec<f64> {
    let mut parts = vec![0.0; basis.len()];
    // The second pass takes out what rounding left behind in the first.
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
