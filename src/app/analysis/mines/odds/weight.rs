//! Numbers for counting layouts.
//!
//! A count is a whole number, so it is either zero or at least 1. As long as nothing overflows,
//! "this is zero" is therefore a proof, however the other digits were rounded. An `f64` holds the
//! layouts of a thousand cells. Larger positions use [`Wide`], which is slower but has no limit.
//!
//! The arithmetic is marked `#[inline(always)]`, which a debug build obeys too.

use std::ops::{Add, Mul};

/// A count of layouts, to about sixteen digits.
pub(crate) trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> + From<f64> {
    fn is_zero(self) -> bool;

    /// Returns `self + a * b`. Counting spends most of its time here.
    fn add_product(self, a: Self, b: Self) -> Self;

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

    #[inline(always)]
    fn add_product(self, a: Self, b: Self) -> Self {
        self + a * b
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

/// A floating-point number with a wide exponent: `digits × BASE^scale`, where `digits` is 0 or in
/// the range `1.0..BASE`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Wide {
    // In this order, so that the derived comparison is the right one.
    scale: i64,
    digits: f64,
}

/// The base is a power of two, so that scaling rounds nothing. Its square still fits in an `f64`.
const BASE_POWER: i64 = 510;
const BASE: f64 = two_to(BASE_POWER);

impl Wide {
    const ZERO: Self = Self { scale: i32::MIN as i64, digits: 0.0 };

    /// Brings digits that have grown too large back into their range.
    #[inline(always)]
    fn carried(self) -> Self {
        if self.digits < BASE {
            self
        } else {
            Self { scale: self.scale + 1, digits: self.digits / BASE }
        }
    }

    /// Returns the base 2 logarithm, rounded down.
    pub(super) fn power(self) -> i64 {
        // The exponent of an `f64` is stored above its 52 bits of digits, with 1023 added.
        self.scale * BASE_POWER + (self.digits.to_bits() >> 52) as i64 - 1023
    }
}

/// Returns `2^power`, or the nearest number that an `f64` can hold.
const fn two_to(power: i64) -> f64 {
    match power {
        ..-1022 => 0.0,
        1024.. => f64::MAX,
        _ => f64::from_bits(((power + 1023) as u64) << 52),
    }
}

impl Default for Wide {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<f64> for Wide {
    /// `number` must be 0, or between `1 / BASE` and the square of `BASE`.
    fn from(number: f64) -> Self {
        match number {
            0.0 => Self::ZERO,
            ..1.0 => Self { scale: -1, digits: number * BASE },
            ..BASE => Self { scale: 0, digits: number },
            _ => Self { scale: 1, digits: number / BASE },
        }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let (mut sum, small) =
            if self.scale >= other.scale { (self, other) } else { (other, self) };
        match sum.scale - small.scale {
            0 => sum.digits += small.digits,
            1 => sum.digits += small.digits / BASE,
            _ => {} // It would be lost in the rounding.
        }
        sum.carried()
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let digits = self.digits * other.digits;
        if digits == 0.0 {
            Self::ZERO
        } else {
            Self { scale: self.scale + other.scale, digits }.carried()
        }
    }
}

impl Weight for Wide {
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    #[inline(always)]
    fn add_product(self, a: Self, b: Self) -> Self {
        self + a * b
    }

    fn share_of(self, whole: Self) -> f64 {
        // In two halves, because the whole factor may be out of range when the result is not.
        let half = two_to((self.scale - whole.scale) * (BASE_POWER / 2));
        self.digits / whole.digits * half * half
    }

    fn widen(self) -> Wide {
        self
    }

    fn from_power(power: i64) -> Self {
        Self { scale: power.div_euclid(BASE_POWER), digits: two_to(power.rem_euclid(BASE_POWER)) }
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
