//! What one roll does to one token. Play and the odds both call [`Rules::step`].

use super::{Landing, SnakesBoard, Square};
use crate::engine::Face;

/// What a roll past the final square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finish {
    /// It wins.
    #[default]
    Reach,
    /// The token stays, and the turn passes.
    Exact,
    /// The token walks the excess back.
    Bounce,
}

impl Finish {
    /// Every way to finish.
    pub const ALL: [Self; 3] = [Self::Reach, Self::Exact, Self::Bounce];
}

/// The rules that the players agree on before they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// What a roll past the final square does.
    pub finish: Finish,
    /// Whether a six rolls again, and three in a row lock the token on the start square.
    pub sixes: bool,
}

/// The exercise's own rules.
impl Default for Rules {
    fn default() -> Self {
        Self { finish: Finish::Reach, sixes: true }
    }
}

/// All that the rules need to know about one player.
#[doc(alias = "Jugador")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token {
    /// Where it rests.
    pub square: Square,
    /// How many sixes in a row it has rolled in this turn.
    pub sixes: u8,
    /// Whether it needs a six to move.
    pub locked: bool,
}

impl Token {
    /// A free token on `square`, at the start of a turn.
    pub fn on(square: Square) -> Self {
        Self { square, sixes: 0, locked: false }
    }
}

/// One part of what a roll did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// The token walked to this square.
    Walked(Square),
    /// It walked to the final square, and back to this one.
    Bounced(Square),
    /// It stayed, because it needed exactly this number to finish.
    Overshot(u16),
    /// A snake took it down to this square.
    Slid(Square),
    /// A ladder took it up to this square.
    Climbed(Square),
    /// A third six sent it to the start, and locked it.
    Locked,
    /// It is locked, and the roll was no six.
    StayedLocked,
    /// A six freed it.
    Unlocked,
}

/// The result of [`Rules::step`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rolled {
    /// The token afterwards.
    pub token: Token,
    /// How it got there, in order.
    pub happenings: Vec<Happening>,
    /// Whether the turn goes on.
    pub rolls_again: bool,
}

impl Rules {
    /// Moves `token` by one roll of `face`. Tokens never affect each other, so one is enough.
    pub fn step(self, board: &SnakesBoard, token: Token, face: Face) -> Rolled {
        let six = self.sixes && face == Face::SIX;
        let turn_ends = |token, happenings| Rolled { token, happenings, rolls_again: false };

        if token.locked && !six {
            return turn_ends(token, vec![Happening::StayedLocked]);
        }
        if six && token.sixes >= 2 {
            let locked = Token { locked: true, ..Token::on(board.start()) };
            return turn_ends(locked, vec![Happening::Locked]);
        }

        let mut happenings = if token.locked { vec![Happening::Unlocked] } else { vec![] };
        let Some(reached) = self.walk(board, token.square, face, &mut happenings) else {
            return turn_ends(Token::on(token.square), happenings);
        };
        let square = follow_jumps(board, reached, &mut happenings);

        let earned_a_roll = six || board.landing(square) == Landing::RollAgain;
        // A locked token's six starts a new run, so it can be locked again this turn.
        let sixes = if six { token.sixes + 1 } else { 0 };
        let token = Token { sixes, ..Token::on(square) };
        Rolled { token, happenings, rolls_again: earned_a_roll && square != board.goal() }
    }

    /// The square that the die alone leads to, or `None` where the token may not move.
    fn walk(
        self,
        board: &SnakesBoard,
        from: Square,
        face: Face,
        happenings: &mut Vec<Happening>,
    ) -> Option<Square> {
        let (goal, target) = (board.goal().0, from.0.saturating_add(face.pips().into()));
        match self.finish {
            Finish::Exact if target > goal => {
                happenings.push(Happening::Overshot(goal.saturating_sub(from.0)));
                None
            }
            Finish::Bounce if target > goal => {
                let square = Square(goal.saturating_sub(target - goal)).max(board.start());
                happenings.push(Happening::Bounced(square));
                Some(square)
            }
            _ => {
                let square = Square(target.min(goal));
                happenings.push(Happening::Walked(square));
                Some(square)
            }
        }
    }
}

/// This ends, because no board has jumps that loop.
fn follow_jumps(
    board: &SnakesBoard,
    mut square: Square,
    happenings: &mut Vec<Happening>,
) -> Square {
    loop {
        let (to, happening) = match board.landing(square) {
            Landing::Slide(tail) => (tail, Happening::Slid(tail)),
            Landing::Climb(top) => (top, Happening::Climbed(top)),
            Landing::Rest | Landing::RollAgain => return square,
        };
        happenings.push(happening);
        square = to;
    }
}
