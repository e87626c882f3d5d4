//! Choosing dice that lead to rare situations, such as a third six that would have won.

use std::cmp::Ordering;
use std::collections::HashMap;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::play::{Play, Roll};
use crate::engine::Face;
use crate::snakes::Happening;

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
pub(super) struct Steering {
    goal: u16,
    counts: HashMap<Situation, usize>,
}

impl Steering {
    pub(super) fn new(goal: u16) -> Self {
        Self { goal, counts: HashMap::new() }
    }

    /// Returns the next few dice: up to two sixes, and then a six or `face`. Their last roll has
    /// the situation that has been chosen least often.
    pub(super) fn rarest_dice(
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
