//! Every state that a token can be in, and what each roll does to it.
//!
//! This is the only place where the analysis meets the rules, and all it does is call
//! [`Rules::step`]. So it needs to know nothing of sixes, finishes or kinds of cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::elimination::Row;
use crate::engine::Face;
use crate::snakes::{Happening, Rolled, Rules, SnakesBoard, Token};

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
    /// The rolls of each turn. No win has fewer turns, nor as many with fewer rolls.
    pub turns: Vec<Vec<Face>>,
}

struct Found {
    token: Token,
    begins_turn: bool,
    rolls: Vec<Roll>,
}

impl Rolls {
    pub(super) fn discover(board: &SnakesBoard, rules: Rules) -> Self {
        let squares = usize::from(board.goal().0) + 1;
        let mut found = explore(board, rules, squares);

        let mut order: Vec<usize> = (0..found.len()).collect();
        order.sort_by_cached_key(|&old| !found[old].begins_turn);
        let mut renumbered = vec![0; found.len()];
        order.iter().enumerate().for_each(|(new, &old)| renumbered[old] = new);
        for roll in found.iter_mut().flat_map(|state| &mut state.rolls) {
            roll.to = roll.to.map(|old| renumbered[old]);
        }
        Self {
            tokens: order.iter().map(|&old| found[old].token).collect(),
            turn_states: found.iter().filter(|state| state.begins_turn).count(),
            start: renumbered[0],
            by_state: order.iter().map(|&old| std::mem::take(&mut found[old].rolls)).collect(),
            squares,
        }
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
                        | Happening::Climbed(to) => to,
                        Happening::Locked => rolled.token.square,
                        Happening::Overshot(_) | Happening::StayedLocked | Happening::Unlocked => {
                            continue;
                        }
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
        let faces =
            |turn: &[(usize, usize)]| turn.iter().map(|&(_, face)| Face::ALL[face]).collect();
        ShortestWin { turns: turns.map(faces).collect() }
    }
}

/// Tries every face on every state, and numbers the states as they turn up.
fn explore(board: &SnakesBoard, rules: Rules, squares: usize) -> Vec<Found> {
    let first = Token::on(board.start());
    let mut found = vec![Found { token: first, begins_turn: true, rolls: Vec::new() }];
    let mut states_on = vec![Vec::new(); squares];
    states_on[usize::from(first.square.0)].push((first, 0));

    let mut next = 0;
    while let Some(token) = found.get(next).map(|state| state.token) {
        let mut rolls = Vec::with_capacity(FACES);
        for face in Face::ALL {
            let rolled = rules.step(board, token, face);
            let token = rolled.token;
            let to = (token.square != board.goal()).then(|| {
                let known = &mut states_on[usize::from(token.square.0)];
                let state = known.iter().find(|known| known.0 == token).map(|known| known.1);
                let state = state.unwrap_or_else(|| {
                    known.push((token, found.len()));
                    found.push(Found { token, begins_turn: false, rolls: Vec::new() });
                    found.len() - 1
                });
                found[state].begins_turn |= !rolled.rolls_again;
                state
            });
            rolls.push(Roll { to, rolled });
        }
        found[next].rolls = rolls;
        next += 1;
    }
    found
}
