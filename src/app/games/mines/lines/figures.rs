//! The figures that players compare: time, 3BV, clicks and efficiency.

use std::time::Duration;

use crate::app::analysis::solved_and_total_bbbv;
use crate::app::text::{Lang, Localized, messages};
use crate::engine::Game;
use crate::mines::{Field, MineBoard, Minesweeper};

/// The figures of a finished game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figures {
    pub(crate) time: Duration,
    /// The number of openings, chords and flags, including those that changed nothing.
    pub(crate) clicks: usize,
    pub(crate) bbbv: usize,
    pub(crate) solved_bbbv: usize,
}

impl Figures {
    /// Returns the figures of `game`. Returns `None` if the game is not over, or if it has custom
    /// cells or neighbours, for which 3BV is not defined.
    pub(crate) fn of(game: &Minesweeper, time: Duration, clicks: usize) -> Option<Self> {
        Self::on_map(game.revealed()?, game.view(), time, clicks)
    }

    /// Like [`of`](Self::of), for a game on `board` that has ended as `field` shows.
    pub(crate) fn on_map(
        board: &MineBoard,
        field: &Field,
        time: Duration,
        clicks: usize,
    ) -> Option<Self> {
        if board.has_custom_parts() {
            return None;
        }
        let (solved_bbbv, bbbv) = solved_and_total_bbbv(board, field);
        Some(Self { time, clicks, bbbv, solved_bbbv })
    }

    /// Returns the 3BV solved per second, or `None` if the game ended at its first opening.
    pub(crate) fn speed(&self) -> Option<f64> {
        (!self.time.is_zero()).then(|| self.solved_bbbv as f64 / self.time.as_secs_f64())
    }

    /// Returns the 3BV solved per click. Chords can raise it above 1.
    pub(crate) fn efficiency(&self) -> f64 {
        self.solved_bbbv as f64 / self.clicks.max(1) as f64
    }
}

impl Localized for Figures {
    fn text(&self, lang: Lang) -> String {
        let speed = self.speed().map_or("-".to_owned(), |speed| lang.decimal(speed, 2));
        let efficiency = lang.decimal(self.efficiency() * 100.0, 0);
        let time = lang.seconds(self.time);
        lang.end_figures(&time, self.solved_bbbv, self.bbbv, &speed, self.clicks, &efficiency)
    }
}

messages! {
    end_figures(time: &str, solved: usize, bbbv: usize, speed: &str, clicks: usize, efficiency: &str) {
        es: "Tiempo: {time}. 3BV: {solved}/{bbbv}. Clics: {clicks}. Eficiencia: {efficiency}%. 3BV/s: {speed}.",
        en: "Time: {time}. 3BV: {solved}/{bbbv}. Clicks: {clicks}. Efficiency: {efficiency}%. 3BV/s: {speed}.",
    }
    what_bbbv_is() {
        es: "El 3BV cuenta los clics necesarios para despejar el mapa: hechos/total.",
        en: "The 3BV counts the clicks needed to clear the map: done/total.",
    }
}
