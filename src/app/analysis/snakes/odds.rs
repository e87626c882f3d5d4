//! All that can be said of a board before anybody plays on it.

use once_cell::sync::OnceCell;

use super::chain::Chain;
use super::contest::Contest;
use super::distribution::follow;
use super::error::OddsError;
use super::lengths::Lengths;
use super::rolls::ShortestWin;
use crate::snakes::{Rules, SnakesBoard, Square};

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
    // Whoever wants only the mean does not pay for these.
    lengths: OnceCell<Lengths>,
    arrivals: OnceCell<Vec<f64>>,
}

impl SnakesOdds {
    /// Solves `board` under `rules`.
    pub fn of(board: &SnakesBoard, rules: Rules) -> Result<Self, OddsError> {
        let chain = Chain::of(board, rules)?;
        Ok(Self { chain, lengths: OnceCell::new(), arrivals: OnceCell::new() })
    }

    /// The mean number of turns.
    pub fn mean_turns(&self) -> f64 {
        self.chain.mean()
    }

    /// The standard deviation of the number of turns.
    pub fn sd_turns(&self) -> f64 {
        self.chain.standard_deviation()
    }

    /// The fewest turns within which half of all games end, or `None` if that is out of reach.
    ///
    /// It is a whole number, but may be too large for any integer type.
    pub fn median_turns(&self) -> Option<f64> {
        self.quantile(0.5)
    }

    /// The likeliest number of turns, or `None` if games are so long that none stands out.
    pub fn mode_turns(&self) -> Option<u64> {
        self.lengths().mode()
    }

    /// The chance of needing more than `turns`, or `None` if that is out of reach.
    pub fn chance_of_more_than(&self, turns: f64) -> Option<f64> {
        self.lengths().longer_than(turns.floor().max(0.0))
    }

    /// A win in the fewest turns.
    pub fn shortest_win(&self) -> ShortestWin {
        self.chain.rolls.shortest_win()
    }

    /// How often a token arrives at `square` in a game, on average, by the die or otherwise.
    /// Where a snake or a ladder begins, that is how often it is taken.
    pub fn visits(&self, square: Square) -> f64 {
        let arrivals = self.arrivals.get_or_init(|| self.chain.arrivals());
        arrivals.get(usize::from(square.0)).copied().unwrap_or(0.0)
    }

    /// How a game goes between so many `seats`.
    pub fn contest(&self, seats: usize) -> Result<Contest, OddsError> {
        Contest::between(&vec![self.lengths(); seats], &self.chain)
    }

    /// The fewest turns within which `share` of all games end.
    pub(crate) fn quantile(&self, share: f64) -> Option<f64> {
        self.lengths().quantile(share)
    }

    fn lengths(&self) -> &Lengths {
        self.lengths.get_or_init(|| {
            follow(&self.chain, &[self.chain.rolls.start]).pop().unwrap_or_default()
        })
    }
}
