//! What a cell can do to the game. The methods that the exercise never calls, such as losing a
//! turn, are with the variants, on the upper floor.

use super::{Effects, Happening, JumpKind, Landing, Players, Rolled, SnakesBoard, Square};
use crate::engine::{Face, Happens, Seat};

/// All that a cell may see and do when a token lands on it: the scene of
/// [`Cell::act`](crate::Cell::act).
///
/// A square past either end of the board stands for that end.
#[derive(Debug)]
pub struct Turn<'a> {
    /// The board.
    pub board: &'a SnakesBoard,
    /// What the die has just shown.
    pub face: Face,
    pub(crate) players: &'a mut Players,
    pub(crate) rolled: Rolled,
    /// Whether the token has arrived on a square whose cell has still to act.
    pub(super) has_landed: bool,
}

impl Happens for Landing {
    type Scene<'a> = Turn<'a>;

    fn happen(self, turn: &mut Turn) {
        match (self, turn.board.jump(turn.square()).map(|jump| jump.kind)) {
            (Self::Slide(to), Some(JumpKind::Snake)) => turn.land(to, Happening::Slid(to)),
            (Self::Climb(to), Some(JumpKind::Ladder)) => turn.land(to, Happening::Climbed(to)),
            (Self::Slide(to) | Self::Climb(to), _) => turn.jump_to(to),
            (Self::RollAgain, _) => turn.roll_again(),
            (Self::Rest, _) => {}
        }
    }
}

impl Turn<'_> {
    /// The number of turns to lose that lasts until another cell frees the token.
    pub const FOREVER: u8 = u8::MAX;

    /// Where the token is.
    pub fn square(&self) -> Square {
        self.players.tokens[self.players.turn].square
    }

    /// Moves the token to `square`, whose cell then acts too.
    pub fn jump_to(&mut self, square: Square) {
        self.move_to(square);
        self.has_landed = true;
    }

    /// Moves the token to `square`, whose cell does not act.
    pub fn move_to(&mut self, square: Square) {
        self.put(self.players.turn, square);
    }

    /// Gives the player another roll.
    pub fn roll_again(&mut self) {
        self.effects().rolls_again = true;
    }

    pub(crate) fn put(&mut self, seat: Seat, square: Square) {
        let square = square.clamp(self.board.start(), self.board.goal());
        self.players.tokens[seat].square = square;
        self.rolled.happenings.push(Happening::Moved(seat, square));
    }

    pub(crate) fn effects(&mut self) -> &mut Effects {
        &mut self.players.effects[self.players.turn]
    }

    pub(super) fn land(&mut self, square: Square, how: Happening) {
        self.players.tokens[self.players.turn].square = square;
        self.rolled.happenings.push(how);
        self.has_landed = true;
    }
}
