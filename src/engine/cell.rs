//! The content of one position of a board.

use std::fmt;

use dyn_clone::{DynClone, clone_trait_object};

use super::{CellKind, Words};

/// The content of one position of a [`Board`](crate::Board), such as a snake's head or a mine.
///
/// The rules have no `instanceof`. They call a cell's methods, and each type answers in its own way:
/// the rules call [`act`](Cell::act), which asks [`activate`](Cell::activate) for the cell's effect,
/// and then makes that effect [`happen`](Happens::happen).
///
/// A cell must implement [`activate`](Cell::activate) and [`symbol`](Cell::symbol). The other
/// methods have a default implementation.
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
/// In Java: `Fichas`, `Casilla`.
pub trait Cell: DynClone + fmt::Debug + Send + Sync {
    /// The type that [`activate`](Self::activate) returns: [`Landing`](crate::snakes::Landing) in
    /// Snakes and Ladders, and [`Reveal`](crate::mines::Reveal) in Minesweeper.
    type Effect;

    /// Returns the effect of landing on this cell, or of opening it. It changes nothing.
    fn activate(&self) -> Self::Effect;

    /// Returns the character that represents this cell on the screen.
    ///
    /// The character must be one column wide.
    fn symbol(&self) -> char;

    /// Applies this cell to the game. The rules call this method when a token lands on the cell,
    /// or when the player opens it.
    ///
    /// By default, it applies the effect that [`activate`](Self::activate) returns. A custom cell
    /// can override it to do something else. `scene` is a [`Turn`](crate::snakes::Turn) in Snakes
    /// and Ladders and an [`Opening`](crate::mines::Opening) in Minesweeper. A cell changes the
    /// game only through the methods of those two types.
    ///
    /// # Rules for an override
    ///
    /// Undo, saved games and the calculation of probabilities (the "odds") all run moves again, and
    /// they need the same result each time.
    ///
    /// - Do not use random numbers, the time or a file. For chance, ask for a
    ///   [roll of the die](crate::snakes::Turn::roll_die).
    /// - Do not keep state in the cell or in a `static`. Use the scene's `count` method.
    /// - Do not print, and do not read input. This method also runs many times before play, to
    ///   check the board. Use the scene's `say` method, and [`Turn::ask`](crate::snakes::Turn::ask).
    //
    // Read the type of `scene` as "the `Scene` of this cell's effect". This `as` is not a cast: it
    // names the trait that declares `Scene`, which is `Happens`, at the end of this file.
    fn act(&self, scene: &mut <Self::Effect as Happens>::Scene<'_>)
    where
        Self::Effect: Happens,
    {
        let effect = self.activate();
        effect.happen(scene);
    }

    // The next three methods matter only to custom cells. You can skip them.

    /// Returns whether this is one of the exercise's cells or a custom cell.
    ///
    /// By default, a cell is [`Custom`](CellKind::Custom), or a [`Lookalike`](CellKind::Lookalike)
    /// if it has both the effect and the symbol of one of the exercise's cells.
    fn kind(&self) -> CellKind
    where
        Self::Effect: Happens,
    {
        CellKind::default_for(&self.activate(), self.symbol())
    }

    /// Returns the text that explains a custom cell's symbol in the legend under the board.
    fn legend(&self) -> Option<Words> {
        None
    }

    /// Returns the name under which files and saved games store a custom cell.
    ///
    /// The default is the cell's `Debug` text. Files write the name as one lowercase word, so
    /// `ExtraLife` becomes `extra-life`, and `Bridge { to: 12 }` becomes `bridge-to-12`. If you
    /// rename a type or a field, override this method to keep old files readable.
    fn saved_name(&self) -> String {
        format!("{self:?}")
    }
}

/// An effect that can be applied to a game. Each game's [`Cell::Effect`] implements this trait.
pub trait Happens {
    /// The part of the game that a cell may read and change.
    ///
    /// `'a` is a lifetime. It says that the scene borrows the game, and does not own it.
    type Scene<'a>;

    /// Applies this effect to `scene`.
    fn happen(self, scene: &mut Self::Scene<'_>);

    /// Returns the symbol of the exercise's cell that has this effect, if there is such a cell.
    /// Only the default of [`Cell::kind`] needs it.
    fn built_in_symbol(&self) -> Option<char> {
        None
    }
}

// This macro implements `Clone` for `Box<dyn Cell>`, like `clone()` on an interface in Java.
clone_trait_object!(<E> Cell<Effect = E>);

/// Prints the cell's symbol, like `toString()` in Java.
impl<E> fmt::Display for dyn Cell<Effect = E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}
