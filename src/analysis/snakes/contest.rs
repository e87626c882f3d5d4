//! Several tokens at once. Where there are odds at all, tokens never affect each other, so each
//! one's own odds are enough.

use super::chain::Chain;
use super::distribution::follow;
use super::error::OddsError;
use super::lengths::{Lengths, NEGLIGIBLE, Tail, outlast};
use super::mixture::Moment;
use crate::snakes::Race;

/// How a game between several players can be expected to go.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contest {
    /// Each seat's chance of winning, in the order of play.
    pub win_chances: Vec<f64>,
    /// The mean number of rounds, the last one included: the winner's own turns.
    pub mean_rounds: f64,
    /// The mean number of turns of all the players together.
    pub mean_turns: f64,
}

impl Contest {
    /// The contest between `tokens`, in their order of play.
    pub(super) fn between(tokens: &[&Lengths], chain: &Chain) -> Result<Self, OddsError> {
        let mut contest =
            Self { win_chances: vec![0.0; tokens.len()], mean_rounds: 0.0, mean_turns: 0.0 };
        let (mut goes_on, mut played) = (1.0, 0);
        while !tokens.is_empty() && goes_on * chain.longest > 2.0 * NEGLIGIBLE {
            let hazards: Option<Vec<f64>> =
                tokens.iter().map(|token| token.hazard(played)).collect();
            let Some(hazards) = hazards else {
                let tokens: Option<_> = tokens.iter().map(|token| LateToken::of(token)).collect();
                contest.add_slow_rounds(
                    tokens.ok_or(OddsError::OutOfReach)?,
                    goes_on,
                    played,
                    chain,
                );
                break;
            };
            if tokens.iter().all(|token| token.steady_hazard(played).is_some()) {
                // All the rounds to come are alike, and there are 1 / `ends` of them on average.
                let ends =
                    hazards.iter().rfold(0.0, |later, hazard| hazard + (1.0 - hazard) * later);
                contest.add_round(goes_on / ends, &hazards);
                break;
            }
            goes_on = contest.add_round(goes_on, &hazards);
            played += 1;
        }
        // Rounding must not make a certainty more than certain, nor less.
        let total: f64 = contest.win_chances.iter().sum();
        contest.win_chances.iter_mut().for_each(|chance| *chance /= total);
        Ok(contest)
    }

    /// Counts all the rounds after the first `played`, which are too many to go through.
    ///
    /// By now the odds change so slowly that a parabola through three rounds gives the sum of all
    /// those between them, to the eleventh digit.
    fn add_slow_rounds(
        &mut self,
        mut tokens: Vec<LateToken>,
        goes_on: f64,
        played: usize,
        chain: &Chain,
    ) {
        let look = |tokens: &[LateToken]| {
            let (survivals, hazards): (Vec<f64>, Vec<f64>) =
                tokens.iter().map(LateToken::look).unzip();
            (goes_on * survivals.iter().product::<f64>(), hazards)
        };
        let (mut played, (mut chance, mut hazards)) = (played as u64, look(&tokens));
        while chance * chain.longest > NEGLIGIBLE && played < u64::MAX / 2 {
            let leap = (played / 1024).max(1).ilog2();
            let stride = (1_u64 << leap) as f64;
            let bend = (stride - 1.0 / stride) / 3.0;
            self.add_round(chance * (stride - bend + 1.0) / 2.0, &hazards);
            for weight in [stride + bend, (stride - bend - 1.0) / 2.0] {
                tokens.iter_mut().for_each(|token| token.leap(leap));
                (chance, hazards) = look(&tokens);
                self.add_round(chance * weight, &hazards);
            }
            played += 2 << leap;
        }
    }

    /// Counts a round that is played with chance `goes_on`, and gives the chance of the next.
    fn add_round(&mut self, mut goes_on: f64, hazards: &[f64]) -> f64 {
        self.mean_rounds += goes_on;
        for (wins, hazard) in self.win_chances.iter_mut().zip(hazards) {
            self.mean_turns += goes_on;
            *wins += goes_on * hazard;
            goes_on *= 1.0 - hazard;
        }
        goes_on
    }
}

/// A token in the tail of its game, which it goes through in leaps.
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

    /// Goes on by 2 to the power `leap` turns.
    fn leap(&mut self, leap: u32) {
        match self {
            Self::Steady { hazard, survival } => {
                *survival *= outlast(*hazard, (1_u64 << leap) as f64)
            }
            Self::Mixed(moment) => *moment = moment.leap(leap as usize),
        }
    }

    /// Its chance of not having finished, and the hazard of its next turn.
    fn look(&self) -> (f64, f64) {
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

/// Each seat's chance of winning `race` from where it stands, with a fair die.
///
/// It holds in the middle of a turn too: the sixes already rolled count.
pub fn win_chances(race: &Race) -> Result<Vec<f64>, OddsError> {
    let mut tokens: Vec<_> = race.tokens().iter().zip(&race.players.effects).collect();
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
