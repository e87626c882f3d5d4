//! What can lie under an `X`.

use crate::engine::{Cell, Matrix};

/// What opening a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reveal {
    /// The game is lost.
    Explode,
    /// The cell shows this many neighbouring mines.
    Show(u8),
    /// The cell has no mine around it, so its neighbours open too.
    Spread,
    /// The cell is safe, and shows its own symbol. Its count of mines is told, but not drawn.
    Safe,
}

/// The exercise's `String[][]`. Its cells print as `M`, `1` to `8`, and `O`.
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

/// A safe cell with the count of mines around it, drawn as that digit, or `O` for none.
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
            mines => char::from_digit(mines.into(), 36).unwrap_or('?'),
        }
    }
}
