//! Write the rules of Pig, so that undo works and never rolls a different number.
//! Escribe las reglas del Cerdo, de modo que deshacer funcione y no cambie la tirada.

use ludoteca::{Die, Face, Game, Seat, Status, Throw};

pub const GOAL: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    pub banked: [u32; 2],
    pub pot: u32,
    pub turn: Seat,
}

impl Scores {
    fn pass_turn(&mut self) {
        self.pot = 0;
        self.turn = 1 - self.turn;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Roll,
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Roll(Face),
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Added(u32),
    Lost(u32),
    Banked(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    EmptyPot,
    NoRoll,
}

#[derive(Clone, Debug)]
pub struct Pig {
    scores: Scores,
    die: Box<dyn Die>,
}

impl Pig {
    pub fn new(die: Box<dyn Die>) -> Self {
        Self { scores: Scores::default(), die }
    }
}

impl Game for Pig {
    type View = Scores;
    type Action = Action;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn view(&self) -> &Scores {
        &self.scores
    }

    fn status(&self) -> Status {
        match self.scores.banked.iter().position(|&points| points >= GOAL) {
            Some(seat) => Status::Won(seat),
            None => Status::Turn(self.scores.turn),
        }
    }

    fn fix_chance(&self, action: Action) -> Result<Move, Refusal> {
        match action {
            // A clone rolls what the die itself is about to, and leaves it untouched.
            Action::Roll => match self.die.clone().roll() {
                Throw::Shows(face) => Ok(Move::Roll(face)),
                Throw::Unseen | Throw::RanOut => Err(Refusal::NoRoll),
            },
            Action::Hold => Ok(Move::Hold),
        }
    }

    fn apply(&mut self, mv: &Move) -> Result<Vec<Event>, Refusal> {
        let scores = &mut self.scores;
        let event = match mv {
            Move::Roll(face) => {
                // The move already says what came up. This only uses that roll up.
                self.die.roll();
                match face.pips().into() {
                    1 => Event::Lost(scores.pot),
                    pips => Event::Added(pips),
                }
            }
            Move::Hold if scores.pot == 0 => return Err(Refusal::EmptyPot),
            Move::Hold => Event::Banked(scores.pot),
        };
        match event {
            Event::Added(points) => scores.pot += points,
            Event::Lost(_) => scores.pass_turn(),
            Event::Banked(points) => {
                scores.banked[scores.turn] += points;
                scores.pass_turn();
            }
        }
        Ok(vec![event])
    }
}
