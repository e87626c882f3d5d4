//! Our own format, for the boards and maps that the exercises' formats cannot hold: those of
//! another shape, or with cells from another crate.

mod board;
mod cells;
mod map;
mod problem;
mod sections;

pub(super) use board::write_special_board;
pub(crate) use board::{
    BOARD_KEYS, board_from, board_lines, is_zigzag, parse_size, read_special_board, unusual_grid,
};
pub(crate) use cells::{Cells, cell_name, find_cell};
pub(crate) use map::{custom_cell_names, read_special_maps};
pub(super) use map::{refuse_special_map, write_special_map};
pub(crate) use problem::SpecialProblem;
