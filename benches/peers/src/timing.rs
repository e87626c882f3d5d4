//! Measuring on a machine that may be busy with other things.

use cpu_time::ProcessTime;

use crate::Outcome;

/// The microseconds of CPU that `work` takes for each of its `items`.
pub fn cpu_each(items: usize, work: impl FnOnce() -> Outcome) -> Outcome<f64> {
    let start = ProcessTime::try_now()?;
    work()?;
    Ok(start.try_elapsed()?.as_secs_f64() * 1e6 / items as f64)
}

/// The median of each measure in `round`. They take turns, so a slow spell hits them all.
pub fn medians<const N: usize>(
    rounds: usize,
    round: impl FnMut(usize) -> Outcome<[f64; N]>,
) -> Outcome<[f64; N]> {
    let rounds: Vec<_> = (0..rounds).map(round).collect::<Result<_, _>>()?;
    Ok(std::array::from_fn(|measure| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[measure]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    }))
}
