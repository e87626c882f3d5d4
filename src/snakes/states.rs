//! Finds every state that one token can reach. The check for traps and the odds both use them.
//!
//! A trap is a square that a token can reach, and from which it can never finish. Six snakes in a
//! row make one, for example. This is a graph search and not part of the exercise, so you can skip it.

use std::collections::BTreeSet;

use super::custom::{CustomHappening, CustomMove, Effects};
use super::{BoardFault, Race, Rolled, Rules, SnakesBoard, Square, Token};
use crate::engine::Face;

/// The maximum number of states. A custom square with a counter can have infinitely many.
const MAX_STATES: usize = 10_000;

/// A token and the effects that are active on it, with the result of each move from there.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(crate) token: Token,
    pub(crate) effects: Effects,
    /// One for each face of the die or, if there is a question, for each answer.
    pub(crate) moves: Vec<Transition>,
}

/// One move from one state.
#[derive(Clone, Debug)]
pub(crate) struct Transition {
    /// The index of the next state, or `None` if the token reaches the final square.
    pub(crate) to: Option<usize>,
    #[cfg_attr(not(feature = "app"), expect(dead_code, reason = "only the odds read it"))]
    pub(crate) rolled: Rolled,
}

/// The reason why the states of a board with custom squares cannot be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    PlayersInteract,
    TooManyStates,
    Endless(Square),
    BadQuestion,
}

impl Rules {
    /// Checks that every game on `board` can end with these rules.
    ///
    /// The check is impossible if a custom square affects other players or counts without limit. It
    /// then returns `Ok`.
    pub fn check(self, board: &SnakesBoard) -> Result<(), BoardFault> {
        let states = match self.explore(board) {
            Ok(states) => states,
            Err(Obstacle::Endless(square)) => return Err(BoardFault::Endless(square)),
            Err(_) => return Ok(()),
        };
        let mut predecessors = vec![Vec::new(); states.len()];
        let mut pending = Vec::new();
        for (index, state) in states.iter().enumerate() {
            for transition in &state.moves {
                match transition.to {
                    Some(next) => predecessors[next].push(index),
                    None => pending.push(index),
                }
            }
        }

        // Go backwards from the final square, and mark every state that can get there.
        let mut can_finish = vec![false; states.len()];
        while let Some(index) = pending.pop() {
            if !can_finish[index] {
                can_finish[index] = true;
                pending.extend(&predecessors[index]);
            }
        }

        let mut traps = BTreeSet::new();
        for (state, can_finish) in states.iter().zip(can_finish) {
            // A move that has stopped halfway may be doomed, although its square is not a trap.
            if !can_finish && !state.effects.is_waiting() {
                traps.insert(state.token.square);
            }
        }
        if traps.is_empty() { Ok(()) } else { Err(BoardFault::Trap(traps.into_iter().collect())) }
    }

    /// Tries every move on every state that a token can reach. The first state is the start.
    pub(crate) fn explore(self, board: &SnakesBoard) -> Result<Vec<State>, Obstacle> {
        let mut search = Search {
            states: Vec::new(),
            states_on: vec![Vec::new(); usize::from(board.goal().0)],
            // A real game has at least two tokens, and a custom square may rely on that.
            race: Race::new(board.clone(), self, 2),
        };
        search.index_of(Token::on(board.start()), Effects::default());

        // The list grows while this loop goes through it.
        let mut index = 0;
        while index < search.states.len() {
            if index > MAX_STATES {
                return Err(Obstacle::TooManyStates);
            }
            search.states[index].moves = search.moves_from(index)?;
            index += 1;
        }
        Ok(search.states)
    }
}

struct Search {
    states: Vec<State>,
    /// The indexes of the states on each square.
    states_on: Vec<Vec<usize>>,
    /// A game in which to try the moves, always for seat 0.
    race: Race,
}

impl Search {
    /// Returns the index of a state, and adds the state if it is new. The final square has none.
    fn index_of(&mut self, token: Token, effects: Effects) -> Option<usize> {
        let known = self.states_on.get_mut(usize::from(token.square.0))?;
        for &index in known.iter() {
            let state = &self.states[index];
            if state.token == token && state.effects == effects {
                return Some(index);
            }
        }
        known.push(self.states.len());
        self.states.push(State { token, effects, moves: Vec::new() });
        Some(self.states.len() - 1)
    }

    fn moves_from(&mut self, index: usize) -> Result<Vec<Transition>, Obstacle> {
        let mut transitions = Vec::with_capacity(Face::ALL.len());
        if !self.race.board.has_custom_code() {
            for face in Face::ALL {
                let rolled = self.race.rules.step(&self.race.board, self.states[index].token, face);
                let to = self.index_of(rolled.token, Effects::default());
                transitions.push(Transition { to, rolled });
            }
            return Ok(transitions);
        }

        self.restore(index);
        let moves: Vec<CustomMove> = match self.race.question() {
            Some(question) => (0..question.answers.len()).map(CustomMove::Answer).collect(),
            None => Face::ALL.map(CustomMove::Roll).to_vec(),
        };
        for mv in moves {
            self.restore(index);
            let rolled = self.try_move(mv)?;
            let to = self.index_of(rolled.token, self.race.custom.effects[0].clone());
            transitions.push(Transition { to, rolled });
        }
        Ok(transitions)
    }

    /// Puts seat 0 in the state with this `index`, and gives it the turn.
    fn restore(&mut self, index: usize) {
        self.race.turn = 0;
        self.race.tokens[0] = self.states[index].token;
        self.race.custom.effects[0] = self.states[index].effects.clone();
    }

    fn try_move(&mut self, mv: CustomMove) -> Result<Rolled, Obstacle> {
        // A turn that is skipped ends in the same way for every face.
        let rolled = if self.race.must_skip_turn(0) {
            self.race.skip_turn()
        } else {
            self.race.play_custom(mv).map_err(|_| Obstacle::BadQuestion)?
        };
        match self.race.custom.fault {
            _ if self.race.custom.players_interact => Err(Obstacle::PlayersInteract),
            Some(CustomHappening::Endless) => Err(Obstacle::Endless(rolled.token.square)),
            Some(_) => Err(Obstacle::BadQuestion),
            None => Ok(rolled),
        }
    }
}
