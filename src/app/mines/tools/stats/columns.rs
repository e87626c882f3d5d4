//! Minesweeper's own columns of the history.

use crate::engine::Size;
use crate::mines::MapPlan;
use crate::shell::store::next_column;

/// What the history knows of a game, besides its player, date, result and time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Columns {
    pub(crate) plan: MapPlan,
    pub(crate) no_guess: bool,
    pub(crate) bbbv: usize,
    pub(crate) solved_bbbv: usize,
    pub(crate) clicks: usize,
    /// `None` on a map too large to be judged as its game ends.
    pub(crate) needless: Option<usize>,
}

impl Columns {
    pub(crate) fn write(&self) -> Vec<String> {
        let Self { plan, no_guess, bbbv, solved_bbbv, clicks, needless } = *self;
        let Size { rows, cols } = plan.size();
        let numbers = [rows, cols, plan.mines(), no_guess.into(), bbbv, solved_bbbv, clicks];
        let needless = needless.map(|needless| needless.to_string()).unwrap_or_default();
        numbers.iter().map(usize::to_string).chain([needless]).collect()
    }

    pub(super) fn read(mut text: &str) -> Option<Self> {
        let mut number = || next_column(&mut text).parse::<u32>().ok().map(|n| n as usize);
        Some(Self {
            plan: MapPlan::new(Size::new(number()?, number()?), number()?).ok()?,
            no_guess: number()? != 0,
            bbbv: number()?,
            solved_bbbv: number()?,
            clicks: number()?,
            needless: number(),
        })
    }
}
