//! Make a die that shows 1, 2, 3, 4, 5, 6, 1, 2…
//! Haz un dado que saque 1, 2, 3, 4, 5, 6, 1, 2…
//!
//! `cargo test -p exercises --test e1_die` (docs/en/exercises.md, docs/es/ejercicios.md)

use ludoteca::{Die, Face, Throw};

#[derive(Clone, Debug, Default)]
pub struct CountingDie {
    /// Starts at 0. / Empieza en 0.
    last: u8,
}

impl Die for CountingDie {
    fn roll(&mut self) -> Throw {
        todo!("CountingDie::roll")
    }
}
