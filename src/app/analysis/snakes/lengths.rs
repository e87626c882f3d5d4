//! The probability distribution of the length of one token's game.
//!
//! A turn's *hazard* is the probability of finishing in that turn, for a token that has not
//! finished before it. The hazards are found turn by turn, for all the states at once. Sooner or
//! later they stop changing. From there on the length is geometric and every sum has a formula, so
//! even an endless game usually takes few turns to follow.

use super::chain::Chain;
use super::elimination::Row;
use crate::engine::Face;

/// A probability, or a number of turns, too small to change any figure.
pub(super) const NEGLIGIBLE: f64 = 1e-15;

/// How closely the hazards of all the states must agree, to be final.
const SETTLED: f64 = 1e-11;

/// The most multiplications for following turns: under a second in a debug build.
const BUDGET: usize = 600_000_000;

/// Games with a larger mean cannot be followed to their end. They get a sixth of the budget, in
/// case their hazard settles early.
const ENDLESS: f64 = 1e6;

/// A distribution of lengths.
#[derive(Clone, Debug, Default)]
pub(super) struct Lengths {
    /// The hazard of each of the first turns.
    hazards: Vec<f64>,
    /// The hazard of every later turn, or `None` if it had not settled yet.
    final_hazard: Option<f64>,
}

impl Lengths {
    /// Returns the lengths for a token that starts in each of `states`.
    ///
    /// Stops when some token has almost surely finished, every hazard has settled, or the budget
    /// is spent.
    pub(super) fn follow(chain: &Chain, states: &[usize]) -> Vec<Self> {
        let mut tokens = vec![Self::default(); states.len()];
        let Some(turns) = whole_turns(chain) else { return tokens };
        let rows = &turns[..chain.rolls.turn_states];
        let budget = if chain.longest < ENDLESS { BUDGET } else { BUDGET / 6 };
        // The 10 and the 200 stand for the work around the multiplications.
        let turn_cost = rows.iter().map(|row| 2 * row.len() + 10).sum::<usize>() + 200;

        // At turn 0, only a token on the final square finishes.
        let mut outcomes = vec![Outcome { finishes: 0.0, goes_on: 1.0 }; rows.len()];
        outcomes.push(Outcome { finishes: 1.0, goes_on: 0.0 });
        let mut nobody_finished = 1.0;
        for _ in 0..budget / turn_cost {
            let mut next: Vec<_> = rows.iter().map(|row| Outcome::after(row, &outcomes)).collect();
            for (token, &state) in tokens.iter_mut().zip(states) {
                nobody_finished *= 1.0 - token.add(Outcome::after(&turns[state], &outcomes), &next);
            }
            let is_settled = tokens.iter().all(|token| token.final_hazard.is_some());
            if is_settled || nobody_finished * chain.longest <= NEGLIGIBLE {
                break;
            }
            next.push(Outcome { finishes: 0.0, goes_on: 0.0 });
            outcomes = next;
        }
        tokens
    }

    /// Adds a turn with the outcome `own`, and returns its hazard. `others` has the outcome of the
    /// same turn for each state.
    fn add(&mut self, own: Outcome, others: &[Outcome]) -> f64 {
        if let Some(hazard) = self.final_hazard {
            return hazard;
        }
        let is_over = own.goes_on == 0.0;
        let hazard = if is_over { 1.0 } else { own.finishes / own.plays() };
        self.hazards.push(hazard);
        // Each later hazard is an average of those that the states have now, so it cannot change
        // once they agree. A state matters less if its games have almost all ended.
        let agrees = |other: &Outcome| {
            let difference = (other.finishes - hazard * other.plays()).abs();
            difference <= SETTLED * hazard * other.plays().max(own.plays())
        };
        if is_over || others.iter().all(agrees) {
            self.final_hazard = Some(hazard);
        }
        hazard
    }

    /// Returns the hazard of the turn that follows `played` turns, if it is known.
    pub(super) fn hazard(&self, played: usize) -> Option<f64> {
        self.hazards.get(played).copied().or(self.final_hazard)
    }

    /// Returns true if all the turns that follow `played` turns have the same hazard.
    pub(super) fn is_settled(&self, played: usize) -> bool {
        self.final_hazard.is_some() && played >= self.hazards.len()
    }

    /// Returns the probability of not having finished after 0, 1, 2… of the first turns.
    fn survivals(&self) -> impl Iterator<Item = f64> {
        let later = self.hazards.iter().scan(1.0, |survival, hazard| {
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
        let beyond = turns - self.hazards.len() as f64;
        if beyond <= 0.0 {
            return self.survivals().nth(turns as usize);
        }
        let survival = self.last_survival();
        match self.final_hazard {
            // This is (1 - hazard) to the power `beyond`, in a form that suits a tiny hazard too.
            Some(hazard) => Some(survival * (beyond * (-hazard).ln_1p()).exp()),
            None => (survival <= NEGLIGIBLE).then_some(0.0),
        }
    }

    /// Returns the smallest number of turns within which `share` of all games end.
    pub(super) fn quantile(&self, share: f64) -> Option<f64> {
        // A chance of exactly a half must count as one, whichever way it was rounded.
        let left = (1.0 - share) * (1.0 + 1e-14);
        if let Some(turns) = self.survivals().position(|survival| survival <= left) {
            return Some(turns as f64);
        }
        let hazard = self.final_hazard?;
        let beyond = ((left / self.last_survival()).ln() / (-hazard).ln_1p()).ceil().max(1.0);
        Some(self.hazards.len() as f64 + beyond).filter(|turns| turns.is_finite())
    }

    /// Returns the most likely length. The shortest wins a tie.
    pub(super) fn mode(&self) -> Option<u64> {
        let turns = self.survivals().zip(&self.hazards);
        let chances: Vec<f64> = turns.map(|(survival, hazard)| survival * hazard).collect();
        let peak = chances.iter().copied().fold(0.0, f64::max);
        let most_for_a_later_turn = self.last_survival() * self.final_hazard.unwrap_or(1.0);
        // If a later turn is as likely to the last digits, only rounding would choose between them.
        if peak <= most_for_a_later_turn * (1.0 + 10.0 * SETTLED) {
            return None;
        }
        let played = chances.iter().position(|&chance| chance >= peak * (1.0 - 1e-14))?;
        Some(played as u64 + 1)
    }
}

/// The probabilities that a token finishes in a given turn, and that it needs more turns.
#[derive(Clone, Copy)]
struct Outcome {
    finishes: f64,
    goes_on: f64,
}

impl Outcome {
    /// Returns the outcome of turn `n + 1` for a token whose first turn is `row`, given the
    /// `outcomes` of turn `n` for each state.
    fn after(mut row: &[(usize, f64)], outcomes: &[Self]) -> Self {
        let mut finishes = 0.0;
        let mut goes_on = 0.0;
        // Unlike an iterator, a slice pattern is quick in a debug build too.
        while let [(to, chance), rest @ ..] = row {
            finishes += *chance * outcomes[*to].finishes;
            goes_on += *chance * outcomes[*to].goes_on;
            row = rest;
        }
        // Anything less would soon be subnormal, and processors are very slow with those.
        let flush = |chance| if chance < 1e-300 { 0.0 } else { chance };
        Self { finishes: flush(finishes), goes_on: flush(goes_on) }
    }

    /// Returns the probability that the token plays this turn.
    fn plays(self) -> f64 {
        self.finishes + self.goes_on
    }
}

/// Returns, for each state, where the rest of its turn can end. The index after the turn states is
/// the final square. Returns `None` if a single turn can go on almost for ever.
fn whole_turns(chain: &Chain) -> Option<Vec<Row>> {
    const MAX_PASSES: usize = 10_000;
    const ONE_FACE: f64 = 1.0 / Face::ALL.len() as f64;
    let rolls = chain.rolls.within_a_turn();
    let mut turns = vec![Row::new(); rolls.len()];
    // An extra roll can lead to a state that is not ready yet, so repeat until nothing changes.
    for _ in 0..MAX_PASSES {
        let mut has_changed = false;
        for state in (0..rolls.len()).rev() {
            let mut ends = Row::new();
            for &(to, _) in &rolls[state] {
                match to.checked_sub(rolls.len()) {
                    Some(end) => add_to(&mut ends, end, ONE_FACE),
                    None => {
                        for &(end, chance) in &turns[to] {
                            add_to(&mut ends, end, chance * ONE_FACE);
                        }
                    }
                }
            }
            has_changed |= ends != turns[state];
            turns[state] = ends;
        }
        if !has_changed {
            return Some(turns);
        }
    }
    None
}

/// Adds `chance` to the entry for `state` in `row`, which is sorted.
fn add_to(row: &mut Row, state: usize, chance: f64) {
    match row.binary_search_by_key(&state, |&(to, _)| to) {
        Ok(index) => row[index].1 += chance,
        Err(index) => row.insert(index, (state, chance)),
    }
}
