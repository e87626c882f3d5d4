//! The Markov chain of one token's turns, and its solution.

use super::elimination::{Elimination, Row};
use super::error::OddsError;
use super::rolls::{Rolls, nondeterministic_cell};
use super::whole_game::WholeGame;
use crate::snakes::{Rules, SnakesBoard};

/// A solved Markov chain. Its states are those of [`Rolls`].
#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub(super) rolls: Rolls,
    /// Where a turn from each state can end. The index after the turn states is the final square.
    pub(super) turns: Vec<Row>,
    /// The mean turns still to play, from each state in which a turn can begin.
    pub(super) means: Vec<f64>,
    /// The largest of the means.
    pub(super) longest: f64,
    /// The mean square of the turns still to play, divided by `longest` so that it cannot overflow.
    pub(super) squares: Vec<f64>,
    whole_game: WholeGame,
}

impl Chain {
    /// Solves `board` under `rules`, or returns the reason why it has no odds.
    pub(super) fn of(board: &SnakesBoard, rules: Rules) -> Result<Self, OddsError> {
        if let Some(square) = nondeterministic_cell(board) {
            return Err(OddsError::Unsteady(square));
        }
        Self::from_rolls(Rolls::discover(board, rules)?, &mut 0).ok_or_else(|| {
            rules.check(board).map_or_else(OddsError::Board, |()| OddsError::TooLong)
        })
    }

    /// Like [`Self::of`], but spends no time on finding the reason for a failure. Adds its cost to
    /// `work`, roughly in multiplications.
    pub(super) fn solve(board: &SnakesBoard, rules: Rules, work: &mut usize) -> Option<Self> {
        Self::from_rolls(Rolls::discover(board, rules).ok()?, work)
    }

    fn from_rolls(rolls: Rolls, work: &mut usize) -> Option<Self> {
        const FINDING_A_STATE: usize = 2000;
        *work += rolls.tokens.len() * FINDING_A_STATE;
        let whole_game = WholeGame::of(&rolls)?;
        *work += whole_game.work();
        let turns = Elimination::of(&rolls.within_a_turn(), rolls.turn_states + 1)?.exits();

        let over_turns = |cost: &dyn Fn(Option<usize>) -> f64| {
            let states = 0..rolls.tokens.len();
            let costs: Vec<f64> =
                states.map(|state| rolls.turn_ends(state).map(cost).sum()).collect();
            whole_game.totals(&costs)[..rolls.turn_states].to_vec()
        };
        let means = over_turns(&|_| 1.0);
        let longest = means.iter().copied().fold(1.0, f64::max);
        // T² is the sum, over the turns played, of twice the turns left after each, plus one.
        let squares = over_turns(&|next| (2.0 * next.map_or(0.0, |it| means[it]) + 1.0) / longest);
        let is_finite = means.iter().chain(&squares).all(|figure| figure.is_finite());
        if !is_finite {
            return None;
        }
        Some(Self { rolls, turns, means, longest, squares, whole_game })
    }

    pub(super) fn mean(&self) -> f64 {
        self.means[self.rolls.start]
    }

    pub(super) fn standard_deviation(&self) -> f64 {
        let mean = self.mean();
        let square = self.squares[self.rolls.start];
        (square - mean * (mean / self.longest)).max(0.0).sqrt() * self.longest.sqrt()
    }

    /// Returns the expected arrivals at each square, by number, in one token's game.
    pub(super) fn arrivals(&self) -> Vec<f64> {
        let mut games = vec![0.0; self.rolls.turn_states];
        games[self.rolls.start] = 1.0;
        self.rolls.arrivals(&self.whole_game.rolls_made(&games))
    }

    /// Returns the expected turns that begin in each state, given how many `games` begin in each.
    pub(super) fn turns_begun(&self, mut games: Vec<f64>) -> Vec<f64> {
        for (state, made) in self.whole_game.rolls_made(&games).into_iter().enumerate() {
            for next in self.rolls.turn_ends(state).flatten() {
                games[next] += made;
            }
        }
        games
    }
}
