//! Whatever sits on one position of a board.

use std::fmt;

use dyn_clone::{DynClone, clone_trait_object};

/// Whatever sits on one position of a [`Board`](crate::Board).
///
/// The rules never ask what kind of cell they hold. They activate it, and act on its answer.
///
/// `#[derive(Clone, Debug)]` meets the bounds. [`DynClone`] lets a boxed cell be cloned, and
/// `Send + Sync` lets threads share a board, as they do one that is kept in a `static`.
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
#[doc(alias = "Fichas", alias = "Casilla")]
pub trait Cell: DynClone + fmt::Debug + Send + Sync {
    /// The answers that cells can give in this game.
    type Effect;

    /// What happens to whoever lands on this cell, or opens it.
    fn activate(&self) -> Self::Effect;

    /// How the cell is drawn.
    fn symbol(&self) -> char;
}

// `Clone` returns `Self`, whose size a trait object hides. This clones the box instead.
clone_trait_object!(<E> Cell<Effect = E>);

impl<E> fmt::Display for dyn Cell<Effect = E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}
