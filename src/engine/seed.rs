//! The source of all random numbers.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// The seed of a random number generator, as in Java's `new Random(seed)`.
///
/// The same seed gives the same rolls and the same maps on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Returns a different seed each time.
    pub fn random() -> Self {
        // The standard library has no stable function for a random number. But every `RandomState`
        // has a random key, so the hash of any value, even of `()`, is random.
        Self(RandomState::new().hash_one(()))
    }

    /// Returns the seed for game number `n` of a series. Game 0 uses this seed.
    pub fn nth(self, n: u64) -> Self {
        // With a step of 1, game 1 of seed 7 would be game 0 of seed 8. A huge step avoids that.
        const STEP: u64 = 0xD134_2543_DE82_EF95;
        Self(self.0.wrapping_add(n.wrapping_mul(STEP)))
    }

    /// Returns a random number generator with this seed. It uses a named algorithm, because the
    /// default generators of `rand` may differ between platforms and versions.
    pub(crate) fn generator(self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.0)
    }
}
