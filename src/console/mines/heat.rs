//! The odds as a heat map. Colour only repeats what a figure or a shade already says.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};

use super::draw::{draw_cells, draw_grid, fits, tile_symbol};
use crate::analysis::mines::Odds;
use crate::console::Scene;
use crate::console::scene::ink;
use crate::console::wrap::wrap;
use crate::engine::Position;
use crate::mines::{Field, Tile};
use crate::text::Lang;

const SAFE: char = 'S';
const MINE: char = 'M';
/// The percentage that each shade stays below, its symbol and its colour, from green to red.
const SHADES: [(u8, char, u8); 5] =
    [(10, '.', 151), (20, ':', 187), (35, '░', 222), (60, '▒', 215), (100, '▓', 209)];
/// The width of `25%`.
const FIGURE_WIDTH: usize = 3;
/// How many of the lowest risks are given in figures, and how many cells are named for each.
const LISTED: usize = 3;

/// How a hidden cell with this `chance` of a mine is drawn in one column.
pub(crate) fn odds_look(chance: f64) -> (char, Style) {
    let shade = SHADES.iter().find(|&&(below, ..)| chance < f64::from(below) / 100.0);
    let (symbol, colour) = match shade {
        _ if chance == 0.0 => (SAFE, 77),
        Some(&(_, symbol, colour)) => (symbol, colour),
        None => (MINE, 203),
    };
    // Black on a light ground reads under any theme.
    (symbol, ink(16).bg_color(Some(Ansi256Color(colour).into())))
}

/// What the symbols of [`odds_look`] mean.
pub(crate) fn odds_legend(lang: Lang) -> String {
    let shades = SHADES.map(|(below, symbol, _)| format!("{symbol} <{below}%"));
    lang.odds_legend(SAFE, &format!("{}   ", shades.join("   ")), MINE)
}

/// The heat map, in percentages where there is room and else in shades, with the best cells below.
pub(crate) fn draw_odds(field: &Field, odds: &Odds, scene: &Scene) -> String {
    let (size, lang) = (field.size(), scene.lang);
    let look =
        |at| odds.chance(at).map_or_else(|| (tile_symbol(field.tiles()[at]), ink(244)), odds_look);
    let figure = |at| match (odds.chance(at), look(at)) {
        (Some(chance), (_, style)) if 0.0 < chance && chance < 1.0 => {
            (format!("{:2.0}%", (chance * 100.0).clamp(1.0, 99.0)), style)
        }
        (_, (symbol, style)) => (format!("{symbol:>FIGURE_WIDTH$}"), style),
    };
    let (grid, legend) = if fits(size, scene, FIGURE_WIDTH) {
        (draw_cells(size, scene, FIGURE_WIDTH, figure), lang.odds_legend(SAFE, "", MINE))
    } else {
        (draw_grid(size, scene, look), odds_legend(lang))
    };
    let mut notes = vec![legend];
    notes.extend((!odds.is_exact()).then(|| lang.odds_are_estimated()));
    notes.extend(summary(field, odds, lang));
    grid + &wrap(&notes.join("\n"), scene.width)
}

fn summary(field: &Field, odds: &Odds, lang: Lang) -> Vec<String> {
    let is_open = |at| matches!(field.tiles()[at], Tile::Open(_));
    // By tenths of a per cent, which is how they are shown.
    let mut by_risk: BTreeMap<u32, (f64, Vec<Position>)> = BTreeMap::new();
    let mut far_risk = None;
    for at in field.size().positions() {
        let Some(chance) = odds.chance(at).filter(|&chance| 0.0 < chance && chance < 1.0) else {
            continue;
        };
        if field.size().neighbours(at).any(is_open) {
            let tenths = (chance * 1000.0).round() as u32;
            by_risk.entry(tenths).or_insert((chance, Vec::new())).1.push(at);
        } else {
            far_risk = Some(chance);
        }
    }
    let group = |(chance, cells): &(f64, Vec<Position>)| {
        let cells = lang.first_few(cells.iter().map(Position::to_string), LISTED);
        lang.risk_at(&lang.risk(*chance), &cells)
    };
    let lowest: Vec<_> = by_risk.values().take(LISTED).map(group).collect();
    let safe = odds.safe_cells();
    let best = match (safe.is_empty(), lowest.is_empty()) {
        (false, _) => Some(lang.sentence(&lang.are_safe(&safe))),
        (true, false) => Some(lang.lowest_risks(&lowest.join("; "))),
        (true, true) => None,
    };
    best.into_iter().chain(far_risk.map(|chance| lang.risk_far_away(&lang.risk(chance)))).collect()
}
