//! How a snake and a ladder look. A snake is solid and a ladder is made of lines, so they differ
//! even without colour.

use anstyle::Style;

use super::route::Route;
use super::sheet::Sheet;
use crate::app::console::term::{ink, on};

/// The two colours of each snake's stripes: green, red, violet and blue. All are light enough for a
/// number to be read on them.
const SKINS: [[u8; 2]; 4] = [[71, 77], [203, 210], [141, 177], [38, 45]];
pub(super) const WOOD: u8 = 179;
const DARK_RED: Style = ink(52).bold();

// These sizes are in pixels.
const HEAD_RADIUS: f64 = 2.1;
const TAIL_RADIUS: f64 = 0.6;
/// The length over which the tail grows one pixel in radius.
const TAPER: f64 = 10.0;
const STRIPE_LENGTH: f64 = 2.0;

/// Draws the body of a snake whose head is at the start of `route`. `index` chooses its colours.
pub(super) fn draw_body(sheet: &mut Sheet, route: Route, radius: f64, index: usize) {
    let skin = SKINS[index % SKINS.len()];

    // The body is a row of discs that overlap.
    let discs = (route.length() * 4.0).ceil();
    for disc in 1..=discs as usize {
        let progress = disc as f64 / discs;
        let from_head = route.length() * progress;
        let from_tail = route.length() - from_head;
        let stripe = (from_head / STRIPE_LENGTH) as usize;
        let radius = radius.min(TAIL_RADIUS + from_tail / TAPER);
        sheet.draw_disc(route.point_at(progress), radius, skin[stripe % 2]);
    }
}

/// Draws the head of a snake. Heads are drawn after all the bodies, so that none is covered.
pub(super) fn draw_head(sheet: &mut Sheet, route: Route, index: usize) {
    let colour = SKINS[index % SKINS.len()][0];
    let head = route.start;
    sheet.draw_disc(head, HEAD_RADIUS, colour);
    // Inverted colours keep the eyes inside a solid head when there is no colour.
    sheet.write(head.row(), head.col() - 1, "••", on(16, ink(colour)).invert());
    // The tongue points away from the body.
    if route.end.x > head.x {
        sheet.write(head.row(), head.col() - 3, ">", DARK_RED);
    } else {
        sheet.write(head.row(), head.col() + 2, "<", DARK_RED);
    }
}

/// Draws a ladder along `route`: one rung on each row, or on each column if it is nearly flat.
pub(super) fn draw_ladder(sheet: &mut Sheet, route: Route) {
    let right = route.end.col() - route.start.col();
    let down = route.end.row() - route.start.row();
    let is_flat = right.abs() > 2 * down.abs();
    let is_upright = 2 * right.abs() < down.abs();
    // With colour, the wooden background joins the rungs. Without it, the rails must lean.
    let rung = if is_flat {
        "╪╪"
    } else if is_upright || sheet.has_colour {
        "╟─╢"
    } else if right * down < 0 {
        "/─/"
    } else {
        "\\─\\"
    };

    let steps = if is_flat { right.abs() } else { down.abs().max(1) };
    for step in 0..=steps {
        let point = route.point_at(step as f64 / steps as f64);
        sheet.draw(point.row(), point.x.round() as isize - 1, rung, DARK_RED, WOOD);
    }
}
