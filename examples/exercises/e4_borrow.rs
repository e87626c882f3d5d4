//! This turn loop would be fine in Java. Make it compile, and do the same.
//! Este bucle de turnos valdría en Java. Haz que compile sin cambiar lo que hace.
//!
//! `cargo test -p exercises --test e4_borrow` (docs/en/exercises.md, docs/es/ejercicios.md)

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
        for runner in &mut self.runners {
            runner.square += self.roll();
            for other in &mut self.runners {
                if other.name != runner.name && other.square == runner.square {
                    other.square = 0;
                    self.log.push(format!("{} > {}", runner.name, other.name));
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
