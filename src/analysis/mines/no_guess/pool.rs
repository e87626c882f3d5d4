//! Cells that wait for their turn.

use rand::RngExt;

use super::draft::{Draft, Place};

/// A set of cells, to take the newest from or to draw from at random.
pub(super) struct Pool {
    places: Vec<Place>,
    is_in: Vec<bool>,
}

impl Pool {
    pub fn new(draft: &Draft) -> Self {
        let room = draft.spots.len();
        Self { places: Vec::with_capacity(room.min(1024)), is_in: vec![false; room] }
    }

    pub fn add(&mut self, place: Place) {
        if !self.is_in[place] {
            self.is_in[place] = true;
            self.places.push(place);
        }
    }

    pub fn pop(&mut self) -> Option<Place> {
        let place = self.places.pop()?;
        self.is_in[place] = false;
        Some(place)
    }

    /// Any cell that `still_belongs`. One that does not is only dropped when it is drawn.
    pub fn draw(
        &mut self,
        generator: &mut impl RngExt,
        still_belongs: impl Fn(Place) -> bool,
    ) -> Option<Place> {
        while !self.places.is_empty() {
            let index = generator.random_range(0..self.places.len());
            if still_belongs(self.places[index]) {
                return Some(self.places[index]);
            }
            self.is_in[self.places.swap_remove(index)] = false;
        }
        None
    }
}
