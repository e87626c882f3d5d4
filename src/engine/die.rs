//! Dice: fair, scripted and real.

use std::collections::VecDeque;
use std::fmt;

use dyn_clone::{DynClone, clone_trait_object};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::Seed;

/// A number from 1 to 6.
///
/// The field is private and [`Face::new`] checks it, so a `Face` is always valid.
///
/// In Java: `Cara`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    /// The highest face.
    pub const SIX: Self = Self(6);
    /// Every face, from 1 to 6.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// Returns the face with `pips` dots, or `None` if `pips` is not from 1 to 6.
    pub fn new(pips: u8) -> Option<Self> {
        if (1..=6).contains(&pips) { Some(Self(pips)) } else { None }
    }

    /// Returns the number of dots, from 1 to 6.
    pub fn pips(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The result of rolling a [`Die`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    /// The die shows this face.
    Shows(Face),
    /// The die is a physical one. The program cannot see it, so a person must type its value.
    Unseen,
    /// The die has no more rolls. This happens at the end of a [`ScriptedDie`].
    RanOut,
}

/// Anything that can be rolled.
///
/// ```
/// use ludoteca::{Die, Face, Throw};
///
/// #[derive(Clone, Debug)]
/// struct AlwaysSix;
///
/// impl Die for AlwaysSix {
///     fn roll(&mut self) -> Throw {
///         Throw::Shows(Face::SIX)
///     }
/// }
///
/// let mut die: Box<dyn Die> = Box::new(AlwaysSix);
/// assert_eq!(die.roll(), Throw::Shows(Face::SIX));
/// ```
///
/// In Java: `Dado`.
pub trait Die: DynClone + fmt::Debug {
    /// Rolls the die once.
    ///
    /// A clone of a die must return the same rolls as the original. Undo relies on that, so that
    /// a player cannot undo a bad roll and get a better one.
    fn roll(&mut self) -> Throw;
}

// This macro implements `Clone` for `Box<dyn Die>`.
clone_trait_object!(Die);

/// A die whose six faces are equally likely.
///
/// In Java: `DadoNormal`.
#[derive(Clone, Debug)]
pub struct FairDie {
    /// A random number generator, like `java.util.Random`.
    generator: Xoshiro256PlusPlus,
}

impl FairDie {
    /// Creates a fair die. The same seed always gives the same rolls.
    pub fn new(seed: Seed) -> Self {
        Self { generator: seed.generator() }
    }
}

impl Die for FairDie {
    fn roll(&mut self) -> Throw {
        let pips = self.generator.random_range(1..=6);
        Throw::Shows(Face(pips))
    }
}

/// A die that shows a given list of faces, in order. It is useful in tests.
///
/// In Java: `DadoDePrueba`.
#[derive(Clone, Debug)]
pub struct ScriptedDie {
    faces: VecDeque<Face>,
    spare: Option<Box<dyn Die>>,
}

impl ScriptedDie {
    /// Creates a die that shows `faces`, and after them returns [`Throw::RanOut`].
    pub fn new(faces: impl IntoIterator<Item = Face>) -> Self {
        Self { faces: faces.into_iter().collect(), spare: None }
    }

    /// Returns this die, changed to roll `spare` when its own faces run out.
    pub fn then(self, spare: impl Die + 'static) -> Self {
        self.then_boxed(Box::new(spare))
    }

    pub(crate) fn then_boxed(self, spare: Box<dyn Die>) -> Self {
        Self { faces: self.faces, spare: Some(spare) }
    }
}

impl Die for ScriptedDie {
    fn roll(&mut self) -> Throw {
        if let Some(face) = self.faces.pop_front() {
            return Throw::Shows(face);
        }
        match &mut self.spare {
            Some(spare) => spare.roll(),
            None => Throw::RanOut,
        }
    }
}

/// A physical die. The players roll it by hand, and type its value.
#[derive(Clone, Copy, Debug)]
pub struct RealDie;

impl Die for RealDie {
    fn roll(&mut self) -> Throw {
        Throw::Unseen
    }
}
