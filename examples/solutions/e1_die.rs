//! Make a die that shows 1, 2, 3, 4, 5, 6, 1, 2…
//! Haz un dado que saque 1, 2, 3, 4, 5, 6, 1, 2…

use ludoteca::{Die, Face, Throw};

#[derive(Clone, Debug, Default)]
pub struct CountingDie {
    /// Starts at 0. / Empieza en 0.
    last: u8,
}

impl Die for CountingDie {
    fn roll(&mut self) -> Throw {
        self.last = self.last % 6 + 1;
        match Face::new(self.last) {
            Some(face) => Throw::Shows(face),
            None => Throw::RanOut,
        }
    }
}
