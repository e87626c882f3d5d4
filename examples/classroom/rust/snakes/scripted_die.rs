//! In Java: `DadoDePrueba`.

use crate::die::Die;
use crate::face::Face;
use crate::fair_die::FairDie;

/// A die that shows the faces of a list, such as `6,1,3`, and then goes on at random.
pub struct ScriptedDie {
    /// Rust has no `extends`, so this field stands for Java's `super`.
    fair: FairDie,
    faces: Vec<Face>,
}

impl ScriptedDie {
    pub fn new(list: &str) -> Result<Self, String> {
        let mut faces = Vec::new();
        for text in list.split(',') {
            faces.push(Face::parse(text)?);
        }
        Ok(Self { fair: FairDie, faces })
    }

    pub fn remaining(&self) -> usize {
        self.faces.len()
    }
}

impl Die for ScriptedDie {
    fn roll(&mut self) -> Face {
        if self.faces.is_empty() { self.fair.roll() } else { self.faces.remove(0) }
    }
}
