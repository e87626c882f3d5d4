//! The one fault that depends on the rules: a square from which nobody can finish.

use std::collections::{BTreeMap, BTreeSet};

use super::{BoardFault, Rules, SnakesBoard, Square, Token};
use crate::engine::Face;

impl Rules {
    /// Checks that every game on `board` can end under these rules.
    pub fn check(self, board: &SnakesBoard) -> Result<(), BoardFault> {
        // Every state counts as stuck until it is shown not to be.
        let mut stuck = self.predecessors(board);

        // Walk back from the final square, crossing out each state that can get there.
        let mut can_finish: Vec<Token> =
            stuck.keys().copied().filter(|token| token.square == board.goal()).collect();
        while let Some(token) = can_finish.pop() {
            can_finish.extend(stuck.remove(&token).unwrap_or_default());
        }

        let traps: BTreeSet<Square> = stuck.keys().map(|token| token.square).collect();
        if traps.is_empty() { Ok(()) } else { Err(BoardFault::Trap(traps.into_iter().collect())) }
    }

    /// Every state that a token can reach, each with the states that lead to it in one roll.
    fn predecessors(self, board: &SnakesBoard) -> BTreeMap<Token, Vec<Token>> {
        let first = Token::on(board.start());
        let mut predecessors = BTreeMap::from([(first, Vec::new())]);
        let mut unexplored = vec![first];
        while let Some(token) = unexplored.pop() {
            for face in Face::ALL {
                let next = self.step(board, token, face).token;
                if !predecessors.contains_key(&next) && next.square != board.goal() {
                    unexplored.push(next);
                }
                predecessors.entry(next).or_default().push(token);
            }
        }
        predecessors
    }
}
