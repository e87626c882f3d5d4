//! The parts that every game shares: five traits, one game loop and a menu.
//!
//! A [`Game`] is played on a [`Board`] of [`Cell`]s by [`Player`]s, perhaps with a [`Die`].
//! A [`Session`] holds a game and its players, [`play`] is the loop that asks each player for a
//! move, and [`GameMenu`] chooses which game to play. This code uses no terminal and no file.
//!
//! Read `cell`, `board`, `die`, `player`, `game`, `session`, `play` and `menu`, in that order.
//! Look up `matrix`, `name`, `seed` and `words` when you meet their types. You can skip `history`,
//! which implements undo.
//!
//! # Rust that the core uses, for a Java reader
//!
//! | Rust | Meaning |
//! |---|---|
//! | `Box<dyn Cell>` | A variable of an interface type. It holds any type that implements `Cell`. |
//! | `trait Cell: Debug + Send` | `interface Cell extends Debug, Send`. Those are its *supertraits*. |
//! | `type Effect;` in a trait | An *associated type*: like the `E` of `Cell<E>`, but each implementation chooses it. |
//! | `Cell<Effect = Landing>` | A `Cell` whose associated type is `Landing`, like `Cell<Landing>`. |
//! | `\|x\| x + 1` | A *closure*, like the lambda `x -> x + 1`. With `move`, it owns the variables that it uses. |
//! | `fn(u8) -> u8`, `(a.f)(x)` | The type of a function, and a call to the function that is stored in the field `f`. |
//! | `iter().filter(…).collect()` | Like a Java stream. `Option::map` is like `Optional.map`, and `map_err` converts an error. |
//! | `map_err(Rejection::Illegal)` | An enum's variant used as a function, like the `Illegal::new` of Java. |
//! | `option.take()` | Returns the value, and leaves `None` in its place. |
//! | `if let Some(a) = b && a > 0` | A pattern and a condition. In a `match`, the same is written `Some(a) if a > 0`. |
//! | `for &a in list` | The pattern `&a` copies each item out of its reference, as `.copied()` does. |
//! | `impl Into<String>` | An argument that can be a `String` or a `&str`. |
//! | `const fn`, `BTreeMap` | A function that can also initialise a constant; a `TreeMap`. |
//! | `Opening<'_>`, `Opening<'a>` | A type that borrows something. `'a` names the borrow, and `'_` lets the compiler name it. |
//! | `pub(super)`, `pub(crate)`, `pub(in …)` | Visible in the parent module, like package-private; in this crate; or in that module. |
//! | `impl Field` in two files | A type's methods can be in several files. Those for custom cells are in `custom`. |
//! | `matches!(a, Pattern)` | `true` if `a` fits the pattern. `while let` loops for as long as a value fits one. |
//! | `a.saturating_sub(b)` | `a - b`, but it stops at 0. `checked_sub` returns `None` instead. |
//! | `#[non_exhaustive]` | More variants or fields may be added, so another crate's `match` needs a `_` arm. |
//! | `#[cfg(feature = "app")]` | This item is compiled only with the application. |
//! | `# Ok::<(), Error>(())` | The hidden last line of an example, which lets the example use `?`. |

mod board;
mod cell;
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
mod words;

pub use board::Board;
pub use cell::Cell;
pub use die::{Die, Face, FairDie, RealDie, ScriptedDie, Throw};
pub use game::{Game, Seat, Status};
pub use matrix::{Matrix, Position, Size};
pub use menu::GameMenu;
pub use name::{Name, NameError};
#[cfg(feature = "app")]
pub(crate) use name::{is_blank, is_dangerous, is_invisible};
pub use play::{Leave, Request, Table, play};
pub use player::{Choice, Computer, Person, Player};
pub use seed::Seed;
pub use session::{Advice, Outcome, Rejection, Session, Step};
pub use words::Words;
