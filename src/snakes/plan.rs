//! The description of a board, and the checks that it must pass.

use std::collections::BTreeMap;
use std::fmt;

use super::{BoardFault, BoardFaults, Square};

/// Whether a [`Jump`] is a snake or a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum JumpKind {
    /// A snake, which must go down.
    Snake,
    /// A ladder, which must go up.
    Ladder,
}

/// One snake or ladder in a [`BoardPlan`].
///
/// In Java: `Salto`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// Whether this is a snake or a ladder.
    pub kind: JumpKind,
    /// The snake's head, or the ladder's start.
    pub from: Square,
    /// The snake's tail, or the ladder's top.
    pub to: Square,
}

impl Jump {
    /// Creates a snake from `head` to `tail`.
    pub const fn snake(head: u16, tail: u16) -> Self {
        Self { kind: JumpKind::Snake, from: Square(head), to: Square(tail) }
    }

    /// Creates a ladder from `start` to `top`.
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

/// Prints `the snake 31→3`.
impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            JumpKind::Snake => write!(f, "the snake {}→{}", self.from, self.to),
            JumpKind::Ladder => write!(f, "the ladder {}→{}", self.from, self.to),
        }
    }
}

/// The description of a board. It may be invalid: [`SnakesBoard::new`](super::SnakesBoard::new)
/// checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPlan {
    /// The square on which the tokens start.
    pub start: Square,
    /// The final square.
    pub goal: Square,
    /// The snakes and the ladders.
    pub jumps: Vec<Jump>,
}

impl BoardPlan {
    /// Returns everything that is wrong with this plan. The list is empty for a valid plan.
    ///
    /// Whether a token can always reach the goal depends on the rules, so
    /// [`Rules::check`](super::Rules::check) checks that.
    pub fn faults(&self) -> Vec<BoardFault> {
        let mut faults = Vec::new();
        if self.goal > Square::MAX {
            faults.push(BoardFault::TooManySquares(self.goal));
        }
        if self.start >= self.goal {
            faults.push(BoardFault::StartNotBelowGoal(self.start, self.goal));
        }
        let mut by_square = BTreeMap::new();
        for &jump in &self.jumps {
            if !jump.goes_the_right_way() {
                faults.push(BoardFault::WrongWay(jump));
            }
            if let Some(fault) = self.check_ends(jump) {
                faults.push(fault);
            }
            if let Some(&first) = by_square.get(&jump.from) {
                faults.push(BoardFault::SameSquare(first, jump));
            } else {
                by_square.insert(jump.from, jump);
            }
        }
        faults.extend(find_loops(by_square));
        faults
    }

    pub(crate) fn check(&self) -> Result<(), BoardFaults> {
        let faults = self.faults();
        if faults.is_empty() { Ok(()) } else { Err(BoardFaults(faults)) }
    }

    /// Returns the fault of a jump that starts or ends on a square where it may not.
    fn check_ends(&self, jump: Jump) -> Option<BoardFault> {
        // If the start and the final square are swapped, that is one fault, not one for each jump.
        let squares = self.start.min(self.goal)..=self.start.max(self.goal);
        if !squares.contains(&jump.from) || !squares.contains(&jump.to) {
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

/// Returns a fault for each loop. It removes each jump as it follows it, so a loop is found once.
fn find_loops(mut by_square: BTreeMap<Square, Jump>) -> Vec<BoardFault> {
    let mut faults = Vec::new();
    while let Some((_, mut last)) = by_square.pop_first() {
        let mut chain = vec![last];
        while let Some(next) = by_square.remove(&last.to) {
            chain.push(next);
            last = next;
        }
        // The chain has a loop if its last jump ends where an earlier one starts.
        let earlier = &chain[..chain.len() - 1];
        if let Some(first) = earlier.iter().position(|jump| jump.from == last.to) {
            faults.push(BoardFault::Loop(chain[first..].to_vec()));
        }
    }
    faults
}
