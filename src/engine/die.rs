//! Dice: fair, scripted and real.

use std::collections::VecDeque;
use std::fmt;

use dyn_clone::{DynClone, clone_trait_object};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::Seed;

/// A number from 1 to 6. No other can be built, so nobody has to check one again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    /// The highest face.
    pub const SIX: Self = Self(6);
    /// Every face, from 1 to 6.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with `pips` dots, if a die has one.
    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then_some(Self(pips))
    }

    /// The number of dots.
    pub fn pips(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What came of rolling a [`Die`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    /// It shows this face.
    Shows(Face),
    /// It fell on a real table, so a person has to say what it shows.
    Unseen,
    /// It has no more rolls to give.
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
    /// Rolls once. A clone must go on to roll the same as the original, or undo would reroll.
    fn roll(&mut self) -> Throw;
}

clone_trait_object!(Die);

/// A die whose six faces are equally likely.
#[derive(Clone, Debug)]
pub struct FairDie(Xoshiro256PlusPlus);

impl FairDie {
    /// The die whose rolls `seed` fixes.
    pub fn new(seed: Seed) -> Self {
        Self(seed.generator())
    }
}

impl Die for FairDie {
    fn roll(&mut self) -> Throw {
        Throw::Shows(Face(self.0.random_range(1..=6)))
    }
}

/// A die that shows the faces it was given, in order.
#[derive(Clone, Debug)]
pub struct ScriptedDie {
    faces: VecDeque<Face>,
    spare: Option<Box<dyn Die>>,
}

impl ScriptedDie {
    /// A die that shows `faces`, and then runs out.
    pub fn new(faces: impl IntoIterator<Item = Face>) -> Self {
        Self { faces: faces.into_iter().collect(), spare: None }
    }

    /// Goes on with `spare` instead of running out.
    pub fn then(self, spare: impl Die + 'static) -> Self {
        Self { spare: Some(Box::new(spare)), ..self }
    }
}

impl Die for ScriptedDie {
    fn roll(&mut self) -> Throw {
        match (self.faces.pop_front(), &mut self.spare) {
            (Some(face), _) => Throw::Shows(face),
            (None, Some(spare)) => spare.roll(),
            (None, None) => Throw::RanOut,
        }
    }
}

/// A die that the players roll by hand, typing in what it shows.
#[derive(Clone, Copy, Debug)]
pub struct RealDie;

impl Die for RealDie {
    fn roll(&mut self) -> Throw {
        Throw::Unseen
    }
}
