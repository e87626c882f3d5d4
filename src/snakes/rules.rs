//! The rules of the exercise. The game and the calculation of probabilities both use them.

use super::turn::Next;
use super::{Happening, Square, Turn};
use crate::engine::Face;

/// A player's piece on the board.
///
/// In Java: `Jugador`.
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
    /// Applies the exercise's rules to one roll of the die, and returns what happens next.
    pub(super) fn play_roll(self, turn: &mut Turn) -> Next {
        let token = turn.token();
        let has_six_rules = self.sixes;
        let is_six = has_six_rules && turn.face == Face::SIX;

        // The third six in a row sends the token to the start square, and locks it there.
        if is_six && token.sixes >= 2 {
            turn.set_token(Token { square: turn.board.start(), sixes: 0, locked: true });
            turn.report(Happening::Locked);
            return Next::Pass;
        }

        // A locked token moves only with a six.
        if token.locked {
            if !is_six {
                turn.report(Happening::StayedLocked);
                return Next::Pass;
            }
            // Unlock the token now, in case it is too close to the final square to walk.
            turn.set_token(Token { square: token.square, sixes: 0, locked: false });
            turn.report(Happening::Unlocked);
        }

        // The token walks as many squares as the die shows.
        let Some(square) = self.walk(turn) else { return Next::Pass };
        let sixes = if is_six { token.sixes.saturating_add(1) } else { 0 };
        turn.set_token(Token { square, sixes, locked: false });

        // A ladder takes the token up, and a snake takes it down. Each cell knows which it is.
        turn.activate_cells();

        // The first token on the final square wins. Otherwise, a six rolls again.
        if turn.square() == turn.board.goal() {
            Next::Win(turn.current_seat())
        } else if is_six {
            Next::RollAgain
        } else {
            Next::Pass
        }
    }

    /// Reports the token's walk, and returns the square where the walk ends. Returns `None` if
    /// the token may not move.
    fn walk(self, turn: &mut Turn) -> Option<Square> {
        let from = turn.square().0;
        let goal = turn.board.goal().0;
        let target = from.saturating_add(u16::from(turn.steps));

        if target <= goal || self.finish == Finish::Reach {
            let square = Square(target.min(goal));
            turn.report(Happening::Walked(square));
            Some(square)
        } else if self.finish == Finish::Bounce {
            // The token walks the extra steps backwards, but never below the start square.
            let excess = target - goal;
            let square = Square(goal.saturating_sub(excess)).max(turn.board.start());
            turn.report(Happening::Bounced(square));
            Some(square)
        } else {
            let needed = goal.saturating_sub(from);
            turn.report(Happening::Overshot(needed));
            None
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
