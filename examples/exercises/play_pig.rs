//! Adds your Pig, from exercises 7 and 9, to the menu. There is nothing to solve here.
//! Añade al menú tu Cerdo, el de los ejercicios 7 y 9. Aquí no hay nada que resolver.
//!
//! `cargo run -p exercises --features app --example play_pig`

#[cfg_attr(not(feature = "solutions"), path = "e7_pig.rs")]
#[cfg_attr(feature = "solutions", path = "../solutions/e7_pig.rs")]
mod pig;
#[cfg_attr(not(feature = "solutions"), path = "e9_transcript.rs")]
#[cfg_attr(feature = "solutions", path = "../solutions/e9_transcript.rs")]
mod words;

use std::ops::RangeInclusive;

use ludoteca::console::App;
use ludoteca::record::{Recordable, Setup, SetupError};
use ludoteca::{Face, FairDie, GameMenu};
use pig::{Move, Pig};

impl Recordable for Pig {
    const ID: &'static str = "pig";
    const SEATS: RangeInclusive<usize> = 2..=2;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        let die = FairDie::new(setup.seed());
        Ok(Pig::new(Box::new(die)))
    }

    fn write_move(mv: &Move) -> String {
        match mv {
            Move::Roll(face) => format!("roll {face}"),
            Move::Hold => "hold".to_string(),
        }
    }

    fn read_move(text: &str) -> Option<Move> {
        if text == "hold" {
            return Some(Move::Hold);
        }
        let number = text.strip_prefix("roll ")?;
        let pips = number.parse().ok()?;
        let face = Face::new(pips)?;
        Some(Move::Roll(face))
    }
}

fn main() {
    GameMenu::standard(App::from_env()).register::<Pig>().run();
}
