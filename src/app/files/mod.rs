//! Reading and writing boards, maps and positions, as people really save and type them.
//!
//! First decode a file into a [`Source`], and then pass it to [`read_board`], [`read_map`] or
//! [`read_maps`]. The reader returns a [`Loaded`] value, with a [`Notice`] for anything that it
//! skipped or guessed, or else a [`FileError`]. [`Positions`] does the same for Minesweeper games
//! in progress.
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
//!
//! There are two readers: `board` for Snakes and Ladders, and `grid` for Minesweeper. A grid
//! becomes a `map` or a `position`. Both readers take their text from `lines`, and their messages
//! from `words`. Only variants need `special`.

mod board;
mod built_in;
mod grid;
mod lines;
mod map;
mod parsing;
mod position;
pub(crate) mod special;
mod words;

pub use board::{read_board, write_board};
pub(crate) use board::{read_board_with_cells, read_squares};
pub use built_in::BuiltIn;
pub use lines::{Loaded, Notice};
pub(crate) use map::{Maps, several_maps};
pub use map::{read_map, read_maps, write_map};
pub(crate) use parsing::{
    layout_rows, parse_layout, parse_row_and_col, parse_size, write_position,
};
pub use position::{Positions, write_odds_json};

#[doc(inline)]
pub use crate::app::io::{FileError, Source};
