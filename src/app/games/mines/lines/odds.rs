//! The odds as a heat map. Colour only repeats what a number, a letter or a shade already says.

use std::collections::{BTreeMap, BTreeSet};

use anstyle::{Ansi256Color, Style};

use super::draw::{draw_cells, draw_grid, fits, tile_symbol};
use crate::app::analysis::mines::{Odds, is_in_doubt};
use crate::app::screen::{QUIET, Scene, ink};
use crate::app::text::{messages, wrap};
use crate::engine::Position;
use crate::mines::{Field, Tile};

const SAFE: char = 'S';
const MINE: char = 'M';
/// From green to red.
const SHADES: [Shade; 5] = [
    Shade { below: 10, symbol: '.', colour: 151 },
    Shade { below: 20, symbol: ':', colour: 187 },
    Shade { below: 35, symbol: '░', colour: 222 },
    Shade { below: 60, symbol: '▒', colour: 215 },
    Shade { below: 100, symbol: '▓', colour: 209 },
];
/// The letters for risks, lowest first. Those that look like another symbol are left out.
const LETTERS: &str = "abcdefghijknpqrtuvwyz";
/// The symbol, among letters, of a cell that touches no number. All such cells have the same risk.
const FAR: char = '·';
/// The width of `25%`.
const PERCENT_WIDTH: usize = 3;
/// How many of the lowest risks are listed under the grid, and how many cells for each risk.
const MAX_LISTED: usize = 3;

struct Shade {
    /// The shade is for the risks below this percentage.
    below: u8,
    symbol: char,
    colour: u8,
}

/// Returns the symbol and style of a hidden cell that has this `chance` of a mine.
fn odds_look(chance: f64) -> (char, Style) {
    let shade = SHADES.iter().find(|shade| chance < f64::from(shade.below) / 100.0);
    let (symbol, colour) = match shade {
        _ if chance == 0.0 => (SAFE, 77),
        Some(shade) => (shade.symbol, shade.colour),
        None => (MINE, 203),
    };
    // Black on a light background is legible in any terminal theme.
    (symbol, ink(16).bg_color(Some(Ansi256Color(colour).into())))
}

/// Gives a letter to each percentage that occurs next to a number. Holds `None` if there are not
/// enough letters, and then shades are used.
pub(crate) struct RiskSymbols(Option<BTreeMap<u8, char>>);

impl RiskSymbols {
    pub(crate) fn of(field: &Field, odds: &Odds) -> Self {
        let chances = field.size().positions().filter_map(|at| {
            odds.chance(at).filter(|&chance| is_in_doubt(chance) && touches_a_number(field, at))
        });
        let percents: BTreeSet<_> = chances.map(percent).collect();
        let has_letters = percents.len() <= LETTERS.len();
        Self(has_letters.then(|| percents.into_iter().zip(LETTERS.chars()).collect()))
    }

    pub(crate) fn symbol(&self, chance: f64) -> char {
        let letter = self.0.as_ref().and_then(|letters| letters.get(&percent(chance)));
        letter.copied().unwrap_or(odds_look(chance).0)
    }

    /// Returns the legend of the symbols, with `gap` between the entries.
    pub(crate) fn key(&self, gap: &str) -> String {
        let entries: Vec<_> = match &self.0 {
            Some(letters) => {
                letters.iter().map(|(risk, letter)| format!("{letter}={risk}%")).collect()
            }
            None => SHADES.map(|shade| format!("{} <{}%", shade.symbol, shade.below)).into(),
        };
        entries.join(gap)
    }
}

/// Draws the heat map. It uses percentages if they fit, and [`RiskSymbols`] otherwise.
pub(crate) fn draw_odds(field: &Field, odds: &Odds, scene: &Scene) -> String {
    let map = HeatMap { field, odds, scene };
    let lang = scene.lang;
    let (grid, mut notes) = if fits(field.size(), scene, PERCENT_WIDTH) {
        map.in_percentages()
    } else {
        map.in_symbols()
    };
    if let Some(chance) = far_risk(field, odds) {
        notes.push(lang.risk_far_away(&lang.percent(chance)));
    }
    if !odds.is_exact() {
        notes.push(lang.odds_are_estimated());
    }
    grid + &wrap(&notes.join("\n"), scene.width)
}

/// A grid, and the lines that go under it.
type Drawing = (String, Vec<String>);

struct HeatMap<'a> {
    field: &'a Field,
    odds: &'a Odds,
    scene: &'a Scene,
}

impl HeatMap<'_> {
    fn in_percentages(&self) -> Drawing {
        let grid = draw_cells(self.field.size(), self.scene, PERCENT_WIDTH, |at| {
            let (symbol, style) = self.look(at);
            let text = self
                .uncertain_chance(at)
                .map_or(symbol.to_string(), |chance| format!("{}%", percent(chance)));
            (format!("{text:>PERCENT_WIDTH$}"), style)
        });
        (grid, self.with_best_cells(self.scene.lang.odds_legend(SAFE, "", MINE)))
    }

    fn in_symbols(&self) -> Drawing {
        let symbols = RiskSymbols::of(self.field, self.odds);
        let lang = self.scene.lang;
        let has_letters = symbols.0.is_some();
        let grid = draw_grid(self.field.size(), self.scene, |at| {
            let (symbol, style) = self.look(at);
            match self.uncertain_chance(at) {
                Some(_) if has_letters && !touches_a_number(self.field, at) => (FAR, style),
                chance => (chance.map_or(symbol, |chance| symbols.symbol(chance)), style),
            }
        });
        let mut key = symbols.key("   ");
        if !key.is_empty() {
            key += "   ";
        }
        if has_letters && let Some(chance) = far_risk(self.field, self.odds) {
            key += &format!("{FAR}={}%   ", percent(chance));
        }
        let legend = lang.odds_legend(SAFE, &key, MINE);
        (grid, if has_letters { vec![legend] } else { self.with_best_cells(legend) })
    }

    fn look(&self, at: Position) -> (char, Style) {
        self.odds.chance(at).map_or_else(|| (tile_symbol(self.field.tiles()[at]), QUIET), odds_look)
    }

    /// Returns the chance of a mine at `at`, or `None` if the cell is open or certain.
    fn uncertain_chance(&self, at: Position) -> Option<f64> {
        self.odds.chance(at).filter(|&chance| is_in_doubt(chance))
    }

    /// Returns `legend` and a line with the safe cells. If no cell is safe, that line has the
    /// lowest risks next to the numbers.
    fn with_best_cells(&self, legend: String) -> Vec<String> {
        let lang = self.scene.lang;
        let safe = self.odds.safe_cells();
        if !safe.is_empty() {
            return vec![legend, lang.sentence(&lang.are_safe(&safe))];
        }
        // Group the cells by tenths of a per cent, which is the precision that is printed.
        let mut by_risk: BTreeMap<u32, (f64, Vec<Position>)> = BTreeMap::new();
        for at in self.field.size().positions() {
            if let Some(chance) = self.uncertain_chance(at)
                && touches_a_number(self.field, at)
            {
                let tenths = (chance * 1000.0).round() as u32;
                let (_, cells) = by_risk.entry(tenths).or_insert((chance, Vec::new()));
                cells.push(at);
            }
        }
        let group = |(chance, cells): &(f64, Vec<Position>)| {
            let cells = lang.first_few(cells.iter().map(Position::to_string), MAX_LISTED);
            lang.risk_at(&lang.percent(*chance), &cells)
        };
        let lowest: Vec<_> = by_risk.values().take(MAX_LISTED).map(group).collect();
        if lowest.is_empty() {
            vec![legend]
        } else {
            vec![legend, lang.lowest_risks(&lowest.join("; "))]
        }
    }
}

/// Rounds an uncertain `chance` to a percentage from 1 to 99, so that it never looks certain.
pub(crate) fn percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

/// Returns the chance of a mine in each cell that touches no number, unless it is 0 or 1.
pub(crate) fn far_risk(field: &Field, odds: &Odds) -> Option<f64> {
    let hidden = field.size().positions().filter_map(|at| Some((at, odds.chance(at)?)));
    let mut far = hidden.filter(|&(at, _)| !touches_a_number(field, at));
    far.next().map(|(_, chance)| chance).filter(|&chance| is_in_doubt(chance))
}

pub(crate) fn touches_a_number(field: &Field, at: Position) -> bool {
    field.size().neighbours(at).any(|near| matches!(field.tiles()[near], Tile::Open(_)))
}

messages! {
    odds_legend(safe: char, shades: &str, mine: char) {
        es: "Riesgo:  {safe} segura   {shades}{mine} mina",
        en: "Risk:  {safe} safe   {shades}{mine} mine",
    }
    odds_are_estimated() {
        es: "Es una estimación: la posición es demasiado enredada para contarla. Solo las celdas seguras y las minas son ciertas.",
        en: "This is an estimate: the position is too tangled to count. Only the safe cells and the mines are certain.",
    }
    risk_at(risk: &str, cells: &str) { es: "{risk} en {cells}", en: "{risk} at {cells}", }
    lowest_risks(risks: &str) {
        es: "Menor riesgo junto a los números: {risks}.",
        en: "Lowest risk beside the numbers: {risks}.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::console::Console;
    use crate::app::text::Lang;
    use crate::engine::{Board, Matrix, Seed};
    use crate::mines::{Level, MineBoard, Reveal, Start};

    #[test]
    fn only_a_certain_cell_is_drawn_as_safe_or_as_a_mine() {
        let chances = [0.0, 1e-12, 0.1, 0.2, 0.5, 1.0 - 1e-12, 1.0];
        assert_eq!(String::from_iter(chances.map(|chance| odds_look(chance).0)), "S.:░▒▓M");
        assert_eq!([1e-12, 1.0 - 1e-12].map(percent), [1, 99]);
    }

    #[test]
    fn more_risks_than_letters_are_drawn_in_shades_within_80_columns() {
        let plan = Level::Expert.plan();
        let board = MineBoard::random(plan, Start::Any, plan.size().centre(), Seed(1));
        let tiles = Matrix::from_fn(plan.size(), |at| match board.activate(at) {
            Some(Reveal::Show(mines)) if at.row % 4 == 1 && at.col % 2 == 0 => Tile::Open(mines),
            _ => Tile::Hidden,
        });
        let field = Field::new(tiles, plan.mines()).unwrap();
        let scene = Console::scripted(Lang::Es, "").0.scene();
        let drawing = draw_odds(&field, &Odds::of(&field).unwrap(), &scene);
        assert!(drawing.contains("░ <35%"), "{drawing}");
        assert!(drawing.lines().all(|line| line.chars().count() <= 80), "{drawing}");
    }
}
