//! How a game ended: what was saved, and what it means for the ranking.

use super::recorder::Saving;
use crate::app::console::view::Next;
use crate::app::record::{Playback, Setup};
use crate::app::store::{PODIUM, StoreError, Stored, Win};
use crate::app::text::{Lang, Localized};
use crate::engine::{Game, Name};

/// The state of a game when its view closed.
pub(super) struct Report<G: Game> {
    pub(super) setup: Setup,
    pub(super) result: RankingResult,
    pub(super) saving: Saving,
    /// What the players want to do next.
    pub(super) next: Next,
    /// The whole game, if it has ended and has a review.
    pub(super) game: Option<Playback<G>>,
    /// If this is false, a new game replaces this one and deletes its record.
    pub(super) has_begun: bool,
    /// The messages about a game that was left for a new one. The new game has to show them.
    pub(super) notices: Vec<String>,
}

impl<G: Game> Report<G> {
    pub(super) fn is_finished(&self) -> bool {
        !matches!(self.result, RankingResult::Unfinished)
    }
}

/// What a game means for the ranking.
pub(super) enum RankingResult {
    Unfinished,
    /// The game ended, and no person won it.
    NoWinner,
    /// A person won, but used undo or advice.
    Helped,
    /// A person won a practice game.
    Practice,
    /// A person won, but the ranking could not be saved.
    NotSaved(StoreError),
    /// A person won, and the win is in the ranking.
    Counted(Name, Timing, Stored<Win>),
}

/// Whether a game's time counts for the best times.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Timing {
    Untimed,
    Timed,
    /// The time does not count, because the player could study a replay before resuming.
    Resumed,
}

impl RankingResult {
    /// Returns whether a person won, even if the win does not count.
    pub(super) fn is_win(&self) -> bool {
        !matches!(self, Self::Unfinished | Self::NoWinner)
    }

    /// Returns the message for the winner, or `None` if no person has won.
    pub(super) fn message(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Unfinished | Self::NoWinner => None,
            Self::Helped => Some(lang.helped_win_not_counted()),
            Self::Practice => Some(lang.practice_does_not_count()),
            Self::NotSaved(error) => Some(lang.win_not_saved(&error.text(lang))),
            Self::Counted(name, timing, win) => {
                let about_time = match (timing, win.value.place) {
                    (Timing::Untimed, _) => return Some(lang.win_counted(name)),
                    (Timing::Resumed, _) => lang.resumed_sets_no_time(),
                    (Timing::Timed, Some(1)) => lang.new_best_time(),
                    (Timing::Timed, Some(place)) => lang.place_among_times(place),
                    (Timing::Timed, None) => lang.outside_best_times(PODIUM),
                };
                Some(format!("{} {about_time}", lang.win_counted(name)))
            }
        }
    }
}
