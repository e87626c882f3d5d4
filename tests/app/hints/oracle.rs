//! What a small position proves, found by trying every layout. A set of cells is a bit mask.

use ludoteca::Position;
use ludoteca::analysis::Reason;
use ludoteca::mines::{Field, Tile};

#[derive(Clone, Copy)]
pub struct Clue {
    pub at: Position,
    cells: u64,
    mines: u32,
}

pub struct Oracle<'a> {
    field: &'a Field,
    hidden: u64,
    pub clues: Vec<Clue>,
}

/// The cells that are a mine in every layout, and those that are in none.
pub struct Proved {
    pub mines: u64,
    pub safe: u64,
}

impl<'a> Oracle<'a> {
    pub fn of(field: &'a Field) -> Self {
        let mut oracle = Self { field, hidden: 0, clues: Vec::new() };
        let size = field.size();
        oracle.hidden =
            oracle.set(size.positions().filter(|&at| !matches!(field.tiles()[at], Tile::Open(_))));
        for at in size.positions() {
            let cells = oracle.set(size.neighbours(at)) & oracle.hidden;
            if let (Tile::Open(mines), 1..) = (field.tiles()[at], cells) {
                oracle.clues.push(Clue { at, cells, mines: mines.into() });
            }
        }
        oracle
    }

    pub fn set(&self, cells: impl IntoIterator<Item = Position>) -> u64 {
        cells.into_iter().fold(0, |set, at| set | 1 << (at.row * self.field.size().cols + at.col))
    }

    /// What `clues` prove, given some `known` mines, with or without the total of mines.
    pub fn proved(&self, clues: &[Clue], known: u64, with_count: bool) -> Proved {
        let touched = clues.iter().fold(known, |cells, clue| cells | clue.cells);
        let (rest, total) = (self.hidden & !touched, self.field.plan().mines() as u32);
        let mut proved = Proved { mines: self.hidden, safe: self.hidden };
        each_layout(clues, known, touched & !known, &mut |layout| {
            let (all, any) = match total.checked_sub(layout.count_ones()) {
                _ if !with_count => (0, rest),
                Some(0) => (0, 0),
                Some(left) if left < rest.count_ones() => (0, rest),
                Some(left) if left == rest.count_ones() => (rest, rest),
                _ => return,
            };
            proved.mines &= layout | all;
            proved.safe &= !(layout | any);
        });
        proved
    }

    pub fn simplest_reason(&self) -> Reason {
        let singles: Vec<_> = self.clues.iter().map(|&clue| vec![clue]).collect();
        let overlapping =
            |one: Clue| self.clues.iter().filter(move |other| one.cells & other.cells != 0);
        let pairs: Vec<_> = self
            .clues
            .iter()
            .flat_map(|&one| overlapping(one).map(move |&other| vec![one, other]))
            .collect();
        if self.field.is_cleared() {
            Reason::Cleared
        } else if self.finds_a_safe_cell(&singles) {
            Reason::OneNumber
        } else if self.finds_a_safe_cell(&pairs) {
            Reason::TwoNumbers
        } else if self.proved(&self.clues, 0, false).safe != 0 {
            Reason::Chain
        } else if self.proved(&self.clues, 0, true).safe != 0 {
            Reason::MineCount
        } else {
            Reason::Guess
        }
    }

    /// Looks at one of `groups` at a time, remembering the mines that each has shown.
    fn finds_a_safe_cell(&self, groups: &[Vec<Clue>]) -> bool {
        let mut known = 0;
        loop {
            let before = known;
            for group in groups {
                let proved = self.proved(group, known, false);
                if proved.safe != 0 {
                    return true;
                }
                known |= proved.mines;
            }
            if known == before {
                return false;
            }
        }
    }
}

fn each_layout(clues: &[Clue], mines: u64, free: u64, visit: &mut dyn FnMut(u64)) {
    let can_be_met = |clue: &Clue| {
        let count = |cells: u64| (cells & clue.cells).count_ones();
        (count(mines)..=count(mines | free)).contains(&clue.mines)
    };
    if !clues.iter().all(can_be_met) {
        return;
    }
    if free == 0 {
        return visit(mines);
    }
    let cell = 1 << free.trailing_zeros();
    each_layout(clues, mines, free & !cell, visit);
    each_layout(clues, mines | cell, free & !cell, visit);
}
