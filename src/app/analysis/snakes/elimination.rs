//! Gaussian elimination for an absorbing Markov chain, with no subtraction in it.
//!
//! The usual pivot, `1 - chance of staying`, has no digits left once a state is left only once in
//! 10¹⁶ tries. Adding up the chances of leaving gives the same number to full precision, which is
//! the idea of Grassmann, Taksar and Heyman. So a mean of 10³⁰ turns is as accurate as one of 30.
//!
//! The states are eliminated in order, and each is rewritten in terms of the later ones. Only a few
//! later states matter at any time: those that some step has led to already. Each of them gets a
//! *slot* in a short vector, and gives it back when its own turn comes.

use std::mem::take;

/// A sparse row: the index of each possible next state, with its probability or a weight that is
/// proportional to it. The index after the last state is the exit, where a walk stops.
pub(super) type Row = Vec<(usize, f64)>;

/// A chain whose states have been eliminated one by one, starting from the first.
#[derive(Clone, Debug)]
pub(super) struct Elimination {
    states: Vec<Eliminated>,
    slots: Slots,
    /// The number of multiplications that the elimination took.
    pub(super) work: usize,
}

#[derive(Clone, Debug)]
struct Eliminated {
    /// The earlier states that a step from this one passes through.
    earlier: Row,
    /// The weight of getting to a later state, or to the exit, before coming back to this one.
    escape: f64,
    /// The probability that such an escape leads to each slot.
    later: Vec<f64>,
}

impl Elimination {
    /// Returns `None` if some state is never left, or so rarely that an `f64` cannot represent it.
    pub(super) fn of(rows: &[Row]) -> Option<Self> {
        let mut states: Vec<Eliminated> = Vec::with_capacity(rows.len());
        let mut slots = Slots { of_state: vec![None; rows.len() + 1], free: Vec::new(), count: 0 };
        let mut work = 0;
        // The weight of the current row's own steps to each earlier state.
        let mut direct = vec![0.0; rows.len()];
        for (state, row) in rows.iter().enumerate() {
            let mut first = state;
            for &(to, weight) in row.iter().filter(|&&(to, _)| to < state) {
                direct[to] += weight;
                first = first.min(to);
            }

            let mut earlier = Row::new();
            let mut later = vec![0.0; slots.count];
            for through in first..state {
                let weight = take(&mut direct[through]) + slots.take(through, &mut later);
                if weight != 0.0 {
                    add_scaled(&mut later, weight, &states[through].later);
                    earlier.push((through, weight));
                    work += later.len();
                }
            }
            // A walk that comes back to this state starts again, so its weight is dropped.
            slots.take(state, &mut later);
            slots.release(state);
            for &(to, weight) in row.iter().filter(|&&(to, _)| to > state) {
                let slot = slots.assign(to);
                later.resize(slots.count, 0.0);
                later[slot] += weight;
            }

            let escape: f64 = later.iter().sum();
            if !escape.is_normal() {
                return None;
            }
            for weight in &mut later {
                *weight /= escape;
            }
            states.push(Eliminated { earlier, escape, later });
        }
        Some(Self { states, slots, work })
    }

    /// Returns the expected total cost of a walk from each state, given the cost of each visit.
    pub(super) fn totals(&self, costs: &[f64]) -> Vec<f64> {
        let mut totals = costs.to_vec();
        for (index, state) in self.states.iter().enumerate() {
            for &(through, weight) in &state.earlier {
                totals[index] += weight * totals[through];
            }
            totals[index] /= state.escape;
        }
        let mut by_slot = vec![0.0; self.slots.count];
        for (index, state) in self.states.iter().enumerate().rev() {
            totals[index] += dot(&state.later, &by_slot);
            if let Some(slot) = self.slots.of_state[index] {
                by_slot[slot] = totals[index];
            }
        }
        totals
    }

    /// Returns the expected visits to each state, given how many `walks` begin at each.
    pub(super) fn visits(&self, walks: &[f64]) -> Vec<f64> {
        let mut visits = walks.to_vec();
        let mut by_slot = vec![0.0; self.slots.count];
        for (index, state) in self.states.iter().enumerate() {
            visits[index] += self.slots.take(index, &mut by_slot);
            add_scaled(&mut by_slot, visits[index], &state.later);
        }
        for (index, state) in self.states.iter().enumerate().rev() {
            visits[index] /= state.escape;
            for &(through, weight) in &state.earlier {
                visits[through] += weight * visits[index];
            }
        }
        visits
    }
}

/// Assigns the slots. Two states have the same one only if they need it at different times.
#[derive(Clone, Debug)]
struct Slots {
    /// `None` for a state that no earlier state leads to.
    of_state: Vec<Option<usize>>,
    free: Vec<usize>,
    count: usize,
}

impl Slots {
    /// Returns the slot of `state`, after giving it one if it has none.
    fn assign(&mut self, state: usize) -> usize {
        let slot = self.of_state[state].or_else(|| self.free.pop()).unwrap_or(self.count);
        self.of_state[state] = Some(slot);
        self.count = self.count.max(slot + 1);
        slot
    }

    /// Lets a later state reuse the slot of `state`.
    fn release(&mut self, state: usize) {
        self.free.extend(self.of_state[state]);
    }

    /// Removes and returns the value of `state` in a vector that is indexed by slot.
    fn take(&self, state: usize, by_slot: &mut [f64]) -> f64 {
        match self.of_state[state] {
            Some(slot) => take(&mut by_slot[slot]),
            None => 0.0,
        }
    }
}

// Most of the time goes to the two functions below. They use `while`, because it is several times
// faster than an iterator in a debug build.

/// Adds `weight` times `values` to `sums`, which may be longer.
fn add_scaled(sums: &mut [f64], weight: f64, values: &[f64]) {
    let sums = &mut sums[..values.len()];
    let mut index = 0;
    while index < values.len() {
        sums[index] += weight * values[index];
        index += 1;
    }
}

/// Returns the sum of `values`, each multiplied by its weight. `values` may be longer.
fn dot(weights: &[f64], values: &[f64]) -> f64 {
    let mut sum = 0.0;
    let mut index = 0;
    while index < weights.len() {
        sum += weights[index] * values[index];
        index += 1;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each state leads on once in ten tries, and otherwise back to the first.
    fn run_of_luck(length: usize) -> Vec<Row> {
        (0..length).map(|state| vec![(0, 0.9), (state + 1, 0.1)]).collect()
    }

    #[test]
    fn a_mean_of_three_hundred_digits_keeps_its_precision() {
        let mean = Elimination::of(&run_of_luck(300)).unwrap().totals(&[1.0; 300])[0];
        assert!((mean / (1e300 / 0.9) - 1.0).abs() < 1e-12, "{mean:e}");
    }

    #[test]
    fn a_mean_too_large_for_a_float_is_not_cut_down_to_a_finite_one() {
        assert!(!Elimination::of(&run_of_luck(400)).unwrap().totals(&[1.0; 400])[0].is_finite());
    }

    #[test]
    fn a_state_that_is_never_left_gives_no_answer() {
        assert!(Elimination::of(&[vec![(1, 1.0)], vec![(0, 1.0)]]).is_none());
    }
}
