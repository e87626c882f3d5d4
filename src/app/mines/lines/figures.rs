//! The figures by which keen players compare their games.

use std::time::Duration;

use crate::analysis::solved_and_total_bbbv;
use crate::engine::Game;
use crate::files::special::is_ordinary_map;
use crate::mines::Minesweeper;
use crate::shell::text::{Lang, Localized, messages};

/// The figures of a finished game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figures {
    pub(crate) time: Duration,
    /// The openings, chords and flags that the game took.
    pub(crate) clicks: usize,
    pub(crate) bbbv: usize,
    pub(crate) solved_bbbv: usize,
}

impl Figures {
    /// Those of `game`, if it is over. A variant's cells and neighbours leave it with no 3BV.
    pub(crate) fn of(game: &Minesweeper, time: Duration, clicks: usize) -> Option<Self> {
        let board = game.revealed().filter(|board| is_ordinary_map(board))?;
        let (solved_bbbv, bbbv) = solved_and_total_bbbv(board, game.view());
        Some(Self { time, clicks, bbbv, solved_bbbv })
    }

    /// The 3BV solved in a second. A game that ends at its first opening has taken no time.
    pub(crate) fn speed(&self) -> Option<f64> {
        (!self.time.is_zero()).then(|| self.solved_bbbv as f64 / self.time.as_secs_f64())
    }

    /// The 3BV solved for each click. Chords can take it above 1.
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
}
