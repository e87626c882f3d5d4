//! The faults that depend on the rules: squares from which nobody can finish.

use std::collections::{BTreeMap, BTreeSet};

use super::{BoardFault, Effects, Happening, Rules, SnakesBoard, Square, State, Token};
use crate::engine::Face;

impl Rules {
    /// How many states of one token are explored. A cell that counts without limit has no last one.
    pub(crate) const MOST_STATES: usize = 10_000;

    /// Checks that every game on `board` can end under these rules. That cannot be told, and so
    /// is taken on trust, where a cell touches other tokens or counts without limit.
    pub fn check(self, board: &SnakesBoard) -> Result<(), BoardFault> {
        // Every state that a token can reach, each with the states that lead to it in one roll.
        let first = (Token::on(board.start()), Effects::default());
        let mut stuck = BTreeMap::from([(first.clone(), Vec::new())]);
        let mut unexplored = vec![first];
        while let Some(state) = unexplored.pop() {
            for face in Face::ALL {
                let (rolled, next) = self.alone(board, state.clone(), face);
                if rolled.is_shared || stuck.len() > Self::MOST_STATES {
                    return Ok(());
                } else if rolled.happenings == [Happening::Endless] {
                    return Err(BoardFault::Endless(next.0.square));
                } else if !stuck.contains_key(&next) && next.0.square != board.goal() {
                    unexplored.push(next.clone());
                }
                stuck.entry(next).or_default().push(state.clone());
            }
        }

        // Walk back from the final square, crossing out each state that can get there.
        let mut can_finish: Vec<State> =
            stuck.keys().filter(|(token, _)| token.square == board.goal()).cloned().collect();
        while let Some(state) = can_finish.pop() {
            can_finish.extend(stuck.remove(&state).unwrap_or_default());
        }
        let traps: BTreeSet<Square> = stuck.keys().map(|(token, _)| token.square).collect();
        if traps.is_empty() { Ok(()) } else { Err(BoardFault::Trap(traps.into_iter().collect())) }
    }
}
