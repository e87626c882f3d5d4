//! This turn loop would be fine in Java. Make it compile, and do the same.
//! Este bucle de turnos valdría en Java. Haz que compile sin cambiar lo que hace.

use ludoteca::{Die, Throw};

#[derive(Debug)]
pub struct Runner {
    pub name: String,
    pub square: u16,
}

pub struct Parchis {
    pub runners: Vec<Runner>,
    pub die: Box<dyn Die>,
    pub log: Vec<String>,
}

impl Parchis {
    pub fn play_round(&mut self) {
        for seat in 0..self.runners.len() {
            let pips = self.roll();
            self.runners[seat].square += pips;
            for other in 0..self.runners.len() {
                if other != seat && self.runners[other].square == self.runners[seat].square {
                    self.runners[other].square = 0;
                    let (captor, captive) = (&self.runners[seat], &self.runners[other]);
                    self.log.push(format!("{} > {}", captor.name, captive.name));
                }
            }
        }
    }

    fn roll(&mut self) -> u16 {
        match self.die.roll() {
            Throw::Shows(face) => face.pips().into(),
            Throw::Unseen | Throw::RanOut => 0,
        }
    }
}
