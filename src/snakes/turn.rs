//! One roll in progress: the object that the rules and the cells change.

use super::custom::{Effects, Requester, SharedEffects};
use super::{Happening, JumpKind, Rolled, Rules, SnakesBoard, Square, Token};
use crate::engine::{Face, Seat};

/// The part of a game that a roll can change.
#[derive(Clone, Debug)]
pub(super) struct Players {
    /// The token of each seat.
    pub(super) tokens: Vec<Token>,
    /// The seat that rolls next, or the seat that has won.
    pub(super) current: Seat,
    /// What custom cells have done to each seat. In the exercise, nothing.
    pub(super) effects: Vec<Effects>,
    /// What custom cells have done to the whole game. In the exercise, nothing.
    pub(super) shared: SharedEffects,
}

impl Players {
    pub(super) fn new(tokens: Vec<Token>) -> Self {
        let effects = vec![Effects::default(); tokens.len()];
        Self { tokens, current: 0, effects, shared: SharedEffects::default() }
    }
}

/// What happens after a roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    /// The die goes to the next player.
    Pass,
    /// The same player rolls again.
    RollAgain,
    /// The player in this seat wins.
    Win(Seat),
}

/// One roll in progress. [`Cell::act`](crate::Cell::act) receives it when a token lands on a cell.
///
/// Despite its name, a `Turn` lasts one roll: the extra roll after a six gets a new one.
///
/// A cell reads and changes the game through these methods. "The player" is the player who
/// landed on the cell. If a method receives a square outside the board, it uses the nearest end of
/// the board.
//
// The lifetime `'a` says that a turn borrows the board and the players from the game.
#[derive(Debug)]
pub struct Turn<'a> {
    /// The board.
    pub board: &'a SnakesBoard,
    /// The face that the die shows.
    pub face: Face,
    /// How many squares the token walks. In the exercise, the number that the die shows.
    pub(super) steps: u8,
    /// The token's square before this roll.
    pub(super) previous_square: Square,
    pub(super) players: &'a mut Players,
    /// What has happened so far.
    pub(super) rolled: Rolled,
    /// Whether the last cell sent the token to another square, whose cell must act too.
    pub(super) has_jumped: bool,
}

impl Turn<'_> {
    /// Plays one roll of `face` for the current player, and returns what happened.
    pub(super) fn play(
        rules: Rules,
        board: &SnakesBoard,
        players: &mut Players,
        face: Face,
    ) -> Rolled {
        let token = players.tokens[players.current];
        let mut turn = Turn {
            board,
            face,
            steps: face.pips(),
            previous_square: token.square,
            players,
            rolled: Rolled::new(token),
            has_jumped: false,
        };

        // The two `custom_` methods are in `custom/effects.rs`. With the exercise's cells, the
        // first returns `None`, and the second returns `next` unchanged.
        let next = match turn.custom_roll() {
            Some(next) => next,
            None => rules.play_roll(&mut turn),
        };
        let next = turn.custom_next(next);
        turn.end(next)
    }

    /// Returns the square that the player's token is on.
    pub fn square(&self) -> Square {
        self.token().square
    }

    pub(super) fn current_seat(&self) -> Seat {
        self.players.current
    }

    pub(super) fn token(&self) -> Token {
        self.players.tokens[self.players.current]
    }

    pub(super) fn set_token(&mut self, token: Token) {
        self.players.tokens[self.players.current] = token;
    }

    /// Adds `happening` to the result of this roll, so that the user interface can narrate it.
    pub(super) fn report(&mut self, happening: Happening) {
        self.rolled.happenings.push(happening);
    }

    /// Lets the cell under the token act. If the cell is a snake or a ladder, the cell at its
    /// other end acts next, and so on.
    pub(super) fn activate_cells(&mut self) {
        // Snakes and ladders never form a loop, but custom cells can. So the chain has a limit.
        const MAX_CHAIN: u16 = 2 * Square::MAX.0;
        for _ in 0..MAX_CHAIN {
            let Some(cell) = self.board.cell(self.square()) else { return };
            self.has_jumped = false;
            cell.act(self);
            // Only a custom cell can stop the roll, to wait for the player.
            if self.stops_for_input(Requester::Cell) || !self.has_jumped {
                return;
            }
        }
        self.report_fault(Happening::Endless);
    }

    /// Moves the token along a snake or a ladder, to the square `to`.
    pub(super) fn follow_jump(&mut self, kind: JumpKind, to: Square) {
        // This is always true with the exercise's cells.
        let is_snake_or_ladder =
            self.board.jump(self.square()).is_some_and(|jump| jump.kind == kind);
        if !is_snake_or_ladder {
            // A custom cell, such as a portal, is not narrated as a snake or a ladder.
            self.jump_to(to);
            return;
        }
        self.players.tokens[self.players.current].square = to;
        self.has_jumped = true;
        match kind {
            JumpKind::Snake => self.report(Happening::Slid(to)),
            JumpKind::Ladder => self.report(Happening::Climbed(to)),
        }
    }

    /// Ends the roll: gives the die to the right player, and returns what happened.
    fn end(mut self, next: Next) -> Rolled {
        let seat = self.players.current;
        match next {
            Next::Pass => {
                self.players.tokens[seat].sixes = 0;
                let following_seat = (seat + 1) % self.players.tokens.len();
                self.players.current = self.custom_next_seat().unwrap_or(following_seat);
            }
            Next::RollAgain => self.rolled.rolls_again = true,
            Next::Win(winner) => self.players.current = winner,
        }
        self.rolled.token = self.players.tokens[seat];
        self.rolled
    }
}
