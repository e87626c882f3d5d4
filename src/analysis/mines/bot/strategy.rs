//! The ideas behind a guess, each with a switch.

/// Which ideas the computer uses when it must guess.
///
/// Switch one off and [play a series](Strategy::play_games) to see what it is worth:
///
/// ```
/// use ludoteca::Seed;
/// use ludoteca::analysis::Strategy;
/// use ludoteca::mines::{Level, Start};
///
/// let mut hasty = Strategy::BEST;
/// hasty.look_ahead = false;
///
/// let tally = hasty.play_games(Level::Beginner.plan(), Start::Safe, Seed(1), 100, 1, &|_| ());
/// assert!(tally.wins > 80);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strategy {
    /// Judge a cell also by the positions that its number could lead to.
    pub look_ahead: bool,
    /// Look a second move ahead where the first leaves a close call.
    pub second_look: bool,
    /// Play at once, and perfectly, a small part of the map that is cut off from the rest.
    pub pockets_first: bool,
    /// Take at once a 50/50 that nothing can ever resolve.
    pub coin_tosses_first: bool,
    /// Pass over the cells whose number is known already.
    pub skip_dead_cells: bool,
    /// Favour the cells that would spare a future 50/50.
    pub foresee_coin_tosses: bool,
    /// Play perfectly once no more than this many layouts remain. 0 switches it off.
    pub endgame_layouts: u16,
}

impl Strategy {
    /// Every idea: how the computer plays, and how hints choose.
    pub const BEST: Self = Self {
        look_ahead: true,
        second_look: true,
        pockets_first: true,
        coin_tosses_first: true,
        skip_dead_cells: true,
        foresee_coin_tosses: true,
        endgame_layouts: 1000,
    };

    /// No idea but to open the cell that is least likely to be a mine.
    pub const LOWEST_RISK: Self = Self {
        look_ahead: false,
        second_look: false,
        pockets_first: false,
        coin_tosses_first: false,
        skip_dead_cells: false,
        foresee_coin_tosses: false,
        endgame_layouts: 0,
    };
}
