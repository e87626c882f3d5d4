//! What is noted of each cell, and a quick first draft of all the notes.
//!
//! Most known mines lie around a clue that has no other hidden cell. Those are found for the whole
//! map at once, in *planes* of one byte a cell. Such loops have no branch, so the processor does
//! many cells in each step, and little is left for `grid` to settle one clue at a time.

use crate::mines::{Field, Tile};

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Known {
    /// Hidden, and it may or may not be a mine.
    Nothing,
    /// Hidden, and a mine.
    Mine,
    /// Hidden, and safe.
    Safe,
    /// Open, with its number showing.
    Clue,
    /// Off the map.
    Wall,
}

/// The notes kept on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Note {
    pub(super) known: Known,
    /// The directions of its undecided neighbours.
    pub(super) undecided: u8,
    /// The directions of the clues around it, kept up only while it is undecided.
    pub(super) clues: u8,
    /// Its number, or 0 while it is hidden, less the mines known around it.
    pub(super) lacks: i8,
}

impl Note {
    /// Whether this is a clue that settles its neighbours, or that cannot be met.
    pub(super) fn is_decisive(self) -> bool {
        let room = self.undecided.count_ones() as i8;
        // `&` and `|` do not branch, and the processor could not foresee these branches.
        (self.known == Known::Clue)
            & ((self.lacks <= 0) | (self.lacks >= room))
            & ((self.lacks != 0) | (room != 0))
    }
}

/// A note for each spot of `field` and of its wall, and how many of them are mines.
pub(super) fn first_notes(field: &Field) -> (Vec<Note>, usize) {
    let width = field.size().cols + 2;
    let mut codes = vec![WALL; (field.size().rows + 2) * width];
    for (codes, tiles) in codes.chunks_mut(width).skip(1).zip(field.tiles().rows()) {
        for (code, tile) in codes[1..].iter_mut().zip(tiles) {
            let number = if let Tile::Open(number) = *tile { number } else { 0 };
            *code = number.min(9) | (HIDDEN * u8::from(!matches!(tile, Tile::Open(_))));
        }
    }
    let is_hidden = plane(&codes, &codes, |code, _| code == HIDDEN);
    let is_clue = plane(&codes, &codes, |code, _| code < HIDDEN);
    let is_full = plane(&codes, &around(&is_hidden, width), |code, hidden| code == count(hidden));
    let is_mine =
        plane(&codes, &around(&is_full, width), |code, full| (code == HIDDEN) & (full != 0));
    let is_undecided = plane(&is_hidden, &is_mine, |hidden, mine| hidden > mine);

    let [mines, undecided, clues] = [&is_mine, &is_undecided, &is_clue].map(|is| around(is, width));
    let cells = codes.iter().zip(&is_mine).zip(&mines).zip(&undecided).zip(&clues);
    let notes = cells.map(|((((&code, &is_mine), &mines), &undecided), &clues)| {
        // Unlike a `match`, these choices between plain values need no branch.
        let hidden = if is_mine == 1 { Known::Mine } else { Known::Nothing };
        let closed = if code == WALL { Known::Wall } else { hidden };
        let (known, number) = if code < HIDDEN { (Known::Clue, code) } else { (closed, 0) };
        Note { known, undecided, clues, lacks: number as i8 - count(mines) as i8 }
    });
    (notes.collect(), is_mine.iter().map(|&mine| usize::from(mine)).sum())
}

/// In a plane of codes, an open cell has its number, and the others have these.
const HIDDEN: u8 = 10;
const WALL: u8 = 11;

/// The plane that has a 1 where `test` holds of the two given, and a 0 elsewhere.
fn plane(one: &[u8], other: &[u8], test: impl Fn(u8, u8) -> bool) -> Vec<u8> {
    one.iter().zip(other).map(|(&one, &other)| u8::from(test(one, other))).collect()
}

/// For each spot, the directions in which `marks` has a 1.
fn around(marks: &[u8], width: usize) -> Vec<u8> {
    let threes = marks.iter().zip(&marks[1..]).zip(&marks[2..]);
    let threes: Vec<u8> = threes.map(|((left, own), right)| left | own << 1 | right << 2).collect();
    let rows = threes.iter().zip(&threes[width..]).zip(&threes[2 * width..]);
    let mut sets = vec![0; marks.len()];
    for (set, ((above, own), below)) in sets[width + 1..].iter_mut().zip(rows) {
        *set = above | (own & 1) << 3 | (own & 4) << 2 | below << 5;
    }
    sets
}

fn count(directions: u8) -> u8 {
    directions.count_ones() as u8
}
