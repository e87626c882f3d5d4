//! The game with custom squares, its moves and its events.

use rand::RngExt;

use super::Turn;
use crate::engine::{Choice, Computer, Die, Face, Game, Name, Player, Seat, Seed, Status, Words};
use crate::snakes::{Action, Event, Race, Refusal, Rolled, Rules};
use crate::snakes::{Snakes, SnakesBoard, Square, StartError};

/// Snakes and Ladders on a board that has [custom squares](super::CustomSquare).
///
/// It wraps [`Snakes`] and calls the same rules. It is another [`Game`] because it has one more kind
/// of move: the answer to a question.
#[derive(Clone, Debug)]
pub struct CustomSnakes(Snakes);

/// A move of [`CustomSnakes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CustomMove {
    /// The die shows this face.
    Roll(Face),
    /// The player chooses the answer with this index, from 0.
    Answer(usize),
}

/// One move of [`CustomSnakes`] and its result, or one skipped turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CustomEvent {
    /// The seat of the player.
    pub seat: Seat,
    /// The move, or `None` if the player skipped this turn.
    pub mv: Option<CustomMove>,
    /// The token's square before the move.
    pub from: Square,
    /// The result of the move.
    pub rolled: Rolled,
}

/// A roll of the exercise is a custom event in which nothing custom happened.
impl From<Event> for CustomEvent {
    fn from(Event { seat, face, from, rolled }: Event) -> Self {
        Self { seat, mv: Some(CustomMove::Roll(face)), from, rolled }
    }
}

/// One thing that custom code did during a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CustomHappening {
    /// The token of this seat was moved to this square.
    Moved(Seat, Square),
    /// This seat must skip this many turns. With 0, the seat was freed.
    Held(Seat, u8),
    /// The player skipped this turn.
    LostTurn,
    /// This message was shown.
    Said(Words),
    /// This question was asked.
    Asked(Words),
    /// The player gave this answer.
    Answered(Words),
    /// Squares sent the token from one to another without end, so the game cannot continue.
    Endless,
    /// A question had no answers, or `after_move` asked for input, so the game cannot continue.
    BadQuestion,
}

impl CustomSnakes {
    /// Creates a game for `seats` players, with every token on the start square.
    pub fn new(
        board: SnakesBoard,
        rules: Rules,
        seats: usize,
        die: Box<dyn Die>,
    ) -> Result<Self, StartError> {
        Ok(Self(Snakes::on_any_board(board, rules, seats, die)?))
    }

    fn next_turn_is_skipped(&self) -> bool {
        let race = self.view();
        !self.status().is_over() && race.custom.fault.is_none() && race.must_skip_turn(race.turn)
    }
}

impl Game for CustomSnakes {
    type View = Race;
    type Action = Action;
    type Move = CustomMove;
    type Event = CustomEvent;
    type Refusal = Refusal;

    fn view(&self) -> &Race {
        self.0.view()
    }

    fn status(&self) -> Status {
        let race = self.view();
        if race.is_won() {
            Status::Won(race.turn)
        } else if race.custom.effects.iter().all(|it| it.turns_to_skip == Turn::FOREVER) {
            Status::Drawn
        } else if race.custom.fault.is_some() {
            Status::Stalled
        } else if race.question().is_some() {
            // An answer does not need the die, so it does not matter if the die has run out.
            Status::Turn(race.turn)
        } else {
            self.0.status()
        }
    }

    fn fix_chance(&self, action: Action) -> Result<CustomMove, Refusal> {
        let mv = match (action, self.view().question()) {
            (Action::Answer(index), _) => CustomMove::Answer(index),
            (_, Some(question)) => return Err(Refusal::AnswerNeeded(question.answers.len())),
            (_, None) => CustomMove::Roll(self.0.fix_chance(action)?),
        };
        self.view().check_move(mv)?;
        Ok(mv)
    }

    fn apply(&mut self, mv: &CustomMove) -> Result<Vec<CustomEvent>, Refusal> {
        if self.status().is_over() || self.view().custom.fault.is_some() {
            return Err(Refusal::GameOver);
        }
        let race = &mut self.0.race;
        let seat = race.turn;
        let from = race.tokens[seat].square;
        let rolled = race.play_custom(*mv)?;
        race.custom.add_to_hash(*mv);
        let mut events = vec![CustomEvent { seat, mv: Some(*mv), from, rolled }];
        if let CustomMove::Roll(_) = mv {
            self.0.prepare_next_roll();
        }

        // A skipped turn needs no move, so it is played at once.
        while self.next_turn_is_skipped() {
            let seat = self.view().turn;
            let rolled = self.0.race.skip_turn();
            events.push(CustomEvent { seat, mv: None, from: rolled.token.square, rolled });
        }
        Ok(events)
    }
}

impl Player<CustomSnakes> for Computer {
    fn name(&self) -> &Name {
        &self.0
    }

    /// The computer cannot know which answer is best, so it chooses at random. The seed comes from
    /// the moves so far, so the same game always gets the same answers.
    fn choose(&mut self, race: &Race) -> Choice<Action> {
        let Some(question) = race.question() else { return Player::<Snakes>::choose(self, race) };
        let mut generator = Seed(race.custom.hash_of_moves).generator();
        Choice::Act(Action::Answer(generator.random_range(0..question.answers.len())))
    }
}
