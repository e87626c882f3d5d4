//! The rules of the exercise. The game and the calculation of probabilities both use them.

use super::{Happening, Landing, Rolled, SnakesBoard, Square};
use crate::engine::Face;

/// A player's piece on the board.
///
/// In Java: `Ficha`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token {
    /// The square that the token is on.
    pub square: Square,
    /// How many sixes in a row the player has rolled in this turn.
    pub sixes: u8,
    /// Whether the token needs a six before it can move.
    pub locked: bool,
}

impl Token {
    /// Creates a token on `square`, with no sixes and not locked.
    pub fn on(square: Square) -> Self {
        Self { square, sixes: 0, locked: false }
    }
}

/// The options that the players choose before the game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// What happens when a roll goes past the final square.
    pub finish: Finish,
    /// Whether a six rolls again, and three sixes in a row lock the token on the start square.
    pub sixes: bool,
}

/// The options of the exercise.
impl Default for Rules {
    fn default() -> Self {
        Self { finish: Finish::Reach, sixes: true }
    }
}

impl Rules {
    /// Returns what one roll of `face` does to `token`. It changes nothing.
    pub fn step(self, board: &SnakesBoard, token: Token, face: Face) -> Rolled {
        let mut rolled = self.play_roll(board, token, face, face.pips());
        // A run of sixes ends when the turn does.
        if !rolled.rolls_again {
            rolled.token.sixes = 0;
        }
        rolled
    }

    /// Applies the exercise's rules to a roll of `face`, with which `token` walks `steps` squares.
    ///
    /// In Java: `aplicarReglas`.
    pub(super) fn play_roll(
        self,
        board: &SnakesBoard,
        token: Token,
        face: Face,
        steps: u8,
    ) -> Rolled {
        let mut rolled = Rolled::new(token);
        let is_six = self.sixes && face == Face::SIX;

        // The third six in a row sends the token to the start square, and locks it there.
        if is_six && token.sixes >= 2 {
            rolled.token = Token { square: board.start(), sixes: 0, locked: true };
            rolled.report(Happening::Locked);
            return rolled;
        }

        // A locked token moves only with a six.
        if token.locked {
            if !is_six {
                rolled.report(Happening::StayedLocked);
                return rolled;
            }
            rolled.token.locked = false;
            rolled.report(Happening::Unlocked);
        }

        // The token walks, unless it needs an exact number to finish.
        let Some(square) = self.walk(board, steps, &mut rolled) else { return rolled };
        rolled.token.square = square;

        // A six rolls again.
        rolled.token.sixes = if is_six { token.sixes + 1 } else { 0 };
        rolled.rolls_again = is_six;

        // A ladder takes the token up, and a snake takes it down. If another jump starts there, the
        // token takes that one too. The exercise has no custom squares.
        let mut has_jumped = true;
        while has_jumped && board.custom_square(rolled.token.square).is_none() {
            let landing = board.landing(rolled.token.square);
            has_jumped = land(landing, &mut rolled);
        }

        // A token on the final square has won, so it does not roll again.
        if rolled.token.square == board.goal() {
            rolled.rolls_again = false;
        }
        rolled
    }

    /// Reports the token's walk, and returns the square where the walk ends. Returns `None` if
    /// the token may not move.
    fn walk(self, board: &SnakesBoard, steps: u8, rolled: &mut Rolled) -> Option<Square> {
        let from = rolled.token.square.0;
        let goal = board.goal().0;
        let target = from.saturating_add(u16::from(steps));

        if target <= goal || self.finish == Finish::Reach {
            let square = Square(target.min(goal));
            rolled.report(Happening::Walked(square));
            Some(square)
        } else if self.finish == Finish::Bounce {
            // The token walks the extra steps backwards, but never below the start square.
            let excess = target - goal;
            let square = Square(goal.saturating_sub(excess)).max(board.start());
            rolled.report(Happening::Bounced(square));
            Some(square)
        } else {
            let needed = goal.saturating_sub(from);
            rolled.report(Happening::Overshot(needed));
            None
        }
    }
}

/// Applies a cell's effect to the token in `rolled`. Returns `true` if the token has jumped.
pub(super) fn land(landing: Landing, rolled: &mut Rolled) -> bool {
    match landing {
        Landing::Rest => false,
        Landing::Slide(tail) => {
            rolled.token.square = tail;
            rolled.report(Happening::Slid(tail));
            true
        }
        Landing::Climb(top) => {
            rolled.token.square = top;
            rolled.report(Happening::Climbed(top));
            true
        }
        Landing::RollAgain => {
            rolled.rolls_again = true;
            false
        }
    }
}

/// What happens when a roll goes past the final square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finish {
    /// The token wins.
    #[default]
    Reach,
    /// The token does not move, and the turn ends.
    Exact,
    /// The token walks to the final square, and then walks the extra steps backwards.
    Bounce,
}

impl Finish {
    /// Every variant of this enum, like `values()` in Java.
    pub const ALL: [Self; 3] = [Self::Reach, Self::Exact, Self::Bounce];
}
