//! An unchecked description of a board, and everything that can be wrong with one.

use std::collections::BTreeMap;

use super::Square;

/// A snake or a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum JumpKind {
    /// It must go down.
    Snake,
    /// It must go up.
    Ladder,
}

/// One snake or ladder in a [`BoardPlan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// Which of the two it claims to be.
    pub kind: JumpKind,
    /// The snake's head, or the ladder's start.
    pub from: Square,
    /// The snake's tail, or the ladder's top.
    pub to: Square,
}

impl Jump {
    /// A snake from `head` to `tail`.
    pub const fn snake(head: u16, tail: u16) -> Self {
        Self { kind: JumpKind::Snake, from: Square(head), to: Square(tail) }
    }

    /// A ladder from `start` to `top`.
    pub const fn ladder(start: u16, top: u16) -> Self {
        Self { kind: JumpKind::Ladder, from: Square(start), to: Square(top) }
    }

    fn goes_the_right_way(self) -> bool {
        match self.kind {
            JumpKind::Snake => self.to < self.from,
            JumpKind::Ladder => self.to > self.from,
        }
    }
}

/// A board as somebody described it, which [`SnakesBoard::new`](super::SnakesBoard::new) checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPlan {
    /// Where the tokens begin.
    pub start: Square,
    /// The final square.
    pub goal: Square,
    /// The snakes and the ladders.
    pub jumps: Vec<Jump>,
}

/// One thing that is wrong with a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardFault {
    /// The final square, which is this one, is past [`Square::MAX`].
    TooManySquares(Square),
    /// The start, which is the first of these, is not below the final square.
    StartNotBelowGoal(Square, Square),
    /// A snake does not go down, or a ladder does not go up.
    WrongWay(Jump),
    /// A jump leaves from the start square.
    FromStart(Jump),
    /// A jump leaves from the final square.
    FromGoal(Jump),
    /// A jump has an end below the start or past the final square.
    Outside(Jump),
    /// The second jump leaves from the same square as the first.
    SameSquare(Jump, Jump),
    /// Each of these jumps ends where the next begins, and the last where the first does.
    Loop(Vec<Jump>),
    /// A cell was put on this square, which is not between the start and the final square.
    CellOutside(Square),
    /// Under the rules chosen, a token can reach these squares and never finish.
    Trap(Vec<Square>),
    /// The cell on this square is part of a chain that never ends.
    Endless(Square),
    /// The path has fewer positions than there are squares, repeats one, or leaves the grid.
    BadPath,
}

/// Everything that is wrong with a board, so that it can all be mended at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFaults(pub Vec<BoardFault>);

impl BoardPlan {
    /// Everything wrong with this plan under any rules.
    pub fn faults(&self) -> Vec<BoardFault> {
        let mut faults = Vec::new();
        if self.goal > Square::MAX {
            faults.push(BoardFault::TooManySquares(self.goal));
        }
        if self.start >= self.goal {
            faults.push(BoardFault::StartNotBelowGoal(self.start, self.goal));
        }
        let mut leaving = BTreeMap::new();
        for &jump in &self.jumps {
            if !jump.goes_the_right_way() {
                faults.push(BoardFault::WrongWay(jump));
            }
            faults.extend(self.misplaced(jump));
            if let Some(&first) = leaving.get(&jump.from) {
                faults.push(BoardFault::SameSquare(first, jump));
            } else {
                leaving.insert(jump.from, jump);
            }
        }
        faults.extend(loops(leaving));
        faults
    }

    pub(crate) fn check(&self) -> Result<(), BoardFaults> {
        let faults = self.faults();
        if faults.is_empty() { Ok(()) } else { Err(BoardFaults(faults)) }
    }

    fn misplaced(&self, jump: Jump) -> Option<BoardFault> {
        // With the ends back to front, every jump would be blamed for that one mistake.
        let track = self.start.min(self.goal)..=self.start.max(self.goal);
        if !track.contains(&jump.from) || !track.contains(&jump.to) {
            Some(BoardFault::Outside(jump))
        } else if jump.from == self.start {
            Some(BoardFault::FromStart(jump))
        } else if jump.from == self.goal {
            Some(BoardFault::FromGoal(jump))
        } else {
            None
        }
    }
}

/// Follows each chain of jumps, taking them out as it goes, so that a loop is reported once.
fn loops(mut leaving: BTreeMap<Square, Jump>) -> Vec<BoardFault> {
    let mut faults = Vec::new();
    while let Some((_, mut last)) = leaving.pop_first() {
        let mut chain = vec![last];
        while let Some(next) = leaving.remove(&last.to) {
            chain.push(next);
            last = next;
        }
        // A jump to its own square has already been refused for going the wrong way.
        if let Some(first) = chain.iter().position(|jump| jump.from == last.to && *jump != last) {
            faults.push(BoardFault::Loop(chain.split_off(first)));
        }
    }
    faults
}
