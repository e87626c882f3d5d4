//! The rules of `empezarJuego`.

use super::scenario::{LOST, Scenario, WON};
use crate::app::check::{Fault, Submission};

/// The region of `[05:06]` touches all four edges, and a flood that misses any one direction
/// misses part of it. The top left corner is a region apart, unless the edges wrap around.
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
const NUMBERS: Scenario = Scenario(LARGE, &[(2, 5), (8, 9), (10, 3), (3, 12), (9, 10)]);
const FLOODS: Scenario = Scenario(LARGE, &[(1, 4), (5, 6), (2, 1)]);

pub(super) fn open_number(program: &mut Submission) -> Result<(), Fault> {
    NUMBERS.try_grids(program, &[WON, LOST])
}

pub(super) fn flood(program: &mut Submission) -> Result<(), Fault> {
    FLOODS.try_grids(program, &[WON, LOST])
}

/// A mine at the first move and at the second, each with a move left over.
pub(super) fn explode(program: &mut Submission) -> Result<(), Fault> {
    Scenario(LARGE, &[(10, 4), (2, 5)]).try_to_the_end(program)?;
    // A program that wins too soon would never come to this mine.
    if NUMBERS.try_grids(program, &[LOST]).is_ok() {
        Scenario(LARGE, &[(2, 5), (4, 8), (8, 9)]).try_to_the_end(program)?;
    }
    // When the moves run out first, nobody has lost.
    NUMBERS.try_grids(program, &[WON])
}

pub(super) fn win(program: &mut Submission) -> Result<(), Fault> {
    // A cell opened twice counts once, and the move after the win is never made.
    let moves = &[(1, 2), (2, 1), (1, 2), (1, 3), (2, 4), (2, 2), (1, 1)];
    Scenario(NUMBERS_ONLY, moves).try_to_the_end(program)?;
    NUMBERS.try_grids(program, &[LOST])?;
    if program.has_passed("flood") {
        FLOODS.try_grids(program, &[LOST])?;
        Scenario(ONE_REGION, &[(1, 1), (2, 1), (2, 3), (3, 5)]).try_to_the_end(program)?;
    }
    if program.has_passed("explode") {
        // A mine in place of the last safe cell is no win.
        Scenario(NUMBERS_ONLY, &[(1, 2), (2, 1), (1, 3), (2, 4), (2, 3)])
            .try_to_the_end(program)?;
    }
    Ok(())
}
