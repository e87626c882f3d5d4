//! The game as text.

mod draw;
mod narration;
mod words;

pub(super) use draw::{
    describe_board, draw_grid, draw_race, legend, list_jumps, room_for_pieces, token_letters,
    token_style,
};
pub(super) use draw::{marks, squares};
pub(super) use narration::narrate;
