//! Finds traps: squares that a token can reach, and from which it can never finish.
//!
//! Six snakes in a row make a trap, for example. This is a graph search, and not part of the
//! exercise, so you can skip it.

use std::collections::{BTreeMap, BTreeSet};

use super::custom::PlayerState;
use super::{Action, BoardFault, Happening, Rules, SnakesBoard, Square, Token};
use crate::engine::Face;

/// For each state that a token can reach, the states that lead to it in one roll.
type Predecessors = BTreeMap<PlayerState, Vec<PlayerState>>;

impl Rules {
    /// The maximum number of states to explore. A custom cell with a counter can have infinitely
    /// many.
    pub(crate) const MAX_STATES: usize = 10_000;

    /// Checks that every game on `board` can end with these rules.
    ///
    /// The check is impossible if a custom cell affects other players or counts without limit. It
    /// then returns `Ok`.
    pub fn check(self, board: &SnakesBoard) -> Result<(), BoardFault> {
        let Some(mut states) = self.explore(board)? else { return Ok(()) };

        // Go backwards from the final square, and remove every state that can get there.
        let mut can_finish: Vec<PlayerState> =
            states.keys().filter(|state| state.token.square == board.goal()).cloned().collect();
        while let Some(state) = can_finish.pop() {
            if let Some(predecessors) = states.remove(&state) {
                can_finish.extend(predecessors);
            }
        }

        // A roll that has stopped halfway may be doomed, although its square is not a trap.
        let trapped = states.keys().filter(|state| !state.effects.is_waiting());
        let traps: BTreeSet<Square> = trapped.map(|state| state.token.square).collect();
        if traps.is_empty() { Ok(()) } else { Err(BoardFault::Trap(traps.into_iter().collect())) }
    }

    /// Tries every face on every state that a token can reach. Returns `Ok(None)` if custom cells
    /// make that impossible.
    fn explore(self, board: &SnakesBoard) -> Result<Option<Predecessors>, BoardFault> {
        let first = PlayerState::new(Token::on(board.start()));
        let mut states = Predecessors::from([(first.clone(), Vec::new())]);
        let mut unexplored = vec![first];
        while let Some(state) = unexplored.pop() {
            for face in Face::ALL {
                // If a cell has asked a question, the moves are the numbers of its answers.
                if let Some(question) = state.effects.question()
                    && question.check(Action::Report(face)).is_err()
                {
                    break;
                }
                let (rolled, next) = self.step_with_effects(board, state.clone(), face);
                if rolled.touched_other_players || states.len() > Self::MAX_STATES {
                    return Ok(None);
                }
                match rolled.fault() {
                    Some(Happening::Endless) => return Err(BoardFault::Endless(next.token.square)),
                    // The game reports any other fault when a token gets there.
                    Some(_) => return Ok(None),
                    None => {}
                }
                if !states.contains_key(&next) && next.token.square != board.goal() {
                    unexplored.push(next.clone());
                }
                states.entry(next).or_default().push(state.clone());
            }
        }
        Ok(Some(states))
    }
}
