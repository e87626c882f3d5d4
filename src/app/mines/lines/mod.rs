//! The game as text.

mod advice;
mod coordinates;
mod deduction;
mod draw;
mod figures;
mod heat;
mod highlights;
mod hint;
mod hint_words;
mod nudge;
mod review;
mod steps;
mod words;

pub(super) use advice::{advise, is_protected};
pub(super) use coordinates::{example_cell, parse_action, parse_actions, parse_position};
pub(super) use draw::{
    EXPLODED, WRONG_FLAG, describe_map, draw_game, draw_marked, found_legend, gains, mines_left,
    symbol, tile_symbol,
};
pub(super) use figures::Figures;
pub(super) use heat::{RiskSymbols, draw_odds, far_risk, percent, touches_a_number};
pub(super) use highlights::{Highlights, Remark, Role};
pub(super) use hint::{hint_in_steps, mine_in_steps, name_pattern};
pub(super) use nudge::where_to_look;
pub(super) use review::{draw_review, tell_review};
