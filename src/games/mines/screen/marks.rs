//! What advice lays over the map: a hint with its proof, and the odds.

use std::collections::HashSet;

use super::look::Look;
use crate::analysis::mines::{Hint, Odds};
use crate::engine::Position;
use crate::games::mines::lines::touches_a_number;
use crate::mines::{Field, Tile};

#[derive(Default)]
pub(super) struct Marks {
    pub(super) hinted: Option<Position>,
    clues: HashSet<Position>,
    mines: HashSet<Position>,
    /// With the count of open cells that they were worked out for.
    odds: Option<(Odds, usize)>,
}

impl Marks {
    pub(super) fn show_hint(&mut self, hint: &Hint) {
        self.hinted = hint.cell();
        self.clues = hint.proving_clues().into_iter().collect();
        self.mines = hint.known_mines().into_iter().collect();
    }

    pub(super) fn hide_hint(&mut self) {
        *self = Self { odds: self.odds.take(), ..Self::default() };
    }

    pub(super) fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref().map(|(odds, _)| odds)
    }

    pub(super) fn show_odds(&mut self, field: &Field) {
        self.odds = Odds::of(field).ok().map(|odds| (odds, field.opened()));
    }

    pub(super) fn hide_odds(&mut self) {
        self.odds = None;
    }

    /// Keeps up with a step. Flags are opinions, so they change no odds and cost no time.
    pub(super) fn refresh_odds(&mut self, field: &Field) {
        if self.odds.as_ref().is_some_and(|&(_, opened)| opened != field.opened()) {
            self.show_odds(field);
        }
    }

    /// `look`, with whatever lies over the cell at `at`.
    pub(super) fn over(&self, look: Look, field: &Field, at: Position, colour: bool) -> Look {
        let chance = self.odds().and_then(|odds| odds.chance(at));
        match (field.tiles()[at], chance) {
            _ if self.hinted == Some(at) => look.hinted(),
            _ if self.clues.contains(&at) => look.proving(),
            (Tile::Hidden, _) if self.mines.contains(&at) => look.proved_mine(),
            (Tile::Hidden, Some(chance)) => {
                look.with_odds(chance, at, !touches_a_number(field, at), colour)
            }
            _ => look,
        }
    }
}
