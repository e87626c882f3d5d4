//! Boards made to order.
//!
//! `layout` scatters jumps as a person would, `search` moves them until games last as long as was
//! asked, and `crowded` is the last resort where they do not fit so neatly.

mod crowded;
mod forecast;
mod layout;
mod request;
mod search;

use crate::engine::Seed;
use crate::snakes::SnakesBoard;
use layout::Layout;
use request::TRIES;
pub(crate) use request::{BoardRequest, DesignError};

#[derive(Debug)]
pub(crate) struct Design {
    pub(crate) board: SnakesBoard,
    /// Whether jumps had to share squares, or stay in their row, in order to fit.
    pub(crate) is_crowded: bool,
}

impl BoardRequest {
    pub(crate) fn design(&self, seed: Seed) -> Result<Design, DesignError> {
        if self.snakes.saturating_add(self.ladders) > self.room() {
            return Err(DesignError::NoRoom(self.room()));
        }
        let mut generator = seed.generator();
        let neat = (0..TRIES).find_map(|_| {
            let layout = Layout::scatter(self, &mut generator)?;
            Some((self.playable(layout.jumps())?, layout))
        });
        let (board, is_crowded) = match (neat, self.turns) {
            (Some((board, _)), None) => (board, false),
            (Some((_, layout)), Some(turns)) => {
                (search::tune(self, turns, layout, generator)?, false)
            }
            (None, None) => (crowded::board(self, &mut generator)?, true),
            (None, Some(_)) => return Err(DesignError::TooCrowdedToTune),
        };
        Ok(Design { board, is_crowded })
    }
}
