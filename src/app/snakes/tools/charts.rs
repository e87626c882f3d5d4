//! The histogram of a game's length, and the heat map of its squares.

use crate::analysis::SnakesOdds;
use crate::app::drawing::flow;
use crate::app::snakes::lines::{draw_grid, legend, room_for_pieces};
use crate::shell::term::{Scene, ink};
use crate::shell::text::{columns, wrap};
use crate::snakes::{SnakesBoard, Square};

/// The most bars in a histogram, besides the one for all longer games.
const BARS: f64 = 15.0;

/// From the coldest to the hottest. The shade alone tells them apart, and the colour only helps.
const SHADES: [(char, u8); 5] = [('·', 67), ('░', 71), ('▒', 178), ('▓', 166), ('█', 160)];

const MOST_VISITED: usize = 5;

pub(super) fn histogram(odds: &SnakesOdds, fewest: usize, scene: &Scene) -> String {
    let lang = scene.lang;
    let Some(bars) = bars(odds, fewest as f64, scene) else {
        return wrap(&lang.histogram_out_of_reach(), scene.width);
    };
    let labels = bars.iter().map(|(label, _)| columns(label)).max().unwrap_or(0);
    let tallest = bars.iter().map(|&(_, share)| share).fold(0.0, f64::max);
    let room = scene.width.unwrap_or(80).saturating_sub(labels + 10).min(50);
    let line = |(label, share): &(String, f64)| {
        let bar = "█".repeat((share / tallest * room as f64).round() as usize);
        format!("{label:>labels$} {:>7}  {}\n", lang.percent(*share), scene.paint(ink(67), bar))
    };
    bars.iter().map(line).collect()
}

/// Each range of turns with its share of the games, until 99% of them are over.
fn bars(odds: &SnakesOdds, fewest: f64, scene: &Scene) -> Option<Vec<(String, f64)>> {
    let (lang, last) = (scene.lang, odds.quantile(0.99)?);
    // Where the fewest turns are a freak, the first bar takes in all the freaks.
    let first = odds.quantile(0.001)?;
    let step = round_number((last - first + 1.0) / BARS);
    let (mut bars, mut from, mut left) = (Vec::new(), fewest, 1.0);
    let mut to = (first / step).ceil() * step;
    while from <= last {
        let label = match (lang.whole_figure(from), lang.whole_figure(to)) {
            (from, to) if from == to => to,
            (_, to) if last >= 1e9 => lang.up_to(&to),
            (from, to) => format!("{from}–{to}"),
        };
        let longer = odds.chance_of_more_than(to)?;
        bars.push((label, (left - longer).max(0.0)));
        (from, to, left) = (to + 1.0, to + step, longer);
    }
    bars.extend((left > 0.0).then(|| (lang.any_longer(), left)));
    Some(bars)
}

/// The first of 1, 2, 5, 10, 20, 50… that is at least `least`.
fn round_number(least: f64) -> f64 {
    let powers = std::iter::successors(Some(1.0), |power| Some(power * 10.0));
    let mut numbers = powers.flat_map(|power| [power, 2.0 * power, 5.0 * power]);
    numbers.find(|&number| number >= least).unwrap_or(least)
}

pub(super) fn heat_map(board: &SnakesBoard, odds: &SnakesOdds, scene: &Scene) -> String {
    let lang = scene.lang;
    // Every game arrives at the final square just once, which would only flatten the scale.
    let mut visited: Vec<_> = (1..board.goal().0)
        .map(|square| (Square(square), odds.visits(Square(square))))
        .filter(|&(_, visits)| visits > 0.0)
        .collect();
    // In single precision, squares that differ only by rounding stay in their order.
    visited.sort_by(|a, b| (b.1 as f32).total_cmp(&(a.1 as f32)));
    let hottest = visited.first().map_or(1.0, |&(_, visits)| visits);
    let ceiling = |level: usize| hottest * ((level + 1) as f64 / SHADES.len() as f64);
    let shade = |level: usize| scene.paint(ink(SHADES[level].1), SHADES[level].0);

    let thickness = room_for_pieces(board, scene).saturating_sub(1).max(1);
    let grid = draw_grid(board, scene, |square| {
        let visits = if square == board.goal() { 0.0 } else { odds.visits(square) };
        let level = (0..SHADES.len() - 1).take_while(|&level| visits > ceiling(level)).count();
        vec![shade(level); if visits > 0.0 { thickness } else { 0 }]
    });
    let scale = (0..SHADES.len())
        .map(|level| format!("{} {}", shade(level), lang.up_to(&lang.figure(ceiling(level)))));
    let mut text = format!("{grid}{}\n{}", flow(scale, scene.width), legend(board, scene));
    if !visited.is_empty() {
        let top = visited.iter().take(MOST_VISITED);
        let top = top.map(|&(square, visits)| format!("{square} ({})", lang.figure(visits)));
        text += &format!("\n{}", wrap(&lang.most_visited(&lang.list(top)), scene.width));
    }
    text
}
