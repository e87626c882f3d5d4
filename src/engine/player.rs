//! The players: people and the computer.

use dyn_clone::{DynClone, clone_trait_object};

use super::{Game, Name};

/// What a [`Player`] returns when it is its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<Action> {
    /// Play this action.
    Act(Action),
    /// Let a person decide, at the keyboard.
    Ask,
}

/// A person or a program that chooses the actions for one seat of the game `G`.
///
/// ```
/// use ludoteca::mines::{Action, Field, Minesweeper, Tile};
/// use ludoteca::{Choice, Name, Player};
///
/// /// Opens the first hidden cell, and hopes.
/// #[derive(Clone)]
/// struct Reckless(Name);
///
/// impl Player<Minesweeper> for Reckless {
///     fn name(&self) -> &Name {
///         &self.0
///     }
///
///     fn choose(&mut self, field: &Field) -> Choice<Action> {
///         for at in field.size().positions() {
///             if field.tiles()[at] == Tile::Hidden {
///                 return Choice::Act(Action::Open(at));
///             }
///         }
///         Choice::Ask
///     }
/// }
///
/// let player: Box<dyn Player<Minesweeper>> = Box::new(Reckless("Leeroy".parse()?));
/// assert!(!player.is_person());
/// # Ok::<(), ludoteca::NameError>(())
/// ```
///
/// In Java: `Jugador`.
pub trait Player<G: Game>: DynClone {
    /// Returns the player's name.
    fn name(&self) -> &Name;

    /// Chooses what to do. `view` is the part of the game that a player may see.
    fn choose(&mut self, view: &G::View) -> Choice<G::Action>;

    /// Returns `true` for a person. Only people enter the ranking, and undo goes back to the last
    /// move by a person.
    fn is_person(&self) -> bool {
        false
    }
}

// This macro implements `Clone` for `Box<dyn Player<G>>`.
clone_trait_object!(<G> Player<G> where G: Game);

/// A person at the keyboard. A person can play every game.
///
/// In Java: `Persona`.
#[derive(Clone, Debug)]
pub struct Person(pub Name);

impl<G: Game> Player<G> for Person {
    fn name(&self) -> &Name {
        &self.0
    }

    fn choose(&mut self, _view: &G::View) -> Choice<G::Action> {
        Choice::Ask
    }

    fn is_person(&self) -> bool {
        true
    }
}

/// A computer player.
///
/// Each game that the computer can play has its own `impl Player<ThatGame> for Computer`.
///
/// In Java: `Computadora`.
#[derive(Clone, Debug)]
pub struct Computer(pub Name);
