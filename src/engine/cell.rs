//! The content of one position of a board.

use std::fmt;

use dyn_clone::{DynClone, clone_trait_object};

/// The content of one position of a [`Board`](crate::Board), such as a snake's head or a mine.
///
/// The rules have no `instanceof`. They call [`activate`](Cell::activate), and each type of cell
/// returns its own effect.
///
/// To satisfy the supertraits, add `#[derive(Clone, Debug)]` to your type. [`DynClone`] lets a
/// `Box<dyn Cell>` be cloned. `Send + Sync` lets threads share a board, and the compiler
/// implements those two by itself.
///
/// ```
/// use ludoteca::snakes::{Landing, Square};
/// use ludoteca::{Cell, LadderStart, SnakeHead};
///
/// let cells: Vec<Box<dyn Cell<Effect = Landing>>> = vec![
///     Box::new(SnakeHead { tail: Square(3) }),
///     Box::new(LadderStart { top: Square(39) }),
/// ];
/// assert_eq!(cells[0].activate(), Landing::Slide(Square(3)));
/// assert_eq!(cells[1].to_string(), "#");
/// ```
///
/// In Java: `Casilla`.
pub trait Cell: DynClone + fmt::Debug + Send + Sync {
    /// The type that [`activate`](Self::activate) returns: [`Landing`](crate::snakes::Landing) in
    /// Snakes and Ladders, and [`Reveal`](crate::mines::Reveal) in Minesweeper.
    type Effect;

    /// Returns the effect of landing on this cell, or of opening it. It must always return the same.
    fn activate(&self) -> Self::Effect;

    /// Returns the character that represents this cell on the screen. It must be one column wide.
    fn symbol(&self) -> char;
}

// You can skip the rest of this file. This macro implements `Clone` for `Box<dyn Cell>`, like
// `clone()` on an interface in Java.
clone_trait_object!(<E> Cell<Effect = E>);

/// Prints the cell's symbol, like `toString()` in Java.
impl<E> fmt::Display for dyn Cell<Effect = E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}
