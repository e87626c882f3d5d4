//! Phrases that hints, proofs and reviews share.

use crate::app::analysis::mines::hint::proof::Number;
use crate::app::text::{Lang, messages};
use crate::engine::Position;

/// How many cells of a long list are named.
const MAX_NAMED: usize = 12;

/// Returns `one` if `n` is 1, and `many` otherwise.
pub(super) fn plural(n: usize, one: &'static str, many: &'static str) -> &'static str {
    if n == 1 { one } else { many }
}

messages! {
    the_number(number: Number) {
        es: "el {} de {}" [number.value, number.at],
        en: "the {} at {}" [number.value, number.at],
    }
    n_more(n: usize) { es: "{n} más", en: "{n} more", }
    are_safe(cells: &[Position]) {
        es: "{} {}" [Lang::Es.cells(cells), plural(cells.len(), "es segura", "son seguras")],
        en: "{} {}" [Lang::En.cells(cells), plural(cells.len(), "is safe", "are safe")],
    }
    are_mines(cells: &[Position]) {
        es: "{} {}" [Lang::Es.cells(cells), plural(cells.len(), "es una mina", "son minas")],
        en: "{} {}" [Lang::En.cells(cells), plural(cells.len(), "is a mine", "are mines")],
    }
    roughly(figure: &str) { es: "{figure} aproximadamente", en: "about {figure}", }
}

impl Lang {
    pub(crate) fn risk_or_estimate(self, chance: f64, is_exact: bool) -> String {
        if is_exact { self.percent(chance) } else { self.roughly(&self.percent(chance)) }
    }

    pub(crate) fn cells(self, cells: &[Position]) -> String {
        self.first_few(cells.iter().map(Position::to_string), MAX_NAMED)
    }

    /// Lists the first `limit` items, and says how many more there are.
    pub(crate) fn first_few(
        self,
        items: impl ExactSizeIterator<Item = String>,
        limit: usize,
    ) -> String {
        let omitted = items.len().saturating_sub(limit);
        let mut items: Vec<String> = items.take(limit).collect();
        if omitted > 0 {
            items.push(self.n_more(omitted));
        }
        self.list(items)
    }
}

// Under the grid
messages! {
    map_difficulty(bbbv: usize, openings: usize) {
        es: "3BV (clics necesarios): {bbbv}. Zonas de ceros: {openings}.",
        en: "3BV (clicks needed): {bbbv}. Regions of zeros: {openings}.",
    }
    marked_better() { es: "mejor jugada", en: "a better move", }
    marked_mistake() { es: "tu jugada", en: "your move", }
    loss_legend() {
        es: "* mina que explotó   M mina   F bandera correcta   ! bandera equivocada",
        en: "* mine that went off   M mine   F right flag   ! wrong flag",
    }
    marked_cell() { es: "la celda", en: "the cell", }
    marked_clues() { es: "números que mirar", en: "numbers to read", }
    marked_mines() { es: "minas", en: "mines", }
}
