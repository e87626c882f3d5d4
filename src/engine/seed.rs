//! Where all chance comes from.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// Fixes every roll and every map: the same seed gives the same game on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed that nobody chose.
    pub fn random() -> Self {
        // The standard library keys its hashers from the system's randomness, and cannot fail.
        Self(RandomState::new().hash_one(()))
    }

    /// The seed of game `n` in a series that starts, at 0, with this one.
    pub fn nth(self, n: u64) -> Self {
        // A long odd stride keeps the series of seeds 1, 2, 3… from being shifts of each other.
        Self(self.0.wrapping_add(n.wrapping_mul(0xD134_2543_DE82_EF95)))
    }

    /// Named outright, because `StdRng` and `SmallRng` may differ between platforms and releases.
    pub(crate) fn generator(self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.0)
    }
}
