//! Numbers for counting layouts.
//!
//! A count is a whole number, so it is either zero or at least 1. As long as nothing overflows,
//! "this is zero" is therefore a proof, however the other digits were rounded. An `f64` holds the
//! layouts of a thousand cells. Larger positions use [`Wide`], which is slower but has no limit.

use std::ops::{Add, Mul};

/// A count of layouts, to about sixteen digits.
pub(crate) trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> + From<f64> {
    fn is_zero(self) -> bool;

    /// Returns `self / whole`.
    fn share_of(self, whole: Self) -> f64;

    fn widen(self) -> Wide;

    /// Returns `2^power`, or the nearest positive number that the type can hold.
    fn from_power(power: i64) -> Self;
}

/// The largest number of cells whose layouts always fit in an `f64`.
pub(super) const NARROW_CELLS: usize = 1000;

impl Weight for f64 {
    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }

    fn widen(self) -> Wide {
        self.into()
    }

    fn from_power(power: i64) -> Self {
        two_to(power.max(-1000))
    }
}

/// A floating-point number with a wide exponent: `digits × 2^power`, where `digits` is 0 or in
/// the range `1.0..2.0`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Wide {
    // In this order, so that the derived comparison is the right one.
    power: i64,
    digits: f64,
}

impl Wide {
    const ZERO: Self = Self { power: i64::MIN / 4, digits: 0.0 };

    fn new(digits: f64, power: i64) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        // The exponent of an `f64` is stored above its 52 bits of digits, with 1023 added.
        let excess = (digits.to_bits() >> 52) as i64 - 1023;
        Self { power: power + excess, digits: digits * two_to(-excess) }
    }

    /// Returns the base 2 logarithm, rounded down.
    pub(super) fn power(self) -> i64 {
        self.power
    }
}

/// Returns `2^power`, or the nearest number that an `f64` can hold.
fn two_to(power: i64) -> f64 {
    f64::from_bits(((power.clamp(-1023, 1023) + 1023) as u64) << 52)
}

impl Default for Wide {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<f64> for Wide {
    fn from(number: f64) -> Self {
        Self::new(number, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.power >= other.power { (self, other) } else { (other, self) };
        // Anything smaller would be lost in the rounding.
        let shift = (small.power - large.power).max(-100);
        Self::new(large.digits + small.digits * two_to(shift), large.power)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.power + other.power)
    }
}

impl Weight for Wide {
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self.digits / whole.digits * two_to(self.power - whole.power)
    }

    fn widen(self) -> Wide {
        self
    }

    fn from_power(power: i64) -> Self {
        Self { power, digits: 1.0 }
    }
}

/// Returns the probability of a mine, from the number of layouts with and without one. The result
/// is 0 or 1 only if it is certain.
pub(super) fn chance<W: Weight>(mined: W, clear: W) -> f64 {
    match (mined.is_zero(), clear.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => uncertain(mined.share_of(mined + clear)),
    }
}

/// Returns the number nearest to `chance` that is neither 0 nor 1.
pub(super) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}
