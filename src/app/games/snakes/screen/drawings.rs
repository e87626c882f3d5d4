//! How a snake and a ladder look. A snake is solid and a ladder is made of lines, so they differ
//! even without colour.

use std::f64::consts::PI;

use anstyle::Style;

use super::sheet::{Point, Sheet};
use crate::app::screen::{ink, on};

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

/// A straight or winding line between two points. The picture and the animation both use it, so a
/// token travels exactly along what is drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    pub(super) start: Point,
    pub(super) end: Point,
    /// How far the route swings to each side of the straight line, in pixels.
    swing: f64,
}

impl Route {
    pub(super) fn straight(start: Point, end: Point) -> Self {
        Self { start, end, swing: 0.0 }
    }

    pub(super) fn winding(start: Point, end: Point, swing: f64) -> Self {
        Self { start, end, swing }
    }

    /// Returns the distance between the two ends.
    pub(super) fn length(self) -> f64 {
        self.start.distance_to(self.end)
    }

    /// Returns a point of the route. `progress` goes from 0 at the start to 1 at the end.
    pub(super) fn point_at(self, progress: f64) -> Point {
        let length = self.length().max(1.0);
        let right = self.end.x - self.start.x;
        let down = self.end.y - self.start.y;

        // A sine wave with a whole number of bends is zero at both ends. A wider swing needs
        // longer bends.
        let bends = (length / (4.0 * self.swing + 1.0)).round().max(2.0);
        let aside = self.swing * (progress * bends * PI).sin();
        // The first bend goes downwards, away from the number of the square.
        let aside = if right < 0.0 { -aside } else { aside };

        // Go along the straight line, and then step aside at a right angle to it.
        let x = self.start.x + right * progress - aside * down / length;
        let y = self.start.y + down * progress + aside * right / length;
        Point { x, y }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_winding_route_joins_its_ends_and_swings_to_both_sides() {
        let start = Point { x: 10.0, y: 0.0 };
        let end = Point { x: 10.0, y: 18.0 };
        let route = Route::winding(start, end, 2.0);
        let expected = [(0.0, 10.0), (0.25, 8.0), (0.5, 10.0), (0.75, 12.0), (1.0, 10.0)];
        for (progress, x) in expected {
            let point = route.point_at(progress);
            assert!(point.distance_to(Point { x, y: 18.0 * progress }) < 1e-9, "{point:?}");
        }
    }

    #[test]
    fn a_route_that_ends_where_it_starts_is_one_point() {
        let point = Point { x: 3.0, y: 4.0 };
        assert_eq!(Route::winding(point, point, 2.0).point_at(0.3), point);
    }
}
