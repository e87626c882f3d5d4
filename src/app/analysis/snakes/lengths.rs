//! The probability distribution of the length of one token's game.

use super::mixture::Mixture;

/// A chance, or a number of turns, too small to change any figure.
pub(super) const NEGLIGIBLE: f64 = 1e-15;

/// How closely a geometric tail matches the exact moments.
pub(super) const SETTLED: f64 = 1e-11;

/// A distribution of lengths: the first turns one by one, and a formula for the rest.
#[derive(Clone, Debug, Default)]
pub(super) struct Lengths {
    /// The hazard of each of the first turns: the probability of finishing in that turn, for a
    /// token that has not finished before it.
    pub(super) head: Vec<f64>,
    pub(super) tail: Tail,
}

/// What is known of the turns after the head.
#[derive(Clone, Debug, Default)]
pub(super) enum Tail {
    #[default]
    Unknown,
    /// They all have this hazard.
    Geometric(f64),
    Mixture(Mixture),
}

/// Returns the probability of not finishing in `turns` turns that all have this `hazard`.
pub(super) fn survival_after(hazard: f64, turns: f64) -> f64 {
    (turns * (-hazard).ln_1p()).exp()
}

impl Lengths {
    /// Returns the hazard of the turn after `played` turns, if it is stored or constant.
    pub(super) fn hazard(&self, played: usize) -> Option<f64> {
        self.head.get(played).copied().or(self.steady_hazard(played))
    }

    /// Returns the hazard, if it is constant after `played` turns.
    pub(super) fn steady_hazard(&self, played: usize) -> Option<f64> {
        match self.tail {
            Tail::Geometric(hazard) if played >= self.head.len() => Some(hazard),
            _ => None,
        }
    }

    /// Returns the probability of not having finished after each turn of the head, from turn 0.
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

    /// Returns the probability of needing more than `turns`, which must be a whole number.
    pub(super) fn longer_than(&self, turns: f64) -> Option<f64> {
        let beyond = turns - self.head.len() as f64;
        if beyond <= 0.0 {
            return self.survivals().nth(turns as usize);
        }
        let survival = self.last_survival();
        match &self.tail {
            Tail::Unknown => (survival <= NEGLIGIBLE).then_some(0.0),
            Tail::Geometric(hazard) => Some(survival * survival_after(*hazard, beyond)),
            Tail::Mixture(mixture) => {
                Some(survival * mixture.start().after(beyond as u64).survival().clamp(0.0, 1.0))
            }
        }
    }

    /// Returns the smallest number of turns within which `share` of all games end.
    pub(super) fn quantile(&self, share: f64) -> Option<f64> {
        // A chance of exactly a half must count as one, whichever way it was rounded.
        let left = (1.0 - share) * (1.0 + 1e-14);
        if let Some(turns) = self.survivals().position(|survival| survival <= left) {
            return Some(turns as f64);
        }
        let left = left / self.last_survival();
        let beyond = match &self.tail {
            Tail::Unknown => return None,
            Tail::Geometric(hazard) => (left.ln() / (-hazard).ln_1p()).ceil().max(1.0),
            Tail::Mixture(mixture) => mixture.turns_until(left) as f64,
        };
        Some(self.head.len() as f64 + beyond).filter(|turns| turns.is_finite())
    }

    /// Returns the most likely length. The shortest wins a tie.
    pub(super) fn mode(&self) -> Option<u64> {
        let chances: Vec<f64> =
            self.survivals().zip(&self.head).map(|(survival, hazard)| survival * hazard).collect();
        let peak = chances.iter().copied().fold(0.0, f64::max);
        let (later_turn, later_peak) = match &self.tail {
            Tail::Unknown => (None, 1.0),
            Tail::Geometric(hazard) => (None, *hazard),
            Tail::Mixture(mixture) => mixture.peak(),
        };
        // Where several lengths are equally likely to the last digits, rounding would choose among
        // them.
        let is_above = |high: f64, low: f64| high > low * (1.0 + 10.0 * SETTLED);
        let later_peak = later_peak * self.last_survival();
        let played = if is_above(peak, later_peak) {
            chances.iter().position(|&chance| chance >= peak * (1.0 - 1e-14))? as u64
        } else {
            self.head.len() as u64 + later_turn.filter(|_| is_above(later_peak, peak))?
        };
        Some(played + 1)
    }
}
