//! The geometry of a snake or a ladder: the line from one end to the other.
//!
//! The picture and the animation both ask a [`Route`] for its points, so a token travels exactly
//! along what is drawn.

use std::f64::consts::PI;

/// A point of the picture, in pixels. A pixel is the upper or the lower half of a character, so it
/// is about as tall as it is wide. `x` grows to the right, and `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Point {
    pub(super) fn distance_to(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// Returns the row of the character that contains this point. It may be outside the picture.
    pub(super) fn row(self) -> isize {
        (self.y / 2.0).floor() as isize
    }

    /// Returns the column of the character that contains this point.
    pub(super) fn col(self) -> isize {
        self.x.floor() as isize
    }
}

/// A straight or winding line between two points.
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
