//! The flood, with a list of pending cells in place of recursion.

use std::collections::BTreeSet;

use ludoteca::mines::Reveal;
use ludoteca::{Board, Position};

pub fn opened_by(board: &impl Board<Effect = Reveal>, first: Position) -> BTreeSet<Position> {
    let mut opened = BTreeSet::new();
    let mut pending = vec![first];
    while let Some(at) = pending.pop() {
        match board.activate(at) {
            None | Some(Reveal::Explode) => {}
            Some(reveal) => {
                // `insert` is false for a cell that is already open, which is what ends the loop.
                if opened.insert(at) && reveal == Reveal::Spread {
                    pending.extend(board.neighbours(at));
                }
            }
        }
    }
    opened
}
