//! A token as it is drawn.

use anstyle::Style;

use crate::snakes::Square;

pub(super) struct Piece {
    pub(super) letter: char,
    pub(super) style: Style,
    pub(super) square: Square,
    pub(super) locked: bool,
}
