//! Our own format, for the boards and maps that the exercises' formats cannot hold: those of
//! another shape, or with cells from another crate.

mod cells;
mod map;
mod problem;
mod sections;

pub(crate) use cells::{Cells, find_cell};
pub(crate) use map::{is_ordinary_map, own_cells_of, read_special_maps};
pub(super) use map::{refuse_special_map, write_special_map};
pub(crate) use problem::SpecialProblem;
