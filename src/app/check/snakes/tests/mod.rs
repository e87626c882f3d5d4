//! One mistake fails one rule, subtly wrong programs fail, and every fair reading passes.

mod student;

use self::student::Effect::*;
use self::student::*;
use super::EXERCISE;
use crate::app::check::marking::{Marks, RuleResult};
use crate::app::text::Lang;
use crate::engine::Seed;

impl Moment {
    fn climbs(&self) -> bool {
        self.jump.is_some_and(|jump| jump.to > jump.from)
    }

    fn slides(&self) -> bool {
        self.jump.is_some_and(|jump| jump.to < jump.from)
    }

    fn jumps_to(&self, square: usize) -> bool {
        self.jump.is_some_and(|jump| jump.to == square)
    }

    fn uses(&self) -> usize {
        self.jump.map_or(0, |jump| jump.uses)
    }

    fn is_occupied(&self) -> bool {
        self.tokens.iter().any(|token| token.square == self.target)
    }

    fn locked_tokens(&self) -> usize {
        self.tokens.iter().filter(|token| token.locked).count()
    }
}

/// Plain mistakes, each named after the only rule that it must fail.
#[rustfmt::skip]
const MISTAKES: &[Slip] = &[
    ("move", StepsFurther, |_| true),
    ("turns", RollsAgain, |_| true),
    ("turns", RollsAgain, |m| m.face == 1),
    ("ladder", SkipsJump, |m| m.climbs()),
    ("snake", SkipsJump, |m| m.slides()),
    ("board-file", SkipsJump, |m| m.jump.is_some_and(|it| it.index >= 4)),
    ("six-again", EndsTurn, |_| true),
    ("six-again", SkipsJump, |m| m.face == 6),
    ("three-sixes", SkipsPenalty, |_| true),
    ("three-sixes", KeepsSixes, |_| true),
    ("locked", Frees, |_| true),
    ("locked", Frees, |m| m.face == 5),
    ("unlock", StaysLocked, |_| true),
    ("win", MissesWin, |_| true),
    ("win", PlaysOn, |_| true),
    ("win", Wins, |m| m.target == 63),
    ("exact", Overshoots, |_| true),
    ("whole-games", Wins, |m| m.dice_left == 0),
];

/// Mistakes that show only in rare situations.
#[rustfmt::skip]
const SLIPS: &[Slip] = &[
    ("a ladder works once", SkipsJump, |m| m.climbs() && m.uses() > 0),
    ("a snake works twice", SkipsJump, |m| m.slides() && m.uses() > 1),
    ("no jumps under exact", SkipsJump, |m| m.exact),
    ("no snake on a six", SkipsJump, |m| m.slides() && m.face == 6),
    ("no ladder on the first six", SkipsJump, |m| m.climbs() && m.face == 6 && m.token.sixes == 0),
    ("no snake on the second six", SkipsJump, |m| m.slides() && m.face == 6 && m.token.sixes == 1),
    ("no jump on the freeing six", SkipsJump, |m| m.token.locked),
    ("no jump after a lock", SkipsJump, |m| m.token.times_locked > 0),
    ("no snake to the start", SkipsJump, |m| m.jumps_to(m.start)),
    ("no snake beside the goal", SkipsJump, |m| m.target == m.goal - 1),
    ("no ladder to the end under exact", SkipsJump, |m| m.exact && m.jumps_to(m.goal)),
    ("no jump in the top row", SkipsJump, |m| m.target > 56),
    ("no jump within a row", SkipsJump, |m| m.jump.is_some_and(|it| (it.from - 1) / 8 == (it.to - 1) / 8)),
    ("ten jumps of a kind at most", SkipsJump, |m| m.jump.is_some_and(|it| it.index >= 10)),
    ("ten jumps for a token at most", SkipsJump, |m| m.token.jumps_taken >= 10),
    ("no jumps for the fifth player", SkipsJump, |m| m.seat == 4),
    ("no jump onto another token", SkipsJump, |m| m.tokens.iter().any(|it| m.jumps_to(it.square))),
    ("a six onto a ladder ends the turn", EndsTurn, |m| m.climbs()),
    ("a six onto a snake ends the turn", EndsTurn, |m| m.slides()),
    ("no extra roll under exact", EndsTurn, |m| m.exact),
    ("no extra roll for the last of many", EndsTurn, |m| m.seat > 2 && m.seat == m.tokens.len() - 1),
    ("no extra roll after a second lock", EndsTurn, |m| m.token.times_locked > 1),
    ("a ladder to another token rolls again", RollsAgain, |m| m.climbs() && m.tokens.iter().any(|it| m.jumps_to(it.square))),
    ("a double rolls again", RollsAgain, |m| m.token.last_faces == [m.face; 2] && m.face == 2),
    ("an occupied square blocks", Stays, |m| m.is_occupied()),
    ("a six never wins", Stays, |m| m.face == 6 && m.target == m.goal),
    ("a token captures another", Captures, |_| true),
    ("a jump captures", Captures, |m| m.jump.is_some()),
    ("exact lets a six overshoot", Overshoots, |m| m.face == 6),
    ("exact holds only on square 64", Overshoots, |m| m.goal != 64),
    ("exact gives up after three tries", Overshoots, |m| m.token.overshoots >= 3),
    ("the third six wins", SkipsPenalty, |m| m.target == m.goal),
    ("the third six wins past the end", SkipsPenalty, |m| !m.exact && m.target > m.goal),
    ("an overshoot escapes the penalty", SkipsPenalty, |m| m.exact && m.target > m.goal),
    ("a ladder escapes the penalty", SkipsPenalty, |m| m.climbs()),
    ("no third penalty", SkipsPenalty, |m| m.token.times_locked >= 2),
    ("one token is locked at a time", SkipsPenalty, |m| m.locked_tokens() > 0),
    ("three of any face are penalised", Penalises, |m| m.face == 1 && m.token.last_faces == [1, 1]),
    ("an overshoot keeps the count", KeepsSixes, |m| m.exact && m.target > m.goal),
    ("a jump keeps the count", KeepsSixes, |m| m.jump.is_some()),
    ("a snake resets the count", ForgetsSixes, |m| m.slides()),
    ("a ladder resets the count", ForgetsSixes, |m| m.climbs()),
    ("a snake to the start locks", Locks, |m| m.jumps_to(m.start)),
    ("a lock lasts eight turns", Frees, |m| m.token.turns_locked >= 8),
    ("no lock under exact", Frees, |m| m.exact),
    ("a lock holds only on square 1", Frees, |m| m.start != 1),
    ("all are freed when all are locked", Frees, |m| m.locked_tokens() == m.tokens.len()),
    ("the second lock is for good", StaysLocked, |m| m.token.times_locked > 1),
    ("no freeing while another is locked", StaysLocked, |m| m.locked_tokens() > 1),
    ("no win with a six under exact", MissesWin, |m| m.exact && m.face == 6),
    ("no win with a second six", MissesWin, |m| m.face == 6 && m.token.sixes == 1),
    ("no win by a ladder under exact", MissesWin, |m| m.exact && m.climbs()),
    ("no win by five too many", MissesWin, |m| m.target == m.goal + 5),
    ("no win on the last die", MissesWin, |m| m.dice_left == 0),
    ("no win after a lock", MissesWin, |m| m.token.times_locked > 0),
    ("no win for the fifth player or later", MissesWin, |m| m.seat >= 4),
    ("the game ends after 300 rolls", Wins, |m| m.rolls_made == 300),
    ("a six names the next player", NamesAnotherWinner, |m| m.face == 6 && !m.climbs()),
    ("a six plays on after a win", PlaysOn, |m| m.face == 6 && !m.climbs()),
    ("sixteen players at most", PrintsNothing, |m| m.seat >= 16),
    ("an overshooting six has no line", PrintsNothing, |m| m.exact && m.face == 6 && m.target > m.goal),
    ("the third six differs under exact", Flips(THIRD_SIX_ROLLS_AGAIN), |m| m.exact),
    ("the freeing six differs later", Flips(FREEING_SIX_STAYS), |m| m.token.times_locked > 1),
    ("the freeing six differs in a crowd", Flips(FREEING_SIX_ENDS_TURN), |m| m.tokens.len() > 3),
    ("the count differs by seat", Flips(FREEING_SIX_IS_NOT_COUNTED), |m| m.seat == 0),
    ("an overshoot differs by seat", Flips(OVERSHOOT_ROLLS_AGAIN), |m| m.seat == 0),
];

fn mark(seed: u64, mut program: impl FnMut(&str) -> String) -> Marks {
    EXERCISE.mark(&mut |input, _| (program(input), None), Seed(seed), Lang::En, |_| {})
}

/// Returns the names of the rules that fail.
fn failed(seed: u64, reading: u8, slip: Option<&Slip>) -> Vec<&'static str> {
    let results = mark(seed, |input| play(input, reading, slip)).results.into_iter();
    results.filter(|(_, it)| matches!(it, RuleResult::Fail(_))).map(|(rule, _)| rule.name).collect()
}

#[test]
fn a_plain_mistake_fails_its_own_rule_alone() {
    for (index, mistake) in MISTAKES.iter().enumerate() {
        assert_eq!(failed(1, 0, Some(mistake)), [mistake.0], "mistake {index}");
    }
}

#[test]
fn an_overshoot_takes_no_jump() {
    for reading in [STOPS_AFTER_LADDER, STOPS_AFTER_SNAKE] {
        assert_eq!(failed(1, reading, Some(&("", JumpsAgain, |_| true))), ["whole-games"]);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_slip_is_caught_with_several_seeds() {
    for seed in 1..6 {
        // Some slips cannot show if the freeing six stays, or ends the turn.
        let reading = (seed * 37 % 128) as u8 & !(FREEING_SIX_STAYS | FREEING_SIX_ENDS_TURN);
        for slip in SLIPS {
            assert!(!failed(seed, reading, Some(slip)).is_empty(), "{}, seed {seed}", slip.0);
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_reading_passes() {
    for reading in 0..128 {
        assert_eq!(failed(1000 + u64::from(reading), reading, None), [""; 0], "{reading}");
    }
}

#[test]
fn the_opposite_reading_passes_with_prompts_and_padded_squares() {
    let dress = |line: &str| {
        let (start, square) = line.rsplit_once(' ').unwrap();
        format!("Ficha @ casilla {square}\nTira: {start} {square:0>2}\n")
    };
    assert_eq!(mark(1, |input| play(input, 127, None).lines().map(dress).collect()).passed(), 12);
}

#[test]
fn a_long_game_that_fails_is_shortened() {
    let marks = mark(1, |input| play(input, 0, Some(&("", SkipsJump, |m| m.exact))));
    let (rule, fault) = marks.faults().next().unwrap();
    assert_eq!(rule.name, "whole-games");
    assert!(fault.input.lines().last().unwrap().split(',').count() <= 10, "{}", fault.input);
}

#[test]
fn a_lookup_table_of_one_seed_fails_with_another() {
    let mut known = Vec::new();
    let honest = mark(1, |input| {
        known.push(input.to_owned());
        play(input, 0, None)
    });
    let look_up = |input: &str| {
        if known.iter().any(|it| it == input) { play(input, 0, None) } else { String::new() }
    };
    assert_eq!(
        [honest.passed(), mark(1, look_up).passed(), mark(2, look_up).passed()],
        [12, 12, 11]
    );
}
