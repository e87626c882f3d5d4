//! Every state that a token can be in, and what each roll does to it.
//!
//! The core finds the states by calling the rules, so the analysis knows nothing about sixes,
//! finishes or kinds of cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::elimination::Row;
use super::error::OddsError;
use crate::engine::{Face, Seed};
use crate::snakes::{
    BoardFault, CustomHappening, CustomMove, Effects, Happening, Obstacle, Race, Rules,
};
use crate::snakes::{SnakesBoard, Square, State, Token, Transition};

/// The states, numbered from 0. Those in which a turn can begin come first.
#[derive(Clone, Debug)]
pub(super) struct Rolls {
    pub(super) tokens: Vec<Token>,
    /// What cells have left on the token, in each state.
    pub(super) effects: Vec<Effects>,
    /// How many of the states a turn can begin in.
    pub(super) turn_states: usize,
    pub(super) start: usize,
    /// Six for each state, in the order of the faces.
    pub(super) by_state: Vec<Vec<Transition>>,
    squares: usize,
}

/// A quickest way to win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShortestWin {
    /// The rolls of each turn, and none for a lost one. No win has fewer turns, nor as many with fewer rolls.
    pub turns: Vec<Vec<Face>>,
}

impl Rolls {
    pub(super) fn discover(board: &SnakesBoard, rules: Rules) -> Result<Self, OddsError> {
        if board.custom.variant_rules.is_some_and(|variant| (variant.die)(Seed(0)).is_some()) {
            return Err(OddsError::CustomDie);
        }
        let states = rules.explore(board).map_err(|obstacle| match obstacle {
            Obstacle::PlayersInteract => OddsError::TokensInteract,
            Obstacle::TooManyStates => OddsError::TooManyStates,
            Obstacle::Endless(square) => OddsError::Board(BoardFault::Endless(square)),
            Obstacle::BadQuestion => OddsError::PlayersChoose,
        })?;
        if states.iter().any(|state| state.effects.question().is_some()) {
            return Err(OddsError::PlayersChoose);
        }
        Ok(Self::renumber(states, usize::from(board.goal().0) + 1))
    }

    /// Puts the states in which a turn can begin first. The start is one, so it stays at 0.
    fn renumber(mut states: Vec<State>, squares: usize) -> Self {
        let mut begins_turn = vec![false; states.len()];
        begins_turn[0] = true;
        for state in &states {
            for roll in &state.moves {
                if let Some(next) = roll.to
                    && !roll.rolled.rolls_again
                {
                    begins_turn[next] = true;
                }
            }
        }
        let (mut order, within_turns): (Vec<usize>, Vec<usize>) =
            (0..states.len()).partition(|&old| begins_turn[old]);
        let turn_states = order.len();
        order.extend(within_turns);
        let mut new_index = vec![0; states.len()];
        for (new, &old) in order.iter().enumerate() {
            new_index[old] = new;
        }

        let mut tokens = Vec::new();
        let mut effects = Vec::new();
        let mut by_state = Vec::new();
        for old in order {
            let state = &mut states[old];
            for roll in &mut state.moves {
                roll.to = roll.to.map(|next| new_index[next]);
            }
            tokens.push(state.token);
            effects.push(mem::take(&mut state.effects));
            by_state.push(mem::take(&mut state.moves));
        }
        Self { tokens, effects, turn_states, start: 0, by_state, squares }
    }

    /// The chain of the rolls within one turn. It has an exit for each state in which the next
    /// turn may begin, and a last one for the final square. Each face weighs 1.
    pub(super) fn within_a_turn(&self) -> Vec<Row> {
        let place = |roll: &Transition| match roll.to {
            Some(state) if roll.rolled.rolls_again => state,
            ended => self.tokens.len() + ended.unwrap_or(self.turn_states),
        };
        let row = |rolls: &Vec<Transition>| rolls.iter().map(|roll| (place(roll), 1.0)).collect();
        self.by_state.iter().map(row).collect()
    }

    /// The rolls from `state` that end the turn, as the states that they lead to.
    pub(super) fn turn_ends(&self, state: usize) -> impl Iterator<Item = Option<usize>> {
        self.by_state[state].iter().filter(|roll| !roll.rolled.rolls_again).map(|roll| roll.to)
    }

    /// The arrivals at each square, by number, given how often each face is rolled from each state.
    pub(super) fn arrivals(&self, rolls_made: &[f64]) -> Vec<f64> {
        let mut arrivals = vec![0.0; self.squares];
        for (rolls, made) in self.by_state.iter().zip(rolls_made) {
            for Transition { rolled, .. } in rolls {
                for happening in &rolled.happenings {
                    let square = match *happening {
                        Happening::Walked(to)
                        | Happening::Bounced(to)
                        | Happening::Slid(to)
                        | Happening::Climbed(to)
                        | Happening::Custom(CustomHappening::Moved(_, to)) => to,
                        Happening::Locked => rolled.token.square,
                        _ => continue,
                    };
                    arrivals[usize::from(square.0)] += made;
                }
            }
        }
        arrivals
    }

    /// Dijkstra's search, by turns and then by rolls.
    pub(super) fn shortest_win(&self) -> ShortestWin {
        let goal = self.tokens.len();
        let mut came_by: Vec<Option<(usize, usize)>> = vec![None; goal + 1];
        let mut reached = vec![false; goal + 1];
        let mut frontier = BinaryHeap::from([Reverse((0, 0, self.start, None))]);
        while let Some(Reverse((turns, rolls, state, by))) = frontier.pop() {
            if std::mem::replace(&mut reached[state], true) {
                continue;
            }
            came_by[state] = by;
            let Some(next) = self.by_state.get(state) else { break };
            for (face, roll) in next.iter().enumerate() {
                let (to, turns) =
                    (roll.to.unwrap_or(goal), turns + u32::from(!roll.rolled.rolls_again));
                if !reached[to] {
                    frontier.push(Reverse((turns, rolls + 1, to, Some((state, face)))));
                }
            }
        }

        let mut path: Vec<_> =
            std::iter::successors(came_by[goal], |&(state, _)| came_by[state]).collect();
        path.reverse();
        let turns =
            path.split_inclusive(|&(state, face)| !self.by_state[state][face].rolled.rolls_again);
        let is_rolled = |&&(state, _): &&(usize, usize)| self.effects[state].turns_to_skip == 0;
        let faces = |turn: &[(usize, usize)]| {
            turn.iter().filter(is_rolled).map(|&(_, face)| Face::ALL[face]).collect()
        };
        ShortestWin { turns: turns.map(faces).collect() }
    }
}

/// Returns the square where custom code gives different results for the same roll, as code that
/// uses random numbers does. A variant's own rules are tried on the start square.
pub(crate) fn nondeterministic_cell(board: &SnakesBoard) -> Option<Square> {
    if board.custom.variant_rules.is_some() && !is_deterministic(board, board.start()) {
        return Some(board.start());
    }
    // With the exercise's die, a 1 from the square before a cell lands on that cell.
    let mut one_die = board.clone();
    one_die.custom.variant_rules = None;
    let mut squares = board.custom.given.iter().copied();
    squares.find(|square| !is_deterministic(&one_die, Square(square.0 - 1)))
}

/// Returns `true` if rolling a 1 on the square `from` always gives the same result.
fn is_deterministic(board: &SnakesBoard, from: Square) -> bool {
    // A cell that tosses a coin passes 32 tries only once in 2,000,000,000 boards.
    const TRIES: usize = 32;
    let race = Race::with_token_on(board, from);
    let roll_a_one = || race.clone().play_custom(CustomMove::Roll(Face::ALL[0]));
    let first = roll_a_one();
    (1..TRIES).all(|_| roll_a_one() == first)
}
