//! What each idea behind the computer's guesses is worth: `cargo bench -- ideas`.
//!
//! Each is added to those before it, and all play the same expert maps. It takes some minutes.

use std::num::NonZero;
use std::thread;

use ludoteca::Seed;
use ludoteca::analysis::Strategy;
use ludoteca::mines::{Level, Start};

const GAMES: u64 = 200_000;

type SwitchOn = fn(&mut Strategy);

const IDEAS: [(&str, SwitchOn); 6] = [
    ("the lowest risk", |_| ()),
    ("look-ahead", |it| it.look_ahead = true),
    ("50/50s and pockets first, and no dead cells", |it| {
        (it.coin_tosses_first, it.pockets_first, it.skip_dead_cells) = (true, true, true);
    }),
    ("the endgame", |it| it.endgame_layouts = Strategy::BEST.endgame_layouts),
    ("foresight of 50/50s", |it| it.foresee_coin_tosses = true),
    ("a second look", |it| it.second_look = true),
];

pub fn report() {
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let (plan, mut strategy) = (Level::Expert.plan(), Strategy::LOWEST_RISK);
    for (idea, switch_on) in IDEAS {
        switch_on(&mut strategy);
        let tally = strategy.play_games(plan, Start::Safe, Seed(2026), GAMES, threads, &|_| ());
        println!("{:.2}%  {idea}", tally.rate() * 100.0);
    }
    assert_eq!(strategy, Strategy::BEST, "an idea is missing from the list");
}
