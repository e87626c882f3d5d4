//! A menu's title in large letters.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::engine::Size;
use crate::shell::term::screen::{Area, Canvas};
use crate::shell::term::style::{BOLD, ink};

pub(super) const ROWS: usize = 3;
const LETTER_COLS: usize = 3;
/// Medium tones, which are legible on both dark and light backgrounds.
const COLOURS: [u8; 5] = [131, 29, 63, 163, 98];

/// The letters from A to Z, with a space after each one.
const ALPHABET: [&str; ROWS] = [
    "╔═╗ ╦═╗ ╔══ ╦═╗ ╔══ ╔══ ╔══ ║ ║ ═╦═   ║ ║ ╔ ║   ╔╦╗ ╔╗║ ╔═╗ ╔═╗ ╔═╗ ╔═╗ ╔══ ═╦═ ║ ║ ║ ║ ║ ║ ╚╦╝ ║ ║ ══╗ ",
    "╠═╣ ╠═╣ ║   ║ ║ ╠═  ╠═  ║ ╗ ╠═╣  ║    ║ ╠╦╝ ║   ║║║ ║║║ ║ ║ ╠═╝ ║ ║ ╠╦╝ ╚═╗  ║  ║ ║ ╚╗║ ║║║  ║  ╚╦╝ ╔═╝ ",
    "║ ║ ╩═╝ ╚══ ╩═╝ ╚══ ║   ╚═╝ ║ ║ ═╩═ ╚═╝ ║╚═ ╚══ ║ ║ ║╚╝ ╚═╝ ║   ╚═╬ ║╚═ ══╝  ║  ╚═╝  ╚╝ ╚╩╝ ╔╩╗  ║  ╚══ ",
];

/// Paints `title` in the centre of `area`. It is in ordinary letters if large ones do not fit, or
/// if it has a character that the alphabet lacks.
pub(super) fn paint(canvas: &mut Canvas, area: Area, title: &str) {
    let without_accents = title.nfd().filter(|letter| !is_combining_mark(*letter));
    let letters: Vec<char> = without_accents.map(|letter| letter.to_ascii_uppercase()).collect();
    let has_every_letter =
        letters.iter().all(|&letter| letter.is_ascii_uppercase() || matches!(letter, ' ' | '-'));
    if !has_every_letter || area.rows < ROWS || letters.len() * LETTER_COLS > area.cols {
        canvas.put_centred(area, title, BOLD);
        return;
    }

    let has_room_for_gaps = letters.len() * (LETTER_COLS + 1) <= area.cols;
    let gap = if has_room_for_gaps { 1 } else { 0 };
    let step = LETTER_COLS + gap;
    let place = area.centred(Size::new(ROWS, (letters.len() * step).saturating_sub(gap)));
    for (position, letter) in letters.into_iter().enumerate() {
        let Some(index) = ('A'..='Z').position(|known| known == letter) else { continue };
        let style = ink(COLOURS[position % COLOURS.len()]);
        for (row, alphabet_row) in (place.top..).zip(ALPHABET) {
            let strokes = alphabet_row.chars().skip(index * (LETTER_COLS + 1)).take(LETTER_COLS);
            canvas.put(row, place.left + position * step, &String::from_iter(strokes), style);
        }
    }
}
