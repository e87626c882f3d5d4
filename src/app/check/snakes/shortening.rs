//! Smaller versions of a game that failed. They are guesses: only a run of the program tells
//! whether one of them still fails.

use super::play::{Play, Reading, Roll};
use super::scenario::Scenario;
use crate::snakes::JumpKind;

/// Returns the games to try, in order. `wrong_line` is `None` if the program crashed.
pub(super) fn smaller_games(
    game: &Scenario,
    reading: Reading,
    wrong_line: Option<usize>,
) -> Vec<Scenario> {
    let length = game.dice.len();
    let mut games = Vec::new();
    // First find out where the mistake is, so that it comes at the end of the game.
    let lengths = match wrong_line {
        Some(line) => vec![line],
        None => vec![length / 4, length / 2, length * 3 / 4],
    };
    for shorter in lengths.into_iter().filter(|shorter| (1..length).contains(shorter)) {
        games.push(Scenario { dice: game.dice[..shorter].to_vec(), ..game.clone() });
    }

    let rolls = game.rolls(reading);
    games.extend(with_two_players(game, &rolls));
    for last_dice in [2, 4, 8, 16, 32] {
        games.extend(without_the_middle(game, &rolls, reading, last_dice));
    }
    games.push(without_unused_jumps(game, &rolls));
    games
}

/// Keeps only the two players who rolled last. Tokens never affect each other, so theirs move as
/// they did before.
fn with_two_players(game: &Scenario, rolls: &[Roll]) -> Option<Scenario> {
    let last = rolls.last()?.seat;
    let previous = rolls.iter().rfind(|roll| roll.seat != last)?.seat;
    let kept = rolls.iter().filter(|roll| roll.seat == last || roll.seat == previous);
    let mut dice: Vec<_> = kept.map(|roll| roll.face).collect();
    dice.extend(&game.dice[rolls.len()..]);
    Some(Scenario { names: &game.names[..2], dice, ..game.clone() })
}

/// Keeps the `last_dice`, and as few of the first dice as lead to the same kind of ending.
fn without_the_middle(
    game: &Scenario,
    rolls: &[Roll],
    reading: Reading,
    last_dice: usize,
) -> Option<Scenario> {
    let first_kept = rolls.len().checked_sub(last_dice)?;
    let ending = &game.dice[first_kept..];
    let board = game.board();
    let mut play = Play::new(game, &board, reading);
    for (count, roll) in rolls[..first_kept].iter().enumerate() {
        let new_rolls = play.clone().roll_all(ending);
        let mut last_two = new_rolls.iter().rev().zip(rolls.iter().rev()).take(2);
        if new_rolls.len() == last_dice && last_two.all(|(new, old)| are_alike(new, old)) {
            let dice = [&game.dice[..count], ending].concat();
            return Some(Scenario { dice, ..game.clone() });
        }
        play.apply(roll);
    }
    None
}

/// Returns `true` if the same rules apply to both rolls.
fn are_alike(a: &Roll, b: &Roll) -> bool {
    a.happenings == b.happenings && a.before.sixes == b.before.sixes && a.wins == b.wins
}

/// Removes the jumps that no token lands on.
fn without_unused_jumps(game: &Scenario, rolls: &[Roll]) -> Scenario {
    let is_used = |square| rolls.iter().any(|roll| roll.target() == square);
    let mut jumps = game.jumps.clone();
    jumps.retain(|jump| is_used(jump.from.0));
    // The handout promises at least one of each kind.
    for kind in [JumpKind::Snake, JumpKind::Ladder] {
        if jumps.iter().all(|jump| jump.kind != kind) {
            jumps.extend(game.jumps.iter().find(|jump| jump.kind == kind));
        }
    }
    Scenario { jumps, ..game.clone() }
}
