//! The exact odds of Snakes and Ladders, and boards made to order.
//!
//! `rolls` discovers the states of a token, `chain` solves them by `elimination`, and `lengths`
//! follows a token turn by turn. The `designer` changes a `layout` until its mean is the right one.

mod chain;
mod designer;
mod elimination;
mod error;
mod layout;
mod lengths;
mod rolls;

use once_cell::sync::OnceCell;

use crate::snakes::{Race, Rules, SnakesBoard, Square};
use chain::Chain;
pub(crate) use designer::{BoardRequest, Design, DesignError};
pub use error::OddsError;
use lengths::{Lengths, NEGLIGIBLE};
pub use rolls::ShortestWin;
pub(crate) use rolls::nondeterministic_cell;

/// The exact odds of a Snakes and Ladders board, with a fair die.
///
/// Turns are those of one token, and a turn includes its extra rolls. The figures come from
/// calling [`Rules::step`], so they hold for a cell of your own too, as long as it touches only
/// the token that lands on it. For any other, [`SnakesOdds::of`] says why there are none.
///
/// ```
/// use ludoteca::Cell;
/// use ludoteca::analysis::SnakesOdds;
/// use ludoteca::snakes::{Landing, Rules, SnakesBoard, Square};
///
/// #[derive(Clone, Debug)]
/// struct Spring;
///
/// impl Cell for Spring {
///     type Effect = Landing;
///
///     fn activate(&self) -> Landing {
///         Landing::RollAgain
///     }
///
///     fn symbol(&self) -> char {
///         '+'
///     }
/// }
///
/// let plain = SnakesOdds::of(&SnakesBoard::exercise(), Rules::default())?;
/// assert_eq!(format!("{:.2}", plain.mean_turns()), "16.77");
///
/// let board = SnakesBoard::exercise().with_cell(Square(5), Spring)?;
/// assert!(SnakesOdds::of(&board, Rules::default())?.mean_turns() < plain.mean_turns());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SnakesOdds {
    chain: Chain,
    // These are calculated on first use, because many callers need only the mean.
    lengths: OnceCell<Lengths>,
    arrivals: OnceCell<Vec<f64>>,
}

impl SnakesOdds {
    /// Solves `board` under `rules`.
    ///
    /// # Errors
    ///
    /// Returns an [`OddsError`] if the board has a trap, or if its odds cannot be calculated.
    pub fn of(board: &SnakesBoard, rules: Rules) -> Result<Self, OddsError> {
        let chain = Chain::of(board, rules)?;
        Ok(Self { chain, lengths: OnceCell::new(), arrivals: OnceCell::new() })
    }

    /// Returns the mean number of turns.
    pub fn mean_turns(&self) -> f64 {
        self.chain.mean()
    }

    /// Returns the standard deviation of the number of turns.
    pub fn sd_turns(&self) -> f64 {
        self.chain.standard_deviation()
    }

    /// Returns the fewest turns within which half of all games end, or `None` if games are too
    /// long to calculate it.
    ///
    /// It is a whole number, but may be too large for any integer type.
    pub fn median_turns(&self) -> Option<f64> {
        self.quantile(0.5)
    }

    /// Returns the likeliest number of turns, or `None` if games are too long to calculate it.
    pub fn mode_turns(&self) -> Option<u64> {
        self.lengths().mode()
    }

    /// Returns the probability of needing more than `turns`, or `None` if games are too long to
    /// calculate it.
    pub fn chance_of_more_than(&self, turns: f64) -> Option<f64> {
        self.lengths().longer_than(turns.floor().max(0.0))
    }

    /// Returns a win in the fewest turns.
    pub fn shortest_win(&self) -> ShortestWin {
        self.chain.rolls.shortest_win()
    }

    /// Returns the mean number of arrivals at `square` in one game, by the die or otherwise.
    /// Where a snake or a ladder begins, that is how often it is taken.
    pub fn visits(&self, square: Square) -> f64 {
        let arrivals = self.arrivals.get_or_init(|| self.chain.arrivals());
        arrivals.get(usize::from(square.0)).copied().unwrap_or(0.0)
    }

    /// Returns the expected outcome of a game between `seats` players.
    ///
    /// # Errors
    ///
    /// Returns [`OddsError::OutOfReach`] if games are too long to calculate it.
    pub fn contest(&self, seats: usize) -> Result<Contest, OddsError> {
        Contest::between(&vec![self.lengths(); seats], &self.chain)
    }

    /// Returns the fewest turns within which `share` of all games end.
    pub(crate) fn quantile(&self, share: f64) -> Option<f64> {
        self.lengths().quantile(share)
    }

    fn lengths(&self) -> &Lengths {
        self.lengths.get_or_init(|| {
            Lengths::follow(&self.chain, &[self.chain.rolls.start]).pop().unwrap_or_default()
        })
    }
}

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
    ///
    /// A board has odds only if its tokens never affect each other, so the lengths of each token
    /// alone are enough.
    fn between(tokens: &[&Lengths], chain: &Chain) -> Result<Self, OddsError> {
        let mut contest =
            Self { win_chances: vec![0.0; tokens.len()], mean_rounds: 0.0, mean_turns: 0.0 };
        let mut still_playing = 1.0;
        let mut played = 0;
        while !tokens.is_empty() && still_playing * chain.longest > 2.0 * NEGLIGIBLE {
            let hazards = tokens.iter().map(|token| token.hazard(played));
            let hazards: Vec<f64> = hazards.collect::<Option<_>>().ok_or(OddsError::OutOfReach)?;
            if tokens.iter().all(|token| token.is_settled(played)) {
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
    let lengths = Lengths::follow(&chain, &states);
    let in_order: Vec<_> = lengths.iter().collect();
    let mut chances = Contest::between(&in_order, &chain)?.win_chances;
    chances.rotate_right(race.turn());
    Ok(chances)
}
