//! The cells that the solver has yet to examine.

use rand::RngExt;

use super::draft::{Draft, Place};

/// A set of cells, to take the newest from or to draw from at random.
pub(super) struct Pool {
    /// The first `len` are the members. There is always room for one more.
    places: Vec<Place>,
    len: usize,
    is_in: Vec<bool>,
}

impl Pool {
    pub fn new(draft: &Draft) -> Self {
        let room = draft.spots.len();
        Self { places: vec![0; room + 1], len: 0, is_in: vec![false; room] }
    }

    pub fn add(&mut self, place: Place) {
        self.add_if(true, place);
    }

    /// It has no branch, because the processor could not foresee which way one would go.
    pub fn add_if(&mut self, is_wanted: bool, place: Place) {
        self.places[self.len] = place;
        self.len += usize::from(is_wanted & !self.is_in[place]);
        self.is_in[place] |= is_wanted;
    }

    pub fn pop(&mut self) -> Option<Place> {
        Some(self.remove(self.len.checked_sub(1)?))
    }

    fn remove(&mut self, index: usize) -> Place {
        let place = self.places[index];
        self.len -= 1;
        self.places[index] = self.places[self.len];
        self.is_in[place] = false;
        place
    }

    /// Any cell that `still_belongs`. One that does not is only dropped when it is drawn.
    pub fn draw(
        &mut self,
        generator: &mut impl RngExt,
        still_belongs: impl Fn(Place) -> bool,
    ) -> Option<Place> {
        while self.len > 0 {
            let index = generator.random_range(0..self.len);
            if still_belongs(self.places[index]) {
                return Some(self.places[index]);
            }
            self.remove(index);
        }
        None
    }
}
