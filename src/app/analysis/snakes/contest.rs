//! The odds of a game with several tokens.
//!
//! A board has odds only if its tokens never affect each other, so the game can be computed from
//! the odds of each token alone. A turn's *hazard* is the probability of finishing in that turn,
//! for a token that has not finished before it.

use super::chain::Chain;
use super::distribution::follow;
use super::error::OddsError;
use super::lengths::{Lengths, NEGLIGIBLE, Tail, survival_after};
use super::mixture::Moment;
use crate::snakes::Race;

/// The expected outcome of a game between several players.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contest {
    /// The probability that each seat wins, in the order of play.
    pub win_chances: Vec<f64>,
    /// The mean number of rounds, including the last one. This is also the winner's mean turns.
    pub mean_rounds: f64,
    /// The mean number of turns of all the players together.
    pub mean_turns: f64,
}

impl Contest {
    /// Computes the contest between `tokens`, which are in their order of play.
    pub(super) fn between(tokens: &[&Lengths], chain: &Chain) -> Result<Self, OddsError> {
        let mut contest =
            Self { win_chances: vec![0.0; tokens.len()], mean_rounds: 0.0, mean_turns: 0.0 };
        let mut still_playing = 1.0;
        let mut played = 0;
        while !tokens.is_empty() && still_playing * chain.longest > 2.0 * NEGLIGIBLE {
            let hazards: Option<Vec<f64>> =
                tokens.iter().map(|token| token.hazard(played)).collect();
            let Some(hazards) = hazards else {
                let tokens: Option<_> = tokens.iter().map(|token| LateToken::of(token)).collect();
                let tokens = tokens.ok_or(OddsError::OutOfReach)?;
                contest.add_slow_rounds(tokens, still_playing, played, chain);
                break;
            };
            if tokens.iter().all(|token| token.steady_hazard(played).is_some()) {
                // All the rounds to come are alike, and there are 1 / `ends` of them on average.
                let ends =
                    hazards.iter().rfold(0.0, |later, hazard| hazard + (1.0 - hazard) * later);
                contest.add_round(still_playing / ends, &hazards);
                break;
            }
            still_playing = contest.add_round(still_playing, &hazards);
            played += 1;
        }
        // Correct the rounding errors, so that a certain win is exactly 1.
        let total: f64 = contest.win_chances.iter().sum();
        for chance in &mut contest.win_chances {
            *chance /= total;
        }
        Ok(contest)
    }

    /// Adds all the rounds after the first `played`, which are too many to add one by one.
    ///
    /// By now the odds change so slowly that a parabola through three rounds gives the sum of all
    /// those between them, to the eleventh digit.
    fn add_slow_rounds(
        &mut self,
        mut tokens: Vec<LateToken>,
        still_playing: f64,
        played: usize,
        chain: &Chain,
    ) {
        let current_odds = |tokens: &[LateToken]| {
            let (survivals, hazards): (Vec<f64>, Vec<f64>) =
                tokens.iter().map(LateToken::current_odds).unzip();
            (still_playing * survivals.iter().product::<f64>(), hazards)
        };
        let mut played = played as u64;
        let (mut chance, mut hazards) = current_odds(&tokens);
        while chance * chain.longest > NEGLIGIBLE && played < u64::MAX / 2 {
            let leap = (played / 1024).max(1).ilog2();
            let stride = (1_u64 << leap) as f64;
            let bend = (stride - 1.0 / stride) / 3.0;
            self.add_round(chance * (stride - bend + 1.0) / 2.0, &hazards);
            for weight in [stride + bend, (stride - bend - 1.0) / 2.0] {
                for token in &mut tokens {
                    token.leap(leap);
                }
                (chance, hazards) = current_odds(&tokens);
                self.add_round(chance * weight, &hazards);
            }
            played += 2 << leap;
        }
    }

    /// Adds a round that is played with probability `still_playing`. Returns that of the next
    /// round.
    fn add_round(&mut self, mut still_playing: f64, hazards: &[f64]) -> f64 {
        self.mean_rounds += still_playing;
        for (wins, hazard) in self.win_chances.iter_mut().zip(hazards) {
            self.mean_turns += still_playing;
            *wins += still_playing * hazard;
            still_playing *= 1.0 - hazard;
        }
        still_playing
    }
}

/// A token in the tail of its game, where it advances many turns at a time.
enum LateToken<'a> {
    Steady { hazard: f64, survival: f64 },
    Mixed(Moment<'a>),
}

impl<'a> LateToken<'a> {
    fn of(token: &'a Lengths) -> Option<Self> {
        match &token.tail {
            Tail::Unknown => None,
            &Tail::Geometric(hazard) => Some(Self::Steady { hazard, survival: 1.0 }),
            Tail::Mixture(mixture) => Some(Self::Mixed(mixture.start())),
        }
    }

    /// Advances by `2^leap` turns.
    fn leap(&mut self, leap: u32) {
        match self {
            Self::Steady { hazard, survival } => {
                *survival *= survival_after(*hazard, (1_u64 << leap) as f64)
            }
            Self::Mixed(moment) => *moment = moment.leap(leap as usize),
        }
    }

    /// Returns the probability that the token has not finished, and the hazard of its next turn.
    fn current_odds(&self) -> (f64, f64) {
        match self {
            Self::Steady { hazard, survival } => (*survival, *hazard),
            Self::Mixed(moment) => match moment.survival() {
                survival if survival > 0.0 => {
                    (survival, (moment.finishes() / survival).clamp(0.0, 1.0))
                }
                _ => (0.0, 1.0),
            },
        }
    }
}

/// Returns the probability that each seat wins `race` from its current position, with a fair die.
///
/// The result is also correct in the middle of a turn, because it counts the sixes already rolled.
///
/// # Errors
///
/// Returns an [`OddsError`] if the odds of the race's board cannot be computed.
pub fn win_chances(race: &Race) -> Result<Vec<f64>, OddsError> {
    let mut tokens: Vec<_> = race.tokens().iter().zip(race.effects()).collect();
    if tokens.iter().any(|(token, _)| token.square == race.board().goal()) {
        return Ok((0..tokens.len()).map(|seat| f64::from(seat == race.turn())).collect());
    }
    let chain = Chain::of(race.board(), race.rules())?;
    tokens.rotate_left(race.turn());

    // A race's tokens got where they are by the same rules, so the chain has them all.
    let known = || chain.rolls.tokens.iter().zip(&chain.rolls.effects);
    let state_of = |token: &_| known().position(|known| known == *token);
    let states: Vec<usize> =
        tokens.iter().map(state_of).collect::<Option<_>>().ok_or(OddsError::OutOfReach)?;
    let mut distinct = states.clone();
    distinct.sort_unstable();
    distinct.dedup();
    let lengths = follow(&chain, &distinct);
    let lengths_of = |state| &lengths[distinct.partition_point(|other| other < state)];

    let in_order: Vec<_> = states.iter().map(lengths_of).collect();
    let mut chances = Contest::between(&in_order, &chain)?.win_chances;
    chances.rotate_right(race.turn());
    Ok(chances)
}
