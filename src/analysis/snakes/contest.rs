//! Several tokens at once. They never affect each other, so each one's own odds are enough.

use super::chain::{Chain, OddsError};
use super::lengths::{Lengths, NEGLIGIBLE};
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
            let hazards = hazards.ok_or(OddsError::OutOfReach)?;
            if tokens.iter().all(|token| token.is_steady(played)) {
                // All the rounds to come are alike, and there are 1 / `ends` of them on average.
                let ends =
                    hazards.iter().rfold(0.0, |later, hazard| hazard + (1.0 - hazard) * later);
                contest.add_round(goes_on / ends, &hazards);
                break;
            }
            goes_on = contest.add_round(goes_on, &hazards);
            played += 1;
        }
        // Rounding must not make a certainty more than certain.
        contest.win_chances.iter_mut().for_each(|chance| *chance = chance.min(1.0));
        Ok(contest)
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

/// Each seat's chance of winning `race` from where it stands, with a fair die.
///
/// It holds in the middle of a turn too: the sixes already rolled count.
pub fn win_chances(race: &Race) -> Result<Vec<f64>, OddsError> {
    let mut tokens = race.tokens().to_vec();
    if tokens.iter().any(|token| token.square == race.board().goal()) {
        return Ok((0..tokens.len()).map(|seat| f64::from(seat == race.turn())).collect());
    }
    let chain = Chain::of(race.board(), race.rules())?;
    tokens.rotate_left(race.turn());

    // A race's tokens got where they are by the same rules, so the chain has them all.
    let state_of = |token| chain.rolls.tokens.iter().position(|known| known == token);
    let states: Vec<usize> =
        tokens.iter().map(state_of).collect::<Option<_>>().ok_or(OddsError::OutOfReach)?;
    let mut distinct = states.clone();
    distinct.sort_unstable();
    distinct.dedup();
    let lengths = Lengths::follow(&chain, &distinct);
    let lengths_of = |state| &lengths[distinct.partition_point(|other| other < state)];

    let in_order: Vec<_> = states.iter().map(lengths_of).collect();
    let mut chances = Contest::between(&in_order, &chain)?.win_chances;
    chances.rotate_right(race.turn());
    Ok(chances)
}
