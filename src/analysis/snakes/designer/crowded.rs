//! A valid board for a request too tight for good looks: jumps may share ends, and stay in a row.

use rand::seq::{IndexedRandom, SliceRandom};

use super::request::{BoardRequest, DesignError, Generator, TRIES};
use crate::snakes::{Jump, SnakesBoard};

pub(super) fn board(
    request: &BoardRequest,
    generator: &mut Generator,
) -> Result<SnakesBoard, DesignError> {
    let at_random = (0..TRIES / 4).find_map(|_| request.playable(&scatter(request, generator)?));
    at_random
        .or_else(|| request.playable(&all_or_nothing(request)))
        .ok_or(DesignError::AlwaysTrapped)
}

/// The squares between the start and the final square: first those that the longest possible
/// strides pass over, and then those that they land on, which had better have no snake.
fn squares(request: &BoardRequest) -> (Vec<u16>, Vec<u16>) {
    let is_stepping_stone = |square: &u16| match request.rules.sixes {
        // A third six would lock the token, so a turn is at best 6, 6, 5.
        true => matches!((square - 1) % 17, 0 | 6 | 12),
        false => (square - 1).is_multiple_of(6),
    };
    (2..request.squares).partition(|square| !is_stepping_stone(square))
}

fn scatter(request: &BoardRequest, generator: &mut Generator) -> Option<Vec<Jump>> {
    let (mut squares, stones) = squares(request);
    squares.shuffle(generator);
    squares.extend(stones);
    let (heads, others) = squares.split_at_mut_checked(request.snakes)?;
    others.shuffle(generator);
    let (feet, plain) = others.split_at_checked(request.ladders)?;

    let mut ends = [plain, &[1, request.squares]].concat();
    ends.sort_unstable();
    let around = |square| ends.split_at(ends.partition_point(|&end| end < square));
    // Short jumps keep the game from being all falls to the start and leaps to the goal.
    const NEAR: usize = 8;
    let mut jumps = Vec::new();
    for &head in &*heads {
        let below = around(head).0.rchunks(NEAR).next()?;
        jumps.push(Jump::snake(head, *below.choose(generator)?));
    }
    for &foot in feet {
        let above = around(foot).1.chunks(NEAR).next()?;
        jumps.push(Jump::ladder(foot, *above.choose(generator)?));
    }
    Some(jumps)
}

/// Every snake leads to the start, and from there a 1 climbs to the goal, so nothing can trap.
fn all_or_nothing(request: &BoardRequest) -> Vec<Jump> {
    let ladders = (2..).take(request.ladders).map(|foot| Jump::ladder(foot, request.squares));
    let snakes = (2..request.squares).rev().take(request.snakes).map(|head| Jump::snake(head, 1));
    ladders.chain(snakes).collect()
}
