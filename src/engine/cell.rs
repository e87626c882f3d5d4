//! Whatever sits on one position of a board.

use std::fmt;

use dyn_clone::{DynClone, clone_trait_object};

/// Whatever sits on one position of a [`Board`](crate::Board).
///
/// The rules never ask what kind of cell they hold. They let it [`act`](Cell::act).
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
///
/// In Java: `Fichas`, `Casilla`.
pub trait Cell: DynClone + fmt::Debug + Send + Sync {
    /// The answers that cells can give in this game.
    type Effect;

    /// What happens to whoever lands on this cell, or opens it.
    fn activate(&self) -> Self::Effect;

    /// How the cell is drawn.
    fn symbol(&self) -> char;

    /// What the legend calls a cell of your own.
    fn legend(&self) -> Option<Words> {
        None
    }

    /// Does what the cell does. By default, that is whatever [`activate`](Self::activate) answers.
    ///
    /// Override it to do what no answer can say. The `scene` is a [`Turn`](crate::snakes::Turn) in
    /// Snakes and Ladders and an [`Opening`](crate::mines::Opening) in Minesweeper, and their
    /// methods are all that a cell can do.
    ///
    /// # What a cell must not do
    ///
    /// Undo, resuming and the odds all play moves again, and count on getting the same result. So:
    ///
    /// - It must not use random numbers, the time or a file. For chance, it asks for a
    ///   [roll of the die](crate::snakes::Turn::roll_die).
    /// - It must not remember anything in itself or in a `static`. The scene keeps counts for it.
    /// - It must not print. The scene has `say`.
    /// - Its symbol must not be one that the game already uses, nor wider than one column.
    fn act(&self, scene: &mut <Self::Effect as Happens>::Scene<'_>)
    where
        Self::Effect: Happens,
    {
        self.activate().happen(scene);
    }
}

/// A [`Cell`]'s answer that can be carried out.
pub trait Happens {
    /// The part of a game that a cell may see and change.
    type Scene<'a>;

    /// Carries it out.
    fn happen(self, scene: &mut Self::Scene<'_>);
}

/// A cell's own words, in Spanish and then in English. The rules only pass them on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words(pub(crate) String, pub(crate) String);

impl Words {
    /// The two wordings of one thing.
    pub fn new(spanish: impl Into<String>, english: impl Into<String>) -> Self {
        Self(spanish.into(), english.into())
    }
}

// `Clone` returns `Self`, whose size a trait object hides. This clones the box instead.
clone_trait_object!(<E> Cell<Effect = E>);

impl<E> fmt::Display for dyn Cell<Effect = E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}
