//! A picture that mixes text and pixels.
//!
//! The character `▀` shows two pixels: its colour is the upper one, and its background is the lower
//! one. Text takes the colour of whatever is under it as its background, so a snake is not cut in
//! two by a number.

use anstyle::Style;

use crate::app::screen::{Area, Canvas, ink, on};
use crate::engine::{Matrix, Position, Size};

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

/// One character of the picture.
#[derive(Clone, Copy, Default)]
struct Spot {
    /// `None` where the board has no square, so that the terminal's own background shows.
    background: Option<u8>,
    /// The colours of the upper and the lower pixel, if they are painted.
    pixels: [Option<u8>; 2],
    text: Option<(char, Style)>,
    /// Whether a snake or a ladder passes here.
    has_drawing: bool,
}

/// Whatever is drawn later covers what was drawn earlier. Anything outside the sheet is left out,
/// so rows and columns may be negative.
pub(super) struct Sheet {
    spots: Matrix<Spot>,
    pub(super) has_colour: bool,
}

impl Sheet {
    pub(super) fn new(size: Size, has_colour: bool) -> Self {
        Self { spots: Matrix::filled(size, Spot::default()), has_colour }
    }

    fn spot(&mut self, row: isize, col: isize) -> Option<&mut Spot> {
        let at = Position::new(row.try_into().ok()?, col.try_into().ok()?);
        if self.spots.size().contains(at) { Some(&mut self.spots[at]) } else { None }
    }

    pub(super) fn fill(&mut self, area: Area, background: u8) {
        for row in area.top..area.bottom() {
            for col in area.left..area.right() {
                self.spots[Position::new(row, col)].background = Some(background);
            }
        }
    }

    /// Writes `text`, whose characters must be one column wide.
    pub(super) fn write(&mut self, row: isize, col: isize, text: &str, style: Style) {
        for (col, letter) in (col..).zip(text.chars()) {
            if let Some(spot) = self.spot(row, col) {
                spot.text = Some((letter, style));
            }
        }
    }

    /// Writes `text` as a part of a drawing, on its own `background`.
    pub(super) fn draw(
        &mut self,
        row: isize,
        col: isize,
        text: &str,
        style: Style,
        background: u8,
    ) {
        for (col, letter) in (col..).zip(text.chars()) {
            if let Some(spot) = self.spot(row, col) {
                spot.text = Some((letter, style));
                spot.background = Some(background);
                spot.has_drawing = true;
            }
        }
    }

    /// Paints the pixels within `radius` of `centre`.
    pub(super) fn draw_disc(&mut self, centre: Point, radius: f64, colour: u8) {
        let around = |middle: f64| (middle - radius).floor() as isize..=(middle + radius) as isize;
        for y in around(centre.y) {
            for x in around(centre.x) {
                let pixel = Point { x: x as f64 + 0.5, y: y as f64 + 0.5 };
                if pixel.distance_to(centre) <= radius
                    && let Some(spot) = self.spot(pixel.row(), pixel.col())
                {
                    spot.pixels[y as usize % 2] = Some(colour);
                    spot.text = None;
                    spot.has_drawing = true;
                }
            }
        }
    }

    /// Returns how many characters of a drawing a text of this `width` would cover.
    pub(super) fn covered_by(&self, at: Position, width: usize) -> usize {
        let spots = (at.col..at.col + width).map(|col| self.spots.get(Position::new(at.row, col)));
        spots.flatten().filter(|spot| spot.has_drawing).count()
    }

    /// Copies the picture to `canvas`, with its top left corner at `corner`.
    pub(super) fn copy_to(&self, canvas: &mut Canvas, corner: Position) {
        for at in self.spots.size().positions() {
            let (letter, style) = self.spots[at].glyph(self.has_colour);
            canvas.put(corner.row + at.row, corner.col + at.col, &letter.to_string(), style);
        }
    }
}

impl Spot {
    /// Returns the character that shows this spot, and its style.
    fn glyph(self, has_colour: bool) -> (char, Style) {
        let over = |background: Option<u8>, style| match background {
            Some(colour) => on(colour, style),
            None => style,
        };
        match (self.text, self.pixels) {
            (Some((letter, style)), _) if style.get_bg_color().is_some() => (letter, style),
            (Some((letter, style)), [upper, lower]) => match lower.or(upper).or(self.background) {
                Some(colour) => (letter, on(colour, style)),
                // A dark letter would be lost on a dark terminal.
                None => (letter, style.fg_color(None)),
            },
            (None, [Some(upper), Some(lower)]) if has_colour => ('▀', on(lower, ink(upper))),
            (None, [Some(_), Some(_)]) => ('█', Style::new()),
            (None, [Some(upper), None]) => ('▀', over(self.background, ink(upper))),
            (None, [None, Some(lower)]) => ('▄', over(self.background, ink(lower))),
            (None, [None, None]) => (' ', over(self.background, Style::new())),
        }
    }
}
