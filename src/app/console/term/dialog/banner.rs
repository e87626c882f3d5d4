//! A menu's title in large letters.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::app::screen::style::{BOLD, ink};
use crate::app::screen::{Area, Canvas};
use crate::app::text::columns;
use crate::engine::Size;

pub(super) const ROWS: usize = 3;
/// Medium tones, which are legible on both dark and light backgrounds.
const COLOURS: [u8; 5] = [131, 29, 63, 163, 98];

/// Paints `title` in the centre of `area`. It is in ordinary letters if large ones do not fit, or
/// if it has a character with no large form.
pub(super) fn paint(canvas: &mut Canvas, area: Area, title: &str) {
    let without_accents = title.nfd().filter(|letter| !is_combining_mark(*letter));
    let letters: Vec<_> = without_accents.map(large).collect::<Option<_>>().unwrap_or_default();
    // There is a blank column after each letter.
    let cols: usize = letters.iter().map(|letter| columns(letter[0]) + 1).sum();
    if letters.is_empty() || area.rows < ROWS || area.cols < cols {
        canvas.put_centred(area, title, BOLD);
        return;
    }

    let Area { top, mut left, .. } = area.centred(Size::new(ROWS, cols - 1));
    for (letter, colour) in letters.into_iter().zip(COLOURS.into_iter().cycle()) {
        for (row, strokes) in (top..).zip(letter) {
            canvas.put(row, left, strokes, ink(colour));
        }
        left += columns(letter[0]) + 1;
    }
}

/// Returns the rows of `letter` in its large form, from the top.
fn large(letter: char) -> Option<[&'static str; ROWS]> {
    Some(match letter.to_ascii_uppercase() {
        'A' => ["╔═╗", "╠═╣", "║ ║"],
        'B' => ["╦═╗", "╠═╣", "╩═╝"],
        'C' => ["╔══", "║  ", "╚══"],
        'D' => ["╦═╗", "║ ║", "╩═╝"],
        'E' => ["╔═", "╠═", "╚═"],
        'F' => ["╔═", "╠═", "║ "],
        'G' => ["╔══", "║ ╗", "╚═╝"],
        'H' => ["║ ║", "╠═╣", "║ ║"],
        'I' => ["╦", "║", "╩"],
        'J' => ["  ║", "  ║", "╚═╝"],
        'K' => ["║ ╔", "╠╦╝", "║╚═"],
        'L' => ["║  ", "║  ", "╚══"],
        'M' => ["╔╦╗", "║║║", "║ ║"],
        'N' => ["╔╗║", "║║║", "║╚╝"],
        'O' => ["╔═╗", "║ ║", "╚═╝"],
        'P' => ["╔═╗", "╠═╝", "║  "],
        'Q' => ["╔═╗", "║ ║", "╚═╬"],
        'R' => ["╔═╗", "╠╦╝", "║╚═"],
        'S' => ["╔══", "╚═╗", "══╝"],
        'T' => ["═╦═", " ║ ", " ║ "],
        'U' => ["║ ║", "║ ║", "╚═╝"],
        'V' => ["║ ║", "╚╗║", " ╚╝"],
        'W' => ["║ ║", "║║║", "╚╩╝"],
        'X' => ["╚╦╝", " ║ ", "╔╩╗"],
        'Y' => ["║ ║", "╚╦╝", " ║ "],
        'Z' => ["══╗", "╔═╝", "╚══"],
        '-' => ["  ", "══", "  "],
        ' ' => [" ", " ", " "],
        _ => return None,
    })
}
