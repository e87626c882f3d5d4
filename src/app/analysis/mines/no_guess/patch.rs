//! Sets of nearby cells, as the bits of one number.
//!
//! Both rules of deduction compare what two or three sets of neighbours have in common. Seen as an
//! 8×8 window around one cell, such a set fits in a `u64`, and each comparison is one instruction.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// A step from one cell to another, of up to three rows and columns either way.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub rows: isize,
    pub cols: isize,
}

impl Step {
    /// The steps to the eight neighbours.
    pub const NEIGHBOURS: [Self; 8] = Self::within(1);

    /// The steps to every cell that shares a neighbour with this one.
    pub const NEARBY: [Self; 24] = Self::within(2);

    const fn within<const N: usize>(reach: isize) -> [Self; N] {
        let mut steps = [Self { rows: 0, cols: 0 }; N];
        let side = 2 * reach + 1;
        let mut index = 0;
        while index < N {
            // The second half is one place further on, past the cell itself.
            let place = (index + index / (N / 2)) as isize;
            steps[index] = Self { rows: place / side - reach, cols: place % side - reach };
            index += 1;
        }
        steps
    }

    pub const fn reversed(self) -> Self {
        Self { rows: -self.rows, cols: -self.cols }
    }
}

/// A set of cells near a centre cell, which is at row 3 and column 3 of the window.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Patch(u64);

impl Patch {
    pub const CENTRE: Self = Self(1 << (3 * 8 + 3));
    pub const NEIGHBOURS: Self = Self(0x07_05_07 << (2 * 8 + 2));

    /// Returns the same cells in the window of another cell, from which `step` leads to this
    /// centre.
    pub const fn moved(self, step: Step) -> Self {
        Self(self.0.rotate_left((step.rows * 8 + step.cols) as u32))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Removes one cell, and returns the step from the centre to that cell.
    fn pop(&mut self) -> Option<Step> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros() as isize;
        self.0 &= self.0 - 1;
        Some(Step { rows: bit / 8 - 3, cols: bit % 8 - 3 })
    }

    pub fn steps(mut self) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || self.pop())
    }
}

impl BitAnd for Patch {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Patch {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Patch {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Patch {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
