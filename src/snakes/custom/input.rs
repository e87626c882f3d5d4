//! Lets custom code wait for the player: for another roll of the die, or for an answer.
//!
//! The rules never read input. So the code that needs some returns early, and the game notes what
//! it is waiting for. The player's roll or answer is the next move, and that move runs the same
//! code again from its beginning. That is why an answer is saved, undone and replayed like a roll.

use rand::RngExt;

use crate::engine::{Face, Seed, Words};
use crate::snakes::{Action, Happening, Race, Refusal, Square, Turn};

/// How many rolls and answers one cell may wait for. More than this is treated as an endless loop.
const MAX_REQUESTS: usize = 20;

/// A question that a cell has asked with [`Turn::ask`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Question {
    /// The question itself.
    pub text: Words,
    /// From one to six answers. The player sees them numbered from 1.
    pub answers: Vec<Words>,
}

impl Question {
    /// Returns the answer that has this `number`, if there is one.
    fn answer(&self, number: Face) -> Option<&Words> {
        self.answers.get(usize::from(number.pips()) - 1)
    }

    /// Returns the move for `action`, if `action` gives the number of an answer.
    pub(crate) fn check(&self, action: Action) -> Result<Face, Refusal> {
        match action {
            Action::Report(number) if self.answer(number).is_some() => Ok(number),
            _ => Err(Refusal::AnswerNeeded(self.answers.len())),
        }
    }
}

/// The code that can wait for input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::snakes) enum Requester {
    /// The `act` of the cell under the token.
    Cell,
    /// The function with which a variant turns throws into steps.
    Dice,
}

/// Everything that is needed to continue a roll that has stopped to wait for the player.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Waiting {
    requester: Requester,
    /// The values of [`Turn::face`] and [`Turn::previous_square`] when the roll stopped.
    face: Face,
    previous_square: Square,
    /// The rolls and the answers that the player has already given.
    received: Vec<Face>,
    /// The question to answer, or `None` if the player must roll.
    pub(super) question: Option<Question>,
}

/// These methods wait for the player.
///
/// The first call returns `None`, and then `act` should return. After the player's move, the game
/// calls `act` again from its beginning, and this time the method returns a value. Because `act`
/// runs more than once, change nothing until you have every roll and answer that you need. A
/// message from before the call is shown only once.
impl Turn<'_> {
    /// Asks the player for a roll of the die, for the cell's own use. Returns `None` until the
    /// player has rolled.
    pub fn roll_die(&mut self) -> Option<Face> {
        let effects = self.effects();
        let index = effects.requests;
        effects.requests += 1;
        let face = *effects.waiting.as_ref()?.received.get(index)?;
        // Everything up to this point was reported the last time that `act` ran.
        self.rolled.happenings.clear();
        Some(face)
    }

    /// Asks the player a `question`, and returns the index of the chosen answer, counted from 0.
    /// Returns `None` until the player has answered. `{player}` is replaced by the player's name.
    ///
    /// An answer is stored as a [`Face`], so there must be from one to six `answers`. With any
    /// other number, the game stops with an error.
    ///
    /// ```
    /// # use ludoteca::snakes::{Square, Turn};
    /// # use ludoteca::Words;
    /// fn act(turn: &mut Turn) {
    ///     let question = Words::new("¿Tomas el atajo?", "Take the shortcut?");
    ///     let answers = vec![Words::new("Sí", "Yes"), Words::new("No", "No")];
    ///     if turn.ask(question, answers) == Some(0) {
    ///         turn.jump_to(Square(30));
    ///     }
    /// }
    /// ```
    pub fn ask(&mut self, question: Words, answers: Vec<Words>) -> Option<usize> {
        // The player is asked for one thing at a time: the first that is missing.
        let is_first_missing = self.effects().requests == self.count_received();
        if is_first_missing {
            self.rolled.question = Some(Question { text: question, answers });
        }
        let number = self.roll_die()?;
        Some(usize::from(number.pips()) - 1)
    }

    fn count_received(&mut self) -> usize {
        match &self.effects().waiting {
            Some(waiting) => waiting.received.len(),
            None => 0,
        }
    }

    /// If some code is waiting for this move, stores the move for it and returns which code it is.
    pub(super) fn receive_input(&mut self) -> Option<Requester> {
        let waiting = self.players.effects[self.players.current].waiting.as_mut()?;
        waiting.received.push(self.face);
        self.previous_square = waiting.previous_square;
        if let Some(question) = waiting.question.take() {
            self.rolled.answer = question.answer(self.face).cloned();
            // The number of an answer is not a throw of the die.
            self.face = waiting.face;
        } else if waiting.requester == Requester::Dice {
            // The variant's function must see the same first throw each time that it runs.
            self.face = waiting.face;
        }
        Some(waiting.requester)
    }

    /// Returns `true` if the code that has just run asked for input that it does not have yet. The
    /// roll then stops, until the player's next move.
    pub(in crate::snakes) fn stops_for_input(&mut self, requester: Requester) -> bool {
        let requests = self.effects().requests;
        self.effects().requests = 0;
        let received = match self.effects().waiting.take() {
            Some(waiting) => waiting.received,
            None => Vec::new(),
        };
        if requests <= received.len() {
            return false;
        }

        let question = self.rolled.question.clone();
        let allowed = 1..=Face::ALL.len();
        if requests > MAX_REQUESTS {
            self.report_fault(Happening::Endless);
        } else if question.as_ref().is_some_and(|asked| !allowed.contains(&asked.answers.len())) {
            self.report_fault(Happening::BadQuestion);
        } else {
            let face = self.face;
            let previous_square = self.previous_square;
            self.effects().waiting =
                Some(Waiting { requester, face, previous_square, received, question });
        }
        true
    }
}

impl Race {
    /// Returns the question that the current player must answer, if there is one. The player
    /// answers with [`Action::Report`].
    pub fn question(&self) -> Option<&Question> {
        if self.is_won() { None } else { self.players.effects[self.turn()].question() }
    }

    /// Returns the computer's answer, if there is a question.
    ///
    /// The computer cannot know which answer is best, so it chooses at random. The seed comes from
    /// the moves so far, so the same game always gets the same answers.
    pub(in crate::snakes) fn guess_answer(&self) -> Option<Face> {
        let mut generator = Seed(self.players.shared.hash_of_moves).generator();
        let index = generator.random_range(0..self.question()?.answers.len());
        Some(Face::ALL[index])
    }
}
