//! The histogram of a game's length, and the heat map of its squares.

use crate::app::analysis::SnakesOdds;
use crate::app::console::term::{Scene, ink};
use crate::app::games::drawing::flow;
use crate::app::games::snakes::lines::{draw_grid, legend, room_for_pieces};
use crate::app::text::{Lang, columns, messages, wrap};
use crate::snakes::{SnakesBoard, Square};

/// The most bars in a histogram, besides the one for all longer games.
const MAX_BARS: f64 = 15.0;

/// From the coldest to the hottest. The shade alone tells them apart, and the colour only helps.
const SHADES: [(char, u8); 5] = [('·', 63), ('░', 71), ('▒', 178), ('▓', 166), ('█', 160)];

/// How many of the most visited squares are listed under the heat map.
const MOST_VISITED: usize = 5;

/// One bar of the histogram.
struct Bar {
    /// A range of turns, such as `11–15`.
    label: String,
    /// The fraction of all games that end in that range.
    share: f64,
}

/// Draws how many turns a game takes. No game takes fewer than `fewest_turns`.
pub(super) fn histogram(odds: &SnakesOdds, fewest_turns: usize, scene: &Scene) -> String {
    let lang = scene.lang;
    let Some(bars) = bars(odds, fewest_turns as f64, lang) else {
        return wrap(&lang.histogram_out_of_reach(), scene.width);
    };
    let label_width = bars.iter().map(|bar| columns(&bar.label)).max().unwrap_or(0);
    let largest_share = bars.iter().map(|bar| bar.share).fold(0.0, f64::max);
    let room = scene.width.unwrap_or(80).saturating_sub(label_width + 10).min(50);
    let mut text = String::new();
    for Bar { label, share } in bars {
        let length = (share / largest_share * room as f64).round() as usize;
        let blocks = scene.paint(ink(67), "█".repeat(length));
        text += &format!("{label:>label_width$} {:>7}  {blocks}\n", lang.percent(share));
    }
    text
}

/// Returns bars that cover 99% of the games, and one more bar for all longer games.
fn bars(odds: &SnakesOdds, fewest_turns: f64, lang: Lang) -> Option<Vec<Bar>> {
    let last = odds.quantile(0.99)?;
    // The shortest games may be very rare, so the first bar includes all of them.
    let first = odds.quantile(0.001)?;
    let step = round_number((last - first + 1.0) / MAX_BARS);
    let mut bars = Vec::new();
    let mut remaining = 1.0;
    let mut from = fewest_turns;
    let mut to = (first / step).ceil() * step;
    while from <= last {
        let label = match (lang.whole_figure(from), lang.whole_figure(to)) {
            (from, to) if from == to => to,
            (_, to) if last >= 1e9 => lang.up_to(&to),
            (from, to) => format!("{from}–{to}"),
        };
        let longer = odds.chance_of_more_than(to)?;
        bars.push(Bar { label, share: (remaining - longer).max(0.0) });
        remaining = longer;
        from = to + 1.0;
        to += step;
    }
    if remaining > 0.0 {
        bars.push(Bar { label: lang.pick("más", "more").to_owned(), share: remaining });
    }
    Some(bars)
}

/// Returns the first of 1, 2, 5, 10, 20, 50… that is at least `min`.
fn round_number(min: f64) -> f64 {
    let powers = std::iter::successors(Some(1.0), |power| Some(power * 10.0));
    let mut numbers = powers.flat_map(|power| [power, 2.0 * power, 5.0 * power]);
    numbers.find(|&number| number >= min).unwrap_or(min)
}

/// Draws the board with each square shaded by how often a token arrives there.
pub(super) fn heat_map(board: &SnakesBoard, odds: &SnakesOdds, scene: &Scene) -> String {
    let lang = scene.lang;
    // The final square is left out. Every game arrives there once, which would flatten the scale.
    let mut visited: Vec<_> = (1..board.goal().0)
        .map(|square| (Square(square), odds.visits(Square(square))))
        .filter(|&(_, visits)| visits > 0.0)
        .collect();
    // Comparing as `f32` keeps the order of squares that differ only by a rounding error.
    visited.sort_by(|(_, a), (_, b)| (*b as f32).total_cmp(&(*a as f32)));
    let hottest = visited.first().map_or(1.0, |&(_, visits)| visits);
    let ceiling = |level: usize| hottest * ((level + 1) as f64 / SHADES.len() as f64);
    let shade = |level: usize| {
        let (symbol, colour) = SHADES[level];
        scene.paint(ink(colour), symbol)
    };

    let thickness = room_for_pieces(board, scene).saturating_sub(1).max(1);
    let grid = draw_grid(board, scene, |square| {
        let visits = if square == board.goal() { 0.0 } else { odds.visits(square) };
        let level = (0..SHADES.len() - 1).take_while(|&level| visits > ceiling(level)).count();
        if visits > 0.0 { vec![shade(level); thickness] } else { Vec::new() }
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

messages! {
    up_to(visits: &str) { es: "hasta {visits}", en: "up to {visits}", }
    most_visited(squares: &str) { es: "Las más visitadas: {squares}.", en: "Most visited: {squares}.", }
    histogram_out_of_reach() {
        es: "Las partidas son demasiado largas para calcular con exactitud cómo se reparten.",
        en: "Games are too long to work out exactly how their lengths are spread.",
    }
}
