//! The game as text.

mod draw;
mod words;

pub(super) use draw::{
    describe_board, draw_grid, draw_race, legend, list_jumps, room_for_pieces, token_letters,
    token_style,
};
