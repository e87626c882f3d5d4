//! Playing many games, to measure how often the computer wins.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::Strategy;
use super::packed_game::PackedPlayer;
use crate::engine::Seed;
use crate::mines::{MapPlan, Start};

/// How a series of games went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games played.
    pub games: u64,
    /// The games won.
    pub wins: u64,
}

impl Tally {
    /// The share of the games that were won, or 0 if there were none.
    pub fn rate(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// The lowest and the highest true win rate that fit, with 95% confidence (Wilson's interval).
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.959_963_984_540_054;
        let (games, wins, rate) = (self.games as f64, self.wins as f64, self.rate());
        let centre = (wins + Z * Z / 2.0) / (games + Z * Z);
        let margin = Z * (wins * (1.0 - rate) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        ((centre - margin).max(0.0), (centre + margin).min(1.0))
    }
}

/// Has the computer play `games` games, on the maps of `seed.nth(0)`, `seed.nth(1)` and so on.
///
/// The result is the same on any number of `threads`, of which at most one for each core is used.
/// After each game, `progress` is told how many are done, from whichever thread played it.
pub fn play_games(
    plan: MapPlan,
    start: Start,
    seed: Seed,
    games: u64,
    threads: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Tally {
    Strategy::BEST.play_games(plan, start, seed, games, threads, progress)
}

impl Strategy {
    /// What [`play_games`] would be with only these ideas.
    pub fn play_games(
        self,
        plan: MapPlan,
        start: Start,
        seed: Seed,
        games: u64,
        threads: usize,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Tally {
        let done = AtomicU64::new(0);
        let new_player = || PackedPlayer::new(self);
        let play = |player: &mut PackedPlayer, n| {
            let is_won = player.wins(plan, start, seed.nth(n));
            progress(done.fetch_add(1, Ordering::Relaxed) + 1);
            u64::from(is_won)
        };
        // Idle threads keep looking for work, so more of them than cores would only slow it down.
        let threads = threads.min(thread::available_parallelism().map_or(threads, usize::from));
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let wins = if let Some(Ok(pool)) = pool {
            pool.install(|| (0..games).into_par_iter().map_init(new_player, play).sum())
        } else {
            // One thread was asked for, or the system has no more to give.
            let mut player = new_player();
            (0..games).map(|n| play(&mut player, n)).sum()
        };
        Tally { games, wins }
    }
}
