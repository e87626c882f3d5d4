//! A plain solver that shares nothing with the designer, and sees only what a player sees.

use std::collections::BTreeSet;

use ludoteca::mines::{MineBoard, Reveal};
use ludoteca::{Board, Matrix, Position};

#[derive(Clone, Copy, PartialEq)]
enum Known {
    Nothing,
    Mine,
    Number(u8),
}

/// Whether one number, two numbers together and the count of mines clear `board` from `first`.
pub fn is_cleared_by_logic(board: &MineBoard, first: Position) -> bool {
    let size = board.size();
    let mut known = Matrix::filled(size, Known::Nothing);
    let mut found = vec![(first, false)];
    let mut to_check = BTreeSet::new();
    loop {
        for (at, is_mine) in found.drain(..) {
            known[at] = match board.activate(at).unwrap() {
                _ if is_mine => Known::Mine,
                Reveal::Show(mines) => Known::Number(mines),
                Reveal::Spread => Known::Number(0),
                _ => return false,
            };
            to_check.extend(size.neighbours(at).chain([at]));
        }
        let Some(at) = to_check.pop_first() else { break };
        found = deduce(&known, at);
        to_check.extend((!found.is_empty()).then_some(at));
    }
    let count = |wanted| known.items().iter().filter(|&&cell| cell == wanted).count();
    let mines_left = board.plan().mines() - count(Known::Mine);
    mines_left == 0 || mines_left == count(Known::Nothing)
}

/// The cells that the number at `at` settles, each with whether it is a mine.
fn deduce(known: &Matrix<Known>, at: Position) -> Vec<(Position, bool)> {
    let Some((ours, our_mines)) = clue(known, at) else { return Vec::new() };
    if our_mines == 0 || our_mines == ours.len() {
        return ours.iter().map(|&cell| (cell, our_mines > 0)).collect();
    }
    let others: BTreeSet<_> = ours.iter().flat_map(|&cell| known.size().neighbours(cell)).collect();
    for (theirs, their_mines) in others.into_iter().filter_map(|other| clue(known, other)) {
        let (a, b) = ((&ours, our_mines), (&theirs, their_mines));
        for ((more, most), (fewer, least)) in [(a, b), (b, a)] {
            if more != fewer && most == least + more.difference(fewer).count() {
                let unshared = more.symmetric_difference(fewer);
                return unshared.map(|&cell| (cell, more.contains(&cell))).collect();
            }
        }
    }
    Vec::new()
}

/// The unknown cells around a number, and how many mines are among them.
fn clue(known: &Matrix<Known>, at: Position) -> Option<(BTreeSet<Position>, usize)> {
    let Known::Number(number) = known[at] else { return None };
    let around = |wanted| known.size().neighbours(at).filter(move |&near| known[near] == wanted);
    Some((around(Known::Nothing).collect(), usize::from(number) - around(Known::Mine).count()))
}
