//! Reading and writing boards, maps and positions, as people really save and type them.
//!
//! Bytes are decoded into a [`Source`]. A reader recognises its form, and reads it strictly: into
//! a [`Loaded`] value, with a [`Notice`] of whatever it skipped or doubted, or into a
//! [`FileError`] that lists the causes.
//!
//! `board` reads boards. `grid` finds the rows of cells to which `map` and `position` give meaning.
//!
//! ```
//! use ludoteca::files::{Source, read_board, write_board};
//! use ludoteca::snakes::Rules;
//!
//! let typed = Source::from_bytes("mine.txt", b"1-64\r\nSnakes: 31 -> 3\r\nLadders: 8 -> 39")?;
//! let board = read_board(&typed, Rules::default())?.value;
//! assert_eq!(write_board(&board), "<7,0>,<0,0>\n<4,1>,<7,2>\n<7,7>,<3,6>\n");
//! # Ok::<(), ludoteca::files::FileError>(())
//! ```

mod board;
mod built_in;
mod faults;
mod foreign;
mod grid;
mod lines;
mod map;
mod odds;
mod parsing;
mod position;
mod report;
mod sheet;
pub(crate) mod special;
mod words;

#[doc(alias = "LeerDatos")]
pub use board::read_board;
pub(crate) use board::read_squares;
#[doc(alias = "EscribirDatos")]
pub use board::write_board;
pub use built_in::BuiltIn;
pub(crate) use map::Maps;
pub use map::{read_map, read_maps, write_map};
pub use odds::write_odds_json;
pub(crate) use parsing::{layout_rows, parse_layout, parse_row_and_col, write_position};
pub use position::Positions;
pub use report::{Loaded, Notice};
pub(crate) use report::{Problem, Remark};
pub(crate) use special::parse_size;

#[doc(inline)]
pub use crate::shell::io::{FileError, Source};
