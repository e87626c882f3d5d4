//! Write the rules of Pig, so that undo works and never rolls a different number.
//! Escribe las reglas del Cerdo, de modo que deshacer funcione y no cambie la tirada.
//!
//! `cargo test -p exercises --test e7_pig` (docs/en/exercises.md, docs/es/ejercicios.md)

use ludoteca::{Die, Face, Game, Seat, Status, Throw};

pub const GOAL: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    pub banked: [u32; 2],
    pub pot: u32,
    pub turn: Seat,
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
        todo!("Pig::status")
    }

    fn fix_chance(&self, action: Action) -> Result<Move, Refusal> {
        todo!("Pig::fix_chance")
    }

    fn apply(&mut self, mv: &Move) -> Result<Vec<Event>, Refusal> {
        todo!("Pig::apply")
    }
}
