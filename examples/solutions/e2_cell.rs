//! Make `Portal` a cell, drawn `@`, that takes a token up or down to its exit.
//! Haz de `Portal` una casilla, dibujada `@`, que suba o baje la ficha hasta su salida.

use ludoteca::Cell;
use ludoteca::snakes::{Landing, Square};

#[derive(Clone, Debug)]
pub struct Portal {
    pub entrance: Square,
    pub exit: Square,
}

impl Cell for Portal {
    type Effect = Landing;

    fn activate(&self) -> Landing {
        if self.exit > self.entrance {
            Landing::Climb(self.exit)
        } else if self.exit < self.entrance {
            Landing::Slide(self.exit)
        } else {
            Landing::Rest
        }
    }

    fn symbol(&self) -> char {
        '@'
    }
}
