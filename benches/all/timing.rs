//! Measures work by the wall clock.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The times of several runs, from the shortest to the longest.
pub struct Times(Vec<Duration>);

impl Times {
    /// Times `work` on each of `inputs`. Making an input and dropping a result are not counted.
    pub fn of<I, R>(inputs: impl IntoIterator<Item = I>, mut work: impl FnMut(I) -> R) -> Self {
        let mut times = Vec::new();
        for input in inputs {
            let start = Instant::now();
            let _result = black_box(work(black_box(input)));
            times.push(start.elapsed());
        }
        times.sort();
        Self(times)
    }

    /// Returns the shortest time, which is the one that other programs disturbed least.
    pub fn best(&self) -> Duration {
        self.0[0]
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let median = self.0[self.0.len() / 2];
        let worst = self.0[self.0.len() - 1];
        write!(f, "best {:>7.1?}  median {median:>7.1?}  worst {worst:>7.1?}", self.best())
    }
}
