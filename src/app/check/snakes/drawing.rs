//! The random games of `whole-games`.
//!
//! A run of a program is slow and a roll is not, so there are few games, whose dice are steered
//! towards rare situations. But a game has only one win, so each kind of win needs its own game.

use std::cmp::Ordering;
use std::collections::HashMap;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::scenario::{Play, Reading, Roll, Scenario};
use crate::engine::{Face, Seed};
use crate::snakes::Finish::{self, Exact, Reach};
use crate::snakes::{Happening, Jump};

/// Some names begin alike, and they are not in alphabetical order.
pub(super) const NAMES: [&str; 20] = [
    "Marta",
    "Mar",
    "Luisa",
    "Luis",
    "Eva",
    "Pedro",
    "Ana",
    "Anabel",
    "Juan",
    "Zoe",
    "Maximiliano",
    "Irene",
    "Hugo",
    "Carmen",
    "Omar",
    "Sara",
    "Diego",
    "Nuria",
    "Bruno",
    "Teresa",
];

/// How often the dice are steered. The other rolls are fair, and they move the tokens along.
const STEERED_SHARE: f64 = 0.4;
/// How many more rolls a game may take to reach its ending.
const MAX_EXTRA_ROLLS: usize = 60;
/// How many games are drawn in search of the ending. After that, a game without it is used.
const MAX_ATTEMPTS: usize = 200;

/// The short games come first, because a failure in one of them is easier to read.
pub(super) const RECIPES: [Recipe; 14] = [
    Recipe::short(Reach, 2, |roll| roll.face != Face::SIX && roll.target() == roll.after.square.0),
    Recipe::short(Reach, 3, |roll| roll.target() == roll.after.square.0 + 5),
    Recipe::short(Reach, 2, is_second_six),
    Recipe::short(Reach, 5, |roll| roll.face != Face::SIX && climbs(roll)),
    Recipe::short(Exact, 4, |roll| roll.face == Face::SIX && !climbs(roll)),
    Recipe::short(Exact, 3, climbs),
    Recipe::short(Exact, 2, is_second_six),
    Recipe::short(Exact, 8, |roll| roll.face.pips() == 1 && roll.seat == 7),
    Recipe::long(Exact, 4, 24, 6),
    Recipe { ending: None, ..Recipe::long(Reach, 2, 28, 10) },
    Recipe { ending: None, ..Recipe::long(Exact, 7, 30, 4) },
    Recipe::long(Reach, 20, 26, 5),
    Recipe::long(Reach, 3, 64, 12),
    Recipe::long(Exact, 2, 64, 36),
];

fn is_second_six(roll: &Roll) -> bool {
    roll.face == Face::SIX && roll.before.sixes == 1
}

fn climbs(roll: &Roll) -> bool {
    roll.target() < roll.after.square.0
}

/// What one game must have. The rest is random.
pub(super) struct Recipe {
    finish: Finish,
    players: usize,
    /// The number of squares, from the start to the final square.
    squares: u16,
    jumps: usize,
    /// Nobody wins before this many rolls.
    rolls: usize,
    /// Tells whether a winning roll is of the kind that this game tests. With `None`, the dice run
    /// out before anyone wins.
    ending: Option<fn(&Roll) -> bool>,
}

impl Recipe {
    const fn short(finish: Finish, players: usize, ending: fn(&Roll) -> bool) -> Self {
        Self { finish, players, squares: 19, jumps: 3, rolls: 8, ending: Some(ending) }
    }

    const fn long(finish: Finish, players: usize, squares: u16, jumps: usize) -> Self {
        Self { finish, players, squares, jumps, rolls: 400, ending: Some(|_| true) }
    }

    fn is_long(&self) -> bool {
        self.rolls > MAX_EXTRA_ROLLS
    }

    /// Draws a game that has the recipe's ending when it is played under `reading`.
    pub(super) fn draw(&self, reading: Reading, seed: Seed) -> Scenario {
        let mut generator = seed.generator();
        let mut attempts = 0;
        loop {
            let mut game = self.draw_board(&mut generator);
            let has_its_ending = self.draw_dice(&mut game, reading, &mut generator);
            attempts += 1;
            if has_its_ending || attempts == MAX_ATTEMPTS {
                return game;
            }
        }
    }

    /// Draws a game that has no dice yet.
    fn draw_board(&self, generator: &mut impl RngExt) -> Scenario {
        let start = generator.random_range(1..=65 - self.squares);
        let goal = start + self.squares - 1;

        // The squares where the jumps begin. The first has a snake, and the second a ladder.
        let mut origins = Vec::new();
        if self.is_long() {
            // With a snake here, a token always has a roll that does not win.
            origins.push(goal - 1);
        }
        if self.jumps >= 10 {
            // The six that frees a token lands here.
            origins.push(start + 6);
        }
        while origins.len() < self.jumps {
            let square = generator.random_range(start + 1..goal);
            if !origins.contains(&square) {
                origins.push(square);
            }
        }

        let mut jumps = Vec::new();
        while let Some(&from) = origins.get(jumps.len()) {
            let is_snake = if jumps.len() < 2 { jumps.is_empty() } else { generator.random() };
            // Often a jump goes all the way, to the start or to the final square.
            let jump = match (is_snake, generator.random_bool(0.15)) {
                (true, true) => Jump::snake(from, start),
                (true, false) => Jump::snake(from, generator.random_range(start..from)),
                (false, true) => Jump::ladder(from, goal),
                (false, false) => Jump::ladder(from, generator.random_range(from + 1..=goal)),
            };
            if !origins.contains(&jump.to.0) || is_fair_chain(jump, &jumps, &origins, goal) {
                jumps.push(jump);
            }
        }

        let first_name = generator.random_range(0..=NAMES.len() - self.players);
        let names = &NAMES[first_name..first_name + self.players];
        Scenario { start, goal, finish: self.finish, names, ..Scenario::new(&jumps, "") }
    }

    /// Adds the dice to `game`. Returns `true` if the game has the recipe's ending.
    fn draw_dice(
        &self,
        game: &mut Scenario,
        reading: Reading,
        generator: &mut impl RngExt,
    ) -> bool {
        let board = game.board();
        let mut play = Play::new(game, &board, reading);
        // In a short game, the third of these sixes usually points at the final square.
        for _ in 0..3 {
            let roll = play.preview(Face::SIX);
            if !roll.wins {
                play.apply(&roll);
                game.dice.push(roll.face);
            }
        }

        let mut steering = Steering { goal: game.goal, counts: HashMap::new() };
        while game.dice.len() < self.rolls + MAX_EXTRA_ROLLS {
            let count = game.dice.len();
            if count >= self.rolls {
                let Some(ending) = self.ending else { return true };
                let mut rolls = Face::ALL.into_iter().map(|face| play.preview(face));
                if let Some(roll) = rolls.find(|roll| roll.wins && ending(roll)) {
                    game.dice.push(roll.face);
                    // A short game has dice left over, and a long one ends on its last die.
                    if !self.is_long() {
                        game.dice.extend(Face::ALL);
                    }
                    return true;
                }
            }

            // Nobody wins yet. The first player is not freed early on, so that one lock is long.
            let is_allowed = |roll: &Roll| {
                let is_freed = roll.before.locked && !roll.after.locked;
                let is_freed_too_soon = is_freed && roll.seat == 0 && count < self.rolls / 4;
                !roll.wins && !is_freed_too_soon
            };
            let mut faces = Face::ALL;
            faces.shuffle(generator);
            let mut rolls = faces.into_iter().map(|face| play.preview(face));
            let Some(roll) = rolls.find(is_allowed) else { return false };

            let dice = if count < self.rolls && generator.random_bool(STEERED_SHARE) {
                steering.rarest_dice(play.clone(), roll.face, is_allowed, generator)
            } else {
                vec![roll.face]
            };
            for face in dice {
                play.apply(&play.preview(face));
                game.dice.push(face);
            }
        }
        false
    }
}

/// Returns `true` if a [`Reading`] covers what a fair program does when `jump` ends where another
/// jump begins.
///
/// That needs a snake and a ladder, and no third jump. Otherwise the result could depend on the
/// order of a list. An overshoot from between the two is left to a short game of its own.
fn is_fair_chain(jump: Jump, earlier: &[Jump], origins: &[u16], goal: u16) -> bool {
    let Some(next) = earlier.iter().find(|next| next.from == jump.to) else { return false };
    next.kind != jump.kind && !origins.contains(&next.to.0) && next.from.0 + 6 <= goal
}

/// What makes one roll different from another, for a program that might get it wrong.
#[derive(PartialEq, Eq, Hash)]
struct Situation {
    /// Whether the token was locked before the sixes that led to this roll.
    was_locked: bool,
    earlier_sixes: u8,
    is_six: bool,
    /// Whether the die points before the final square, at it, or past it.
    target: Ordering,
    climbs: bool,
    slides: bool,
}

/// Counts how often one game has been steered to each situation.
struct Steering {
    goal: u16,
    counts: HashMap<Situation, usize>,
}

impl Steering {
    /// Returns the next few dice: up to two sixes, and then a six or `face`. Their last roll has
    /// the situation that has been chosen least often.
    fn rarest_dice(
        &mut self,
        mut play: Play,
        face: Face,
        is_allowed: impl Fn(&Roll) -> bool,
        generator: &mut impl RngExt,
    ) -> Vec<Face> {
        let was_locked = play.preview(face).before.locked;
        let mut choices = Vec::new();
        for sixes in 0..3 {
            let six = play.preview(Face::SIX);
            for roll in [&six, &play.preview(face)] {
                if is_allowed(roll) {
                    let mut dice = vec![Face::SIX; sixes];
                    dice.push(roll.face);
                    choices.push((dice, self.situation(roll, was_locked)));
                }
            }
            if !is_allowed(&six) {
                break;
            }
            play.apply(&six);
        }

        // The shuffle decides between situations that are equally rare.
        choices.shuffle(generator);
        let count = |situation: &Situation| self.counts.get(situation).copied().unwrap_or(0);
        let rarest = choices.into_iter().min_by_key(|(_, situation)| count(situation));
        let Some((dice, situation)) = rarest else { return vec![face] };
        *self.counts.entry(situation).or_default() += 1;
        dice
    }

    fn situation(&self, roll: &Roll, was_locked: bool) -> Situation {
        Situation {
            was_locked,
            earlier_sixes: roll.before.sixes,
            is_six: roll.face == Face::SIX,
            target: roll.target().cmp(&self.goal),
            climbs: roll.happenings.iter().any(|it| matches!(it, Happening::Climbed(_))),
            slides: roll.happenings.iter().any(|it| matches!(it, Happening::Slid(_))),
        }
    }
}
