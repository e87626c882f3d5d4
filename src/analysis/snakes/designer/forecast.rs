//! What moving a jump would do to the mean, judged without solving the board again.
//!
//! A jump adds about (the arrivals at its start) × (the turns left from its end, less those from
//! its start). That is only a guide: every board that is kept has been solved exactly.

use crate::analysis::snakes::chain::Chain;
use crate::engine::Face;
use crate::snakes::{Jump, Rules, SnakesBoard, Square, Token};

#[derive(Clone, Debug)]
pub(super) struct Forecast {
    /// The arrivals at each square, by number, for each turn played.
    traffic: Vec<f64>,
    /// The mean turns left for a token that rests on each square.
    turns_left: Vec<f64>,
}

impl Forecast {
    pub(super) fn of(chain: &Chain, board: &SnakesBoard, rules: Rules) -> Self {
        let traffic: Vec<_> = chain.arrivals().iter().map(|count| count / chain.mean()).collect();
        let mut known = vec![None; traffic.len()];
        for (token, &mean) in chain.rolls.tokens.iter().zip(&chain.means) {
            if !token.locked {
                known[usize::from(token.square.0)] = Some(mean);
            }
        }
        let mut turns_left: Vec<_> = known.iter().map(|it| it.unwrap_or(chain.mean())).collect();
        turns_left[usize::from(board.goal().0)] = 0.0;

        // No token rests where a jump begins, but one would if the jump were moved.
        for square in (board.start().0..board.goal().0).rev().map(Square) {
            if known[usize::from(square.0)].is_none() {
                let (mut total, mut moves) = (0.0, 0.0);
                for face in Face::ALL {
                    let rolled = rules.step(board, Token::on(square), face);
                    total += f64::from(!rolled.rolls_again);
                    if rolled.token.square != square {
                        total += turns_left[usize::from(rolled.token.square.0)];
                        moves += 1.0;
                    }
                }
                turns_left[usize::from(square.0)] = total / f64::max(moves, 1.0);
            }
        }
        Self { traffic, turns_left }
    }

    /// What the mean would be multiplied by, if `new` took the place of `old`.
    pub(super) fn factor(&self, old: Jump, new: Jump) -> f64 {
        if old.from == new.from {
            self.detour(old.from, old.to, new.to)
        } else {
            self.detour(old.from, old.to, old.from) * self.detour(new.from, new.from, new.to)
        }
    }

    /// The factor for sending the tokens that arrive `at` a square `to` another place.
    fn detour(&self, at: Square, instead_of: Square, to: Square) -> f64 {
        let left = |square: Square| self.turns_left[usize::from(square.0)];
        let lost = left(to) - left(instead_of);
        // In a very long game, the huge number of arrivals would magnify a rounding error.
        let lost = if lost.abs() < 1e-14 * left(to) { 0.0 } else { lost };
        let share = self.traffic[usize::from(at.0)] * lost;
        // A short cut also makes its own square less visited, so it never saves the whole game.
        if share < 0.0 { 1.0 / (1.0 - share) } else { 1.0 + share }
    }
}
