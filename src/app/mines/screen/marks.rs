//! What advice lays over the map: a hint with its proof, and the odds.

use super::look::Look;
use crate::analysis::mines::Odds;
use crate::app::mines::lines::{Highlights, RiskSymbols, Role, touches_a_number};
use crate::engine::Position;
use crate::mines::{Field, Tile};
use crate::shell::text::Lang;

#[derive(Default)]
pub(super) struct Marks {
    pub(super) highlights: Highlights,
    odds: Option<ShownOdds>,
}

struct ShownOdds {
    odds: Odds,
    symbols: RiskSymbols,
    /// The count of open cells that they were worked out for.
    opened: usize,
}

impl Marks {
    pub(super) fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref().map(|shown| &shown.odds)
    }

    pub(super) fn show_odds(&mut self, field: &Field) {
        self.odds = Odds::of(field).ok().map(|odds| ShownOdds {
            symbols: RiskSymbols::of(field, &odds),
            odds,
            opened: field.opened(),
        });
    }

    pub(super) fn hide_odds(&mut self) {
        self.odds = None;
    }

    /// Keeps up with a step. Flags are opinions, so they change no odds and cost no time.
    pub(super) fn refresh_odds(&mut self, field: &Field) {
        if self.odds.as_ref().is_some_and(|shown| shown.opened != field.opened()) {
            self.show_odds(field);
        }
    }

    /// `look`, with whatever lies over the cell at `at`. Where cells are not roomy, two digits
    /// would run into the next number, so a chance is one symbol there.
    pub(super) fn over(&self, look: Look, field: &Field, at: Position, is_roomy: bool) -> Look {
        let shown = self.odds.as_ref().and_then(|shown| Some((shown, shown.odds.chance(at)?)));
        match (self.highlights.role(at), field.tiles()[at], shown) {
            (Some(Role::Mine), Tile::Flagged, _) => look,
            (Some(role), ..) => look.in_role(role),
            (None, Tile::Hidden, Some((shown, chance))) => {
                let symbol = (!is_roomy).then(|| shown.symbols.symbol(chance));
                look.with_odds(chance, symbol, at, !touches_a_number(field, at))
            }
            _ => look,
        }
    }

    /// What the symbols of the odds stand for, where they are in use.
    pub(super) fn legend(&self, is_roomy: bool, lang: Lang) -> Option<String> {
        let is_supposing = [Role::SupposedMine, Role::SupposedSafe]
            .iter()
            .any(|&role| self.highlights.first(role).is_some());
        let odds = self.odds.as_ref().filter(|_| !is_roomy).map(|shown| shown.symbols.key(" "));
        let review = self.highlights.first(Role::Mistake).map(|_| lang.review_legend());
        is_supposing.then(|| lang.supposed_legend()).or(odds).or(review)
    }
}
