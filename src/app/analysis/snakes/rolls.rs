//! Every state that a token can be in, and what each roll does to it.
//!
//! This is the only place where the analysis calls the rules. It asks them what each roll does,
//! so it knows nothing about sixes, finishes or kinds of cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::elimination::Row;
use super::error::OddsError;
use crate::engine::Face;
use crate::snakes::{BoardFault, CustomDice, Effects, Happening, PlayerState, Rolled, Rules};
use crate::snakes::{SnakesBoard, Square, Token};

const FACES: usize = Face::ALL.len();

/// One roll from one state.
#[derive(Clone, Debug)]
pub(super) struct Roll {
    /// The next state, or `None` on the final square.
    pub(super) to: Option<usize>,
    pub(super) rolled: Rolled,
}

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
    pub(super) by_state: Vec<Vec<Roll>>,
    squares: usize,
}

/// A quickest way to win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShortestWin {
    /// The rolls of each turn, and none for a lost one. No win has fewer turns, nor as many with fewer rolls.
    pub turns: Vec<Vec<Face>>,
}

struct Found {
    state: PlayerState,
    begins_turn: bool,
    rolls: Vec<Roll>,
}

impl Rolls {
    pub(super) fn discover(board: &SnakesBoard, rules: Rules) -> Result<Self, OddsError> {
        if board.dice.has_custom_die {
            return Err(OddsError::CustomDie);
        }
        let squares = usize::from(board.goal().0) + 1;
        let mut found = explore(board, rules, squares)?;

        let mut order: Vec<usize> = (0..found.len()).collect();
        order.sort_by_cached_key(|&old| !found[old].begins_turn);
        let mut renumbered = vec![0; found.len()];
        order.iter().enumerate().for_each(|(new, &old)| renumbered[old] = new);
        for roll in found.iter_mut().flat_map(|state| &mut state.rolls) {
            roll.to = roll.to.map(|old| renumbered[old]);
        }
        Ok(Self {
            tokens: order.iter().map(|&old| found[old].state.token).collect(),
            effects: order.iter().map(|&old| found[old].state.effects.clone()).collect(),
            turn_states: found.iter().filter(|state| state.begins_turn).count(),
            start: renumbered[0],
            by_state: order.iter().map(|&old| std::mem::take(&mut found[old].rolls)).collect(),
            squares,
        })
    }

    /// The chain of the rolls within one turn. It has an exit for each state in which the next
    /// turn may begin, and a last one for the final square. Each face weighs 1.
    pub(super) fn within_a_turn(&self) -> Vec<Row> {
        let place = |roll: &Roll| match roll.to {
            Some(state) if roll.rolled.rolls_again => state,
            ended => self.tokens.len() + ended.unwrap_or(self.turn_states),
        };
        let row = |rolls: &Vec<Roll>| rolls.iter().map(|roll| (place(roll), 1.0)).collect();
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
            for Roll { rolled, .. } in rolls {
                for happening in &rolled.happenings {
                    let square = match *happening {
                        Happening::Walked(to)
                        | Happening::Bounced(to)
                        | Happening::Slid(to)
                        | Happening::Climbed(to)
                        | Happening::Moved(_, to) => to,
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

/// Tries every face on every state, and numbers the states as they turn up.
fn explore(board: &SnakesBoard, rules: Rules, squares: usize) -> Result<Vec<Found>, OddsError> {
    let state = PlayerState::new(Token::on(board.start()));
    let mut found = vec![Found { state, begins_turn: true, rolls: Vec::new() }];
    let mut states_on = vec![Vec::new(); squares];
    states_on[usize::from(board.start().0)].push(0);

    let mut next = 0;
    while let Some(before) = found.get(next).map(|found| found.state.clone()) {
        let mut rolls = Vec::with_capacity(FACES);
        for face in Face::ALL {
            let (rolled, state) = rules.step_with_effects(board, before.clone(), face);
            let square = rolled.token.square;
            if rolled.question.is_some() || rolled.fault() == Some(Happening::BadQuestion) {
                return Err(OddsError::PlayersChoose);
            } else if rolled.touched_other_players {
                return Err(OddsError::TokensInteract);
            } else if rolled.fault() == Some(Happening::Endless) {
                return Err(OddsError::Board(BoardFault::Endless(square)));
            } else if found.len() > Rules::MAX_STATES {
                return Err(OddsError::TooManyStates);
            }
            let to = (square != board.goal()).then(|| {
                let known = &mut states_on[usize::from(square.0)];
                let number = known.iter().copied().find(|&known| found[known].state == state);
                let number = number.unwrap_or_else(|| {
                    known.push(found.len());
                    found.push(Found { state, begins_turn: false, rolls: Vec::new() });
                    found.len() - 1
                });
                found[number].begins_turn |= !rolled.rolls_again;
                number
            });
            rolls.push(Roll { to, rolled });
        }
        found[next].rolls = rolls;
        next += 1;
    }
    Ok(found)
}

/// Returns the square where custom code gives different results for the same roll, as code that
/// uses random numbers does. A variant's own way to count steps is tried on the start square.
pub(crate) fn nondeterministic_cell(board: &SnakesBoard) -> Option<Square> {
    if board.dice.steps.is_some() && !is_deterministic(board, board.start()) {
        return Some(board.start());
    }
    // With the exercise's die, a 1 from the square before a cell lands on that cell.
    let mut one_die = board.clone();
    one_die.dice = CustomDice::default();
    let mut squares = board.custom_cells().map(|(square, _)| square);
    squares.find(|square| !is_deterministic(&one_die, Square(square.0 - 1)))
}

/// Returns `true` if rolling a 1 on the square `from` always gives the same result.
fn is_deterministic(board: &SnakesBoard, from: Square) -> bool {
    // A cell that tosses a coin passes 32 tries only once in 2,000,000,000 boards.
    const TRIES: usize = 32;
    let roll_a_one = || Rules::default().step(board, Token::on(from), Face::ALL[0]);
    let first = roll_a_one();
    (1..TRIES).all(|_| roll_a_one() == first)
}
