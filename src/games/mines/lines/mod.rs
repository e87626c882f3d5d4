//! The game as text.

mod advice;
mod coordinates;
mod draw;
mod heat;
mod hint;
mod hint_words;
mod words;

pub(super) use advice::{advise, is_protected, review_loss};
pub(super) use coordinates::{parse_action, parse_position};
pub(super) use draw::{
    EXPLODED, WRONG_FLAG, describe_map, draw_game, draw_symbols, found_legend, gains, mines_left,
    symbol, tile_symbol,
};
pub(super) use heat::{draw_odds, far_risk, touches_a_number};
