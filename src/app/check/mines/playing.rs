//! The tests of `empezarJuego`.

use super::drawing;
use super::scenario::{LOST, Scenario, WON};
use crate::app::check::{Fault, Judge, Submission};

/// The region of `[05:06]` touches all four edges, and a flood that misses any one direction
/// misses part of it. The top left corner is a separate region, unless the edges wrap around.
const LARGE: &[&str] = &[
    "..M.M........",
    "..M..........",
    ".............",
    ".......M....M",
    ".MM....M....M",
    "...M......M..",
    ".......M.....",
    ".........M...",
    ".............",
    "...M.........",
];
/// Every safe cell is a number, so it can be won without a flood.
const NUMBERS_ONLY: &[&str] = &["M..M", "..M."];
/// One flood opens all but `[01:01]`, and the numbers beside it can be opened first.
const ONE_REGION: &[&str] = &[".M...", ".....", "....."];

/// Numbers beside a region and on the edges, at places that differ if row and column are swapped.
fn numbers() -> Scenario {
    Scenario::new(LARGE, &[(2, 5), (8, 9), (10, 3), (3, 12), (9, 10)])
}

fn floods() -> Scenario {
    Scenario::new(LARGE, &[(5, 6), (1, 4), (2, 1)])
}

/// A mine at the first move, with a move left over.
fn quick_loss() -> Scenario {
    Scenario::new(LARGE, &[(10, 4), (2, 5)])
}

/// A cell opened twice counts once, and the move after the win is never made.
fn win_with_a_repeat() -> Scenario {
    Scenario::new(NUMBERS_ONLY, &[(1, 2), (2, 1), (1, 2), (1, 3), (2, 4), (2, 2), (1, 1)])
}

pub(super) fn open_number(program: &mut Submission) -> Result<(), Fault> {
    numbers().check_grids(program, &[WON, LOST])
}

pub(super) fn flood(program: &mut Submission) -> Result<(), Fault> {
    floods().check_grids(program, &[WON, LOST])
}

pub(super) fn explode(program: &mut Submission) -> Result<(), Fault> {
    quick_loss().check_whole_game(program)?;
    // A program that wins too soon would never reach this mine.
    if numbers().check_grids(program, &[LOST]).is_ok() {
        Scenario::new(LARGE, &[(2, 5), (4, 8), (8, 9)]).check_whole_game(program)?;
    }
    // When the moves run out first, nobody has lost.
    numbers().check_grids(program, &[WON])
}

pub(super) fn win(program: &mut Submission) -> Result<(), Fault> {
    win_with_a_repeat().check_whole_game(program)?;
    numbers().check_grids(program, &[LOST])?;
    if program.has_passed("flood") {
        floods().check_grids(program, &[LOST])?;
        Scenario::new(ONE_REGION, &[(1, 1), (2, 1), (2, 3), (3, 5)]).check_whole_game(program)?;
    }
    if program.has_passed("explode") {
        // A mine in place of the last safe cell is no win.
        Scenario::new(NUMBERS_ONLY, &[(1, 2), (2, 1), (1, 3), (2, 4), (2, 3)])
            .check_whole_game(program)?;
    }
    Ok(())
}

/// Plays the random games, which must all agree with the program's earlier answers.
pub(super) fn drawn_games(program: &mut Submission) -> Result<(), Fault> {
    let mut judge = Judge::new();
    // These games touch every open point. The program has answered them already.
    judge.play(quick_loss(), program)?;
    judge.play(win_with_a_repeat(), program)?;
    for (number, recipe) in (0..).zip(drawing::RECIPES) {
        judge.play(recipe.draw(program.seed.nth(number)), program)?;
    }
    Ok(())
}
