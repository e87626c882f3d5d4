//! What a game means for the ranking.

use crate::engine::Name;
use crate::shell::store::{PODIUM, StoreError, Stored, Win};
use crate::shell::text::{Lang, Localized};

/// What a game means for the ranking.
pub(super) enum Verdict {
    Unfinished,
    /// It ended with no person to credit.
    NoWinner,
    /// A person won, but with help.
    Helped,
    /// A person won, but had seen the game's luck before.
    Practice,
    Counted(Name, Timing, Result<Stored<Win>, StoreError>),
}

/// Whether a game competes for the best times.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Timing {
    Untimed,
    Timed,
    /// It would, but a game that is left can be studied in a replay before it is resumed.
    Resumed,
}

impl Verdict {
    /// What there is to say about the ranking.
    pub(super) fn news(&self, lang: Lang) -> Option<String> {
        Some(match self {
            Self::Unfinished | Self::NoWinner => return None,
            Self::Helped => lang.helped_win_not_counted(),
            Self::Practice => lang.practice_does_not_count(),
            Self::Counted(_, _, Err(error)) => lang.win_not_saved(&error.text(lang)),
            Self::Counted(name, timing, Ok(win)) => {
                let time = match (timing, win.value.place) {
                    (Timing::Untimed, _) => return Some(lang.win_counted(name)),
                    (Timing::Resumed, _) => lang.resumed_sets_no_time(),
                    (Timing::Timed, Some(1)) => lang.new_best_time(),
                    (Timing::Timed, Some(place)) => lang.place_among_times(place),
                    (Timing::Timed, None) => lang.outside_best_times(PODIUM),
                };
                format!("{} {time}", lang.win_counted(name))
            }
        })
    }
}
