//! A trend as one line of bars.

use super::totals::{Measure, Played};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// Stands for games that have no such figure, as losses have no 3BV/s.
const NO_BAR: char = '·';
const MOST_BARS: usize = 20;

/// How many of so many `games` each bar stands for.
pub(super) fn games_per_bar(games: usize) -> usize {
    games.div_ceil(MOST_BARS).max(1)
}

/// The mean of `measure` for each bar, from the oldest games. Only the first bar may have fewer.
pub(super) fn trend(games: &[Played], measure: Measure) -> Vec<Option<f64>> {
    games.rchunks(games_per_bar(games.len())).rev().map(|games| measure.mean(games)).collect()
}

/// The bars, which rise from zero, and what a full one stands for.
pub(super) fn bars(trend: &[Option<f64>]) -> (String, f64) {
    let top = trend.iter().flatten().copied().fold(0.0, f64::max);
    let bar = |value: f64| {
        let height = if top > 0.0 { value / top * (BARS.len() - 1) as f64 } else { 0.0 };
        BARS[height.round() as usize]
    };
    (trend.iter().map(|value| value.map_or(NO_BAR, bar)).collect(), top)
}
