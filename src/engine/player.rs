//! Who chooses the moves: people and the computer.

use dyn_clone::{DynClone, clone_trait_object};

use super::{Game, Name};

/// A [`Player`]'s answer when its turn comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<Action> {
    /// Do this.
    Act(Action),
    /// Ask at the keyboard.
    Ask,
}

/// Whoever chooses the actions for one seat of the game `G`.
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
///         let hidden = field.size().positions().find(|&at| field.tiles()[at] == Tile::Hidden);
///         hidden.map_or(Choice::Ask, |at| Choice::Act(Action::Open(at)))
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
    /// What the narration calls this player.
    fn name(&self) -> &Name;

    /// Chooses what to do, from what is face up.
    fn choose(&mut self, view: &G::View) -> Choice<G::Action>;

    /// Only people enter the ranking, and undo goes back to a person's move.
    fn is_person(&self) -> bool {
        false
    }
}

clone_trait_object!(<G> Player<G> where G: Game);

/// Somebody at the keyboard, who can play any game.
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

/// The computer. It plays each game for which somebody has implemented `Player<ThatGame>` on it.
#[derive(Clone, Debug)]
pub struct Computer(pub Name);
