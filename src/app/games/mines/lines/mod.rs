//! The line view: the game, its hints and its odds as text.

mod coordinates;
mod draw;
mod figures;
mod highlights;
mod hint;
mod odds;
mod proof;
mod review;

pub(super) use coordinates::{example_cell, parse_action, parse_actions, parse_position};
pub(crate) use draw::tile_symbol;
pub(super) use draw::{
    EXPLODED, WRONG_FLAG, describe_map, draw_game, draw_marked, mines_left, symbol, variant_notes,
};
pub(super) use figures::Figures;
pub(super) use highlights::{Highlights, Remark, Role};
pub(super) use hint::{
    advise, hint_in_steps, is_protected, mine_in_steps, name_pattern, where_to_look,
};
pub(super) use odds::{RiskSymbols, draw_odds, far_risk, percent, touches_a_number};
pub(super) use review::{draw_review, explain_opening, verdict, verdict_with_risks};
