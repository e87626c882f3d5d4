//! The winner's moment: confetti falls on the board, and a cup takes the place of the die.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::board::Piece;
use crate::app::console::term::{ink, on};
use crate::app::screen::{Area, Canvas};

pub(super) const CONFETTI_FRAMES: usize = 24;
pub(super) const CONFETTI_FRAME: Duration = Duration::from_millis(80);
const CONFETTI: [(&str, u8); 5] = [("*", 203), ("♦", 45), ("*", 220), ("♥", 213), ("♦", 83)];

const CUP: [&str; 5] = [
    "▄▀███████▀▄", //
    "▀▄███████▄▀",
    "  ▀█████▀  ",
    "    ▐█▌    ",
    "  ▄█████▄  ",
];
const GOLD: u8 = 178;

/// Paints a cup with the `winner`'s token on it.
pub(super) fn paint_cup(canvas: &mut Canvas, area: Area, winner: &Piece) {
    canvas.put_lines(area, &CUP.map(String::from), ink(GOLD));
    canvas.put(area.top + 1, area.left + 4, &format!(" {} ", winner.letter), winner.style);
}

/// Paints the confetti over `area`. It falls as `frames_left` goes down to 0.
pub(super) fn paint_confetti(canvas: &mut Canvas, area: Area, frames_left: usize) {
    // The same seed gives the same pieces in every frame.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    // The cloud is as tall as the area. It starts above the area, and ends below it.
    let fallen = 2 * area.rows * (CONFETTI_FRAMES - frames_left) / CONFETTI_FRAMES;
    for piece in 0..area.rows * area.cols / 12 {
        let col = random.random_range(0..area.cols);
        let height = random.random_range(0..area.rows);
        if let Some(row) = fallen.checked_sub(height)
            && row < area.rows
        {
            let (shape, colour) = CONFETTI[piece % CONFETTI.len()];
            canvas.put(area.top + row, area.left + col, shape, on(colour, ink(16)).bold());
        }
    }
}
