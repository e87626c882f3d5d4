//! One move with custom code, which runs before and after the exercise's rules.
//!
//! The rules never read input. When custom code asks for an answer or for more rolls, the move
//! stops, and the game notes what it is waiting for. The player's answer or roll is the next move,
//! so it is saved, undone and replayed like any other.

use super::turn::Input;
use super::{CustomHappening, CustomMove, Question, Turn};
use crate::engine::{Face, Seat};
use crate::snakes::{Happening, Race, Refusal, Rolled, Square};

/// Snakes and ladders never form a loop, but custom squares can. So a chain of them has a limit.
const MAX_CHAIN: usize = 2 * Square::MAX.0 as usize;

/// The code that has asked for input, and that will receive it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Listener {
    /// The variant, which is deciding how far the token walks.
    Steps,
    /// The custom square with this number.
    Square(Square),
}

/// A move that has stopped to wait for the player, with all that is needed to continue it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Waiting {
    input: Input,
    listener: Listener,
    face: Face,
    previous_square: Square,
    has_arrived: bool,
    rolls_again: bool,
}

impl Waiting {
    pub(super) fn question(&self) -> Option<&Question> {
        match &self.input {
            Input::Answer(question) => Some(question),
            Input::Rolls { .. } => None,
        }
    }
}

impl Race {
    /// Plays `mv` for the current player, and gives the die to whoever moves next.
    pub(crate) fn play_custom(&mut self, mv: CustomMove) -> Result<Rolled, Refusal> {
        self.check_move(mv)?;
        let waiting = self.custom.effects[self.turn].waiting.take();
        let (rolled, next_seat) = match (waiting, mv) {
            (None, CustomMove::Roll(face)) => self.new_turn(face).start(),
            (None, CustomMove::Answer(_)) => return Err(Refusal::NoQuestion),
            (Some(waiting), _) => self.new_turn(waiting.face).resume(waiting, mv),
        };
        self.turn = next_seat;
        Ok(rolled)
    }

    /// Skips the current player's turn.
    pub(in crate::snakes) fn skip_turn(&mut self) -> Rolled {
        let effects = &mut self.custom.effects[self.turn];
        if effects.turns_to_skip != Turn::FOREVER {
            effects.turns_to_skip -= 1;
        }
        let mut rolled = Rolled::new(self.tokens[self.turn]);
        rolled.report(Happening::Custom(CustomHappening::LostTurn));
        self.turn = self.custom.seat_after(self.turn);
        rolled
    }

    fn new_turn(&mut self, face: Face) -> Turn<'_> {
        let token = self.tokens[self.turn];
        Turn {
            board: &self.board,
            face,
            rules: self.rules,
            seat: self.turn,
            previous_square: token.square,
            tokens: &mut self.tokens,
            state: &mut self.custom,
            rolled: Rolled::new(token),
            has_arrived: false,
            request: None,
            next_seat: None,
        }
    }
}

impl Turn<'_> {
    /// Plays a move from its beginning. Returns what happened, and the seat that moves next.
    fn start(mut self) -> (Rolled, Seat) {
        let steps = match self.board.custom.variant_rules {
            Some(variant) => (variant.steps)(&mut self),
            None => Some(self.face.pips()),
        };
        self.finish(Listener::Steps, steps)
    }

    /// Continues the move that is `waiting`, with the player's answer or roll.
    fn resume(mut self, waiting: Waiting, mv: CustomMove) -> (Rolled, Seat) {
        self.previous_square = waiting.previous_square;
        self.has_arrived = waiting.has_arrived;
        self.rolled.rolls_again = waiting.rolls_again;

        let mut steps = None;
        match (waiting.input, mv) {
            (Input::Answer(mut question), CustomMove::Answer(answer)) => {
                self.report(CustomHappening::Answered(question.answers.swap_remove(answer)));
                steps = self.send_answer(waiting.listener, answer);
            }
            (Input::Rolls { wanted, mut received }, CustomMove::Roll(face)) => {
                received.push(face);
                if received.len() < wanted {
                    self.request = Some(Input::Rolls { wanted, received });
                } else {
                    steps = self.send_rolls(waiting.listener, &received);
                }
            }
            // `check_move` has refused any other move. The game would keep waiting.
            (input, _) => self.request = Some(input),
        }
        self.finish(waiting.listener, steps)
    }

    /// Gives `answer` to `listener`. Returns how far the token walks, if the listener decides that.
    fn send_answer(&mut self, listener: Listener, answer: usize) -> Option<u8> {
        match listener {
            Listener::Steps => {
                let variant = self.board.custom.variant_rules?;
                (variant.steps_after_answer)(self, answer)
            }
            Listener::Square(square) => {
                self.board.custom_square(square)?.on_answer(self, answer);
                None
            }
        }
    }

    /// Like [`send_answer`](Self::send_answer), for rolls.
    fn send_rolls(&mut self, listener: Listener, faces: &[Face]) -> Option<u8> {
        match listener {
            Listener::Steps => {
                let variant = self.board.custom.variant_rules?;
                (variant.steps_after_rolls)(self, faces)
            }
            Listener::Square(square) => {
                self.board.custom_square(square)?.on_rolls(self, faces);
                None
            }
        }
    }

    /// Plays the rest of the move, after `listener` has run: the walk, the cells and the variant's
    /// `after_move`. If `steps` is `None` or 0, the token does not walk.
    fn finish(mut self, mut listener: Listener, steps: Option<u8>) -> (Rolled, Seat) {
        let steps = steps.unwrap_or(0);
        if steps > 0 && self.request.is_none() {
            self.walk(steps);
        }
        self.activate_cells(&mut listener);

        if let Some(variant) = self.board.custom.variant_rules
            && self.request.is_none()
            && self.state.fault.is_none()
            && self.winner().is_none()
        {
            (variant.after_move)(&mut self);
            if self.request.is_some() {
                self.fail(CustomHappening::BadQuestion);
            }
            self.activate_cells(&mut listener);
        }

        if let Some(input) = self.request.take() {
            self.wait_for(input, listener);
        }
        let next_seat = self.choose_next_seat();
        self.rolled.token = self.tokens[self.seat];
        (self.rolled, next_seat)
    }

    /// Applies the exercise's rules. They stop if the token lands on a custom square.
    fn walk(&mut self, steps: u8) {
        let walked = self.rules.play_roll(self.board, self.tokens[self.seat], self.face, steps);
        let has_moved = walked
            .happenings
            .iter()
            .any(|happening| matches!(happening, Happening::Walked(_) | Happening::Bounced(_)));
        self.has_arrived = has_moved && self.board.custom_square(walked.token.square).is_some();
        self.tokens[self.seat] = walked.token;
        self.rolled.happenings.extend(walked.happenings);
        if walked.rolls_again {
            self.roll_again();
        }
    }

    /// Runs the cell on each square at which the token arrives, until the token rests or a cell asks
    /// for input. Stores the last custom square in `listener`.
    fn activate_cells(&mut self, listener: &mut Listener) {
        for _ in 0..MAX_CHAIN {
            if !self.has_arrived || self.request.is_some() {
                return;
            }
            self.has_arrived = false;
            let square = self.square();
            match self.board.custom_square(square) {
                Some(custom) => {
                    *listener = Listener::Square(square);
                    custom.act(self);
                }
                None => self.apply(self.board.landing(square)),
            }
        }
        self.fail(CustomHappening::Endless);
    }

    /// Stops the move until the player gives `input`.
    fn wait_for(&mut self, input: Input, listener: Listener) {
        if let Input::Answer(question) = &input {
            if question.answers.is_empty() {
                return self.fail(CustomHappening::BadQuestion);
            }
            self.report(CustomHappening::Asked(question.text.clone()));
        }
        self.state.effects[self.seat].waiting = Some(Waiting {
            input,
            listener,
            face: self.face,
            previous_square: self.previous_square,
            has_arrived: self.has_arrived,
            rolls_again: self.rolled.rolls_again,
        });
        // The same player moves next, to answer or to roll. `Waiting` has kept the real value.
        self.rolled.rolls_again = true;
    }

    /// Stops the game, and replaces the report of this move, which may be very long, with `fault`.
    fn fail(&mut self, fault: CustomHappening) {
        self.has_arrived = false;
        self.request = None;
        self.rolled.happenings = vec![Happening::Custom(fault.clone())];
        self.state.fault = Some(fault);
    }

    /// Returns the seat whose token is on the final square. A cell may put any token there.
    fn winner(&self) -> Option<Seat> {
        self.tokens.iter().position(|token| token.square == self.board.goal())
    }

    fn choose_next_seat(&mut self) -> Seat {
        if let Some(winner) = self.winner() {
            self.rolled.rolls_again = false;
            return winner;
        }
        let must_pass = self.effects().turns_to_skip > 0 || self.next_seat.is_some();
        if self.rolled.rolls_again && !must_pass {
            return self.seat;
        }
        self.rolled.rolls_again = false;
        self.tokens[self.seat].sixes = 0;
        self.next_seat.unwrap_or(self.state.seat_after(self.seat))
    }
}
