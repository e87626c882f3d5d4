//! The parts that every game shares: five traits, one game loop and a menu.
//!
//! A [`Game`] is played on a [`Board`] of [`Cell`]s by [`Player`]s, perhaps with a [`Die`].
//! A [`Session`] holds a game and its players, [`play`] is the loop that asks each player for a
//! move, and [`GameMenu`] chooses which game to play. This code uses no terminal and no file.
//!
//! Read `cell`, `board`, `die`, `player`, `game`, `session`, `play` and `menu`, in that order.
//! Look up `matrix`, `name` and `seed` when you meet their types. You can skip `history`, which
//! implements undo, and `custom`, which only custom cells need.

mod board;
mod cell;
mod custom;
mod die;
mod game;
mod history;
mod matrix;
mod menu;
mod name;
mod play;
mod player;
mod seed;
mod session;

pub use board::Board;
pub use cell::{Cell, Happens};
pub use custom::{CellKind, Words};
pub use die::{Die, Face, FairDie, RealDie, ScriptedDie, Throw};
pub use game::{Game, Seat, Status};
pub use matrix::{Matrix, Position, Size};
pub use menu::{GameMenu, MenuEntry, MenuHost};
pub use name::{Name, NameError};
#[cfg(feature = "app")]
pub(crate) use name::{is_blank, is_dangerous, is_invisible};
pub use play::{Leave, Request, Table, play};
pub use player::{Choice, Computer, Person, Player};
pub use seed::Seed;
pub use session::{Advice, Outcome, Rejection, Session, Step};
