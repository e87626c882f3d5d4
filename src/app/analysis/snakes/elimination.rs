//! Gaussian elimination for an absorbing Markov chain, with no subtraction in it.
//!
//! The usual pivot, `1 - chance of staying`, has no digits left once a state is left only once in
//! 10¹⁶ tries. Adding up the chances of leaving gives the same number to full precision, which is
//! the idea of Grassmann, Taksar and Heyman. So a mean of 10³⁰ turns is as accurate as one of 30.

use std::mem::take;

/// A sparse row: the index of each possible next state, with its probability or a weight that is
/// proportional to it.
pub(super) type Row = Vec<(usize, f64)>;

/// Adds `weight` times `row` to `sums`.
///
/// Most of the time goes here. Unlike an iterator, a slice pattern is quick in a debug build too.
pub(super) fn spread(mut row: &[(usize, f64)], weight: f64, sums: &mut [f64]) {
    while let [(to, chance), rest @ ..] = row {
        sums[*to] += weight * *chance;
        row = rest;
    }
}

/// Returns the sum of `values`, weighted by `row`.
pub(super) fn weigh(mut row: &[(usize, f64)], values: &[f64]) -> f64 {
    let mut sum = 0.0;
    while let [(to, chance), rest @ ..] = row {
        sum += *chance * values[*to];
        row = rest;
    }
    sum
}

/// A chain whose states have been eliminated one by one, starting from the first.
///
/// A *place* is a state or an exit, where a walk stops. The exits are numbered after the states.
#[derive(Clone, Debug)]
pub(super) struct Elimination {
    states: Vec<Eliminated>,
    places: usize,
    /// The number of multiplications that the elimination took.
    pub(super) work: usize,
}

#[derive(Clone, Debug)]
struct Eliminated {
    /// The earlier states that a step from this one passes through.
    earlier: Row,
    /// The chance of getting to a later place before coming back to this one.
    escape: f64,
    /// Which later place that is.
    later: Row,
}

impl Elimination {
    /// Returns `None` if some state is never left, or so rarely that an `f64` cannot represent it.
    pub(super) fn of(rows: &[Row], exits: usize) -> Option<Self> {
        let places = rows.len() + exits;
        let mut states: Vec<Eliminated> = Vec::with_capacity(rows.len());
        let mut sum = SparseSum::new(places);
        let mut work = 0;
        for (state, row) in rows.iter().enumerate() {
            sum.add(row, 1.0);
            let mut earlier = Row::new();
            let mut next = row.iter().map(|&(to, _)| to).min().unwrap_or(state);
            while let Some((through, chance)) = sum.take_first(next, state) {
                sum.add(&states[through].later, chance);
                work += states[through].later.len();
                earlier.push((through, chance));
                next = through + 1;
            }
            sum.values[state] = 0.0;
            let mut later = sum.take_all();
            let escape: f64 = later.iter().map(|&(_, chance)| chance).sum();
            if !escape.is_normal() {
                return None;
            }
            for (_, chance) in &mut later {
                *chance /= escape;
            }
            states.push(Eliminated { earlier, escape, later });
        }
        Some(Self { states, places, work })
    }

    /// Returns the expected total cost of a walk from each state, given the `cost` of each visit.
    pub(super) fn totals(&self, cost: impl Fn(usize) -> f64) -> Vec<f64> {
        let mut totals = vec![0.0; self.places];
        for (index, state) in self.states.iter().enumerate() {
            totals[index] = (cost(index) + weigh(&state.earlier, &totals)) / state.escape;
        }
        for (index, state) in self.states.iter().enumerate().rev() {
            totals[index] += weigh(&state.later, &totals);
        }
        totals.truncate(self.states.len());
        totals
    }

    /// Returns the expected visits to each state, given how many walks begin at each.
    pub(super) fn visits(&self, mut walks: Vec<f64>) -> Vec<f64> {
        walks.resize(self.places, 0.0);
        for (index, state) in self.states.iter().enumerate() {
            spread(&state.later, walks[index], &mut walks);
        }
        for (index, state) in self.states.iter().enumerate().rev() {
            walks[index] /= state.escape;
            spread(&state.earlier, walks[index], &mut walks);
        }
        walks.truncate(self.states.len());
        walks
    }

    /// Returns the exits by which a walk from each state may leave, numbered from 0.
    pub(super) fn exits(&self) -> Vec<Row> {
        let count = self.states.len();
        let mut exits = vec![Row::new(); count];
        let mut sum = SparseSum::new(self.places - count);
        for (index, state) in self.states.iter().enumerate().rev() {
            for &(to, chance) in &state.later {
                match to.checked_sub(count) {
                    Some(exit) => sum.add(&[(exit, 1.0)], chance),
                    None => sum.add(&exits[to], chance),
                }
            }
            exits[index] = sum.take_all();
        }
        exits
    }
}

/// A sum of rows, which remembers the few places that are not zero.
struct SparseSum {
    values: Vec<f64>,
    touched: Vec<usize>,
}

impl SparseSum {
    fn new(places: usize) -> Self {
        Self { values: vec![0.0; places], touched: Vec::new() }
    }

    fn add(&mut self, mut row: &[(usize, f64)], weight: f64) {
        let values = self.values.as_mut_slice();
        while let [(to, chance), rest @ ..] = row {
            if values[*to] == 0.0 {
                self.touched.push(*to);
            }
            values[*to] += weight * *chance;
            row = rest;
        }
    }

    /// Removes and returns the first entry in `place..end` that is not zero.
    fn take_first(&mut self, mut place: usize, end: usize) -> Option<(usize, f64)> {
        let values = self.values.as_mut_slice();
        while place < end && values[place] == 0.0 {
            place += 1;
        }
        if place < end { Some((place, take(&mut values[place]))) } else { None }
    }

    fn take_all(&mut self) -> Row {
        let values = self.values.as_mut_slice();
        let mut row = Row::with_capacity(self.touched.len());
        for &place in &self.touched {
            if values[place] != 0.0 {
                row.push((place, values[place]));
                values[place] = 0.0;
            }
        }
        self.touched.clear();
        row
    }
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
        let mean = Elimination::of(&run_of_luck(300), 1).unwrap().totals(|_| 1.0)[0];
        assert!((mean / (1e300 / 0.9) - 1.0).abs() < 1e-12, "{mean:e}");
    }

    #[test]
    fn a_mean_too_large_for_a_float_is_not_cut_down_to_a_finite_one() {
        assert!(!Elimination::of(&run_of_luck(400), 1).unwrap().totals(|_| 1.0)[0].is_finite());
    }

    #[test]
    fn a_state_that_is_never_left_gives_no_answer() {
        assert!(Elimination::of(&[vec![(1, 1.0)], vec![(0, 1.0)]], 1).is_none());
    }
}
