//! The two cells of the exercise: a mine and a number.

use crate::engine::{Cell, Matrix};

/// The effect of opening a cell.
///
/// In Java: `Efecto`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reveal {
    /// The game is lost.
    Explode,
    /// The cell shows this number: the count of the mines around it.
    Show(u8),
    /// The cell has no mine around it, so its neighbours open too.
    Spread,
    /// The cell is safe, and opens alone. Only custom cells return this.
    Safe,
}

/// A matrix of cells, which is the exercise's `String[][]`. The cells print as `M`, `1` to `8`,
/// and `O`.
pub type MineMatrix = Matrix<Box<dyn Cell<Effect = Reveal>>>;

/// A mine, drawn `M`.
///
/// In Java: `Mina`.
#[derive(Clone, Copy, Debug)]
pub struct MineCell;

impl Cell for MineCell {
    type Effect = Reveal;

    fn activate(&self) -> Reveal {
        Reveal::Explode
    }

    fn symbol(&self) -> char {
        'M'
    }
}

/// A safe cell. It holds the number of mines around it, and is drawn as that digit, or `O` for 0.
///
/// In Java: `Numero`.
#[derive(Clone, Copy, Debug)]
pub struct NumberCell(pub u8);

impl Cell for NumberCell {
    type Effect = Reveal;

    fn activate(&self) -> Reveal {
        match self.0 {
            0 => Reveal::Spread,
            mines => Reveal::Show(mines),
        }
    }

    fn symbol(&self) -> char {
        match self.0 {
            0 => 'O',
            // Base 36 writes 10 as `a`. Only a custom board can have more than 8 neighbours.
            mines => char::from_digit(u32::from(mines), 36).unwrap_or('?'),
        }
    }
}
