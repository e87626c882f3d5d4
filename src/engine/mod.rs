//! What every game is made of: the five traits, one loop and a menu.
//!
//! A [`Game`] is played on a [`Board`] of [`Cell`]s by [`Player`]s, perhaps with a [`Die`].
//! A [`Session`] seats the players and remembers their moves, [`play`] asks each in turn,
//! and [`GameMenu`] chooses what to play. Nothing here knows a terminal, a file or a language.
//!
//! Read `cell`, `board`, `die`, `player`, `game`, `session`, `play` and `menu`, in that order.
//! `characters`, `matrix`, `name` and `seed` are small, and can wait until you meet them.

mod board;
mod cell;
mod characters;
mod die;
mod game;
mod matrix;
mod menu;
mod name;
mod play;
mod player;
mod seed;
mod session;

pub use board::Board;
pub use cell::{Cell, Happens, Words};
pub(crate) use characters::{is_blank, is_dangerous, is_invisible};
pub use die::{Die, Face, FairDie, RealDie, ScriptedDie, Throw};
pub use game::{Game, Seat, Status};
pub use matrix::{Matrix, Position, Size};
pub use menu::{GameMenu, MenuEntry, MenuHost};
pub use name::{Name, NameError};
pub use play::{Leave, Request, Table, play};
pub use player::{Choice, Computer, Person, Player};
pub use seed::Seed;
pub use session::{Advice, Outcome, Rejection, Session, Step};
